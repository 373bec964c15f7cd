// From the end of the player's turn to the start of the next.
import { type Card, isShiv, isStrikeOrDefend, scale, unmarked } from "./card.ts";
import { playFromTop } from "./cards/common.ts";
import { die, enemyHitDamage, hurtEnemy, hurtPlayer, kill } from "./damage.ts";
import { addPower, type Enemy, type Fight, isOver, NO_TURN_TALLY, power, setPower, spendPower } from "./fight.ts";
import { bonus, trigger } from "./hooks.ts";
import { expectedBlock, expectedVulnerable } from "./monsters/moves.ts";
import { runPassives } from "./orbs.ts";
import { addCard, draw, exhaust, moveToHand, PILES } from "./piles.ts";
import { autoPlay, MOST_REPEATS } from "./play.ts";
import { ENEMY_POWERS, enemyTrigger } from "./powers/enemy.ts";
import { PLAYER_POWERS } from "./powers/player/index.ts";

/** The part of an enemy's move that its intent does not spell out. */
export type MoveEffects = (fight: Fight, enemy: Enemy) => void;

const intends = ({ intents }: Enemy, type: string): boolean => intents.some((intent) => intent.type === type);

export const actAsExpected: MoveEffects = (fight, enemy) => {
  const { player, enemies } = fight;
  if (intends(enemy, "defend")) {
    enemy.block += expectedBlock(enemy);
    enemy.blockUnsure = true;
  }
  if (!intends(enemy, "debuff") || power(player, "VULNERABLE") || power(player, "ARTIFACT")) return;
  // Only this debuff changes what the rest of this turn costs, and only if an attack follows it.
  if (!enemies.slice(enemies.indexOf(enemy) + 1).some((later) => later.hp > 0 && intends(later, "attack"))) return;
  const turns = expectedVulnerable(enemy);
  // A new Vulnerable skips its first drop.
  if (turns > 0) addPower(player, "VULNERABLE", turns + 1);
};

/** Ends the player's turn and runs the enemies'. Changes the fight in place. */
export function endTurn(fight: Fight, moveEffects: MoveEffects = actAsExpected): void {
  if (!isOver(fight)) closePlayerTurn(fight);
  if (!isOver(fight)) runEnemyTurn(fight, moveEffects);
}

function closePlayerTurn(fight: Fight): void {
  const { player } = fight;
  // Orichalcum looks before any other end-of-turn block arrives.
  if (player.block === 0)
    player.block += fight.relics.has("ORICHALCUM") ? 6 : fight.relics.has("FAKE_ORICHALCUM") ? 3 : 0;
  trigger(fight, "turnEnd", undefined);
  replayFromExhaust(fight, "HOWL_FROM_BEYOND");
  if (fight.draw.at(-1)?.id === "I_AM_INVINCIBLE" && (!fight.blind || fight.knownDraws > 0)) playFromTop(fight, 1);
  runPassives(fight, "end");
  const hexed = power(player, "HEX") > 0;
  exhaust(
    fight,
    fight.hand.filter((card) => card.ethereal || hexed || (fight.relics.has("GHOST_SEED") && isStrikeOrDefend(card))),
    "hand",
  );
  for (const card of fight.hand) if (!card.faceDown) card.rules.whenHeld?.(fight, card);
  hurtPlayer(fight, power(player, "CONSTRICT") + power(player, "DISINTEGRATION"), "plain");

  const keepsHand =
    spendPower(player, "RETAIN_HAND") ||
    power(player, "WELL_LAID_PLANS") > 0 ||
    fight.relics.has("RUNIC_PYRAMID") ||
    (fight.turn === 1 && fight.relics.has("RINGING_TRIANGLE"));
  const stays = (card: Card): boolean =>
    keepsHand || card.retain || (isShiv(card) && power(player, "PHANTOM_BLADES") > 0);
  const hand = fight.hand.map(unmarked);
  fight.discard = [...fight.discard, ...hand.filter((card) => !stays(card))];
  fight.hand = hand.filter(stays);

  expire(fight, "turn");
  if (power(player, "DOOM") >= player.hp) die(fight);
}

function runEnemyTurn(fight: Fight, moveEffects: MoveEffects): void {
  fight.phase = "enemy";
  for (const enemy of fight.enemies) {
    if (!power(enemy, "BARRICADE") && !power(enemy, "BURROWED")) {
      enemy.block = 0;
      enemy.blockUnsure = false;
    }
    enemy.hpLostThisTurn = 0;
    enemyTrigger(fight, enemy, "turnStart", undefined);
    tickPoison(fight, enemy);
  }
  for (const enemy of fight.enemies) {
    enemyAttack(fight, enemy);
    if (enemy.hp > 0 && !isOver(fight)) moveEffects(fight, enemy);
  }
  for (const enemy of fight.enemies) {
    enemyTrigger(fight, enemy, "turnEnd", undefined);
    if (power(enemy, "DOOM") >= enemy.hp) kill(fight, enemy);
    for (const [id, n] of enemy.powers) {
      const rules = ENEMY_POWERS.get(id);
      if (rules?.sapsStrength) addPower(enemy, "STRENGTH", n);
      if (rules?.sapsStrength || rules?.lasts === "round") setPower(enemy, id, 0);
      else if (rules?.lasts === "stacks") spendPower(enemy, id);
    }
  }
  expire(fight, "round");
}

export function tickPoison(fight: Fight, enemy: Enemy): void {
  for (let i = Math.min(MOST_REPEATS, power(fight.player, "ACCELERANT")); i >= 0 && power(enemy, "POISON") > 0; i--) {
    hurtEnemy(fight, enemy, power(enemy, "POISON"), "loss");
    spendPower(enemy, "POISON");
  }
}

function enemyAttack(fight: Fight, enemy: Enemy): void {
  for (const intent of enemy.intents) {
    if (intent.type !== "attack") continue;
    const { hp } = fight.player;
    // Thorns can kill or stun the attacker between hits, which replaces its intents.
    for (let i = 0; i < Math.min(intent.hits, MOST_REPEATS) && enemy.intents.includes(intent) && !isOver(fight); i++) {
      hurtPlayer(fight, enemyHitDamage(fight, enemy, intent.damage), "attack", enemy);
    }
    setPower(enemy, "VIGOR", 0);
    enemyTrigger(fight, enemy, "attackMade", hp - fight.player.hp);
  }
}

function expire(fight: Fight, moment: "turn" | "round"): void {
  const { player } = fight;
  for (const [id, n] of player.powers) {
    const rules = PLAYER_POWERS.get(id);
    if (rules?.lasts === moment) {
      setPower(player, id, 0);
      if (rules.lends) addPower(player, rules.lends[0], -n * rules.lends[1]);
    } else if (rules?.lasts === "stacks" && moment === "round") spendPower(player, id);
  }
}

function replayFromExhaust(fight: Fight, id: string): void {
  const cards = fight.exhaust.filter((card) => card.id === id);
  if (cards.length > 0) fight.exhaust = fight.exhaust.filter((card) => card.id !== id);
  for (const card of cards) autoPlay(fight, card);
}

/** The block that outlasts the start of the player's next turn. */
export function keptBlock(fight: Fight): number {
  const { player, relics } = fight;
  if (power(player, "BARRICADE") || power(player, "BLUR")) return player.block;
  if (fight.turn === 1 && relics.has("DIAMOND_DIADEM")) return player.block;
  return relics.has("STURDY_CLAMP") ? Math.min(10, player.block) : 0;
}

/** Starts the player's next turn: the first, if `turn` is 0. Changes the fight in place. */
export function startTurn(fight: Fight): void {
  if (isOver(fight)) return;
  fight.player.block = keptBlock(fight);
  spendPower(fight.player, "BLUR");
  fight.turn++;
  fight.phase = "player";
  fight.turnOver = false;
  fight.thisTurn = { ...NO_TURN_TALLY };
  const conserved = fight.relics.has("ICE_CREAM") ? fight.energy : 0;
  fight.energy = Math.max(0, conserved + fight.maxEnergy + bonus(fight, "extraEnergy", undefined));
  for (const enemy of fight.enemies) {
    enemy.hpLostThisTurn = 0;
    enemy.flinched = false;
    enemyTrigger(fight, enemy, "playerTurnStart", undefined);
  }
  if (fight.turn === 1) {
    const innate = (card: Card): number => +scale(card.rules.innate ?? false, card.upgraded);
    fight.draw = fight.draw.toSorted((a, b) => innate(a) - innate(b));
  }
  for (const card of fight.promised) {
    const pile = PILES.find((name) => fight[name].some(({ ref }) => ref === card.ref));
    if (pile)
      moveToHand(
        fight,
        pile,
        fight[pile].filter(({ ref }) => ref === card.ref),
      );
    else addCard(fight, "hand", card);
  }
  fight.promised = [];
  const handSize = 5 + bonus(fight, "extraDraw", undefined);
  trigger(fight, "turnStart", undefined);
  draw(fight, handSize, true);
  trigger(fight, "handDrawn", undefined);
  replayFromExhaust(fight, "BOMBARDMENT");
  runPassives(fight, "start");
}
