// The fight in few words, for a model's context.

import { sideNote, winPercent } from "../driver/plan-text.ts";
import {
  type Card,
  type Creature,
  type Enemy,
  enemyHitDamage,
  energyCost,
  FIGHT_RELICS,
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
import { heldPotion, type ShownPlan } from "../links/shown-plan.ts";
import { type PlaySequence, stepText } from "../planner/explain.ts";
import type { Circumstances } from "../planner/refusals.ts";
import type { SeenFight } from "../planner/seen.ts";
import { abridged, join, tallied } from "./words.ts";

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

/** Piles are sorted, so that nothing tells the order of the draws. */
export function inventoryView({ relics, draw, discard, exhaust }: SeenFight): object {
  const pile = (cards: readonly Card[]): string | undefined =>
    abridged(tallied(cards.map(({ id, upgraded }) => withUpgrade(id, upgraded)).sort()), 1000) || undefined;
  const held = relics.map(({ id, n }) => (FIGHT_RELICS.get(id)?.counts === "run" ? `${id} ${n}` : id));
  return {
    relics: abridged(held, 1000) || undefined,
    draw: pile(draw),
    discard: pile(discard),
    exhaust: pile(exhaust),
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

/** An enemy that an earlier step brings has no index yet. A potion's step is the input for `sts2_use_potion`. */
function lineView(fight: SeenFight, line: PlaySequence): object {
  return {
    steps: line.steps.map(({ card, potion, handIndex, target, targetIndex, picks }) => ({
      card,
      potion: potion ? (heldPotion(fight, card) ?? card) : undefined,
      hand_index: handIndex,
      target,
      target_index: fight.enemies[targetIndex ?? -1] && targetIndex,
      picks: picks.length > 0 ? picks : undefined,
    })),
    forecast: line.forecast,
    winChance: winPercent(line) / 100,
    hpLeft: line.hpLeft,
  };
}

export function planView(fight: SeenFight, plan: ShownPlan): object {
  const { steps, reason, runnerUp, unmodelled } = plan;
  const aside = sideNote(fight, plan);
  const drunk = steps.flatMap((step, at) => (step.potion ? [`Step ${at + 1} uses ${stepText(step)}.`] : []));
  const note = [
    "Indices are for the hand as it is now. The turn ends after the last step.",
    drunk.length > 0 && "A step with a potion goes to sts2_use_potion.",
    "winChance and hpLeft are estimates for the whole fight.",
  ];
  return {
    ...lineView(fight, plan),
    reason,
    // Any potion that is worth using, allowed or not.
    potion: [...drunk, aside].filter(Boolean).join(" ") || undefined,
    sideNote: aside,
    runnerUp: runnerUp && lineView(fight, runnerUp),
    unmodelled,
    note: note.filter(Boolean).join(" "),
  };
}
