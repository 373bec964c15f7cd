// Tells which design the player gave a card. No mod names it, so it is read from the text, or failing that the type.
import { type Card, rulesOf } from "../../game/index.ts";

/** In English and Chinese. A rider follows the damage or the block, and an enchantment's words come after it. */
const RIDERS: Readonly<Record<string, RegExp>> = {
  VIOLENCE: /damage \d+ times|伤害\d+次/,
  SAPPING: /damage\.\s*Apply|伤害。\s*给予/,
  CHOKING: /damage\.\s*Whenever|伤害。\s*本回合/,
  ENERGIZED: /Block\.\s*Gain|格挡。\s*获得/,
  WISDOM: /Block\.\s*Draw|格挡。\s*抽/,
  CHAOS: /Block\.\s*Add|格挡。\s*将/,
  EXPERTISE: /Strength|力量/,
  CURIOUS: /Powers? costs?|能力牌/,
  IMPROVEMENT: /Upgrade|升级/,
};

export const riderIn = (text = ""): string | undefined =>
  Object.entries(RIDERS).find(([, words]) => words.test(text))?.[0];

/** A type alone never replaces a design that is already known. */
export function withDesign(card: Card, text = "", type = card.type): Card {
  const { designed } = rulesOf(card);
  if (!designed) return card;
  const rider = riderIn(text);
  const read = rider || type !== card.type ? designed(card, rider ?? type.toUpperCase()) : card;
  return read.n === card.n ? card : read;
}
