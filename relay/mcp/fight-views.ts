// The fight in few words, for a model's context.

import {
  type Creature,
  type Enemy,
  enemyHitDamage,
  energyCost,
  type Fight,
  starCost,
  withUpgrade,
} from "../game/index.ts";
import type { Line } from "../planner/explain.ts";
import type { Plan } from "../planner/plan.ts";
import { potionText } from "../planner/potion.ts";
import { abridged, join } from "./words.ts";

const powers = (creature: Creature, characters: number): string =>
  abridged(
    [...creature.powers].map(([id, n]) => `${id} ${n}`),
    characters,
  );

function cardView(fight: Fight, card: Card, index: number): string {
  const name = `${index} ${withUpgrade(card.id, card.upgraded)}`;
  if (card.rules.cost === undefined) return `${name}: unplayable`;
  const hits =
    typeof card.rules.hits === "function"
      ? "?"
      : card.rules.hits === "X"
        ? "X"
        : scale(card.rules.hits ?? 1, card.upgraded);
  return `${name}: ${join([
    `cost ${card.cost === "X" ? "X" : energyCost(fight, card)}`,
    card.rules.stars && `${starCost(fight, card)} stars`,
    isAttack(card) && `dmg ${card.damage}${card.rules.extraDamage ? "+?" : ""}${hits === 1 ? "" : `x${hits}`}`,
    card.block && `block ${card.block}`,
    card.target === "enemy" ? "aim" : card.target === "all" && "all",
    card.guessed && "unmodelled",
    obstacle(fight, card) && "not now",
  ])}`;
}

function enemyView(fight: Fight, enemy: Enemy, index: number): string {
  const intents = enemy.intents.map(({ type, damage, hits }) =>
    type === "attack" ? `attack ${enemyHitDamage(fight, enemy, damage)}${hits === 1 ? "" : `x${hits}`}` : type,
  );
  const block = (enemy.block > 0 || enemy.blockUnsure) && `block ${enemy.block}${enemy.blockUnsure ? "?" : ""}`;
  return `${index} ${enemy.id}: ${join([`hp ${enemy.hp}/${enemy.maxHp}`, block, intents.join("+"), powers(enemy, 350 / fight.enemies.length)])}`;
}

/** Card damage and block are before Strength and the like. An enemy's attack is what it will deal. */
export function fightView(fight: Fight): object {
  const { player } = fight;
  return {
    turn: fight.turn,
    player: join([
      `hp ${player.hp}/${player.maxHp}`,
      `block ${player.block}`,
      `energy ${fight.energy}/${fight.maxEnergy}`,
      fight.stars && `stars ${fight.stars}`,
      fight.ostyHp && `Osty ${fight.ostyHp}`,
      fight.orbSlots && `orbs ${fight.orbs.map((orb) => orb.type).join("/") || "none"} in ${fight.orbSlots} slots`,
      powers(player, 220),
    ]),
    hand: fight.hand.map((card, index) => cardView(fight, card, index)),
    enemies: fight.enemies.map((enemy, index) => enemyView(fight, enemy, index)),
    piles: `draw ${fight.draw.length}, discard ${fight.discard.length}, exhaust ${fight.exhaust.length}`,
    potions: abridged(fight.potions, 90) || undefined,
  };
}

export function legalActions(fight: Fight, allows: (fight: Fight, play: Play) => boolean): string[] {
  const plays = legalPlays(fight).filter((play) => allows(fight, play));
  const cards = fight.hand.flatMap((card, index) => {
    const targets = plays.filter((play) => play.card === index).map((play) => play.target);
    const aim = card.target === "enemy" ? ` target_index=${targets.join("|")}` : "";
    return targets.length > 0 ? [`sts2_play_card hand_index=${index}${aim} (${card.id})`] : [];
  });
  return [...cards, "sts2_end_turn"];
}

function lineView({ steps, forecast }: Line): object {
  return {
    steps: steps.map(({ card, handIndex, target, targetIndex }) => ({
      card,
      hand_index: handIndex,
      target,
      target_index: targetIndex,
    })),
    forecast,
  };
}

export function planView(plan: Plan): object {
  const { reason, runnerUp, potion, unmodelled } = plan;
  const note = "Indices are for the hand as it is now. The turn ends after the last step.";
  return {
    ...lineView(plan),
    reason,
    potion: potion && potionText(potion),
    runnerUp: runnerUp && lineView(runnerUp),
    unmodelled,
    note,
  };
}
