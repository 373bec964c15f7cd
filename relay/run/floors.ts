// Takes in the facts that come with any state, and what follows from a change of floor.
import type { RunFacts } from "../links/sighting.ts";
import { seeAct } from "./acts.ts";
import { seeLoot } from "./fights.ts";
import { type Happening, isFirst, type Progress, withFacts } from "./progress.ts";
import { seeGold } from "./purchases.ts";

export function seeFacts(progress: Progress, facts: RunFacts): Happening[] {
  const from = { act: progress.run.act, floor: progress.floor };
  const { floor = from.floor, act = from.act } = facts;
  const climbed = (floor ?? 0) - (from.floor ?? floor ?? 0);
  const isNextAct = (act ?? 0) > (from.act ?? act ?? 0);
  const happened = seeGold(progress, facts);
  // The only way on from a fight is to win it, whether or not its loot was seen.
  if (climbed > 0 || isNextAct) happened.push(...seeLoot(progress));
  if (climbed !== 0 || isNextAct) {
    const run = { ...progress.run, room: undefined, floorInAct: undefined };
    Object.assign(progress, { run, place: undefined, fight: undefined, deeds: undefined });
  }
  progress.run = withFacts(progress.run, facts);
  progress.floor = floor;
  return [...happened, ...seeAct(progress, facts, from)];
}

/** For the last of a floor's deeds. One that is done again after a rewind has the same place among them. */
export function isFirstDeed(progress: Progress, floor: number, deeds: readonly string[]): boolean {
  const deed = deeds.at(-1);
  return isFirst(progress, `${deed}:${floor}:${deeds.filter((other) => other === deed).length}`);
}

/** A potion or a removal. */
export function seeDeed(progress: Progress, happening: Happening): Happening[] {
  const { floor } = progress.run;
  if (progress.saved) return [];
  if (floor === undefined) return [happening];
  progress.deeds = [...(progress.deeds ?? []), happening.card ?? happening.kind];
  return isFirstDeed(progress, floor, progress.deeds) ? [happening] : [];
}
