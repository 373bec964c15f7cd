// Whether looking past the turn pays, in the arena.
import { planTurn } from "../../relay/planner/plan.ts";
import { seenFight } from "../../relay/planner/seen.ts";
import { playAll, total } from "../arena/arena.ts";
import { round } from "../arena/fights.ts";
import { report } from "./report.ts";

export async function benchLookahead() {
  const setups = [3, 4].flatMap(round);
  const hpLost = async (looksAhead) =>
    total(
      await playAll(setups, (fight) => planTurn(seenFight(fight), { looksAhead }).command),
      (result) => result.hpLost,
    ) / setups.length;
  console.log(`\n${setups.length} simulated fights, beside the same planner stopping at the end of the turn`);
  report("HP lost, looking a turn ahead", await hpLost(true), { unit: "HP", baseline: await hpLost(false), times: 1 });
}
