// The mod's cards folder. A file is ours only under our name and as we wrote it; every other is the player's.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { Card } from "../../../worker/api/card.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { Failure, messageOf } from "../../basics/failure.ts";
import { type GameFolder, gameFolders } from "../../basics/files/game-folders.ts";
import { pathsIn } from "../../basics/files/records.ts";
import { replaceFile } from "../../basics/files/replace.ts";
import { cardText } from "../cards.ts";
import type { Client } from "../client.ts";
import { cardFile, isUntouched } from "./card-file.ts";

export interface CardFile {
  npc: Npc;
  /** With `players`, the file is one that the player made or edited, and it has been left alone. */
  outcome: "written" | "unchanged" | "removed" | "players";
  file: string;
}

/** Of two cards for one character, the mod takes the first by name. Ours come late, for a card that is added later. */
const pathFor = (folder: string, npc: Npc): string => join(folder, `zzz-spirelink-${npc.toLowerCase()}.json`);

/** By pattern, since a card that is half written, or has comments or another encoding, is still the player's. */
function claims(text: string, npc: Npc): boolean {
  const plain = text.replaceAll("\0", "");
  const named = /"npc"\s*:\s*"\s*(\w+)/i.exec(plain) ?? /"id"\s*:\s*"\s*sts2-(\w+)\s*"/i.exec(plain);
  return named?.[1]?.toUpperCase() === npc;
}

async function filesIn(folder: string): Promise<Map<string, string>> {
  const paths = (await pathsIn(folder)).filter((path) => /\.json$/i.test(path)).sort();
  // What cannot be read, such as a folder or a broken link, is not ours and claims nobody.
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await readFile(path, "utf8").catch(() => "")] as const)),
  );
}

function cardFolders(folders: GameFolder[]): string[] {
  const found = folders.filter(({ saves }) => existsSync(saves));
  if (found.length > 0) return found.map(({ cards }) => cards);
  throw new Failure(
    `Slay the Spire 2's folder was not found at ${folders.map(({ saves }) => saves).join(" or ")}. Start the game once, or name the folder in SPIRELINK_GAME_DIR.`,
  );
}

/** `change` is given our file's path and all of the folder's cards. */
async function changeEach(
  folders: string[],
  npcs: readonly Npc[],
  change: (npc: Npc, file: string, files: Map<string, string>, folder: string) => Promise<CardFile | undefined>,
): Promise<CardFile[]> {
  const done: CardFile[] = [];
  for (const folder of folders) {
    try {
      const files = await filesIn(folder);
      for (const npc of npcs) {
        const result = await change(npc, pathFor(folder, npc), files, folder);
        if (result) done.push(result);
      }
    } catch (error) {
      throw new Failure(`Could not change the cards in ${folder}: ${messageOf(error)}`);
    }
  }
  return done;
}

/** Writes the card that the player's next visit would get, for each character who has no card of the player's. */
export async function installCards(
  client: Client,
  npcs: readonly Npc[] = Npc.options,
  folders = gameFolders(),
): Promise<CardFile[]> {
  const found = cardFolders(folders);
  const fetchCard = async (npc: Npc, version?: number): Promise<Card> =>
    Card.parse(JSON.parse(await cardText(client, npc, version)));
  // All are fetched before any is written, so a Worker that goes away leaves the folder as it was.
  const texts = new Map<Npc, string>();
  for (const npc of npcs) texts.set(npc, cardFile(npc, await fetchCard(npc), await fetchCard(npc, 0)));

  return changeEach(found, npcs, async (npc, file, files, folder) => {
    const [present, wanted = ""] = [files.get(file), texts.get(npc)];
    if (present !== undefined && !isUntouched(present)) return { npc, outcome: "players", file };
    const [players] = [...files].find(([path, text]) => path !== file && claims(text, npc)) ?? [];
    if (players) {
      // Ours might come first by name, and hide it.
      await rm(file, { force: true });
      return { npc, outcome: "players", file: players };
    }
    if (present === wanted) return { npc, outcome: "unchanged", file };
    await mkdir(folder, { recursive: true });
    await replaceFile(file, wanted);
    return { npc, outcome: "written", file };
  });
}

/** Gives the mod its own cards back. It needs no Worker. */
export const uninstallCards = async (
  npcs: readonly Npc[] = Npc.options,
  folders = gameFolders(),
): Promise<CardFile[]> =>
  changeEach(cardFolders(folders), npcs, async (npc, file, files) => {
    const present = files.get(file);
    if (present === undefined) return undefined;
    if (!isUntouched(present)) return { npc, outcome: "players", file };
    await rm(file);
    return { npc, outcome: "removed", file };
  });
