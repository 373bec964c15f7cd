// What the counters and tallies that a record leaves out can have been. Each list has the likeliest first.
import {
  amountOf,
  CARD_IDS,
  type Creature,
  type Enemy,
  FIGHT_RELICS,
  type Fight,
  type Held,
  isEnemy,
  MONSTERS,
  newCard,
  power,
  shownAmount,
  traitsOf,
} from "../game/index.ts";
import type { State } from "./record.ts";
import { upTo } from "./search.ts";

/** No counter that comes round again goes higher. */
const MOST_COUNTED = 10;
const MOST_CARDS = 30;
/** Of one kind of thing, beyond what the records before have shown. */
const MOST_UNSEEN = 3;

/** Relics whose counter follows a tally of this turn, round and round in threes. */
const COUNTED_BY: Readonly<Record<string, readonly string[]>> = {
  attacks: ["KUNAI", "KUSARIGAMA", "ORNAMENTAL_FAN", "SHURIKEN"],
  skills: ["LETTER_OPENER"],
  cards: ["BRILLIANT_SCARF"],
};

/** For the powers that show nothing of their counter. */
const POWER_COUNTERS: Readonly<Record<string, (owner: Creature) => readonly number[]>> = {
  POSSESS_SPEED: (owner) => upTo(power(owner, "DEXTERITY")).reverse(),
  POSSESS_STRENGTH: (owner) => upTo(power(owner, "STRENGTH")).reverse(),
  SKITTISH: ({ hp, maxHp }) => upTo(+(hp < maxHp)),
  SURROUNDED: () => [0, 1],
  THE_BOMB: () => [false, true].map((upgraded) => newCard("THE_BOMB", upgraded).n),
  TORIC_TOUGHNESS: () => upTo(MOST_CARDS),
};

const MONSTER_COUNTERS: Readonly<Record<string, (enemy: Enemy, turn: number) => readonly number[]>> = {
  AEONGLASS: (_enemy, turn) => upTo((turn - 1) / 3).reverse(),
  AXEBOT: (enemy) => [2 - power(enemy, "STOCK")],
  FABRICATOR: () => upTo(4),
  GREMLIN_MERC: (enemy, turn) => upTo(power(enemy, "THIEVERY") * (turn - 1)).reverse(),
};

export const monsterCounters = (fight: Fight, enemy: Enemy): readonly number[] =>
  MONSTER_COUNTERS[enemy.id]?.(enemy, fight.turn) ?? [enemy.counter];

export function relicCounters(fight: Fight, { id, n }: Held): readonly number[] {
  const { counts, follows } = FIGHT_RELICS.get(id) ?? {};
  return follows ? [+follows(fight)] : [...new Set([n, ...(counts ? upTo(MOST_COUNTED) : [])])];
}

export function openingPowers(fight: Fight, enemy: Enemy): Record<string, number> {
  const opening = Object.entries(MONSTERS.get(enemy.id)?.powers ?? {});
  return Object.fromEntries(opening.map(([id, n]) => [id, amountOf(n, fight, enemy)]));
}

const cardAmounts = new Map<string, readonly number[]>();

/** What one or two cards give of a power. */
function amountsFromCards(id: string): readonly number[] {
  if (!cardAmounts.has(id)) {
    const each = CARD_IDS.flatMap((card) => [false, true].flatMap((up) => newCard(card, up).gains?.[id] ?? []));
    cardAmounts.set(id, [...new Set([...each, ...each.flatMap((one) => each.map((other) => one + other))])]);
  }
  return cardAmounts.get(id) ?? [];
}

/** For a power whose amount is known. */
export function withCounters(owner: Creature, held: Held): readonly Held[] {
  const counters = traitsOf(held).shows ? upTo(MOST_COUNTED - 1) : POWER_COUNTERS[held.id]?.(owner);
  return counters?.map((counter) => ({ ...held, counter })) ?? [held];
}

/** For a power with a row that `shows`, and the displayed number in place of its amount. None if it cannot show that. */
export function behindDisplay(fight: Fight, owner: Creature, held: Held): readonly Held[] {
  const showing = (n: number): Held[] =>
    upTo(Math.max(n, held.n, MOST_COUNTED))
      .map((counter) => ({ ...held, n, counter }))
      .filter((one) => shownAmount(fight, one) === held.n)
      .slice(0, 1);
  const usual = isEnemy(owner) ? [openingPowers(fight, owner)[held.id] ?? []].flat() : amountsFromCards(held.id);
  const found = usual.flatMap(showing);
  return found.length > 0 ? found : showing(Math.max(1, held.n));
}

const afterCards = (fight: Fight, cards: number): Fight => ({ ...fight, thisTurn: { ...fight.thisTurn, cards } });

/** Whether the numbers on the powers can be the displayed ones. Some sources give amounts instead. */
export const showsCounters = (fight: Fight): boolean =>
  upTo(MOST_CARDS).some((cards) => fitsDisplays(afterCards(fight, cards)));

const fitsDisplays = (fight: Fight): boolean =>
  [fight.player, ...fight.enemies].every((owner) =>
    owner.powers.every((held) => !traitsOf(held).shows || behindDisplay(fight, owner, held).length > 0),
  );

/** For a tally of this turn that is `least` or more, unless the relics or the displayed powers say otherwise. */
export function turnCounts(fight: Fight, { player }: State, displayed: boolean, name: string, least: number): number[] {
  const fits = (count: number): boolean =>
    player.relics.every(
      ({ id, counter }) => !COUNTED_BY[name]?.includes(id) || counter == null || count % 3 === counter % 3,
    ) &&
    (name !== "cards" || !displayed || fitsDisplays(afterCards(fight, count)));
  const options = [fightCounts(least), upTo(MOST_CARDS)].map((counts) => counts.filter(fits));
  return options.find((counts) => counts.length > 0) ?? [least];
}

export const fightCounts = (least: number): number[] => upTo(MOST_UNSEEN).map((more) => least + more);
