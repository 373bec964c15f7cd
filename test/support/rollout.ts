// A quick way to play a fight to its end, with no search: the best-looking card, again and again.

import {
  act,
  type Card,
  type Enemy,
  type Fight,
  type FightInPlay,
  intentDamage,
  isOver,
  obstacle,
  power,
} from "../../relay/game/index.ts";
import { merit } from "../../relay/planner/card-trial.ts";

/** A fight that lasts longer, or a turn with more plays, is going nowhere. */
const MOST_TURNS = 40;
const MOST_PLAYS_A_TURN = 40;

/** The leader with the least HP, or else any enemy. */
function weakest({ enemies }: Fight): number {
  let [target, least] = [-1, Infinity];
  for (let at = 0; at < enemies.length; at++) {
    const enemy = enemies[at] as Enemy;
    const left = enemy.hp + enemy.block + (power(enemy, "ILLUSION") ? 1e6 : 0);
    if (enemy.hp > 0 && left < least) [target, least] = [at, left];
  }
  return target;
}

/** `incoming` is the damage that the enemies intend. */
function bestCard(fight: Fight, incoming: number): number {
  const needsBlock = incoming > fight.player.block + fight.ostyHp;
  let [best, highest] = [-1, -Infinity];
  for (let at = 0; at < fight.hand.length; at++) {
    const card = fight.hand[at] as Card;
    const worth = merit(card) + (card.cost === 0 ? 20 : 0) + (needsBlock ? 0.5 : -2) * card.block;
    if (worth > highest && !obstacle(fight, card)) [best, highest] = [at, worth];
  }
  return best;
}

/** Changes the fight in place. It is left unfinished if it goes nowhere. */
export function rollOut(fight: FightInPlay): void {
  for (const last = fight.turn + MOST_TURNS; !isOver(fight) && fight.turn < last; ) {
    const { turn } = fight;
    let incoming = 0;
    for (const enemy of fight.enemies) if (enemy.hp > 0) incoming += intentDamage(fight, enemy);
    for (let plays = 0; plays < MOST_PLAYS_A_TURN && fight.turn === turn && !isOver(fight); plays++) {
      const card = bestCard(fight, incoming);
      const target = fight.hand[card]?.target === "enemy" ? weakest(fight) : -1;
      if (card < 0 || (target < 0 && fight.hand[card]?.target === "enemy")) break;
      act(fight, { type: "play", card, target });
    }
    if (fight.turn === turn) act(fight, { type: "endTurn" });
  }
}
