import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import envPaths from "env-paths";

const paths = envPaths("spirelink", { suffix: "" });

/** The platform's usual places: what must be kept, and what can be downloaded again. */
export const DEFAULT_DATA_DIR: string = paths.data;
export const CACHE_DIR: string = paths.cache;

/** The path itself, or the nearest folder above it that exists. */
export const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** The file that stands where a folder, or one above it, should be. */
export function obstacleIn(folder: string): string | undefined {
  const nearest = nearestExisting(folder);
  return statSync(nearest, { throwIfNoEntry: false })?.isDirectory() === false ? nearest : undefined;
}
