// Reading and setting powers and relics, with no rule in between.
import type { Amounts } from "./card.ts";
import { heldBy } from "./hooks.ts";
import { FIGHT_RELICS, POWERS, traitsOf } from "./rows.ts";
import type { Creature, Fight, Held } from "./state.ts";

export const newPower = (id: string, n: number, counter = 0): Held => ({
  id,
  row: POWERS.get(id)?.row ?? 0,
  n,
  counter,
});

export const newRelic = (id: string, n = 0): Held => ({ id, row: FIGHT_RELICS.get(id)?.row ?? 0, n, counter: 0 });

export const newPowers = (amounts: Amounts): Held[] =>
  Object.entries(amounts).flatMap(([id, n]) => (n === 0 ? [] : [newPower(id, n)]));

export const power = (creature: Creature, id: string): number => heldBy(creature.powers, id)?.n ?? 0;

function replaced(list: readonly Held[], held: Held, n: number, counter: number): readonly Held[] {
  const next = list.slice();
  next[list.indexOf(held)] = { id: held.id, row: held.row, n, counter };
  return next;
}

/** For one of the creature's powers, which may be one of several with its id. An amount of 0 removes it. */
export function changePower(creature: Creature, held: Held, n: number, counter = held.counter): void {
  if (n === 0) creature.powers = creature.powers.filter((other) => other !== held);
  else if (n !== held.n || counter !== held.counter) creature.powers = replaced(creature.powers, held, n, counter);
}

export function setPower(creature: Creature, id: string, n: number): void {
  const held = heldBy(creature.powers, id);
  if (held) changePower(creature, held, n);
  else if (n !== 0) creature.powers = [...creature.powers, newPower(id, n)];
}

export const addPower = (creature: Creature, id: string, n: number): void =>
  setPower(creature, id, power(creature, id) + n);

/** Uses up one stack, if there is one. */
export function spendPower(creature: Creature, id: string): boolean {
  const held = heldBy(creature.powers, id);
  if (!held || held.n <= 0) return false;
  changePower(creature, held, held.n - 1);
  return true;
}

export const counterOf = (creature: Creature, id: string): number => heldBy(creature.powers, id)?.counter ?? 0;

export function setCounter(creature: Creature, id: string, counter: number): void {
  const held = heldBy(creature.powers, id);
  if (held) changePower(creature, held, held.n, counter);
}

export function isDebuff(held: Pick<Held, "row" | "n">): boolean {
  const { debuff } = traitsOf(held);
  return debuff === "ifNegative" ? held.n < 0 : debuff === true;
}

/** The number that the game displays on the power. */
export const shownAmount = (fight: Fight, held: Held): number =>
  traitsOf(held).shows?.(fight, held.n, held.counter) ?? held.n;

export const hasRelic = (fight: Fight, id: string): boolean => heldBy(fight.relics, id) !== undefined;

export const relicCounter = (fight: Fight, id: string): number => heldBy(fight.relics, id)?.n ?? 0;

export function setRelic(fight: Fight, id: string, n: number, counter?: number): void {
  const held = heldBy(fight.relics, id);
  if (held) fight.relics = replaced(fight.relics, held, n, counter ?? held.counter);
}
