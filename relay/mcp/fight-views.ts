// The fight in few words, for a model's context.

import {
  type Card,
  type Creature,
  type Enemy,
  enemyHitDamage,
  energyCost,
  type Fight,
  isAttack,
  isKnown,
  legalPlays,
  obstacle,
  type Play,
  rulesOf,
  shownAmount,
  starCost,
  withUpgrade,
} from "../game/index.ts";
import type { Line } from "../planner/explain.ts";
import type { Plan } from "../planner/plan.ts";
import { potionText } from "../planner/potion.ts";
import type { Circumstances } from "../planner/refusals.ts";
import type { SeenFight } from "../planner/seen.ts";
import { abridged, join } from "./words.ts";

const powers = (fight: Fight, creature: Creature, characters: number): string =>
  abridged(
    creature.powers.map((held) => `${held.id} ${shownAmount(fight, held)}`),
    characters,
  );

function cardView(fight: Fight, card: Card, index: number): string {
  const name = `${index} ${withUpgrade(card.id, card.upgraded)}`;
  if (card.unplayable) return `${name}: unplayable`;
  const { hits = "?", enchantment } = card;
  return `${name}: ${join([
    `cost ${card.cost === "X" ? "X" : energyCost(fight, card)}`,
    card.stars && `${starCost(fight, card)} stars`,
    isAttack(card) && `dmg ${card.damage}${rulesOf(card).extraDamage ? "+?" : ""}${hits === 1 ? "" : `x${hits}`}`,
    card.block && `block ${card.block}`,
    enchantment && `${enchantment.id} ${enchantment.amount}`,
    card.target === "enemy" ? "aim" : card.target === "all" && "all",
    !isKnown(card) && "unmodelled",
    obstacle(fight, card) && "not now",
  ])}`;
}

function enemyView(fight: SeenFight, enemy: Enemy, index: number): string {
  if (enemy.hp <= 0)
    return `${index} ${enemy.id}: hp 0/${enemy.maxHp}, ${enemy.returning ? "will return" : "gone"}, not a target`;
  const intents = enemy.intents.map(({ type, damage, hits }) =>
    type === "attack" ? `attack ${enemyHitDamage(fight, enemy, damage)}${hits === 1 ? "" : `x${hits}`}` : type,
  );
  const isUnsure = fight.alternatives.some(({ enemies }) => enemies[index]?.block !== enemy.block);
  const block = (enemy.block > 0 || isUnsure) && `block ${enemy.block}${isUnsure ? "?" : ""}`;
  return `${index} ${enemy.id}: ${join([`hp ${enemy.hp}/${enemy.maxHp}`, block, intents.join("+"), powers(fight, enemy, 350 / fight.enemies.length)])}`;
}

/** Card damage and block are before Strength and the like. An enemy's attack is what it will deal. */
export function fightView(fight: SeenFight): object {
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
      powers(fight, player, 220),
    ]),
    hand: fight.hand.map((card, index) => cardView(fight, card, index)),
    enemies: fight.enemies.map((enemy, index) => enemyView(fight, enemy, index)),
    piles: `draw ${fight.draw.length}, discard ${fight.discard.length}, exhaust ${fight.exhaust.length}`,
    potions: abridged(fight.potions, 90) || undefined,
  };
}

export function legalActions(
  fight: SeenFight,
  allows: (fight: Fight, play: Play, seen: Circumstances) => boolean,
): string[] {
  const plays = legalPlays(fight).filter((play) => allows(fight, play, fight));
  const cards = fight.hand.flatMap((card, index) => {
    const targets = plays.filter((play) => play.card === index).map((play) => play.target);
    const aim = card.target === "enemy" ? ` target_index=${targets.join("|")}` : "";
    return targets.length > 0 ? [`sts2_play_card hand_index=${index}${aim} (${card.id})`] : [];
  });
  return [...cards, "sts2_end_turn"];
}

/** An enemy that an earlier step brings has no index yet. */
function lineView({ enemies }: Fight, { steps, forecast }: Line): object {
  return {
    steps: steps.map(({ card, handIndex, target, targetIndex }) => ({
      card,
      hand_index: handIndex,
      target,
      target_index: enemies[targetIndex ?? -1] && targetIndex,
    })),
    forecast,
  };
}

export function planView(fight: Fight, plan: Plan): object {
  const { reason, runnerUp, potion, unmodelled } = plan;
  const note = "Indices are for the hand as it is now. The turn ends after the last step.";
  return {
    ...lineView(fight, plan),
    reason,
    potion: potion && potionText(potion),
    runnerUp: runnerUp && lineView(fight, runnerUp),
    unmodelled,
    note,
  };
}
