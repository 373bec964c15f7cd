// How this spirelink was installed and started, and the command lines that a player copies, which depend on that.
import { dirname, join, resolve } from "node:path";
import { DIST } from "./dist.ts";
import { DEFAULT_DATA_DIR } from "./files/folders.ts";

/** The download keeps its own Node.js beside the built files, and its launcher one folder up. */
export const IS_DOWNLOAD: boolean = dirname(process.execPath) === dirname(DIST);

/** This is the relay that `start -- COMMAND…` runs beside the game. */
export const IS_WITH_GAME: boolean = process.env.SPIRELINK_WITH_GAME === "1" && process.send !== undefined;

const isWindows = process.platform === "win32";
const LAUNCHER = join(DIST, "../..", isWindows ? "spirelink.cmd" : "spirelink");
const THROUGH_NODE = [process.execPath, join(DIST, "spirelink.js")];

/** For Steam, a POSIX shell or Windows' Command Prompt. */
export function quoted(word: string, forWindows = isWindows): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  // There, backslashes escape only when a quote follows.
  if (forWindows) return `"${word.replace(/\\+$/, "$&$&")}"`;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

const lineOf = (words: string[]): string => words.map((word) => quoted(word)).join(" ");
const naming = (dataDir: string): string[] => (dataDir === DEFAULT_DATA_DIR ? [] : ["--data-dir", resolve(dataDir)]);

/** It works in any folder, with nothing on the PATH. */
const PROGRAM = lineOf(IS_DOWNLOAD ? [LAUNCHER] : THROUGH_NODE);

/** Empty outside the download, which alone has no way onto the PATH. */
export const PROGRAM_HINT: string = IS_DOWNLOAD ? `Where a hint says \`spirelink\`, type: ${PROGRAM}\n` : "";

export const deployCommand = (dataDir: string): string => `${PROGRAM} ${lineOf(["deploy", ...naming(dataDir)])}`;

export function launchOption(dataDir: string): string {
  const start = `${lineOf(["start", ...naming(dataDir)])} -- %command%`;
  // Only on Linux does Steam use a shell, and run a script reliably.
  if (process.platform !== "linux") return `${lineOf(THROUGH_NODE)} ${start}`;
  // Mods patch the game through Harmony, which needs libgcc_s loaded first. Steam's overlay is already in the variable.
  return `LD_PRELOAD="libgcc_s.so.1:$LD_PRELOAD" ${PROGRAM} ${start}`;
}
