// The operator publishes and rolls back; a player reads, pins and overrides.
import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { publishedCards } from "../../db/schema.ts";
import { type Card, type CardList, type Choosing, npcOf } from "../api/card.ts";
import { Npc } from "../api/talk.ts";
import { type Caller, hashOf } from "../caller.ts";
import { bondWith } from "../dialogue/book.ts";
import { Refusal } from "../refusal.ts";
import { readAccount } from "../storage/accounts.ts";
import { changeBook, readBook } from "../storage/book.ts";
import { cardIn, cardQueries, publicSwitch } from "../storage/cards.ts";
import { setCard } from "../sync/bin.ts";

const { version: VERSION, restores: RESTORES, createdAt: CREATED_AT } = publishedCards;

const newest = ({ db }: Caller, npc: Npc, count: number) =>
  db
    .select({ version: VERSION, restores: RESTORES, createdAt: CREATED_AT })
    .from(publishedCards)
    .where(eq(publishedCards.npc, npc))
    .orderBy(desc(VERSION))
    .limit(count);

function mustExist(npc: Npc, version: number, [latest]: { version: number }[]): void {
  const most = latest?.version ?? 0;
  if (version > most) throw new Refusal(404, "not_found", `${npc} has no version ${version}. The latest is ${most}.`);
}

/** A card that is in force already makes no new version. */
async function append(
  caller: Caller,
  id: string,
  npc: Npc,
  card: SQL | string,
  restores: SQL | null,
): Promise<{ version: number }> {
  const { db, now } = caller;
  const latest = (column: SQL): SQL =>
    sql`(select ${column} from ${publishedCards} where npc = ${npc} order by version desc limit 1)`;
  const row = sql`select ${npc}, coalesce(${latest(sql`version`)}, 0) + 1, ${id}, ${card}, ${restores}, ${now} where ${card} is not ${latest(sql`card`)}`;
  const [, [current]] = await db.batch([
    db.insert(publishedCards).select(row).onConflictDoNothing(),
    newest(caller, npc, 1),
  ]);
  return { version: current?.version ?? 0 };
}

export const publishCard = (caller: Caller, { id, card }: { id: string; card: Card }): Promise<{ version: number }> =>
  append(caller, id, npcOf(card), JSON.stringify(card), null);

export async function rollBack(
  caller: Caller,
  { id, npc, version }: { id: string; npc: Npc; version: number },
): Promise<{ version: number }> {
  mustExist(npc, version, (await caller.db.batch([newest(caller, npc, 1)]))[0]);
  const old = (column: SQL): SQL =>
    sql`(select ${column} from ${publishedCards} where ${and(eq(publishedCards.npc, npc), eq(VERSION, version))})`;
  return append(caller, id, npc, old(sql`card`), sql`coalesce(${old(sql`restores`)}, ${version})`);
}

export async function listCards(caller: Caller): Promise<CardList> {
  const { book, results } = await readBook(caller, {
    bonds: "all",
    queries: () => [publicSwitch(caller), ...Npc.options.map((npc) => newest(caller, npc, 20))] as const,
  });
  const [[isPublic], ...versions] = results;
  const characters = Npc.options.map((npc, at) => {
    const { version, own } = bondWith(book, npc).card ?? {};
    return [npc, { versions: versions[at] ?? [], choice: { version, own } }] as const;
  });
  return { characters: Object.fromEntries(characters), isPublic: isPublic !== undefined };
}

/** With no version, the card that the player's next visit gets. */
export async function readCard(caller: Caller, { npc, version }: { npc: Npc; version?: number }): Promise<Card> {
  const choice = version === undefined ? undefined : sql`${JSON.stringify({ version })}`;
  const { results } = await readAccount(caller, (owner) => cardQueries(caller, owner, npc, choice));
  mustExist(npc, version ?? 0, results[1]);
  return cardIn(npc, results).card();
}

export async function chooseCard(caller: Caller, { npc, version, card, was }: Choosing): Promise<object> {
  if (card && npcOf(card) !== npc)
    throw new Refusal(400, "bad_request", `That card is for ${npcOf(card)}, not ${npc}.`);
  // A card is named by its content and never replaced, so a visit in progress keeps the one that it began with.
  const own = card && (await hashOf(JSON.stringify(card))).slice(0, 32);
  await changeBook(
    caller,
    { bonds: [npc], cards: own ? [own] : [], queries: () => [newest(caller, npc, 1)] },
    (ledger) => {
      const { book, byKind, results } = ledger;
      mustExist(npc, version ?? 0, results[0]);
      const old = bondWith(book, npc).card;
      if (was !== undefined && old?.own && ![was, own].includes(old.own))
        throw new Refusal(409, "card_changed", "Another card has been saved since this one was begun.");
      if (own) byKind.cards[own] ??= card;
      setCard(ledger, npc, { ...(own ? { own } : { version }), at: book.now });
    },
  );
  return {};
}
