// What a finished run and the current save both say of the run and its players.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { runKey } from "../run-key.ts";
import type { FinishedRun } from "./saved-run.ts";
import type { Heading } from "./wire.ts";

export const headingOf = (
  { start_time, run_time, game_mode, is_custom_game, modifiers }: Heading,
  seed: string,
): Pick<FinishedRun, "key" | "start" | "seconds" | "mode" | "modifiers"> => ({
  ...{ key: runKey(seed, start_time), start: start_time, seconds: run_time },
  mode: is_custom_game ? "custom" : game_mode.toLowerCase(),
  modifiers: modifiers.map(({ id }) => id),
});

function foldersOf(file: string): string[] {
  try {
    return [realpathSync(file), resolve(file)].flatMap((path) => path.split(/[\\/]/));
  } catch {
    return resolve(file).split(/[\\/]/);
  }
}

/** The position of the player whose id names a folder above the file. Undefined if none does. */
export function localPlayer(file: string, ids: readonly (string | undefined)[]): number | undefined {
  if (ids.length === 1) return 0;
  const id = foldersOf(file).findLast((name) => ids.includes(name));
  return id === undefined ? undefined : ids.indexOf(id);
}
