// Whole fights a second, on a real player's decks. `roll-outs.ts` plays them.
import { execFileSync } from "node:child_process";
import { bundle } from "./process.ts";
import { report } from "./report.ts";

export async function benchFights() {
  const folder = process.env.SPIRELINK_REFERENCE;
  if (!folder)
    return console.log("\nWhole fights are skipped: SPIRELINK_REFERENCE must name the reference data's folder.");
  const output = execFileSync(process.execPath, [await bundle("roll-outs"), folder], { encoding: "utf8" });
  const { played, cloned, fights, turns, cards } = JSON.parse(output);
  console.log(`\n${fights} whole fights on one core, beside only copying each one's start with structuredClone`);
  report("fights a second", played, { unit: "", baseline: cloned, least: 5000 });
  report("turns a fight", turns / fights, { unit: "" });
  report("cards a fight", cards / fights, { unit: "" });
}
