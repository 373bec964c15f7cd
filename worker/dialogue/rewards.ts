import type { RunState } from "../api/run.ts";
import { isAtLeast, rankOf, TEMPERAMENTS, type Tier } from "./affection.ts";
import { canHandOver, type Talk } from "./talk.ts";

interface RewardRule {
  merchant?: boolean;
  from: Tier;
  /** The others come once a run from each character. */
  everyVisit?: boolean;
  needs?: (run: RunState) => boolean;
  /** At friendly, close and devoted. */
  amounts?: [number, number, number];
}

// What was not observed does not count as true.
const isHurt = ({ hp, maxHp }: RunState): boolean => hp !== undefined && hp < (maxHp ?? 0);
const hasFreeSlot = ({ potions, potionSlots }: RunState): boolean => (potions?.length ?? Infinity) < (potionSlots ?? 0);

export const REWARDS: ReadonlyMap<string, RewardRule> = new Map<string, RewardRule>([
  ["reroll_relics", { from: "friendly", everyVisit: true }],
  ["gold", { from: "friendly", amounts: [30, 50, 75] }],
  ["heal", { from: "friendly", needs: isHurt, amounts: [12, 20, 25] }],
  ["potion", { from: "close", needs: hasFreeSlot }],
  ["affection_relic", { from: "close" }],
  ["discount", { merchant: true, from: "friendly", everyVisit: true, amounts: [10, 20, 30] }],
  ["gift_potion", { merchant: true, from: "devoted", needs: hasFreeSlot }],
]);

/** What the character may give with its next reply. */
export function allowedRewards(talk: Talk): string[] {
  const { book, bond, room, visit, meeting, mod } = talk;
  const { npc, run } = meeting;
  if (mod) return mod.rewards;
  if (!room || !run || visit.turns.length === 0 || visit.turns.some((turn) => turn.reward)) return [];
  if (!isAtLeast(bond.affection, TEMPERAMENTS[book.settings.temperament].rewardsFrom)) return [];
  const isAllowed = (type: string, { merchant = false, from, everyVisit, needs }: RewardRule): boolean =>
    canHandOver(talk, type) &&
    merchant === (npc === "MERCHANT") &&
    isAtLeast(bond.affection, from) &&
    (everyVisit || !room.met[npc]?.gifts.includes(type)) &&
    (needs?.(run) ?? true);
  return [...REWARDS].flatMap(([type, rule]) => (isAllowed(type, rule) ? type : []));
}

/** Gold, HP, percent off, or 1 for a thing. */
export function amountOf(type: string, { bond, meeting }: Talk): number {
  const amount = REWARDS.get(type)?.amounts?.[Math.max(0, rankOf(bond.affection) - 2)] ?? 1;
  return type === "heal" ? Math.max(5, Math.round((amount * (meeting.run?.maxHp ?? 0)) / 100)) : amount;
}
