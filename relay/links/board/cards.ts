// Works back from what a mod shows of a card to the card that the rules start from.
import {
  alter,
  type Card,
  type CardType,
  enchant,
  enchantmentOf,
  energyCost,
  type Fight,
  isAttack,
  isKnown,
  newCard,
  obstacle,
  power,
  starCost,
  withUpgrade,
} from "../../game/index.ts";
import { TARGETS } from "../vocabulary.ts";
import type { Board, ShownCard } from "./board.ts";
import { withKeywords, withText } from "./card-text.ts";
import { withDesign } from "./design.ts";
import { nearest } from "./fitting.ts";
import { type CardNumbers, numbersOf, withLive } from "./live-card.ts";

const PLAYED_TYPES: readonly CardType[] = ["attack", "skill", "power"];

/** Those of the usual numbers that the fight has not changed on this copy. */
function unchanged(usual: CardNumbers, card: Card, table: Card): CardNumbers {
  const [own, listed] = [numbersOf(card), numbersOf(table)];
  const fields = Object.keys(usual) as (keyof CardNumbers)[];
  return Object.fromEntries(fields.flatMap((field) => (own[field] === listed[field] ? [[field, usual[field]]] : [])));
}

function enchanted(card: Card, { id, amount }: NonNullable<ShownCard["enchantment"]>, tracked: Card | undefined): Card {
  const fresh = enchant(card, id, amount);
  if (tracked?.enchantment?.id !== id) return fresh;
  // What an enchantment has added as the card was played is in no mod's numbers.
  const damage = enchantmentOf(fresh)?.after ? Math.max(fresh.damage, tracked.damage) : fresh.damage;
  return alter(fresh, { damage, enchantment: { id, amount, spent: tracked.enchantment.spent } });
}

/** The card with the mod's base numbers. `tracked` is the expected state's copy, which knows what has befallen it. */
export function baseCard(board: Board, shown: ShownCard, ref: number, tracked: Card | undefined): Card {
  const { id, upgraded = tracked?.id === id && tracked.upgraded, base, keywords, enchantment, text } = shown;
  const known = tracked?.id === id && tracked.upgraded === upgraded && isKnown(tracked) ? tracked : undefined;
  const table = newCard(id, upgraded);
  // The mod's numbers leave out the enchantment, so that is applied again.
  const start = known && !enchantment ? known : table;
  const usual = board.usualNumbers?.get(withUpgrade(id, upgraded));
  const live: CardNumbers = { ...(usual && unchanged(usual, start, table)), ...base };
  const type = PLAYED_TYPES.find((played) => played === shown.type?.toLowerCase());
  const aim = TARGETS.get(shown.target ?? "") ?? live.target;
  live.target = aim === "none" && type ? "self" : aim;
  if (!isKnown(table) || shown.cost === "X") live.cost ??= shown.cost;

  const numbered = withLive(
    withDesign(start, text, type ?? (aim === "self" && isAttack(start) ? "skill" : undefined)),
    live,
  );
  const card = alter(numbered, {
    ref,
    type: (!isKnown(numbered) && type) || numbered.type,
    unplayable: isKnown(numbered) ? table.unplayable : numbered.unplayable,
    free: shown.free ?? (tracked?.free === true && !shown.cost),
    bound: tracked?.bound === true,
    downgraded: !upgraded && tracked?.downgraded === true,
    barred: false,
    ...keywords,
  });
  if (enchantment) return enchanted(card, enchantment, known);
  return !keywords && text ? withKeywords(card, text) : card;
}

/** Gives the card the cost from which our rules arrive at the final one. */
export function priced(fight: Fight, held: Card, { cost: final, stars, free }: ShownCard): Card {
  const repriced = stars !== undefined && stars !== held.stars && stars !== starCost(fight, held);
  const card = repriced ? alter(held, { stars }) : held;
  if (typeof final !== "number" || card.unplayable) return card;
  if (card.cost !== "X" && energyCost(fight, card) === final) return card;
  const plain = alter(card, { free: false, turnCost: undefined, rebate: 0 });
  const fits = (cost: number): boolean => energyCost(fight, { ...plain, cost }) === final;
  const cost = nearest(card.cost === "X" ? final : card.cost, fits, 0) ?? final;
  // When a card in the hand costs nothing for no reason that we know, that is most often for this turn.
  return alter(
    plain,
    cost === 0 &&
      free === undefined &&
      !power(fight.player, "CONFUSED") &&
      isKnown(card) &&
      card.cost !== "X" &&
      fight.hand.includes(held)
      ? { turnCost: 0 }
      : { cost },
  );
}

/** A card in the hand, where its text and the game's verdict outrank our tables. */
export function inHand(fight: Fight, position: number, held: Card, { text, playable, cost = 0 }: ShownCard): Card {
  const card = text ? withText(fight, position, held, text) : held;
  const inTheWay = obstacle(fight, card);
  if (playable === undefined || playable === (inTheWay === undefined)) return card;
  if (!playable) return alter(card, { barred: true });
  // A row whose condition the game does not share no longer describes the card.
  if (inTheWay === "condition") return alter(card, { row: 0 });
  return inTheWay === "unplayable" ? alter(card, { unplayable: false, cost }) : card;
}
