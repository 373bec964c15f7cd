// The real saves among the reference data, laid out as on their players' machines.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder } from "../support/host.ts";
import { newProfile } from "../support/saves.ts";
import { REFERENCE } from "./reference.ts";

export const SAMPLES = join(REFERENCE, "samples", "saves");
export const HISTORY_OWNER = "76561190000001001";
/** The local players of the other co-op runs, from the samples' notes. */
const OWNERS = ["76561190000007001", "76561190000010001"];

/** Gives the game's data folder. */
export function layOutSamples() {
  const root = newFolder();
  const archive = readFileSync(join(SAMPLES, "history.tar.gz"));
  execFileSync("tar", ["xzf", "-"], { input: archive, cwd: newProfile(root, { steamId: HISTORY_OWNER }) });
  for (const name of readdirSync(join(SAMPLES, "runs"))) {
    const text = readFileSync(join(SAMPLES, "runs", name), "utf8");
    const steamId = OWNERS.find((id) => text.includes(id)) ?? OWNERS[0];
    const history = join(newProfile(root, { steamId }), "history");
    mkdirSync(history, { recursive: true });
    cpSync(join(SAMPLES, "runs", name), join(history, name));
  }
  return root;
}

export const runFilesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(".run"))
    .sort()
    .map((name) => join(root, name));
