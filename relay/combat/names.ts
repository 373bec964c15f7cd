import { titleOf } from "../../worker/api/title.ts";
import type { Card } from "./card.ts";
import type { Fight } from "./fight.ts";

/** STRIKE_IRONCLAD gives Strike, and TWIN_STRIKE gives Twin Strike. */
export const title = (id: string): string => titleOf(id.replace(/^(STRIKE|DEFEND)_[A-Z]+$/, "$1"));

/** In English, an id is the name in capitals: Gambler's Brew gives GAMBLERS_BREW. */
export const idOf = (name: string): string =>
  name
    .trim()
    .toUpperCase()
    .replace(/['’!?.,]/g, "")
    .replace(/[\s-]+/g, "_");

/** An id or a name, with a + for an upgrade. */
export const withUpgrade = (name: string, upgraded: boolean | undefined): string => (upgraded ? `${name}+` : name);

export const cardName = ({ id, upgraded }: Card): string => withUpgrade(title(id), upgraded);

/** Numbered from the left when several of its kind are in the fight. */
export function enemyName(fight: Fight, position: number): string {
  const id = fight.enemies[position]?.id ?? "";
  const alike = fight.enemies.flatMap((enemy, index) => (enemy.id === id ? [index] : []));
  return alike.length > 1 ? `${title(id)} ${alike.indexOf(position) + 1}` : title(id);
}
