import { keptBlock } from "../game/index.ts";
import { afterTurn, type Imagined } from "./imagine.ts";
import { costToCome, type Horizon } from "./outlook.ts";

const DEATH = -300;
/** What it costs to spend a potion or relic that prevents a death, as a share of max HP: more than any gives back. */
const REVIVAL = 0.7;
/** Players never forgive a missed kill, so one that does not rest on luck outranks everything. */
export const SURE_WIN = 1000;

/** What ending the turn here is worth, in HP. */
export function turnValue(fight: Imagined, horizon: Horizon): number {
  const { weights } = horizon;
  const after = afterTurn(fight);
  const { player, context } = after;
  // With death in sight, block and damage still count: the forecast may be wrong.
  if (after.phase === "lost") {
    const suicide = fight.phase === "lost" ? -100 : 0;
    return (
      DEATH +
      suicide +
      fight.player.hp +
      fight.player.block -
      0.01 *
        Math.min(
          5000,
          after.enemies.reduce((sum, enemy) => sum + enemy.hp, 0),
        )
    );
  }
  const revivals = after.thisCombat.revivals - horizon.revivals;
  const body =
    player.hp -
    REVIVAL * player.maxHp * revivals +
    weights.maxHp * (player.maxHp - horizon.maxHp) +
    weights.hunch * context.hunch;
  if (after.phase === "won")
    return (
      body +
      (context.blind && !(context.chanced && context.unsure) && revivals === 0 ? SURE_WIN : 0) +
      (fight.phase === "won" ? 0.5 : 0)
    );
  const toCome = costToCome(after, horizon);
  return (
    body - Math.min(200 + 0.1 * toCome, toCome) + weights.cushion * Math.min(toCome, after.ostyHp + keptBlock(after))
  );
}
