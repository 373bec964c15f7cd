import type { Card } from "./card.ts";
import type { Fight } from "./fight.ts";

/** STRIKE_IRONCLAD gives Strike, and TWIN_STRIKE gives Twin Strike. */
export function title(id: string): string {
  return id
    .replace(/^(STRIKE|DEFEND)_[A-Z]+$/, "$1")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/(^| )\p{L}/gu, (first) => first.toUpperCase());
}

export const cardName = (card: Card): string => title(card.id) + (card.upgraded ? "+" : "");

/** Numbered from the left when several of its kind are in the fight. */
export function enemyName(fight: Fight, position: number): string {
  const id = fight.enemies[position]?.id ?? "";
  const alike = fight.enemies.flatMap((enemy, index) => (enemy.id === id ? [index] : []));
  return alike.length > 1 ? `${title(id)} ${alike.indexOf(position) + 1}` : title(id);
}
