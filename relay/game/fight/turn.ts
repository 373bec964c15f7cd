// From the end of the player's turn to the start of the next.

import { type Card, isMarked, unmarked } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import { addPower, changePower } from "./held.ts";
import { ON, sum, trigger, triggerAll } from "./hooks.ts";
import { isEthereal } from "./legal.ts";
import { makeMove, pickMove } from "./moves.ts";
import { runPassives } from "./orbs.ts";
import { addCard, changeCards, draw, exhaust, moveToHand } from "./piles.ts";
import { drink, playCard } from "./play.ts";
import { enchantmentOf, rulesOf, traitsOf } from "./rows.ts";
import { type Action, type Creature, type Enemy, type Fight, isOver, NO_TURN_TALLY, PILES } from "./state.ts";

const HAND_SIZE = 5;

/** Takes a legal action, and runs on to where the player must act again. */
export function act(fight: FightInPlay, action: Action): void {
  if (action.type === "play") playCard(fight, action);
  else if (action.type === "drink") drink(fight, action);
  let ends = action.type === "endTurn" || fight.turnOver;
  // A card that plays itself may end the next turn too.
  while (ends && !isOver(fight)) {
    endTurn(fight);
    startTurn(fight);
    ends = fight.turnOver;
  }
}

/** Ends the player's turn and runs the enemies', unless the player gets an extra one. */
export function endTurn(fight: FightInPlay): void {
  if (isOver(fight)) return;
  const passing = { extraTurn: false };
  trigger(fight, ON.turnPassing, passing);
  closePlayerTurn(fight);
  if (!isOver(fight) && !passing.extraTurn) runEnemyTurn(fight);
}

function tellCards(fight: FightInPlay, moment: "whenTurnStarts" | "whenTurnEnds"): void {
  const starts = moment === "whenTurnStarts";
  const { hand, draw: toDraw, discard, exhaust: exhausted } = fight;
  [hand, toDraw, discard, exhausted].forEach((cards, at) => {
    for (const card of cards) {
      const rules = rulesOf(card);
      const own = starts ? rules.whenTurnStarts : rules.whenTurnEnds;
      if (!own && !card.enchantment) continue;
      const pile = PILES[at] ?? "hand";
      for (const hook of [own, enchantmentOf(card)?.[moment]])
        if (hook && !isOver(fight) && fight[pile].includes(card)) hook(fight, card, pile);
    }
  });
}

function closePlayerTurn(fight: FightInPlay): void {
  fight.turnOver = true;
  trigger(fight, ON.turnEnding, undefined);
  trigger(fight, ON.turnEnd, undefined);
  tellCards(fight, "whenTurnEnds");
  runPassives(fight, "end");
  trigger(fight, ON.orbsDone, undefined);
  const fades = (card: Card): boolean => isEthereal(card, fight);
  // A card that acts from the hand does so even if it is Ethereal.
  const acting = fight.hand.filter((card) => rulesOf(card).whenHeld);
  exhaust(fight, fight.hand.filter(fades), "hand");
  for (const card of acting) rulesOf(card).whenHeld?.(fight, card);

  const kept: Card[] = [];
  const discarded = fight.discard.slice();
  for (const card of fight.hand)
    (card.retain || card.turnRetain || sum(fight, ON.retains, card) ? kept : discarded).push(card);
  fight.hand = kept;
  fight.discard = discarded;
  for (const pile of PILES) if (fight[pile].some(isMarked)) changeCards(fight, [pile], unmarked);
  trigger(fight, ON.turnOver, undefined);
  expire(fight.player, "turn");
}

/** The block that outlasts the start of the creature's next turn. */
export const keptBlock = (fight: Fight, creature: Creature = fight.player): number =>
  creature.block && Math.min(creature.block, sum(fight, ON.keptBlock, undefined, creature));

const takesTurns = (enemy: Enemy): boolean => enemy.hp > 0 || enemy.returning;

/** In the order in which they act, as the game shows them. */
export const inOrder = (fight: Fight): Enemy[] => fight.enemies.filter(takesTurns).sort((a, b) => a.slot - b.slot);

function runEnemyTurn(fight: FightInPlay): void {
  fight.phase = "enemy";
  // One that arrives from here on makes no move in this turn.
  const acting = inOrder(fight);
  for (const enemy of acting) enemy.block = keptBlock(fight, enemy);
  for (const enemy of acting) if (enemy.hp > 0) trigger(fight, ON.turnStart, undefined, enemy);
  for (const enemy of acting) if (takesTurns(enemy) && !isOver(fight)) makeMove(fight, enemy);
  for (const step of [ON.turnEnding, ON.turnEnd, ON.turnOver])
    for (const enemy of fight.enemies) if (enemy.hp > 0 && !isOver(fight)) trigger(fight, step, undefined, enemy);
  for (const enemy of fight.enemies) {
    expire(enemy, "turn");
    expire(enemy, "round");
  }
  expire(fight.player, "round");
}

function expire(creature: Creature, moment: "turn" | "round"): void {
  for (const held of creature.powers) {
    const { lasts, lingers, lends } = traitsOf(held);
    if (lasts === moment) {
      changePower(creature, held, 0);
      if (lends) addPower(creature, lends[0], -held.n * lends[1]);
    } else if (lasts === "stacks" && moment === "round" && held.n > 0) {
      if (lingers && held.counter > 0) changePower(creature, held, held.n, 0);
      else changePower(creature, held, held.n - 1);
    }
  }
}

/** The energy that each turn starts with, as the game displays it. */
export const turnEnergy = (fight: Fight): number =>
  Math.max(0, fight.maxEnergy + sum(fight, ON.extraEnergy, undefined));

function keepPromises(fight: FightInPlay): void {
  for (const card of fight.promised) {
    const isIt = ({ ref }: Card): boolean => ref === card.ref;
    const pile = PILES.find((name) => fight[name].some(isIt));
    if (pile) moveToHand(fight, pile, fight[pile].filter(isIt));
    else addCard(fight, "hand", card);
  }
  fight.promised = [];
}

/** Gives how many there are. */
function putInnateOnTop(fight: Fight): number {
  const innate = fight.draw.filter((card) => card.innate);
  if (innate.length === 0) return 0;
  fight.draw = [...fight.draw.filter((card) => !card.innate), ...innate];
  fight.knownDraws = innate.length;
  return innate.length;
}

/** Starts the player's next turn: the first, if `turn` is 0. */
export function startTurn(fight: FightInPlay): void {
  if (isOver(fight)) return;
  const isFirst = fight.turn === 0;
  const isNewRound = isFirst || fight.phase === "enemy";
  if (!isFirst) fight.player.block = keptBlock(fight);
  fight.turn++;
  fight.phase = "player";
  fight.turnOver = false;
  fight.thisTurn = { ...NO_TURN_TALLY };
  fight.lastTurnsAttack = fight.lastAttack;
  fight.lastAttack = undefined;
  fight.energy = (sum(fight, ON.keepsEnergy, undefined) ? fight.energy : 0) + turnEnergy(fight);
  for (const enemy of inOrder(fight)) {
    enemy.hitsThisTurn = 0;
    if (enemy.moved) pickMove(fight, enemy);
  }
  if (isNewRound) triggerAll(fight, ON.roundStart, undefined);
  if (fight.promised.length > 0) keepPromises(fight);
  const handSize = HAND_SIZE + sum(fight, ON.extraDraw, undefined);
  trigger(fight, ON.turnStart, undefined);
  draw(fight, isFirst ? Math.max(handSize, putInnateOnTop(fight)) : handSize, true);
  trigger(fight, ON.handDrawn, undefined);
  tellCards(fight, "whenTurnStarts");
  runPassives(fight, "start");
  trigger(fight, ON.turnReady, undefined);
}
