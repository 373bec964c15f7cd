// Whether the game is running on this machine. The mod reads its file once, and would save over whatever we wrote.
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { promisify } from "node:util";
import * as z from "zod";
import { send } from "../../memory/http.ts";
import { findRelay } from "../../presence.ts";

/** `SlayTheSpire2.exe` on Windows and under Proton, `SlayTheSpire2` on Linux, `Slay the Spire 2` on macOS. */
export const isGameProgram = (path: string): boolean =>
  /(?:^|[\\/])slay ?the ?spire ?2(?:\.(?:exe|x86_64|arm64))?$/i.test(path.trim());

async function linesOf(command: string, ...options: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)(command, options, { windowsHide: true, timeout: 20_000 });
  return stdout.split("\n");
}

async function programs(): Promise<string[]> {
  if (process.platform === "win32")
    return (await linesOf("tasklist", "/FO", "CSV", "/NH")).map((line) => line.split('"')[1] ?? "");
  if (process.platform !== "linux") return linesOf("ps", "-A", "-ww", "-o", "comm=");
  const found: string[] = [];
  // Only the program is looked at: an editor or a launcher may have the game's name among its arguments.
  for (const pid of (await readdir("/proc")).filter(Number))
    found.push((await readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "")).split("\0")[0] ?? "");
  return found;
}

/** Rejects when the system will not say. */
export const gameIsRunning = async (): Promise<boolean> => (await programs()).some(isGameProgram);

const Health = z.object({ links: z.array(z.object({ id: z.string(), state: z.string() })) });

/** The same, but a mod that the folder's relay is connected to proves it too, whatever the game's program is called. */
export async function gameIsOpen(dataDir: string): Promise<boolean> {
  const relay = await findRelay(dataDir);
  const { links = [] } = relay ? Health.parse((await send(`${relay}/health`, { timeoutMs: 2000 })).body) : {};
  // A mod that only pushes stays connected after the game has closed.
  return links.some(({ id, state }) => state === "connected" && id !== "communication-mod") || gameIsRunning();
}
