// Which card speaks: the visit's own, or else the player's choice, or else the latest that the operator published.
import { and, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import { bonds, ownCards, publishedCards, visits } from "../../db/schema.ts";
import type { Card } from "../api/card.ts";
import type { CardChoice, Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { CARDS } from "../characters/index.ts";

export function choiceOf(account: SQL, npc: Npc | SQL, visitKey = ""): SQL {
  const chosenIn = (table: typeof bonds | typeof visits, id: string | SQL): SQL =>
    sql`(select body -> 'card' from ${table} where account_id = ${account} and id = ${id})`;
  return sql`coalesce(${chosenIn(visits, visitKey)}, ${chosenIn(bonds, npc)})`;
}

/** `choice` is a `CardChoice` in JSON, or null. */
export const cardQueries = ({ db }: Caller, account: SQL, npc: Npc | SQL, choice: SQL = choiceOf(account, npc)) =>
  [
    db
      .select({ id: ownCards.id, card: ownCards.body })
      .from(ownCards)
      .where(and(eq(ownCards.accountId, account), eq(ownCards.id, sql`${choice} ->> 'own'`))),
    db
      .select({ version: publishedCards.version, card: publishedCards.card })
      .from(publishedCards)
      .where(and(eq(publishedCards.npc, npc), lte(publishedCards.version, sql`coalesce(${choice} ->> 'version', 1e9)`)))
      .orderBy(desc(publishedCards.version))
      .limit(1),
  ] as const;

export interface ChosenCard {
  choice: CardChoice;
  /** Parsing is put off, since only a prompt needs the card. */
  card(): Card;
}

type Found = readonly [{ id: string; card: string }[], { version: number; card: string | null }[], ...unknown[]];

export function cardIn(npc: Npc, [[own], [published]]: Found): ChosenCard {
  const json = (own ?? published)?.card;
  return {
    choice: own ? { own: own.id } : { version: published?.version ?? 0 },
    card: () => (json ? JSON.parse(json) : CARDS[npc]),
  };
}
