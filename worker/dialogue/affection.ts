import type { Npc } from "../api/talk.ts";

export type Tier = "hostile" | "stranger" | "friendly" | "close" | "devoted";

/** The normal temperament. The bonus comes with the greeting, outside both caps. */
export const TEMPERAMENT = { perLine: 3, perVisit: 8, bonus: 2 } as const;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const affectionRange = (npc: Npc): [min: number, max: number] => [-100, npc === "MERCHANT" ? 500 : 100];

export function tierOf(affection: number): Tier {
  if (affection < 0) return "hostile";
  if (affection < 34) return "stranger";
  if (affection < 67) return "friendly";
  return affection < 100 ? "close" : "devoted";
}

/** How much of a proposed change a line earns, given this visit's earlier lines. */
export function earnedDelta(proposed: number, line: string, earlier: { line?: string; delta: number }[]): number {
  if ([...line].length < 2 || line.toLowerCase() === earlier.at(-1)?.line?.toLowerCase()) return 0;
  const { perLine, perVisit } = TEMPERAMENT;
  const net = earlier.reduce((sum, turn) => sum + turn.delta, 0);
  return clamp(net + clamp(proposed, -perLine, perLine), -perVisit, perVisit) - net;
}
