// The cards that an account's characters speak from.
import * as z from "zod";
import { CardList, type Choosing } from "../../worker/api/card.ts";
import { Publicity } from "../../worker/api/public-cards.ts";
import { Done } from "../../worker/api/service.ts";
import type { Npc } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import type { Client } from "./client.ts";
import { operatorSecret } from "./deploy/deployment.ts";
import { followedCard } from "./following/following.ts";

export const listCards = (client: Client): Promise<CardList> => client.call("/cards", CardList);

/** With no version, the card that the next visit gets. */
export async function cardText(client: Client, npc: Npc, version?: number): Promise<string> {
  const followed = version === undefined && client.takesFollowed && (await followedCard(client.dataDir, npc));
  if (followed) {
    const choice = (await listCards(client)).characters[npc]?.choice;
    if (!choice?.own && choice?.version === undefined) return JSON.stringify(followed, null, 2);
  }
  const query = `npc=${npc}${version === undefined ? "" : `&version=${version}`}`;
  return JSON.stringify(await client.call(`/card?${query}`, z.looseObject({})), null, 2);
}

/** With neither a card nor a version, the character gets the latest card again. */
export async function chooseCard(client: Client, npc: Npc, choice: Omit<Choosing, "npc">): Promise<void> {
  await client.call("/card", Done, { npc, ...choice });
}

export async function setPublicity(client: Client, isPublic: boolean): Promise<void> {
  const secret = await operatorSecret(client.dataDir, client);
  if (!client.takesFollowed)
    throw new Failure("This server is from an older spirelink. Update it with `spirelink deploy`.");
  await client.operate(secret, "/publicity", Publicity, { isPublic });
}

export function publicityText({ url, isOwn }: Client, isPublic: boolean): string {
  if (!isPublic) return "The cards published on this server are private: only its own players get them.";
  const who = isOwn ? "While `spirelink host` runs, another data folder on this machine" : "Anybody";
  return `The cards published on this server are public. ${who} can follow them at ${url}. A player's own cards stay private.`;
}
