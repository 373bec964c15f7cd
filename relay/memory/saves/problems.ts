// Files that could not be read, or only in part.
import { basename } from "node:path";
import { withoutSteamIds } from "../../links/saves/file.ts";
import type { Problem } from "./saves.ts";

export const shownName = (path: string): string => withoutSteamIds(basename(path));

export function readInPart(path: string, warnings: readonly string[]): Problem | undefined {
  const file = shownName(path);
  return warnings.length > 0 ? { file, text: `${file} was read in part. ${warnings.join(" ")}` } : undefined;
}
