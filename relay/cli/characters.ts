import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Card, npcOf, Published } from "../../worker/api/card.ts";
import { type Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure, messageOf } from "../basics/failure.ts";
import { say } from "../basics/terminal.ts";
import { npcNamed } from "../basics/typed.ts";
import { reach } from "../memory/account.ts";
import { reviewCard } from "../memory/card-review.ts";
import { cardText, chooseCard, listCards } from "../memory/cards.ts";
import { operatorSecret } from "../memory/deploy/deployment.ts";
import { followStatus, resumeFollowed } from "../memory/following/following.ts";
import { type CardFile, installCards, uninstallCards } from "../memory/spiretalk/cards.ts";
import { rollBackHere, statusText } from "./following.ts";
import type { AccountOptions } from "./options.ts";

async function readCard(file: string): Promise<Card> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      error.code === "ENOENT" ? `There is no file ${file}.` : `Could not read ${file}: ${messageOf(error)}`,
    );
  });
  if (!isUtf8(bytes)) throw new Failure(`Could not read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
  // TextDecoder drops the BOM that Notepad may add.
  const { card, faults } = reviewCard(new TextDecoder().decode(bytes));
  if (!card) throw new Failure([`Could not read ${file}:`, ...faults].join("\n  "));
  return card;
}

/** Every file is checked before any is used. */
async function readCards(files: string[]): Promise<Card[]> {
  const results = await Promise.allSettled(files.map(readCard));
  const problems = results.flatMap((result) => (result.status === "rejected" ? (result.reason as Error).message : []));
  if (problems.length > 0) throw new Failure(problems.join("\n"));
  const cards = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const npcs = cards.map(npcOf);
  const twice = npcs.find((npc, at) => npcs.indexOf(npc) !== at);
  if (twice)
    throw new Failure(`${files.filter((_, at) => npcs[at] === twice).join(" and ")} are both for ${titleOf(twice)}.`);
  return cards;
}

const versionIn = (text: string): number | undefined =>
  /^v?\d{1,9}$/i.test(text.trim()) ? Number(text.replace(/\D/g, "")) : undefined;
function versionOf(text: string): number {
  const version = versionIn(text);
  if (version === undefined)
    throw new Failure("A version is a number, and 0 is the built-in card. `spirelink characters` lists them.");
  return version;
}
const named = (version: number): string => (version === 0 ? "the built-in card" : `version ${version}`);

export async function listCharacters(options: AccountOptions): Promise<void> {
  const [list, following] = [await listCards(await reach(options)), await followStatus(options.dataDir)];
  if (options.json) return say(JSON.stringify({ ...list, following }));
  for (const [npc, { versions, choice }] of Object.entries(list.characters)) {
    const pinned = choice.version === undefined ? "" : `; you have pinned ${named(choice.version)}`;
    const followed = following?.characters[npc as Npc]?.inForce === undefined ? "" : "; you use the followed card";
    const yours = choice.own ? "; you use your own card" : pinned || followed;
    say(`${titleOf(npc)}: ${named(versions[0]?.version ?? 0)}${yours}`);
    for (const { version, restores, createdAt } of versions)
      say(
        `  ${version}  ${new Date(createdAt).toDateString()}${restores === null ? "" : `, a rollback to ${named(restores)}`}`,
      );
  }
  if (following) say(`\n${statusText(following)}`);
}

export async function showCard(name: string, version: string | undefined, options: AccountOptions): Promise<void> {
  const [npc, wanted] = [npcNamed(name), version === undefined ? undefined : versionOf(version)];
  say(await cardText(await reach(options), npc, wanted));
}

export async function validateCards(files: string[]): Promise<void> {
  for (const [at, card] of (await readCards(files)).entries())
    say(`${files[at]} is a valid card for ${titleOf(npcOf(card))}.`);
}

export async function publishCards(files: string[], options: AccountOptions): Promise<void> {
  const [cards, client] = [await readCards(files), await reach(options)];
  const secret = await operatorSecret(options.dataDir, client);
  for (const card of cards) {
    const { version } = await client.operate(secret, "/cards", Published, { id: randomUUID(), card });
    say(`${titleOf(npcOf(card))} is at version ${version}, from each player's next visit.`);
  }
}

export async function rollBack(
  name: string,
  given: string | undefined,
  options: AccountOptions & { published?: boolean },
): Promise<void> {
  const npc = npcNamed(name);
  if (!options.published && (await followStatus(options.dataDir))?.characters[npc]?.versions.length)
    return rollBackHere(npc, given === undefined ? undefined : versionOf(given), options);
  const client = await reach(options);
  const secret = await operatorSecret(options.dataDir, client);
  const [latest] = (await listCards(client)).characters[npc]?.versions ?? [];
  // A second rollback goes further back, instead of undoing the first.
  const version = given === undefined ? (latest?.restores ?? latest?.version ?? 0) - 1 : versionOf(given);
  if (version < 0) throw new Failure(`${titleOf(npc)} has the built-in card, and nothing comes before it.`);
  const now = await client.operate(secret, "/rollbacks", Published, { id: randomUUID(), npc, version });
  say(`${titleOf(npc)} is back to ${named(version)}, as version ${now.version}.`);
}

export async function useCard(name: string, given: string, options: AccountOptions): Promise<void> {
  const [npc, version] = [npcNamed(name), versionIn(given)];
  const card = version === undefined && given.trim().toLowerCase() !== "latest" ? await readCard(given) : undefined;
  if (!card && version === undefined) await resumeFollowed(options.dataDir, npc);
  await chooseCard(await reach(options), npc, { version, card });
  const chosen = card ? "your own card" : version === undefined ? "the latest card" : named(version);
  say(`From your next visit, ${titleOf(npc)} uses ${chosen}, on all of your machines.`);
}

const npcsNamed = (names: string[]): Npc[] | undefined =>
  names.length > 0 ? [...new Set(names.map(npcNamed))] : undefined;

const OUTCOMES: Record<CardFile["outcome"], string> = {
  written: "written to",
  unchanged: "up to date in",
  removed: "removed from",
  players: "your own card stays in",
};

function reportOf(cards: CardFile[], { json }: AccountOptions): string {
  if (json) return JSON.stringify({ cards });
  if (cards.length === 0) return "There is no card of spirelink's to remove.";
  const lines = cards.map(({ npc, outcome, file }) => `${titleOf(npc)}: ${OUTCOMES[outcome]} ${file}`);
  return [...lines, "SpireTalk reads its cards when the game starts."].join("\n");
}

export async function installCharacters(names: string[], options: AccountOptions): Promise<void> {
  const npcs = npcsNamed(names);
  say(reportOf(await installCards(await reach(options), npcs), options));
}

export const uninstallCharacters = async (names: string[], options: AccountOptions): Promise<void> =>
  say(reportOf(await uninstallCards(npcsNamed(names)), options));
