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

export const withoutUpgrade = (name: string): string => name.replace(/\+\d*$/, "");

/** In the game's language, where the link has shown it. */
export const nameIn = (fight: Fight | undefined, id: string): string => fight?.names.get(id) ?? title(id);

export const cardName = ({ id, upgraded }: Card, fight?: Fight): string => withUpgrade(nameIn(fight, id), upgraded);

/** Numbered from the left when several in the fight have its name. */
export function enemyName(fight: Fight, position: number): string {
  const name = nameIn(fight, fight.enemies[position]?.id ?? "");
  const alike = fight.enemies.flatMap(({ id }, index) => (nameIn(fight, id) === name ? [index] : []));
  return alike.length > 1 ? `${name} ${alike.indexOf(position) + 1}` : name;
}
