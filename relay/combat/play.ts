// Playing one card: pay, resolve, react, put away.
import { alter, type Card, type Cast, isAttack, isPower, isShiv, isSkill, scale, unmarked } from "./card.ts";
import { newCard } from "./cards/index.ts";
import { pickAtRandom } from "./chance.ts";
import { hitEnemy, hurtPlayer } from "./damage.ts";
import { applyDebuff, gainCardBlock, gainEnergy, gainPower, gainStars, summon } from "./effects.ts";
import { type Enemy, type Fight, isOver, living, type Play, power, setPower, spendPower } from "./fight.ts";
import { forge } from "./forge.ts";
import { bonus, trigger } from "./hooks.ts";
import { energyCost, starCost, targetOf } from "./legal.ts";
import { channel } from "./orbs.ts";
import { addCard, discard, draw, exhaust, moveToHand, putIn, putOnTop, select, takeFrom } from "./piles.ts";
import { enemyTrigger } from "./powers/enemy.ts";

/** Cards that play cards can feed one another for ever, and a wild number must not hang the relay. */
const MOST_CARDS_A_TURN = 200;
export const MOST_REPEATS = 100;

/** Changes the fight in place. The play must be legal. */
export function playCard(fight: Fight, play: Play): void {
  const card = fight.hand[play.card];
  if (!card) return;
  const energy = energyCost(fight, card);
  const stars = starCost(fight, card);
  const target = fight.enemies[play.target];
  takeFrom(fight, "hand", card);
  fight.energy -= energy;
  fight.thisTurn.energySpent += energy;
  if (stars > 0) {
    fight.stars -= stars;
    fight.thisTurn.starsSpent += stars;
    trigger(fight, "starsSpent", stars);
  }
  if (target && power(fight.player, "SURROUNDED")) {
    setPower(fight.player, "SURROUNDED", power(target, "BACK_ATTACK_LEFT") ? 2 : 1);
  }
  run({ ...newCast(fight, card, target), x: card.rules.stars === "X" ? stars : energy, energySpent: energy });
}

/** Plays a card that is in no pile, for free, at a random enemy unless one is given. */
export function autoPlay(
  fight: Fight,
  card: Card,
  options: { target?: Enemy; exhaust?: boolean; extraPlays?: number } = {},
): void {
  const target = card.target === "enemy" ? (options.target ?? pickAtRandom(fight, living(fight))) : undefined;
  const cast = newCast(fight, card.faceDown ? alter(card, { faceDown: false }) : card, target);
  if (card.faceDown) fight.unsure = true;
  if (options.exhaust && !isPower(card)) cast.goesTo = "exhaust";
  const playable = card.rules.cost !== undefined && card.rules.playable?.(fight, card) !== false;
  if (playable && fight.thisTurn.cards < MOST_CARDS_A_TURN)
    run({ ...cast, x: card.cost === "X" ? fight.energy : 0 }, options.extraPlays);
  else putAway(cast);
}

export function newCast(fight: Fight, card: Card, target: Enemy | undefined): Cast {
  const corrupted = isSkill(card) && power(fight.player, "CORRUPTION") > 0;
  const devoured = fight.enemies.some((enemy) => enemy.hp > 0 && power(enemy, "HUNGER"));
  const goesTo = isPower(card) ? "nowhere" : card.exhaust || corrupted || devoured ? "exhaust" : "discard";
  return {
    fight,
    card,
    target,
    n: scale(card.rules.n ?? 0, card.upgraded),
    x: 0,
    energySpent: 0,
    dealt: 0,
    blocked: 0,
    goesTo,
  };
}

function run(cast: Cast, extraPlays = 0): void {
  const { fight, card } = cast;
  const { thisTurn, thisCombat } = fight;
  if ((card.cost === "X" || card.rules.stars === "X") && fight.relics.has("CHEMICAL_X")) cast.x += 2;
  cast.x = Math.min(cast.x, MOST_REPEATS);
  const plays = Math.min(MOST_REPEATS, 1 + extraPlays + card.replay + bonus(fight, "extraPlays", card));
  for (let i = 0; i < plays && !isOver(fight); i++) {
    // A power does not react to the card that brings it.
    const powers = fight.player.powers;
    for (const enemy of fight.enemies) enemyTrigger(fight, enemy, "cardStarted", cast);
    thisTurn.cards++;
    resolve(cast);
    thisCombat.cards++;
    if (isAttack(card)) thisTurn.attacks++;
    if (isSkill(card)) thisTurn.skills++;
    if (isPower(card)) thisTurn.powers++;
    if (isShiv(card)) thisTurn.shivs++;
    if (card.ethereal) {
      thisTurn.ethereal++;
      thisCombat.ethereal++;
    }
    trigger(fight, "cardPlayed", cast, powers);
    moveToHand(
      fight,
      "discard",
      fight.discard.filter((other) => other.rules.returnsAfter?.(cast)),
    );
  }
  if (card.rules.boomerang) fight.promised = [...fight.promised, card];
  putAway(cast);
}

function putAway({ fight, card, goesTo }: Cast): void {
  const spent = unmarked(card);
  if (goesTo === "exhaust") exhaust(fight, [spent]);
  else if (goesTo === "drawTop") putOnTop(fight, spent);
  else if (goesTo !== "nowhere") putIn(fight, goesTo, spent);
}

export function resolve(cast: Cast): void {
  const { fight, card } = cast;
  const { rules, upgraded } = card;
  if (card.guessed || rules.partial) fight.unsure = true;
  if (rules.loseHp) hurtPlayer(fight, rules.loseHp, "loss");
  rules.before?.(cast);
  if (card.block > 0 || rules.extraBlock) {
    for (let i = rules.blocks?.(cast) ?? 1; i > 0; i--)
      gainCardBlock(cast, card.block + (rules.extraBlock?.(cast) ?? 0));
  }
  if (isAttack(card)) attack(cast);
  applyPowers(cast);
  for (const id in rules.gains) gainPower(fight, id, scale(rules.gains[id] ?? 0, upgraded));
  if (rules.energy) gainEnergy(fight, card.energy);
  if (rules.gainStars) gainStars(fight, scale(rules.gainStars, upgraded));
  if (rules.forge) forge(fight, scale(rules.forge, upgraded));
  if (rules.summon) summon(fight, scale(rules.summon, upgraded));
  if (rules.channel) for (let i = scale(rules.channel[1], upgraded); i > 0; i--) channel(fight, rules.channel[0]);
  if (rules.draw) draw(fight, card.cards);
  if (rules.discards) discard(fight, select(fight, fight.hand, scale(rules.discards, upgraded), "discard"));
  if (rules.exhausts) exhaust(fight, select(fight, fight.hand, rules.exhausts, "exhaust"), "hand");
  if (rules.creates) addCard(fight, rules.creates[1], newCard(rules.creates[0]), rules.cards ? card.cards : 1);
  rules.after?.(cast);
  // A hook may have looked at a card that chance brought.
  const hooked =
    rules.before ??
    rules.after ??
    rules.blocks ??
    rules.extraDamage ??
    rules.playable ??
    typeof rules.hits === "function";
  if (hooked && fight.hand.some((held) => held.faceDown)) fight.unsure = true;
}

function targets({ fight, card, target }: Cast): readonly Enemy[] {
  const kind = targetOf(fight, card);
  if (kind === "all") return fight.enemies;
  const one = kind === "random" ? pickAtRandom(fight, living(fight)) : target;
  return one ? [one] : [];
}

export function attack(cast: Cast): void {
  const { fight, card } = cast;
  const { hits = 1, osty, extraDamage } = card.rules;
  if (osty && fight.ostyHp <= 0) return;
  const base = card.damage + (extraDamage?.(cast) ?? 0);
  const count = hits === "X" ? cast.x : typeof hits === "function" ? hits(cast) : scale(hits, card.upgraded);
  // Whether each enemy's first hit took HP, which is what Skittish asks.
  const struck = new Map<Enemy, boolean>();
  for (let i = 0; i < Math.min(count, MOST_REPEATS); i++) {
    for (const enemy of targets(cast)) {
      const { hp } = enemy;
      hitEnemy(cast, enemy, base);
      if (!struck.has(enemy)) struck.set(enemy, enemy.hp < hp && !enemy.flinched);
    }
  }
  for (const [enemy, firstBlood] of struck) {
    enemy.flinched ||= firstBlood;
    enemyTrigger(fight, enemy, "attackOver", firstBlood);
  }
  if (osty) {
    fight.thisTurn.ostyAttacks++;
    for (const enemy of struck.keys()) summon(fight, power(enemy, "SIC_EM"));
  } else setPower(fight.player, "VIGOR", 0);
  spendPower(fight.player, "GIGANTIFICATION");
}

function applyPowers(cast: Cast): void {
  const { fight, card } = cast;
  const { applies, osty } = card.rules;
  if (!applies || (osty && fight.ostyHp <= 0)) return;
  for (const enemy of targets(cast)) {
    for (const id in applies) {
      const live = id === "VULNERABLE" ? card.vulnerable : id === "WEAK" ? card.weak : undefined;
      applyDebuff(fight, enemy, id, live ?? scale(applies[id] ?? 0, card.upgraded));
    }
  }
}
