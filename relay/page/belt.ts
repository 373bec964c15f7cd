// The potions that the player can reserve, or stop reserving.
import { nameIn } from "../planner/seen.ts";
import type { Services } from "../services.ts";

export interface BeltPotion {
  id: string;
  name: string;
  isHeld: boolean;
  isReserved: boolean;
}

/** A reservation outlasts its potion, so it stays on show. */
export function beltOf({ driver: { fight, reserved }, run }: Services): BeltPotion[] {
  const held = fight?.potions ?? run.live()?.potions ?? [];
  return [...new Set([...held, ...reserved])].map((id) => ({
    id,
    name: nameIn(fight, id),
    isHeld: held.includes(id),
    isReserved: reserved.includes(id),
  }));
}
