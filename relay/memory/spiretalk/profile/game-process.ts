// Whether the game is running on this machine. The mod reads its file once, and would save over whatever we wrote.
import psList, { type ProcessDescriptor } from "ps-list";
import * as z from "zod";
import { findRelay } from "../../../access/presence.ts";
import { send } from "../../../basics/http.ts";

/** `SlayTheSpire2.exe` on Windows, `SlayTheSpire2` on Linux, `Slay the Spire 2` on macOS. */
const GAME = /(?:^|\/)slay ?the ?spire ?2(?:\.(?:exe|x86_64|arm64))?$/i;

/**
 * An editor or a launcher may have the game's name among its arguments, so those count only under Proton, where the
 * program is Wine.
 */
export const isGame = ({ name, cmd = "" }: Pick<ProcessDescriptor, "name" | "cmd">): boolean =>
  GAME.test(name) || (name.startsWith("wine") && /slaythespire2\.exe/i.test(cmd));

/** Rejects when the system will not say. */
export const gameIsRunning = async (): Promise<boolean> => (await psList()).some(isGame);

const Health = z.object({ links: z.array(z.object({ id: z.string(), state: z.string() })) });

/** The same, but a mod that the folder's relay is connected to proves it too, whatever the game's program is called. */
export async function gameIsOpen(dataDir: string): Promise<boolean> {
  const relay = await findRelay(dataDir);
  const { links = [] } = relay ? Health.parse((await send(`${relay}/health`, { timeoutMs: 2000 })).body) : {};
  // A mod that only pushes stays connected after the game has closed.
  return (
    links.some(({ id, state }) => ["connected", "quiet"].includes(state) && id !== "communication-mod") ||
    gameIsRunning()
  );
}
