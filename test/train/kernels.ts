import { readFileSync } from "node:fs";
import loadWabt from "wabt";

/** From the repository's root. */
export async function compile(path) {
  return (await loadWabt()).parseWat(path, readFileSync(path, "utf8")).toBinary({}).buffer;
}

export const ADD_ROWS = "relay/planner/model/add-rows.wat";
export const GRADIENTS = "test/train/gradients.wat";
