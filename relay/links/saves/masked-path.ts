// A folder that the player names may have their Steam id in its path, which must not be stored.
import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

const MASK = /<Steam id \w+>/;

export const masked = (path: string): string =>
  path.replace(/\d{17}/g, (id) => `<Steam id ${createHash("sha256").update(id).digest("hex").slice(0, 6)}>`);

/** The path that `masked` was given, as far as it still exists. */
export async function revealed(path: string): Promise<string> {
  if (!MASK.test(path) || dirname(path) === path) return path;
  const [above, name] = [await revealed(dirname(path)), basename(path)];
  const names = await readdir(above).catch(() => []);
  return join(above, names.find((other) => masked(other) === name) ?? name);
}
