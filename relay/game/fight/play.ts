// Playing one card: pay, resolve, react, put away. Potions resolve in the same way, and Sly makes discarding a play.
import { alter, type Card, type Cast, isAttack, isPower, isShiv, isSkill, scale, unmarked } from "./card.ts";
import { type FightInPlay, select } from "./context.ts";
import { attackHit, hurtPlayer, land, randomEnemy } from "./damage.ts";
import { applyDebuff, gainCardBlock, gainEnergy, gainPower, gainStars, summon } from "./effects.ts";
import { forge } from "./forge.ts";
import { type Hit, ON, trigger, triggerAll } from "./hooks.ts";
import { energyCost, isEthereal, isForbidden, starCost, targetOf } from "./legal.ts";
import { channel } from "./orbs.ts";
import { addCard, draw, exhaust, moveToHand, putIn, putOnTop, takeFrom } from "./piles.ts";
import { cardOfRow, enchantmentOf, newCard, POTIONS, rulesOf } from "./rows.ts";
import { type Drink, type Enemy, type Held, isOver, MOST_REPEATS, type Pile, type Play } from "./state.ts";

/** Cards that play cards can feed one another for ever. */
const MOST_CARDS_A_TURN = 200;
const NONE: readonly Held[] = [];

export function newCast(fight: FightInPlay, card: Card, target: Enemy | undefined): Cast {
  const goesTo = isPower(card) ? "nowhere" : card.exhaust ? "exhaust" : "discard";
  const plays = 1 + card.replay;
  return {
    fight,
    card,
    target,
    n: card.n,
    x: 0,
    energySpent: 0,
    auto: false,
    plays,
    dealt: 0,
    blocked: 0,
    blockGains: 0,
    noted: NONE,
    goesTo,
  };
}

/** The play must be legal. */
export function playCard(fight: FightInPlay, play: Play): void {
  const card = fight.hand[play.card];
  if (!card) return;
  const energy = energyCost(fight, card);
  const stars = starCost(fight, card);
  fight.hand = fight.hand.toSpliced(play.card, 1);
  fight.energy -= energy;
  fight.thisTurn.energySpent += energy;
  if (stars > 0) {
    fight.stars -= stars;
    fight.thisTurn.starsSpent += stars;
    trigger(fight, ON.starsSpent, stars);
  }
  const cast = newCast(fight, card, play.target < 0 ? undefined : fight.enemies[play.target]);
  cast.x = card.stars === "X" ? stars : energy;
  cast.energySpent = energy;
  run(cast);
}

/** Plays a card that is in no pile, for free, at a random enemy unless one is given. */
export function autoPlay(
  fight: FightInPlay,
  card: Card,
  options: { target?: Enemy; goesTo?: Cast["goesTo"]; extraPlays?: number } = {},
): void {
  const cast = newCast(fight, card, card.target === "enemy" ? (options.target ?? randomEnemy(fight)) : undefined);
  cast.auto = true;
  cast.plays += options.extraPlays ?? 0;
  cast.x = card.cost === "X" ? fight.energy : card.stars === "X" ? fight.stars : 0;
  if (options.goesTo && !isPower(card)) cast.goesTo = options.goesTo;
  const playable = !card.unplayable && rulesOf(card).playable?.(fight, card) !== false && !isForbidden(fight, card);
  if (playable && fight.thisTurn.cards < MOST_CARDS_A_TURN) run(cast);
  else putAway({ ...cast, goesTo: isPower(card) ? "discard" : cast.goesTo });
}

function run(cast: Cast): void {
  const { fight, card } = cast;
  const { thisTurn, thisCombat } = fight;
  const enchantment = enchantmentOf(card);
  cast.plays += enchantment?.extraPlays?.(card.enchantment?.spent === true) ?? 0;
  triggerAll(fight, ON.preparingPlay, cast);
  cast.x = Math.min(cast.x, MOST_REPEATS);
  const { x } = cast;
  for (let i = 0; i < Math.min(cast.plays, MOST_REPEATS) && !isOver(fight); i++) {
    const { powers } = fight.player;
    cast.x = x;
    cast.dealt = cast.blocked = cast.blockGains = 0;
    triggerAll(fight, ON.cardStarted, cast);
    thisTurn.cards++;
    if (cast.auto || i > 0) thisTurn.autoPlays++;
    resolve(cast);
    if (enchantment) spendEnchantment(cast);
    thisCombat.cards++;
    thisTurn.cardBlocks += cast.blockGains;
    if (isAttack(card)) thisTurn.attacks++;
    else if (isSkill(card)) thisTurn.skills++;
    else if (isPower(card)) thisTurn.powers++;
    if (isShiv(card)) thisTurn.shivs++;
    if (isEthereal(card, fight)) thisCombat.ethereal++;
    triggerAll(fight, ON.cardPlayed, cast, powers);
    bringBack(cast, fight.discard, "discard");
    bringBack(cast, fight.draw, "draw");
  }
  if (isAttack(card) && cast.goesTo !== "nowhere") fight.lastAttack = card;
  if (rulesOf(card).boomerang && cast.goesTo !== "nowhere") fight.promised = [...fight.promised, card];
  putAway(cast);
  trigger(fight, ON.actionDone, cast);
}

function bringBack(cast: Cast, cards: readonly Card[], pile: Pile): void {
  for (const card of cards) if (rulesOf(card).returnsAfter?.(cast, pile)) moveToHand(cast.fight, pile, [card]);
}

function spendEnchantment(cast: Cast): void {
  const { amount = 0, spent = false } = cast.card.enchantment ?? {};
  enchantmentOf(cast.card)?.after?.(cast, amount, spent);
  const { enchantment } = cast.card;
  if (enchantment && !spent) cast.card = alter(cast.card, { enchantment: { ...enchantment, spent: true } });
}

function putAway({ fight, card, goesTo }: Cast): void {
  const spent = unmarked(card.rebate > 0 ? alter(card, { rebate: 0 }) : card);
  if (goesTo === "exhaust") exhaust(fight, [spent]);
  else if (goesTo === "drawTop") putOnTop(fight, spent);
  else if (goesTo !== "nowhere") putIn(fight, goesTo, spent);
}

function resolve(cast: Cast): void {
  const { fight, card } = cast;
  const { upgraded, gains } = card;
  const rules = rulesOf(card);
  if (rules.loseHp) hurtPlayer(fight, rules.loseHp, "loss");
  rules.before?.(cast);
  if (card.block > 0 || rules.extraBlock) {
    for (let i = rules.blocks?.(cast) ?? 1; i > 0; i--)
      gainCardBlock(cast, card.block + (rules.extraBlock?.(cast) ?? 0));
  }
  if (isAttack(card)) attack(cast);
  if (card.applies) applyPowers(cast);
  if (gains) for (const id in gains) gainPower(fight, id, gains[id] ?? 0);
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
}

export function targets({ fight, card, target }: Cast): readonly Enemy[] {
  const kind = targetOf(fight, card);
  if (kind === "all") return fight.enemies;
  const one = kind === "random" ? randomEnemy(fight) : target;
  return one ? [one] : [];
}

export function attack(cast: Cast): void {
  const { fight, card } = cast;
  const { hits: counted, extraDamage } = rulesOf(card);
  if (card.osty && fight.ostyHp <= 0) return;
  const base = card.damage + (extraDamage?.(cast) ?? 0);
  const count = card.hits === "X" ? cast.x : (card.hits ?? (typeof counted === "function" ? counted(cast) : 1));
  const hits: Hit[] = [];
  for (let i = 0; i < Math.min(count, MOST_REPEATS); i++) {
    for (const enemy of targets(cast)) {
      if (enemy.hp <= 0 || isOver(fight)) continue;
      const hit = attackHit(fight, fight.player, enemy, base, card);
      enemy.hitsThisTurn++;
      land(fight, hit);
      cast.dealt += hit.blocked + hit.loss;
      hits.push(hit);
    }
  }
  if (card.osty) fight.thisTurn.ostyAttacks++;
  const whole = { card, hits };
  for (const enemy of fight.enemies)
    if (hits.some((hit) => hit.target === enemy)) trigger(fight, ON.attackTaken, whole, enemy);
  trigger(fight, ON.attackMade, whole);
}

function applyPowers(cast: Cast): void {
  const { fight } = cast;
  const { applies = {}, osty } = cast.card;
  if (osty && fight.ostyHp <= 0) return;
  for (const enemy of targets(cast)) for (const id in applies) applyDebuff(fight, enemy, id, applies[id] ?? 0);
}

/** Discards from the hand. Sly cards play themselves after `meanwhile`. */
export function discard(fight: FightInPlay, cards: readonly Card[], meanwhile?: () => void): void {
  const isSly = (card: Card): boolean => card.sly || card.turnSly;
  const sly: Card[] = [];
  for (const card of cards) {
    const { length } = fight.hand;
    takeFrom(fight, "hand", card);
    if (fight.hand.length === length) continue;
    if (isSly(card)) sly.push(card);
    else putIn(fight, "discard", card);
    fight.thisTurn.discarded++;
    trigger(fight, ON.cardDiscarded, card);
  }
  meanwhile?.();
  for (const card of sly) autoPlay(fight, card);
}

/** The potion must be held. */
export function drink(fight: FightInPlay, { potion, target }: Drink): void {
  fight.potions = fight.potions.toSpliced(fight.potions.indexOf(potion), 1);
  trigger(fight, ON.potionsChanged, undefined);
  const cast = newCast(fight, cardOfRow(potion, POTIONS.get(potion)?.row ?? 0, false), fight.enemies[target]);
  resolve(cast);
  triggerAll(fight, ON.potionUsed, cast);
  trigger(fight, ON.actionDone, cast);
}
