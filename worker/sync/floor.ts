// Totals that were salvaged without their records are a floor. A record from before then, if it is ever found, takes the
// place of a part of that floor, and so is not counted twice.
import { SALVAGED } from "../api/sync.ts";
import type { Npc } from "../api/talk.ts";
import { changeAffection, clamp } from "../dialogue/affection.ts";
import { type Bond, type Book, bondWith, type Standing } from "../dialogue/book.ts";
import { MOST_ENGRAVINGS } from "../dialogue/keepsakes.ts";

export function raiseToFloor(book: Book, npc: Npc, { at, floor }: NonNullable<Bond["salvaged"]>): void {
  const bond = bondWith(book, npc);
  if (bond.salvaged && bond.salvaged.at >= at) return;
  const short = (name: keyof Standing): number =>
    clamp(floor[name] - bond[name], Math.min(0, floor[name]), Math.max(0, floor[name]));
  const [talks, engravings] = [short("talks"), Math.min(short("engravings"), MOST_ENGRAVINGS - bond.engravings)];
  const change = { id: `${SALVAGED}${npc}/${at}`, npc, delta: short("affection"), reason: "event" } as const;
  const owed = bond.salvaged?.owed ?? { talks: 0, affection: 0, engravings: 0 };
  owed.affection += changeAffection(book, change);
  owed.talks += talks;
  owed.engravings += engravings;
  bond.talks += talks;
  bond.engravings += engravings;
  bond.salvaged = { at, floor, owed };
}

/** Of what a record of that date adds to a total, gives the part that the floor has not counted already. */
export function beyondFloor({ salvaged }: Bond, name: keyof Standing, amount: number, at: number): number {
  const owed = salvaged?.owed;
  if (!owed?.[name] || at > (salvaged?.at ?? 0)) return amount;
  // A step away from the floor was counted in it too.
  const counted = (owed[name] > 0 ? Math.min : Math.max)(amount, owed[name]);
  owed[name] -= counted;
  return amount - counted;
}
