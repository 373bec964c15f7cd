// A fight as a link hands it over: its best guess at the state, with what it is not sure of.
import { type Card, copyFight, type Fight, title, withUpgrade } from "../game/index.ts";

export interface SeenFight extends Fight {
  /** The same for all states of one fight. */
  id: string;
  /** What the player's screen calls cards, potions and monsters, by id. No decision rests on it. */
  names: ReadonlyMap<string, string>;
  /** Something that may bear on any forecast could not be read. */
  unsure: boolean;
  /**
   * Other states that fit what the mod has shown, with the same refs and positions: one for each thing that it hides,
   * at its most telling. A forecast is certain only if it holds in them all.
   */
  alternatives: readonly Fight[];
  /** The refs of cards whose cost came from a table, and not from the game. */
  unpriced: readonly number[];
}

/** With nothing in doubt but what is given. */
export function seenFight(fight: Fight, parts: Partial<Omit<SeenFight, keyof Fight>> = {}): SeenFight {
  return Object.assign(
    copyFight(fight),
    { id: "", names: new Map(), unsure: false, alternatives: [], unpriced: [] },
    parts,
  );
}

type Named = Pick<SeenFight, "names">;

/** In the game's language, where the link has shown it. */
export const nameIn = (fight: Named | undefined, id: string): string => fight?.names.get(id) ?? title(id);

export const cardName = ({ id, upgraded }: Pick<Card, "id" | "upgraded">, fight?: Named): string =>
  withUpgrade(nameIn(fight, id), upgraded);

/** Numbered from the left when several in the fight have its name. */
export function enemyName(fight: Named & Pick<Fight, "enemies">, position: number): string {
  const name = nameIn(fight, fight.enemies[position]?.id ?? "");
  const alike = fight.enemies.flatMap(({ id }, index) => (nameIn(fight, id) === name ? [index] : []));
  return alike.length > 1 ? `${name} ${alike.indexOf(position) + 1}` : name;
}
