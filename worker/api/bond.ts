// A friendship's figures and names. Apart from the schemas, so that the page can use them.

export const LINES_PER_VISIT = 3;
export const LINE_CHARACTERS = 400;
/** Of a stored note, in UTF-16 units. Every release holds records to it, so it cannot rise. */
export const NOTE_LENGTH = 1000;
/** A note is as long as a line at most, unless it replaces a longer one. */
export const roomInNote = (was = ""): number => ([...was].length > LINE_CHARACTERS ? NOTE_LENGTH : LINE_CHARACTERS);

export const TIERS = ["hostile", "stranger", "friendly", "close", "devoted"] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_FLOORS: Record<Tier, number> = { hostile: -100, stranger: 0, friendly: 34, close: 67, devoted: 100 };

export const tierOf = (affection: number): Tier =>
  TIERS.findLast((tier) => affection >= TIER_FLOORS[tier]) ?? "hostile";

export const withinRange = (npc: string, affection: number): number =>
  Math.min(npc === "MERCHANT" ? 500 : 100, Math.max(TIER_FLOORS.hostile, affection));

export const levelName = (level: number): string => ["level I", "level II", "level III"][level - 1] ?? "the vow";
