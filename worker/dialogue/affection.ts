import { TIERS, type Tier, tierOf, withinRange } from "../api/bond.ts";
import type { Settings } from "../api/settings.ts";
import type { Npc } from "../api/talk.ts";
import { type Book, bondWith, type Change } from "./book.ts";

export { TIER_FLOORS, type Tier, tierOf } from "../api/bond.ts";

interface Temperament {
  perLine: number;
  perVisit: number;
  /** Comes with the greeting, outside both caps. */
  bonus: number;
  rewardsFrom: Tier;
  deal: { hpPercent: number; gold: number; spend: number };
}

export const TEMPERAMENTS: Record<Settings["temperament"], Temperament> = {
  lenient: {
    perLine: 3,
    perVisit: 10,
    bonus: 3,
    rewardsFrom: "friendly",
    deal: { hpPercent: 30, gold: 75, spend: 100 },
  },
  normal: {
    perLine: 3,
    perVisit: 8,
    bonus: 2,
    rewardsFrom: "friendly",
    deal: { hpPercent: 45, gold: 125, spend: 150 },
  },
  strict: { perLine: 2, perVisit: 5, bonus: 1, rewardsFrom: "close", deal: { hpPercent: 60, gold: 175, spend: 200 } },
};

/** Days since 1970, in UTC. */
export const dayOf = (now: number): number => Math.floor(now / (24 * 60 * 60 * 1000));

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** 0 for hostile, up to 4 for devoted. */
export const rankOf = (affection: number): number => TIERS.indexOf(tierOf(affection));
export const isAtLeast = (affection: number, tier: Tier): boolean => rankOf(affection) >= TIERS.indexOf(tier);

/** One letter or sign says nothing, but one character of Chinese, Japanese or Korean can be a whole word. */
const isAnswer = (line: string): boolean =>
  [...line].length > 1 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(line);

/** How much of a proposed change a line earns, given this visit's earlier lines. */
export function earnedDelta(
  { temperament }: Settings,
  proposed: number,
  line: string,
  earlier: { line?: string; delta: number }[],
): number {
  if (!isAnswer(line) || line.toLowerCase() === earlier.at(-1)?.line?.toLowerCase()) return 0;
  const { perLine, perVisit } = TEMPERAMENTS[temperament];
  const net = earlier.reduce((sum, turn) => sum + turn.delta, 0);
  // A stricter temperament may have come in mid-visit. That stops a gain, and never turns it into a loss.
  const [least, most] = [Math.min(0, -perVisit - net), Math.max(0, perVisit - net)];
  return clamp(clamp(proposed, -perLine, perLine), least, most);
}

/** Outside a run, a day (UTC) allows one visit's worth of gains. Gives the part of `delta` that fits, and counts it. */
export function withinDay(book: Book, npc: Npc, delta: number): number {
  if (delta <= 0) return delta;
  const bond = bondWith(book, npc);
  const { perVisit, bonus } = TEMPERAMENTS[book.settings.temperament];
  const day = dayOf(book.now);
  const gained = bond.idle?.day === day ? bond.idle.gained : 0;
  const allowed = clamp(perVisit + bonus - gained, 0, delta);
  bond.idle = { day, gained: gained + allowed };
  return allowed;
}

/** The only way that affection changes. Gives what was left of the delta within the character's range. */
export function changeAffection(book: Book, change: Change): number {
  const bond = bondWith(book, change.npc);
  const delta = withinRange(change.npc, bond.affection + change.delta) - bond.affection;
  bond.affection += delta;
  if (delta !== 0) book.changes.push({ ...change, delta });
  return delta;
}
