// A board's powers and relics, with the amounts and counters that it leaves out.
import {
  amountOf,
  type Creature,
  changePower,
  FIGHT_RELICS,
  type Fight,
  type Held,
  heldBy,
  isEnemy,
  MONSTERS,
  newCard,
  newPower,
  newRelic,
  POWERS,
  shownAmount,
  takeOut,
} from "../../game/index.ts";
import { powerId } from "../vocabulary.ts";
import type { Board, ShownPower } from "./board.ts";
import { fitTally, nearest } from "./fitting.ts";

/** Powers whose counter is a number of the card that brought them, which no mod shows. */
const CARD_COUNTERS: Readonly<Record<string, "n" | "block">> = { THE_BOMB: "n", TORIC_TOUGHNESS: "block" };

export const hidesAmount = ({ id, amount }: ShownPower): boolean =>
  amount === undefined && POWERS.get(powerId(id))?.shows !== undefined;

export const hasCardCounter = ({ id }: Held): boolean => Object.hasOwn(CARD_COUNTERS, id);

/** As the monster starts with it, or as the card of the same name gives it. */
function usualAmount(fight: Fight, owner: Creature, id: string): number {
  if (isEnemy(owner)) return amountOf(MONSTERS.get(owner.id)?.powers?.[id] ?? 1, fight, owner);
  const card = newCard(id);
  return card.gains?.[id] ?? (card.n || 1);
}

/** `tracked` are the owner's powers in the expected state. */
export function powersOf(
  fight: Fight,
  owner: Creature,
  shown: readonly ShownPower[],
  tracked: readonly Held[],
): Held[] {
  const left = [...tracked];
  return shown.flatMap((power, at) => {
    const id = powerId(power.id);
    const known = takeOut(left, (held) => held.id === id);
    // The rules add a second instance to the first, whose amount then covers both.
    if (hidesAmount(power) && !known && shown.findIndex((other) => other.id === power.id) < at) return [];
    const n = hidesAmount(power) ? (known?.n ?? usualAmount(fight, owner, id)) : (power.amount ?? power.displayed ?? 1);
    const field = CARD_COUNTERS[id];
    return n === 0 ? [] : [newPower(id, n, power.counter ?? known?.counter ?? (field ? newCard(id)[field] : 0))];
  });
}

function fitCount(fight: Fight, owner: Creature, held: Held, { amount, displayed = 0 }: ShownPower): void {
  const fits = (changes: Partial<Held>): boolean => shownAmount(fight, { ...held, ...changes }) === displayed;
  const counter = nearest(held.counter, (value) => fits({ counter: value }), 0);
  if (counter !== undefined) changePower(owner, held, held.n, counter);
  else if (!fitTally(fight, () => shownAmount(fight, held), displayed) && amount === undefined)
    changePower(owner, held, nearest(held.n, (n) => fits({ n }), 1) ?? held.n);
}

/**
 * Where a power displays a count, corrects in place what lies behind it: its counter, a tally or its amount. False if
 * instances that the rules hold as one display different counts.
 */
export function readCounts(fight: Fight, owner: Creature, shown: readonly ShownPower[]): boolean {
  const left = shown.filter(({ id, displayed }) => displayed !== undefined && POWERS.get(powerId(id))?.shows);
  for (const held of owner.powers) {
    const power = takeOut(left, ({ id }) => powerId(id) === held.id);
    if (power) fitCount(fight, owner, held, power);
  }
  return left.every(({ id, displayed }) => {
    const held = heldBy(owner.powers, powerId(id));
    return !held || shownAmount(fight, held) === displayed;
  });
}

/** Every relic, known or not. The game's counter outranks the tracked one. */
export function relicsOf(fight: Fight, shown: Board["relics"], tracked: readonly Held[]): Held[] {
  return shown.map(({ id, counter }) => {
    const known = heldBy(tracked, id);
    const follows = FIGHT_RELICS.get(id)?.follows;
    return { ...newRelic(id, follows ? +follows(fight) : (counter ?? known?.n)), counter: known?.counter ?? 0 };
  });
}
