// The planner on a real player's fights, on our own engine. It is bundled and run in a process of its own.

import { beforeFight, SeededContext, startFight } from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { playPlanned } from "../support/planned-fight.ts";
import { realFights } from "../support/real-fights.ts";
import { rollOut } from "../support/rollout.ts";

const [folder, part, parts] = process.argv.slice(2);
/** Tuning used seeds below this. */
const FIRST_SEED = 1_000_000;

const results = realFights(folder).flatMap(({ climber, encounter }, at) => {
  if (at % parts !== Number(part)) return [];
  const outcomeOf = ({ phase, player }) => ({
    won: phase === "won",
    hpLost: climber.hp - (phase === "won" ? player.hp : 0),
  });
  const quick = startFight(
    beforeFight(climber, encounter.room),
    encounter,
    new SeededContext(FIRST_SEED + at, chooseCards),
  );
  rollOut(quick);
  let stated;
  const planned = playPlanned(
    climber,
    encounter,
    FIRST_SEED + at,
    { potions: "useful", floor: climber.floor },
    (plan) => {
      stated ??= plan.winChance;
    },
  );
  return [{ room: encounter.room, stated: stated ?? 1, planned: outcomeOf(planned), quick: outcomeOf(quick) }];
});
console.log(JSON.stringify(results));
