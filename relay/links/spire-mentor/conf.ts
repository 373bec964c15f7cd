// The mod's settings file, which is only ever read.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { modFolders } from "../../basics/files/game-folders.ts";
import { ifUsable } from "../fields.ts";

const [NAME, WORKSHOP_ITEM] = ["SpireMentor", "3821016481"];
const USUAL_PORTS = [9002, 9003, 9004, 9005];

const Conf = z.object({
  port: ifUsable(z.int().min(1).max(65_535)),
  auto_start: ifUsable(z.boolean()),
  advisor_autoplay: ifUsable(z.boolean()),
  pause_on: ifUsable(z.union([z.string(), z.array(z.string())]).nullable()),
});

export interface MentorSetup {
  /** The mod writes the file when it first runs, so with none it is probably not installed. */
  found: boolean;
  ports: readonly number[];
  /** The mod stops playing by itself when an answer asks it to. */
  handsBack: boolean;
  /** For the player: settings that get in the way, each with its fix. */
  warnings: string[];
}

/** A file beside the mod's DLL outranks the one that the mod writes, under .NET's LocalApplicationData. */
export function confPath(home = homedir()): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const own = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  const usual = join(LOCALAPPDATA || XDG_DATA_HOME || join(home, own), NAME);
  const { installed, underProton } = modFolders(NAME, WORKSHOP_ITEM, process.platform, home);
  const folders = [...installed.filter((folder) => existsSync(join(folder, `${NAME}.dll`))), usual, ...underProton];
  const fileIn = (folder: string): string => join(folder, `${NAME}.conf`);
  return folders.map(fileIn).find(existsSync) ?? fileIn(usual);
}

function confIn(text: string | undefined): Partial<z.infer<typeof Conf>> {
  try {
    // Trimming drops a BOM.
    return Conf.parse(JSON.parse(text?.trim().replace(/^\s*\/\/.*/gm, "") ?? ""));
  } catch {
    // The mod too goes on with its defaults.
    return {};
  }
}

/** What can be told of the mod without connecting, which would shut out its own adviser. */
export async function mentorSetup(path: string = confPath()): Promise<MentorSetup> {
  const text = await readFile(path, "utf8").catch(() => undefined);
  const { port, auto_start, advisor_autoplay, pause_on = "unsupported" } = confIn(text);
  const pauses = /unsupported/i.test(String(pause_on));
  const warnings = [
    auto_start && `Spire Mentor starts runs by itself. Set "auto_start" to false in ${path}.`,
    advisor_autoplay && `Spire Mentor plays with no key pressed. Set "advisor_autoplay" to false in ${path}.`,
    !pauses && `F6 will not work after Stop. Add "unsupported" to "pause_on" in ${path}.`,
  ];
  return {
    found: text !== undefined,
    ports: port === undefined || port === USUAL_PORTS[0] ? USUAL_PORTS : [port],
    handsBack: pauses && !advisor_autoplay,
    warnings: warnings.filter((warning) => typeof warning === "string"),
  };
}
