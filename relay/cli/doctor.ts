import { version } from "../../package.json";
import { type Colour, counted, say, sayMarked, working } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { examine } from "../doctor/examine.ts";
import type { DoctorOptions, Verdict } from "../doctor/finding.ts";
import { redact } from "../doctor/redact.ts";
import { repair } from "../memory/repair/repair.ts";

const COLOURS: Record<Verdict["state"], Colour> = { ok: "green", off: "dim", warning: "yellow", broken: "red" };

export async function doctor(options: DoctorOptions & { json?: boolean; repair?: boolean }): Promise<void> {
  const repaired = options.repair
    ? (await working(repair(options.dataDir))).map((text) => redact(inTerminalWords(text)))
    : undefined;
  const findings = await working(examine(options));
  const faults = findings.filter(({ state }) => state === "broken").length;
  if (options.json) say(JSON.stringify({ version, ok: faults === 0, findings, repaired }));
  else {
    say(`spirelink ${version}\n`);
    if (repaired) say(`${repaired.join("\n") || "There was nothing to repair."}\n`);
    for (const { check, state, text, fix } of findings) {
      const lines = [text, ...(fix ? [fix] : [])].join("\n").replaceAll("\n", `\n${" ".repeat(27)}`);
      sayMarked(COLOURS[state], state.padEnd(7), `${check.padEnd(19)}${lines}`);
    }
    say(
      `\n${faults > 0 ? `${counted(faults, "thing")} to fix` : "Nothing is broken"}. What is "off" is optional, or not running now.`,
    );
    say("This report leaves out keys, codes and your name, so you can post it.");
  }
  // A check that hangs must not keep the player waiting.
  process.stdout.write("", () => process.exit(faults > 0 ? 1 : undefined));
}
