import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import * as z from "zod";
import { Failure, messageOf } from "../basics/failure.ts";
import { complain, say, warn } from "../basics/terminal.ts";
import { Checker } from "../replay/check.ts";
import { playLogPath } from "../replay/log.ts";
import { PlayRecord } from "../replay/record.ts";

/** A file with this many unreadable lines is not a replay log. */
const MOST_FAULTS = 10;

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return "it is not valid JSON in UTF-8";
  if (error instanceof z.ZodError)
    return error.issues
      .slice(0, 2)
      .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
      .join("; ");
  if (error instanceof Failure) return error.message;
  throw error;
}

async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    yield* (await open(path)).readLines();
  } catch (error) {
    throw new Failure(`Could not read ${path}: ${messageOf(error)}`);
  }
}

export async function replay(file: string | undefined, { dataDir }: { dataDir: string }): Promise<void> {
  const path = file ?? playLogPath(dataDir);
  if (!file && !existsSync(path))
    throw new Failure(`There is no ${path} yet. Plays are logged there once you fight with spirelink running.`);
  const sources = new Set<string>();
  const none = { transitions: 0, matched: 0, unmodelled: 0 };
  const counts = { all: { ...none }, recorded: { ...none }, inferred: { ...none } };
  const checker = new Checker();
  let [number, faults] = [0, 0];
  for await (const line of linesOf(path)) {
    number++;
    // Trimming also drops a BOM.
    if (!line.trim()) continue;
    try {
      const record = PlayRecord.parse(JSON.parse(line.trim()));
      const { played, differences, unmodelled } = checker.check(record);
      if (record.spirelink) sources.add(`${record.link ?? "an unknown link"} (spirelink ${record.spirelink})`);
      for (const tally of [counts.all, record.inferred ? counts.inferred : counts.recorded]) {
        tally.transitions++;
        if (differences.length === 0) tally.matched++;
        if (unmodelled.length > 0) tally.unmodelled++;
      }
      const notes = [
        record.inferred && "inferred",
        record.link,
        unmodelled.length > 0 && `unmodelled: ${unmodelled.join(", ")}`,
      ].filter(Boolean);
      if (differences.length > 0)
        say(`line ${number}, ${played}: ${differences.join("; ")}${notes.length > 0 ? ` [${notes.join("; ")}]` : ""}`);
    } catch (error) {
      complain(`line ${number} was skipped: ${causeOf(error)}`);
      if (++faults === MOST_FAULTS) throw new Failure(`${path} does not look like a replay log.`);
    }
  }
  for (const kind of ["recorded", "inferred"] as const) {
    const { transitions, matched } = counts[kind];
    if (transitions > 0)
      say(`${kind} plays: ${matched} of ${transitions} match (${((100 * matched) / transitions).toFixed(1)} %)`);
  }
  if (sources.size > 0) say(`Logged through ${[...sources].join(", ")}.`);
  if (!file && counts.all.transitions > 0)
    say(`To report a wrong forecast, send this file. It holds cards and numbers, and nothing about you:\n${path}`);
  if (counts.all.transitions === 0) warn(`There are no plays in ${path}.`);
  say(JSON.stringify(counts.all));
}
