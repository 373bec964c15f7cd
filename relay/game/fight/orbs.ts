import type { FightInPlay } from "./context.ts";
import { hurt, hurtAll, hurtAtRandom } from "./damage.ts";
import { gainBlock, gainEnergy } from "./effects.ts";
import { ON, sum, trigger } from "./hooks.ts";
import { type Enemy, type Fight, living, MOST_REPEATS, type Orb, type OrbType } from "./state.ts";

export const ORB_TYPES: readonly OrbType[] = ["LIGHTNING", "FROST", "DARK", "GLASS", "PLASMA"];
const MOST_SLOTS = 10;

export const newOrb = (type: OrbType): Orb => ({ type, charge: type === "DARK" ? 6 : type === "GLASS" ? 4 : 0 });

const focused = (fight: Fight, { type }: Orb, amount: number): number =>
  Math.max(0, amount + sum(fight, ON.orbBonus, type));

export function passiveOf(fight: Fight, orb: Orb): number {
  const { type, charge } = orb;
  if (type === "PLASMA") return 1;
  return focused(fight, orb, type === "LIGHTNING" ? 3 : type === "FROST" ? 2 : type === "DARK" ? 6 : charge);
}

export function evokeOf(fight: Fight, orb: Orb): number {
  const { type, charge } = orb;
  if (type === "LIGHTNING" || type === "FROST") return focused(fight, orb, type === "FROST" ? 5 : 8);
  return type === "DARK" ? charge : 2 * passiveOf(fight, orb);
}

export function channel(fight: FightInPlay, type: OrbType): void {
  if (fight.orbSlots === 0 && fight.character !== "DEFECT") fight.orbSlots = 1;
  if (fight.orbSlots === 0) return;
  if (fight.orbs.length >= fight.orbSlots) evoke(fight);
  const orb = newOrb(type);
  // What the evoked orb set off may have filled its slot.
  fight.orbs = [...fight.orbs, orb].slice(-fight.orbSlots);
  if (type === "LIGHTNING") fight.thisCombat.lightning++;
  trigger(fight, ON.orbChanneled, orb);
}

export function addSlots(fight: Fight, slots: number): void {
  fight.orbSlots = Math.max(0, Math.min(MOST_SLOTS, fight.orbSlots + slots));
  fight.orbs = fight.orbs.slice(0, fight.orbSlots);
}

/** Evokes the orb at `position`, by default the oldest, and removes it. */
export function evoke(fight: FightInPlay, times = 1, position = 0): void {
  const orb = fight.orbs[position];
  if (!orb || times < 1) return;
  fight.orbs = fight.orbs.toSpliced(position, 1);
  for (let i = 0; i < Math.min(times, MOST_REPEATS); i++) {
    const amount = evokeOf(fight, orb);
    let struck: Enemy | undefined;
    if (orb.type === "LIGHTNING") struck = hurtAtRandom(fight, amount);
    else if (orb.type === "FROST") gainBlock(fight, amount);
    else if (orb.type === "GLASS") hurtAll(fight, amount);
    else if (orb.type === "PLASMA") gainEnergy(fight, amount);
    else {
      const [weakest] = living(fight).sort((a, b) => a.hp - b.hp);
      if (weakest) hurt(fight, weakest, amount);
    }
    trigger(fight, ON.orbEvoked, { orb, struck });
  }
}

/** `target` aims a Lightning orb. */
export function passive(fight: FightInPlay, position: number, target?: Enemy): void {
  const orb = fight.orbs[position];
  if (!orb) return;
  const amount = passiveOf(fight, orb);
  if (orb.type === "LIGHTNING" && target) hurt(fight, target, amount);
  else if (orb.type === "LIGHTNING") hurtAtRandom(fight, amount);
  else if (orb.type === "FROST") gainBlock(fight, amount);
  else if (orb.type === "PLASMA") gainEnergy(fight, amount);
  else {
    const charge = orb.type === "DARK" ? orb.charge + amount : Math.max(0, orb.charge - 1);
    fight.orbs = fight.orbs.with(position, { type: orb.type, charge });
    if (orb.type === "GLASS") hurtAll(fight, amount);
  }
}

/** Plasma acts at the start of the turn, and the others at its end. */
export function runPassives(fight: FightInPlay, moment: "start" | "end"): void {
  fight.orbs.forEach((orb, position) => {
    if ((orb.type === "PLASMA") !== (moment === "start")) return;
    for (let i = sum(fight, ON.extraPassives, position); i >= 0; i--) passive(fight, position);
  });
}

export const uniqueOrbs = (fight: Fight): number => new Set(fight.orbs.map((orb) => orb.type)).size;
