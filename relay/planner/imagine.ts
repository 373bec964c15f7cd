// A fight as the planner plays it through: on luck of its own making, with a note of what the outcome rests on.

import {
  alter,
  type Card,
  changeCards,
  type Drink,
  drink,
  type Enemy,
  endTurn,
  energyCost,
  type Fight,
  type FightInPlay,
  inPlay,
  isAttack,
  isKnown,
  listens,
  ON,
  type Play,
  playCard,
  power,
  rulesOf,
  SeededContext,
  type Stream,
  withRef,
} from "../game/index.ts";
import { chooseCards } from "./choose.ts";
import { NO_TOLL, TOLL_COUNTER } from "./toll.ts";

export class Imagination extends SeededContext {
  /** Cards that chance brings stay face down, so that a plan cannot count on them. */
  readonly blind: boolean;
  /** Chance has had a part in reaching this state. */
  chanced = false;
  /** The outcome so far rests on chance, and not merely on cards that nothing has used, or on an unknown card. */
  unsure = false;
  /** What effects that are not simulated, or that outlast the fight, are guessed to be worth, in points of damage. */
  hunch = 0;
  /** By ref. */
  faceDown: readonly number[] = [];
  creations = 0;
  /** How many enemies were there before any newcomer, whose HP is rolled. */
  enemiesSeen = 0;
  toll = NO_TOLL;

  constructor(seed: number, blind: boolean) {
    super(seed, (fight, question) => {
      if (question.options.some(({ ref }) => this.faceDown.includes(ref))) this.unsure = true;
      return chooseCards(fight, question);
    });
    this.blind = blind;
  }

  override roll(fight: Fight, stream: Stream, sides: number): number {
    // A monster's next move tells only on a later turn, and a newcomer's HP only once it is hurt.
    if (stream !== "monsters") this.chanced = this.unsure = true;
    if (stream === "creations") this.creations++;
    return super.roll(fight, stream, sides);
  }

  override pick(fight: Fight, stream: Stream, cards: readonly Card[], count: number): number {
    const position = super.pick(fight, stream, cards, count);
    if (stream === "monsters") return position;
    this.chanced = true;
    this.unsure ||= stream !== "draws" || listens(fight, ON.cardDrawn) || cards.some(actsUnplayed);
    if (this.blind && stream === "draws") this.faceDown = [...this.faceDown, (cards[position] as Card).ref];
    return position;
  }

  copy(): Imagination {
    const copy = new Imagination(this.seed, this.blind).follow(this);
    copy.chanced = this.chanced;
    copy.unsure = this.unsure;
    copy.hunch = this.hunch;
    copy.faceDown = this.faceDown;
    copy.enemiesSeen = this.enemiesSeen;
    copy.toll = this.toll;
    return copy;
  }
}

export type Imagined = FightInPlay<Imagination>;

function actsUnplayed(card: Card): boolean {
  const { whenDrawn, whenHeld, whenTurnEnds, forbids } = rulesOf(card);
  return (whenDrawn ?? whenHeld ?? whenTurnEnds ?? forbids) !== undefined;
}

function looksAtCards(card: Card): boolean {
  const { before, after, blocks, extraDamage, playable } = rulesOf(card);
  return (before ?? after ?? blocks ?? extraDamage ?? playable) !== undefined || card.hits === undefined;
}

/** Whatever order and refs the piles came in are sorted away first. A card in the hand keeps its place. */
export function imagine(fight: Fight, sample: number, blind: boolean): Imagined {
  const imagined = inPlay(fight, new Imagination(sample, blind));
  imagined.context.enemiesSeen = fight.enemies.length;
  const sorted = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => a.key - b.key);
  const hidden = fight.draw.length - fight.knownDraws;
  const refs = new Map<number, number>();
  let count = 0;
  const renumbered = (card: Card): Card => {
    refs.set(card.ref, count);
    return withRef(card, count++);
  };
  // A created card takes its ref from this, and its luck from its ref.
  imagined.arrivals = 0;
  // Forecasts are made from blind fights.
  if (blind) imagined.relics = [...fight.relics, TOLL_COUNTER];
  imagined.hand = fight.hand.map(renumbered);
  imagined.draw = [...sorted(fight.draw.slice(0, hidden)), ...fight.draw.slice(hidden)].map(renumbered);
  imagined.discard = sorted(fight.discard).map(renumbered);
  imagined.exhaust = sorted(fight.exhaust).map(renumbered);
  imagined.promised = fight.promised.map((card) => withRef(card, refs.get(card.ref) ?? Number.MIN_SAFE_INTEGER));
  return imagined;
}

const branch = (fight: Imagined): Imagined => inPlay(fight, fight.context.copy());

/** For a card in no table. Its card and energy numbers need not be a draw or a gain, so no plan counts on them. */
function hunchAbout(card: Card, energySpent: number): number {
  const numbersSayAll = (isAttack(card) && card.damage > 0) || card.block > 0;
  return (numbersSayAll ? 0 : 1 + 4 * energySpent) + Math.min(3, card.cards + card.energy);
}

function lastingGains(before: Fight, after: Fight): number {
  const growth = after.deckChanges.slice(before.deckChanges.length).reduce((sum, { n }) => sum + n, 0);
  return (
    2 * growth +
    0.4 * Math.max(0, after.gold - before.gold) +
    12 * Math.max(0, after.potions.length - before.potions.length)
  );
}

/** The state after one legal play or potion. */
export function step(before: Imagined, action: Play | Drink): Imagined {
  const fight = branch(before);
  const { context } = fight;
  const card = action.type === "play" ? fight.hand[action.card] : undefined;
  if (action.type === "play") playCard(fight, action);
  else drink(fight, action);
  if (fight.gold !== before.gold || fight.deckChanges !== before.deckChanges || fight.potions !== before.potions)
    context.hunch += lastingGains(before, fight);
  if (card && !isKnown(card)) {
    context.unsure = true;
    context.hunch += hunchAbout(card, energyCost(before, card));
  }
  if (context.blind && context.creations > 0)
    context.faceDown = [...context.faceDown, ...fight.hand.flatMap(({ ref }) => (ref < -before.arrivals ? [ref] : []))];
  if (context.faceDown.length === 0) return fight;

  const isFaceDown = ({ ref }: Card): boolean => context.faceDown.includes(ref);
  const held = fight.hand.filter(isFaceDown);
  // What changed one card in the hand might have picked a face-down one instead.
  const isChanged = (now: Card): boolean => before.hand.some(({ ref, key }) => ref === now.ref && key !== now.key);
  if (held.length < context.faceDown.length || (card && looksAtCards(card))) context.unsure = true;
  context.unsure ||= fight.hand.some(isChanged);
  if (held.some(({ barred }) => !barred))
    changeCards(fight, ["hand"], (other) => (isFaceDown(other) ? alter(other, { barred: true }) : other));
  return fight;
}

/** The state after ending the turn here and taking the enemies' answer. */
export function afterTurn(fight: Imagined): Imagined {
  const after = branch(fight);
  endTurn(after);
  const { enemies, context, thisTurn } = after;
  // What played or exhausted a card as the turn ended may have taken one that is face down.
  if (thisTurn.cards !== fight.thisTurn.cards || thisTurn.exhausted !== fight.thisTurn.exhausted)
    context.unsure ||= context.faceDown.length > 0;
  for (let at = context.enemiesSeen; at < enemies.length; at++) {
    const newcomer = enemies[at] as Enemy;
    if (newcomer.hp !== newcomer.maxHp || power(newcomer, "DOOM")) context.chanced = context.unsure = true;
  }
  return after;
}
