// STS2MCP's actions in a fight, as moves of the rules.
import { combatId, listedEnemies, slotOf, unplayableReason } from "./sts2mcp-state.ts";

export const OK = { status: "ok", message: "Queued" };
export const refusal = (error) => ({ status: "error", error });

/** The move, or the mod's refusal. */
export function moveIn(fight, post) {
  const enemy = listedEnemies(fight).find((enemy) => String(combatId(fight, enemy)) === post.target);
  const target = fight.enemies.indexOf(enemy);
  if (post.action === "end_turn") return { type: "endTurn" };
  if (post.action === "use_potion") {
    const potion = fight.potions.find((_, position) => slotOf(fight, position) === post.slot);
    return potion ? { type: "drink", potion, target } : refusal(`No potion in slot ${post.slot}`);
  }
  if (post.action !== "play_card") return refusal(`Unknown action: ${post.action}`);
  const card = fight.hand[post.card_index];
  if (!card) return refusal(`card_index ${post.card_index} out of range`);
  const why = unplayableReason(fight, card);
  if (why) return refusal(`Card '${card.id}' cannot be played: ${why}`);
  if (card.target === "enemy" && !enemy) return refusal(`Target '${post.target}' not found among alive enemies`);
  return { type: "play", card: post.card_index, target: card.target === "enemy" ? target : -1 };
}
