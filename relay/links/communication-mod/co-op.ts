// The mod does not say how many are playing, so co-op is told by its signs.
import { amountOf, type Enemy, type Fight, MONSTERS } from "../../game/index.ts";
import type { CombatState } from "./wire.ts";

/** The game multiplies a monster's HP by the number of players, and by a little more. */
function hasHpForTwo(fight: Fight, enemy: Enemy): boolean {
  return enemy.maxHp >= 2 * amountOf(MONSTERS.get(enemy.id)?.hp[0] ?? Infinity, fight, enemy);
}

/** For a fight's first push. Later on, a boss may have risen again with more HP. */
export function looksCoOp({ CardCatalog }: CombatState, fight: Fight): boolean {
  const known = fight.enemies.filter(({ id }) => MONSTERS.has(id));
  const needsAlly = CardCatalog?.some(({ TargetType }) => TargetType === "AnyAlly" || TargetType === "AllAllies");
  return needsAlly || (known.length > 0 && known.every((enemy) => hasHpForTwo(fight, enemy)));
}
