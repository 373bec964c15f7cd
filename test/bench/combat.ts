// The planner in the arena, through the real socket.

import { CHARACTERS } from "../../relay/game/index.ts";
import { playAll, throughSocket, total } from "../arena/arena.ts";
import { round } from "../arena/fights.ts";
import { greedy } from "../arena/greedy.ts";
import { benchCrowded } from "./crowded.ts";
import { startBare, startRelay } from "./relay.ts";
import { report, reportDecisions } from "./report.ts";

const SEEDS = [1, 2];

function summary(results) {
  const figures = [
    `won ${((100 * total(results, (result) => result.won)) / results.length).toFixed(1).padStart(5)} %`,
    `HP lost ${(total(results, (result) => result.hpLost) / results.length).toFixed(1).padStart(5)}`,
    `stalls ${total(results, (result) => result.stalls.length)}`,
  ];
  return figures.join("  ").padEnd(40);
}

export async function benchCombat() {
  const [relay, bare] = [await startRelay(), await startBare()];
  try {
    const setups = SEEDS.flatMap(round);
    const [times, bareTimes] = [[], []];
    const planned = await playAll(setups, throughSocket(relay.url, times));
    const askBare = throughSocket(bare.url, bareTimes);
    const baseline = await playAll(
      setups,
      async (fight, opensTurn) => (await askBare(fight, opensTurn)) ?? greedy(fight),
    );

    console.log(
      `\n${setups.length} simulated fights, on the planner's own rules\n${"".padEnd(15)}${"planner".padEnd(40)}${"greedy".padEnd(40)}HP ratio`,
    );
    for (const name of [...Object.keys(CHARACTERS), "all"]) {
      const [ours, theirs] = [planned, baseline].map((results) =>
        results.filter(({ character }) => name === "all" || character === name),
      );
      const ratio = total(ours, (result) => result.hpLost) / total(theirs, (result) => result.hpLost);
      console.log(`  ${name.padEnd(13)}${summary(ours)}${summary(theirs)}${ratio.toFixed(2)}`);
    }

    console.log(`\n${times.length} decisions, socket to socket, beside bare node:http`);
    reportDecisions(times, bareTimes);
    report("memory straight after them", await relay.megabytes(), { unit: "MB", baseline: await bare.megabytes() });
    await benchCrowded(relay, bare);
  } finally {
    await Promise.all([relay.stop(), bare.stop()]);
  }
}
