// Works back from the final numbers that a mod shows to the base numbers that the forward model starts from.

import {
  alter,
  type Card,
  type CardRules,
  type CardType,
  type Enemy,
  enemyHitDamage,
  energyCost,
  type Fight,
  type Intent,
  newCard,
  obstacle,
  power,
  starCost,
} from "../../game/index.ts";
import { intentOf, TARGETS } from "../vocabulary.ts";
import type { ShownCard, ShownEnemy } from "./board.ts";
import { withKeywords, withText } from "./card-text.ts";

const PLAYED_TYPES: readonly CardType[] = ["attack", "skill", "power"];
/** For an unreadable attack by a monster that is in no table. */
const UNKNOWN_ATTACK = 15;

/** The card with the mod's base numbers. `tracked` is the forward model's copy, which knows how it has grown. */
export function baseCard(shown: ShownCard, ref: number, tracked: Card | undefined): Card {
  const { id, upgraded, base, keywords } = shown;
  const known = tracked?.id === id && tracked.upgraded === upgraded && !tracked.guessed ? tracked : undefined;
  const table = newCard(id, upgraded);
  const type = PLAYED_TYPES.find((played) => played === shown.type?.toLowerCase());
  const aim = TARGETS.get(shown.target ?? "") ?? table.target;
  const target = aim === "none" && type ? "self" : aim;
  const cost = table.guessed || shown.cost === "X" ? (shown.cost ?? table.cost) : table.cost;
  // Written out, since this runs twice for each card of each board, and spreading a card is slow.
  const card = newCard(id, upgraded, {
    cost,
    target,
    damage: base?.damage ?? known?.damage ?? 0,
    block: base?.block ?? known?.block ?? 0,
    cards: base?.cards ?? known?.cards ?? 0,
    energy: base?.energy ?? known?.energy ?? 0,
    vulnerable: base?.vulnerable ?? known?.vulnerable ?? 0,
    weak: base?.weak ?? known?.weak ?? 0,
  });
  const { exhaust, ethereal, retain, sly, replay, bound } = keywords ?? known ?? card;
  const carried = alter(card, {
    ref,
    exhaust,
    ethereal,
    retain,
    sly,
    replay,
    bound,
    rules: card.guessed && type ? { ...card.rules, type } : card.rules,
    free: known?.free === true && shown.cost === 0,
  });
  return !keywords && shown.text ? withKeywords(carried, shown.text) : carried;
}

/** Gives the card the cost from which our rules arrive at the final one. */
export function priced(fight: Fight, card: Card, { cost: final, stars }: ShownCard): Card {
  const repriced = stars !== undefined && stars !== (card.rules.stars ?? 0) && stars !== starCost(fight, card);
  const starred = repriced ? alter(card, { rules: { ...card.rules, stars } }) : card;
  if (typeof final !== "number" || card.rules.cost === undefined) return starred;
  if (card.cost !== "X" && energyCost(fight, card) === final) return starred;
  const listed = card.cost === "X" ? final : card.cost;
  const fitting = Array.from({ length: 20 }, (_, cost) => cost)
    .filter((cost) => energyCost(fight, { ...card, cost }) === final)
    .sort((a, b) => Math.abs(a - listed) - Math.abs(b - listed));
  return alter(starred, { cost: fitting[0] ?? final });
}

/** A card in no table is given less on trust once its text has told its numbers. */
function reguessed(card: Card): Card {
  if (!card.guessed) return card;
  const { after, usually } = newCard(card.id, card.upgraded, card).rules;
  return alter(card, { rules: { ...card.rules, after, usually } });
}

/** A card in the hand, where its text and the game's verdict outrank our tables. */
export function inHand(fight: Fight, position: number, held: Card, { text, playable, cost }: ShownCard): Card {
  const card = text ? reguessed(withText(fight, position, held, text)) : held;
  if (playable === undefined || playable === (obstacle(fight, card) === undefined)) return card;
  if (!playable) return alter(card, { barred: true });
  const rules: CardRules = { ...card.rules, cost: cost ?? 0, playable: undefined };
  return alter(card, { rules, cost: card.rules.cost === undefined ? (cost ?? 0) : card.cost });
}

/** Rounding makes several bases fit one final number, so one seen earlier in the turn, or else the table's, is preferred. */
export function baseIntents(fight: Fight, enemy: Enemy, shown: ShownEnemy, earlier: Enemy | undefined): Intent[] {
  const known = monster(enemy.id);
  const moves = known ? allMoves(known).filter((move) => move.damage) : [];
  return shown.intents.map(({ type, damage: final, hits = 1 }) => {
    const intent = intentOf(type, final ?? 0, hits);
    if (intent.type !== "attack") return intent;
    if (final === undefined) {
      fight.unsure = true;
      const [worst] = moves.toSorted((a, b) => (b.damage ?? 0) * (b.hits ?? 1) - (a.damage ?? 0) * (a.hits ?? 1));
      return { type: "attack", damage: worst?.damage ?? UNKNOWN_ATTACK, hits: worst?.hits ?? 1 };
    }
    const likely = [...(earlier?.intents ?? []), ...moves].filter(
      (other) => other.damage && (other.hits ?? 1) === hits,
    );
    const dealt = (base: number): number => enemyHitDamage(fight, enemy, base);
    // Intangible brings every attack down to 1 on the screen.
    const capped = final === 1 && power(fight.player, "INTANGIBLE") > 0;
    const damage = likely.find(({ damage: base = 0 }) => (capped ? dealt(base) > 0 : dealt(base) === final))?.damage;
    if (damage !== undefined) return { ...intent, damage };
    const least = leastBase((base) => dealt(base) >= Math.max(1, final));
    return { ...intent, damage: final > 0 ? least : Math.min(0, least - 1) };
  });
}

/** By halving, since more base never deals less. It is negative when something unknown has weakened the attack. */
function leastBase(reaches: (base: number) => boolean): number {
  let [low, high] = [-1e6, 1e6];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (reaches(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
