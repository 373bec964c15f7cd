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
  isLegal,
  isOver,
  listens,
  ON,
  type Play,
  playCard,
  power,
  type Question,
  rulesOf,
  SeededContext,
  type Stream,
  startTurn,
  takeOut,
  withRef,
} from "../game/index.ts";
import { chooseCards } from "./choose.ts";
import { NO_DAMAGE } from "./damage-dealt.ts";

/** A selection that a move has opened, and its answer. */
export interface Asked {
  question: Question;
  picked: readonly Card[];
  /** Chance had a part in what there was to pick from. */
  afterChance: boolean;
}

const NONE: readonly never[] = [];

/** The options that stand for cards picked in another copy of the fight. Undefined if they cannot all be found. */
export function matchPicks({ options, min, max }: Question, picks: readonly Card[]): Card[] | undefined {
  const left = [...options];
  const found = picks.flatMap(
    (pick) =>
      takeOut(left, ({ key }) => key === pick.key) ??
      takeOut(left, ({ id, upgraded }) => id === pick.id && upgraded === pick.upgraded) ??
      [],
  );
  return found.length === picks.length && found.length >= min && found.length <= max ? found : undefined;
}

function answer(fight: Fight, question: Question): readonly Card[] {
  const { context } = fight as Imagined;
  if (question.options.some(({ ref }) => context.faceDown.includes(ref))) context.unsure = true;
  const picked = (context.picks && matchPicks(question, context.picks)) ?? chooseCards(fight, question);
  context.picks = undefined;
  context.asked = [...context.asked, { question, picked, afterChance: context.chanced }];
  return picked;
}

export class Imagination extends SeededContext {
  /** Cards that chance brings stay face down, so that a plan cannot count on them. */
  readonly blind: boolean;
  /** Chance has had a part in reaching this state. */
  chanced = false;
  /** The outcome so far rests on chance, and not merely on cards that nothing has used, or on an unknown card. */
  unsure = false;
  /** How many potions. */
  drunk = 0;
  /** What the plays of unknown cards are guessed to be worth, in HP. */
  guessedWorth = 0;
  /** By ref. */
  faceDown: readonly number[] = NONE;
  /** How many enemies were there before any newcomer, whose HP is rolled. */
  enemiesSeen = 0;
  dealt = NO_DAMAGE;

  // These are about the last move alone.
  creations = 0;
  /** The answer to its first selection. */
  picks: readonly Card[] | undefined = undefined;
  asked: readonly Asked[] = NONE;

  constructor(seed: number, blind: boolean) {
    super(seed, answer);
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
    copy.drunk = this.drunk;
    copy.guessedWorth = this.guessedWorth;
    copy.faceDown = this.faceDown;
    copy.enemiesSeen = this.enemiesSeen;
    copy.dealt = this.dealt;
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
  imagined.hand = fight.hand.map(renumbered);
  imagined.draw = [...sorted(fight.draw.slice(0, hidden)), ...fight.draw.slice(hidden)].map(renumbered);
  imagined.discard = sorted(fight.discard).map(renumbered);
  imagined.exhaust = sorted(fight.exhaust).map(renumbered);
  imagined.promised = fight.promised.map((card) => withRef(card, refs.get(card.ref) ?? Number.MIN_SAFE_INTEGER));
  return imagined;
}

/** The same state, with other luck to come and nothing face down. */
export function withLuck(fight: Imagined, seed: number): Imagined {
  const copy = inPlay(fight, new Imagination(seed, false));
  copy.context.enemiesSeen = fight.enemies.length;
  copy.context.guessedWorth = fight.context.guessedWorth;
  copy.context.drunk = fight.context.drunk;
  return copy;
}

const branch = (fight: Imagined): Imagined => inPlay(fight, fight.context.copy());

/** For a card in no table. Its card and energy numbers need not be a draw or a gain, so no plan counts on them. */
function guessedWorthOf(card: Card, energySpent: number): number {
  const numbersSayAll = (isAttack(card) && card.damage > 0) || card.block > 0;
  return (numbersSayAll ? 0 : 0.5 + 1.4 * energySpent) + 0.35 * Math.min(3, card.cards + card.energy);
}

/** An action of one state, for another that may hold the same cards in another order. Undefined if it is not legal there. */
export function sameAction(action: Play | Drink, from: Fight, to: Fight): Play | Drink | undefined {
  const key = action.type === "play" && from.hand[action.card]?.key;
  const same = action.type === "play" ? { ...action, card: to.hand.findIndex((card) => card.key === key) } : action;
  return isLegal(to, same) ? same : undefined;
}

/** The state after one legal play or potion. */
export function step(before: Imagined, action: Play | Drink, picks?: readonly Card[]): Imagined {
  const fight = branch(before);
  const { context } = fight;
  const card = action.type === "play" ? fight.hand[action.card] : undefined;
  context.picks = picks;
  if (action.type === "play") playCard(fight, action);
  else drink(fight, action);
  if (action.type === "drink") context.drunk++;
  if (card && !isKnown(card)) {
    context.unsure = true;
    context.guessedWorth += guessedWorthOf(card, energyCost(before, card));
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
export function afterTurn(fight: Imagined, picks?: readonly Card[]): Imagined {
  const after = branch(fight);
  after.context.picks = picks;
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

/** No power takes more as a turn starts. */
const MOST_UPKEEP = 15;

/** Whether the player is dead after the enemies' turn, or will be before they can act again. */
export function isFatal(after: Imagined): boolean {
  if (isOver(after) || after.player.hp > MOST_UPKEEP || after.player.powers.length === 0) return after.phase === "lost";
  const next = branch(after);
  startTurn(next);
  return next.phase === "lost";
}
