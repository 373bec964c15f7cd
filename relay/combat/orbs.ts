import { hurtAll, hurtAtRandom, hurtEnemy } from "./damage.ts";
import { gainBlock, gainEnergy } from "./effects.ts";
import { type Enemy, type Fight, living, type Orb, type OrbType, power } from "./fight.ts";
import { trigger } from "./hooks.ts";

export const ORB_TYPES: readonly OrbType[] = ["LIGHTNING", "FROST", "DARK", "GLASS", "PLASMA"];

export const newOrb = (type: OrbType): Orb => ({ type, charge: type === "DARK" ? 6 : type === "GLASS" ? 4 : 0 });

const focused = (fight: Fight, amount: number): number => Math.max(0, amount + power(fight.player, "FOCUS"));
const lightning = (fight: Fight, amount: number): number =>
  focused(fight, amount + (fight.relics.has("INFUSED_CORE") ? 1 : 0));

export function channel(fight: Fight, type: OrbType): void {
  if (fight.orbSlots === 0 && fight.character !== "DEFECT") fight.orbSlots = 1;
  if (fight.orbSlots === 0) return;
  if (fight.orbs.length >= fight.orbSlots) evoke(fight);
  fight.orbs = [...fight.orbs, newOrb(type)];
  if (type === "LIGHTNING") fight.thisCombat.lightning++;
}

export function addSlots(fight: Fight, slots: number): void {
  fight.orbSlots = Math.max(0, Math.min(10, fight.orbSlots + slots));
  fight.orbs = fight.orbs.slice(0, fight.orbSlots);
}

/** Evokes the orb at `position`, by default the oldest, and removes it. */
export function evoke(fight: Fight, times = 1, position = 0): void {
  const orb = fight.orbs[position];
  if (!orb || times < 1) return;
  fight.orbs = fight.orbs.toSpliced(position, 1);
  for (let i = 0; i < times; i++) {
    let struck: Enemy | undefined;
    if (orb.type === "LIGHTNING") struck = hurtAtRandom(fight, lightning(fight, 8));
    else if (orb.type === "FROST") gainBlock(fight, focused(fight, 5));
    else if (orb.type === "GLASS") hurtAll(fight, 2 * focused(fight, orb.charge));
    else if (orb.type === "PLASMA") gainEnergy(fight, 2);
    else {
      const [weakest] = living(fight).sort((a, b) => a.hp - b.hp);
      if (weakest) hurtEnemy(fight, weakest, orb.charge, "plain");
    }
    trigger(fight, "orbEvoked", { orb, struck });
  }
}

/** `target` aims a Lightning orb. */
export function passive(fight: Fight, position: number, target?: Enemy): void {
  const orb = fight.orbs[position];
  if (!orb) return;
  if (orb.type === "LIGHTNING" && target) hurtEnemy(fight, target, lightning(fight, 3), "plain");
  else if (orb.type === "LIGHTNING") hurtAtRandom(fight, lightning(fight, 3));
  else if (orb.type === "FROST") gainBlock(fight, focused(fight, 2));
  else if (orb.type === "PLASMA") gainEnergy(fight, 1);
  else {
    if (orb.type === "GLASS") hurtAll(fight, focused(fight, orb.charge));
    const charge = orb.type === "DARK" ? orb.charge + focused(fight, 6) : Math.max(0, orb.charge - 1);
    fight.orbs = fight.orbs.with(position, { type: orb.type, charge });
  }
}

/** Plasma acts at the start of the turn, and the others at its end. */
export function runPassives(fight: Fight, moment: "start" | "end"): void {
  fight.orbs.forEach((orb, position) => {
    if ((orb.type === "PLASMA") !== (moment === "start")) return;
    passive(fight, position);
    if (position === 0 && fight.relics.has("GOLD_PLATED_CABLES")) passive(fight, position);
  });
}

export const uniqueOrbs = (fight: Fight): number => new Set(fight.orbs.map((orb) => orb.type)).size;
