// The one name of a run, whichever link or machine saw it.
import { createHash } from "node:crypto";

/** A UUID that gives nothing of the seed away. `start` is in Unix seconds: dailies and custom runs repeat seeds. */
export function runKey(seed: string, start: number): string {
  // A run that was carried into v0.109 gained this prefix. Seeds are otherwise in capitals.
  const hex = createHash("sha256")
    .update(`${seed.replace(/^old/, "")}/${start}`)
    .digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
