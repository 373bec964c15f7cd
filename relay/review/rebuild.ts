// A finished run as it stood at each floor, from the changes that its file lists.

import { CHARACTERS, type DeckCard, type Run, type RunRelic, takeOut, without } from "../game/index.ts";
import { ACTS, deckCardKey, MOST_ASCENSION, newRun, RUN_RELICS, resumeRun } from "../game/run/index.ts";
import type { FinishedRun, Floor, Offer } from "../links/saves/saved-run.ts";

export interface RebuiltFloor {
  floor: Floor;
  /** On entering it, and on leaving it. Neither has a map, which the file does not keep. */
  before: Run;
  after: Run;
}

const idOf = ({ id }: { id: string }): string => id;
export const takenOf = (offers: readonly Offer[]): string[] => offers.filter(({ taken }) => taken).map(idOf);
const added = (floor: Floor): DeckCard[] => [...floor.cardsGained, ...floor.cardsTransformed.map(({ to }) => to)];
const lost = (floor: Floor): DeckCard[] => [...floor.cardsRemoved, ...floor.cardsTransformed.map(({ from }) => from)];

export function deckAfter(before: readonly DeckCard[], floor: Floor): DeckCard[] {
  const deck = [...before, ...added(floor)];
  /** Changes the first copy that passes the earliest test. */
  const change = (id: string, to: Partial<DeckCard>, ...tests: ((card: DeckCard) => boolean)[]): void => {
    const at = tests.map((fits) => deck.findIndex((card) => card.id === id && fits(card))).find((at) => at >= 0) ?? -1;
    if (deck[at]) deck[at] = { ...deck[at], ...to };
  };
  for (const card of lost(floor))
    if (!takeOut(deck, (other) => deckCardKey(other) === deckCardKey(card))) takeOut(deck, ({ id }) => id === card.id);
  for (const id of floor.cardsDowngraded) change(id, { upgraded: false }, (card) => card.upgraded);
  for (const id of floor.cardsUpgraded) change(id, { upgraded: true }, (card) => !card.upgraded);
  for (const { id, upgraded, enchantment } of floor.cardsEnchanted)
    change(
      id,
      { enchantment },
      (card) => !card.enchantment && card.upgraded === upgraded,
      (card) => !card.enchantment,
    );
  return deck;
}

/** The file has counters only as the run ended. Charges and what is done at rest sites can be worked out. */
function relicsAfter(before: Run, floor: Floor): RunRelic[] {
  const uses = before.relics.filter(({ id }) => floor.restChoices.includes(RUN_RELICS.get(id)?.restOption?.id ?? ""));
  const steps = uses.map(({ id }) => ({ do: "use" as const, id }));
  const used = uses.length > 0 ? resumeRun(before, 0, steps).run.relics.slice(0, before.relics.length) : before.relics;
  const kept = used.map((relic) =>
    floor.encounter && RUN_RELICS.get(relic.id)?.starts && relic.counter
      ? { ...relic, counter: relic.counter - 1 }
      : relic,
  );
  const gained = takenOf(floor.relicOffers).map((id) => ({ id, counter: RUN_RELICS.get(id)?.starts }));
  const removed = floor.relicsRemoved.map((id) => ({ id }));
  return without<RunRelic>([...kept, ...gained], removed, idOf);
}

function slotsFrom(relic: string): number {
  const { pickup } = RUN_RELICS.get(relic) ?? {};
  return typeof pickup === "object" ? pickup.reduce((sum, step) => sum + (step.do === "slots" ? step.n : 0), 0) : 0;
}

/** The file does not have the starting deck. Where it may not be the usual one, it is worked back from the last. */
function startOf({ character, ascension, modifiers, floors, deck: last }: FinishedRun): Run {
  const isKnown = Object.hasOwn(CHARACTERS, character);
  const usual = newRun(isKnown ? character : "IRONCLAD", Math.min(ascension, MOST_ASCENSION), 0).run;
  const { maxHp, gold, relics, potionSlots } = usual;
  const workedBack = without([...last, ...floors.flatMap(lost)], floors.flatMap(added), idOf);
  return {
    ...{ character, ascension, act: 1, floor: 0, hp: 0, maxHp, gold, potions: [], potionSlots, bosses: [] },
    relics: isKnown ? relics : [],
    deck: isKnown && modifiers.length === 0 ? usual.deck : workedBack.map(({ id }) => ({ id, upgraded: false })),
  };
}

/** With no map, the planner tells from the floor how far off the boss is. Co-op and some modes have shorter acts. */
function usualFloor({ act, floor, room }: Floor, inAct: readonly Floor[], players: number): number {
  const first = ACTS.slice(0, act - 1).reduce((sum, { rows }) => sum + rows + 2, 1);
  const rows = ACTS[act - 1]?.rows ?? 0;
  const row = floor - (inAct[0]?.floor ?? floor);
  const length = inAct.findIndex((other) => other.room === "boss");
  const missing = length > 0 ? rows + 1 - length : +(players > 1);
  return first + (room === "boss" ? rows + 1 : row && Math.max(1, Math.min(rows, row + missing)));
}

export function rebuild(run: FinishedRun): RebuiltFloor[] {
  let last = startOf(run);
  return run.floors.map((floor) => {
    const { act, hp, maxHp, gold } = floor;
    const inAct = run.floors.filter((other) => other.act === act);
    // An act's bosses are on its map from the start, but the file names only those that were reached.
    const bossesFrom = (from: number): string[] =>
      inAct.flatMap((other) => (other.room === "boss" && other.floor >= from && other.encounter) || []);
    const place = { act, actId: run.acts[act - 1], floor: usualFloor(floor, inAct, run.players) };
    const before = { ...last, ...place, bosses: bossesFrom(floor.floor) };
    last = {
      ...{ ...before, hp, maxHp, gold, bosses: bossesFrom(floor.floor + 1) },
      ...{ deck: deckAfter(before.deck, floor), relics: relicsAfter(before, floor) },
      potions: without(
        [...before.potions, ...takenOf(floor.potionOffers)],
        [...floor.potionsUsed, ...floor.potionsDiscarded],
      ),
      potionSlots: takenOf(floor.relicOffers).reduce((sum, id) => sum + slotsFrom(id), before.potionSlots),
    };
    return { floor, before, after: last };
  });
}

/** By id: the file does not say which copy of a card was upgraded. */
export function endsAsStated({ deck }: FinishedRun, rebuilt: readonly RebuiltFloor[]): boolean {
  const reached = rebuilt.at(-1)?.after.deck ?? deck;
  return reached.length === deck.length && without(reached, deck, idOf).length === 0;
}
