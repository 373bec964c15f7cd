// The operator's cards for anybody, with no account. Only the version in force is given out.
import { and, desc, eq, exists, sql } from "drizzle-orm";
import { publishedCards, switches } from "../../db/schema.ts";
import { type Card, npcOf } from "../api/card.ts";
import { FOLLOWED, type PublicCards, type Publicity } from "../api/public-cards.ts";
import { Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { Refusal } from "../refusal.ts";
import { changeBook } from "../storage/book.ts";
import { PUBLIC_CARDS, publicSwitch } from "../storage/cards.ts";

const { version, id, card } = publishedCards;

export async function setPublicity({ db }: Caller, { isPublic }: Publicity): Promise<Publicity> {
  await db.batch([
    isPublic
      ? db.insert(switches).values({ name: PUBLIC_CARDS }).onConflictDoNothing()
      : db.delete(switches).where(eq(switches.name, PUBLIC_CARDS)),
  ]);
  return { isPublic };
}

export async function listPublicCards(caller: Caller): Promise<PublicCards> {
  const inForce = (npc: Npc) =>
    caller.db
      .select({ version, id, hasCard: sql`${card} is not null`.mapWith(Boolean).as("has_card") })
      .from(publishedCards)
      .where(and(exists(publicSwitch(caller)), eq(publishedCards.npc, npc)))
      .orderBy(desc(version))
      .limit(1);
  const [[isPublic], ...found] = await caller.db.batch([publicSwitch(caller), ...Npc.options.map(inForce)]);
  if (!isPublic) throw new Refusal(403, "not_public", "This server's cards are not public.");
  return { characters: Object.fromEntries(found.flatMap((rows, at) => rows.map((row) => [Npc.options[at], row]))) };
}

export async function readPublicCard(caller: Caller, wanted: { npc: Npc; id: string }): Promise<Card> {
  const [[found]] = await caller.db.batch([
    caller.db
      .select({ id, card })
      .from(publishedCards)
      .where(and(exists(publicSwitch(caller)), eq(publishedCards.npc, wanted.npc)))
      .orderBy(desc(version))
      .limit(1),
  ]);
  if (found?.id !== wanted.id || !found.card) throw new Refusal(404, "not_found", "No such card is public now.");
  return JSON.parse(found.card);
}

export async function keepFollowedCard(caller: Caller, { card }: { card: Card }): Promise<object> {
  const id = FOLLOWED + npcOf(card);
  await changeBook(caller, { cards: [id] }, ({ byKind }) => {
    byKind.cards[id] = card;
  });
  return {};
}
