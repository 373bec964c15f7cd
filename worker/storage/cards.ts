// Which card speaks: the visit's own, or else the player's choice, or else the one that their machine follows, or
// else the latest that the operator published.
import { and, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import { bonds, ownCards, publishedCards, switches, visits } from "../../db/schema.ts";
import type { Card } from "../api/card.ts";
import { FINGERPRINT, FOLLOWED } from "../api/public-cards.ts";
import type { CardChoice, Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { CARDS } from "../characters/index.ts";
import { Refusal } from "../refusal.ts";

export function choiceOf(account: SQL, npc: Npc | SQL, visitKey = ""): SQL {
  const chosenIn = (table: typeof bonds | typeof visits, id: string | SQL): SQL =>
    sql`(select body -> 'card' from ${table} where account_id = ${account} and id = ${id})`;
  return sql`coalesce(${chosenIn(visits, visitKey)}, ${chosenIn(bonds, npc)})`;
}

export const PUBLIC_CARDS = "public_cards";
export const publicSwitch = ({ db }: Caller) => db.select().from(switches).where(eq(switches.name, PUBLIC_CARDS));

/** The player's own card or, where they have made no choice, the followed one. A `card` of null is one that is wanted. */
function ownOrFollowed({ db, followed }: Caller, account: SQL, npc: Npc | SQL, choice: SQL) {
  const wanted = sql`iif(coalesce(choice ->> 'own', choice ->> 'version') is null, ${JSON.stringify(followed)} ->> ('$.' || npc), null)`;
  const id = sql<string>`iif(wanted is null, own, ${FOLLOWED} || npc)`;
  const isRight = sql`wanted is null or body ->> ${FINGERPRINT} = wanted`;
  const card = sql<
    string | null
  >`(select body from ${ownCards} where account_id = ${account} and id = ${id} and (${isRight}))`;
  const asked = sql`(select npc, choice ->> 'own' as own, ${wanted} as wanted from (select ${npc} as npc, ${choice} as choice))`;
  return db
    .select({ id: id.as("id"), card: card.as("card") })
    .from(asked)
    .where(sql`wanted is not null or card is not null`);
}

/** `choice` is a `CardChoice` in JSON, or null. */
export const cardQueries = (caller: Caller, account: SQL, npc: Npc | SQL, choice: SQL = choiceOf(account, npc)) =>
  [
    caller.followed
      ? ownOrFollowed(caller, account, npc, choice)
      : caller.db
          .select({ id: ownCards.id, card: ownCards.body })
          .from(ownCards)
          .where(and(eq(ownCards.accountId, account), eq(ownCards.id, sql`${choice} ->> 'own'`))),
    caller.db
      .select({ version: publishedCards.version, card: publishedCards.card })
      .from(publishedCards)
      .where(and(eq(publishedCards.npc, npc), lte(publishedCards.version, sql`coalesce(${choice} ->> 'version', 1e9)`)))
      .orderBy(desc(publishedCards.version))
      .limit(1),
  ] as const;

export interface ChosenCard {
  choice: CardChoice;
  /** Parsing is put off, since a repeated turn needs no card. */
  card(): Card;
}

type Found = readonly [{ id: string; card: string | null }[], { version: number; card: string | null }[], ...unknown[]];

export function cardIn(npc: Npc, [[own], [published]]: Found): ChosenCard {
  if (own?.card === null) throw new Refusal(409, "card_wanted", "Hand over the followed card, then ask again.");
  const json = (own ?? published)?.card;
  let card: Card | undefined;
  return {
    choice: own ? { own: own.id } : { version: published?.version ?? 0 },
    card() {
      card ??= json ? (JSON.parse(json) as Card) : CARDS[npc];
      return card;
    },
  };
}
