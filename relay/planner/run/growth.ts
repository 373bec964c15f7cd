// What a run has still to find. An option is judged against later fights in the deck that it will be part of by then.

import { cardIds, type Dice, FIGHT_RELICS, isStrikeOrDefend, RELICS, rarityOf, roll } from "../../game/index.ts";
import { type DeckCard, isEternal, LAST_ACT, RUN_RELICS, type Run, type RunRelic } from "../../game/run/index.ts";
import type { Model } from "../model/file.ts";
import { bossFloor, firstFloor } from "./stage.ts";

type Find = { floor: number } & ({ card: DeckCard } | { relic: string } | { removal: true });
/** One way that the rest of the run may go, by floor. */
export type Finds = readonly Find[];

/** The chance of each, a floor. */
const ODDS = { cardReward: 0.5, relic: 0.2, removal: 0.07, upgraded: 0.5 };
const MAX_HP_A_FLOOR = 0.2;
/** Of twenty cards on offer. */
const [COMMONS, UNCOMMONS] = [11, 7];
/** Until then nearly any card is better than none. */
const LAST_EAGER_FLOOR = 9;
const FLOORS_A_FIGHT = 2;
/** Wax relics melt one by one, every three fights. */
const FLOORS_A_MELT = 6;

const actsInFights = (id: string): boolean => FIGHT_RELICS.has(id) && !RUN_RELICS.has(id);
const relicsWhere = (fits: (relic: { pool: string; rarity: string }) => boolean): string[] =>
  [...RELICS].flatMap(([id, relic]) => (fits(relic) && actsInFights(id) ? [id] : []));

export const GIFTS = relicsWhere(({ rarity }) => rarity === "ancient");
const TIERS = ["common", "uncommon", "rare"] as const;
const pools = new Map<string, { cards: string[][]; relics: string[] }>();

function poolsOf(character: string): { cards: string[][]; relics: string[] } {
  const found = pools.get(character) ?? {
    cards: TIERS.map((tier) => cardIds(character, tier)),
    relics: relicsWhere(({ pool, rarity }) => [character, "SHARED"].includes(pool) && TIERS.some((t) => t === rarity)),
  };
  pools.set(character, found);
  return found;
}

export function findsOf({ character, relics: held }: Run, from: number, { ratings }: Model, dice: Dice): Finds {
  const { cards, relics } = poolsOf(character);
  const happens = (chance: number): boolean => roll(dice, 1000) < 1000 * chance;
  const oneOf = (ids: readonly string[] = []): string => ids[roll(dice, ids.length)] ?? "";
  const rating = (id: string): number => ratings.get(id) ?? 0;
  const bestOfThree = (draw: () => string): string =>
    [draw(), draw(), draw()].reduce((best, id) => (rating(id) > rating(best) ? id : best));
  const anyCard = (): string => {
    const luck = roll(dice, 20);
    return oneOf(cards[+(luck >= COMMONS) + +(luck >= COMMONS + UNCOMMONS)]);
  };
  const finds: Find[] = [];
  const owned = new Set(held.map(({ id }) => id));
  const addRelic = (floor: number, relic: string): void => {
    if (!owned.has(relic)) finds.push({ floor, relic });
    owned.add(relic);
  };
  for (let floor = from + 1; floor < bossFloor(LAST_ACT); floor++) {
    const isBoss = floor === bossFloor(1) || floor === bossFloor(2);
    if (floor === firstFloor(2) || floor === firstFloor(3))
      addRelic(
        floor,
        bestOfThree(() => oneOf(GIFTS)),
      );
    if (isBoss || happens(ODDS.cardReward)) {
      const id = bestOfThree(isBoss ? () => oneOf(cards[2]) : anyCard);
      if (rating(id) >= 0 || floor <= LAST_EAGER_FLOOR)
        finds.push({ floor, card: { id, upgraded: happens(ODDS.upgraded) } });
    }
    if (happens(ODDS.relic)) addRelic(floor, oneOf(relics));
    if (happens(ODDS.removal)) finds.push({ floor, removal: true });
  }
  return finds;
}

function withoutWorst(deck: readonly DeckCard[]): DeckCard[] {
  const curse = deck.findIndex((card) => rarityOf(card.id) === "curse" && !isEternal(card));
  const at =
    curse >= 0 ? curse : deck.findIndex((card) => isStrikeOrDefend(card) && !card.upgraded && !card.enchantment);
  return deck.filter((_card, place) => place !== at);
}

function aged(relics: readonly RunRelic[], floors: number): RunRelic[] {
  let melts = Math.floor(floors / FLOORS_A_MELT);
  return relics.map((relic) => {
    if (relic.wax && !relic.melted && melts-- > 0) return { ...relic, melted: true };
    if (!RUN_RELICS.get(relic.id)?.starts) return relic;
    return { ...relic, counter: Math.max(0, (relic.counter ?? 0) - Math.floor(floors / FLOORS_A_FIGHT)) };
  });
}

/** The run as it would enter floor `to`. */
export function grown(run: Run, finds: Finds, from: number, to: number): Run {
  const floors = Math.max(0, to - from - 1);
  let deck = [...run.deck];
  const relics = aged(run.relics, floors);
  for (const find of finds) {
    if (find.floor >= to) break;
    if ("card" in find) deck.push(find.card);
    else if ("relic" in find) relics.push({ id: find.relic });
    else deck = withoutWorst(deck);
  }
  return { ...run, deck, relics, maxHp: run.maxHp + Math.round(MAX_HP_A_FLOOR * floors) };
}
