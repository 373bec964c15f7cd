// `npm run bench` runs every benchmark, and `npm run bench -- combat` only the ones named.
import { arch, availableParallelism, platform } from "node:os";
import { benchCombat } from "./combat.ts";
import { benchDialogue } from "./dialogue.ts";
import { benchEndurance } from "./endurance.ts";
import { benchFights } from "./fights.ts";
import { benchHosted } from "./hosted.ts";
import { benchLinks } from "./links.ts";
import { benchMemories } from "./memories.ts";
import { benchPlanner } from "./planner.ts";
import { benchRelay } from "./relay.ts";
import { benchRuns } from "./runs.ts";

const BENCHMARKS = {
  relay: benchRelay,
  memories: benchMemories,
  fights: benchFights,
  combat: benchCombat,
  endurance: benchEndurance,
  links: benchLinks,
  planner: benchPlanner,
  runs: benchRuns,
  dialogue: benchDialogue,
  hosted: benchHosted,
};

console.log(`Node ${process.version}, ${platform()} ${arch()}, ${availableParallelism()} cores`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
  if (!BENCHMARKS[name]) throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  await BENCHMARKS[name]();
}
