// The relay's memory, with its planner's thread, after many hours' worth of play.
import { playFight, throughSocket } from "../arena/arena.ts";
import { round } from "../arena/fights.ts";
import { startBare, startRelay } from "./relay.ts";
import { report } from "./report.ts";

const DECISIONS = 20_000;
const MOST_MEGABYTES = 200;

export async function benchEndurance() {
  const [relay, bare] = [await startRelay(), await startBare()];
  try {
    const [times, samples] = [[], []];
    for (let seed = 1; times.length < DECISIONS; seed++) {
      for (const setup of round(seed)) {
        if (times.length >= DECISIONS) break;
        await playFight(setup, throughSocket(relay.url, times));
        samples.push(await relay.megabytes());
      }
    }
    console.log(`\nMemory over ${times.length} decisions in ${samples.length} fights, beside idle bare node:http`);
    const baseline = await bare.megabytes();
    report("after the first fight", samples[0], { unit: "MB", baseline });
    report("the most after any fight", Math.max(...samples), { unit: "MB", baseline });
    report("at the end", samples.at(-1), { unit: "MB", baseline, most: MOST_MEGABYTES });
  } finally {
    await Promise.all([relay.stop(), bare.stop()]);
  }
}
