// The potions that the player can reserve, or stop reserving.

import type { RunState } from "../../worker/api/run.ts";
import type { Driver } from "../driver/driver.ts";
import { nameIn } from "../planner/seen.ts";

export interface BeltPotion {
  id: string;
  name: string;
  isHeld: boolean;
  isReserved: boolean;
}

/** A reservation outlasts its potion, so it stays on show. */
export function beltOf({ fight, reserved }: Driver, run: RunState | undefined): BeltPotion[] {
  const held = fight?.potions ?? run?.potions ?? [];
  return [...new Set([...held, ...reserved])].map((id) => ({
    id,
    name: nameIn(fight, id),
    isHeld: held.includes(id),
    isReserved: reserved.includes(id),
  }));
}
