// The cards that an account's characters speak from.
import * as z from "zod";
import { CardList, type Choosing } from "../../worker/api/card.ts";
import { Done } from "../../worker/api/service.ts";
import type { Npc } from "../../worker/api/talk.ts";
import type { Client } from "./client.ts";

export const listCards = (client: Client): Promise<CardList> => client.call("/cards", CardList);

/** With no version, the card that the next visit gets. */
export async function cardText(client: Client, npc: Npc, version?: number): Promise<string> {
  const query = `npc=${npc}${version === undefined ? "" : `&version=${version}`}`;
  return JSON.stringify(await client.call(`/card?${query}`, z.looseObject({})), null, 2);
}

/** With neither a card nor a version, the character follows the operator again. */
export async function chooseCard(client: Client, npc: Npc, choice: Omit<Choosing, "npc">): Promise<void> {
  await client.call("/card", Done, { npc, ...choice });
}
