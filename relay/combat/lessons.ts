// The game outranks our tables even where a link sends no number. When the game keeps contradicting something that we
// could only assume, as after a patch, the planner goes by what the game did.
import { alter, type Card, type CardRules, isAttack } from "./card.ts";
import { newCard } from "./cards/index.ts";
import type { Fight, Play } from "./fight.ts";
import { energyCost, starCost } from "./legal.ts";
import { cardName } from "./names.ts";
import { forecast, type Transition } from "./outcome.ts";
import { changeCards } from "./piles.ts";
import { type Assumption, assumptionBehind } from "./refusals.ts";

interface CardLesson {
  cost?: number;
  stars?: number;
  /** It simply hits this many times for its live damage, whatever its row says. */
  hits?: number;
  /** How often each number of plain hits has explained its damage, less how often its row has. */
  votes: number[];
  rules?: CardRules;
}

const PLAIN_HITS = [1, 2, 3, 4, 5, 6, 0];
/** How far the evidence must lean before a row is overruled, and how far it is let lean. */
const CONVINCING = 2;
const MOST_LEAN = 5;

const lean = (score: number, by: number): number => Math.max(-MOST_LEAN, Math.min(MOST_LEAN, score + by));
const plainly = (rules: CardRules, hits: number): CardRules => ({
  ...rules,
  hits,
  extraDamage: undefined,
  osty: false,
});
const rowOf = (card: Card): CardRules => (card.guessed ? card.rules : newCard(card.id).rules);

export class Lessons {
  readonly #cards = new Map<string, CardLesson>();
  readonly #distrusted = new Set<Assumption>();
  #ostyShields = 0;

  /** Lays what has been learned over a state, in place. */
  revise(fight: Fight): void {
    fight.ostyShields = this.#ostyShields > -CONVINCING;
    if (this.#cards.size === 0) return;
    changeCards(fight, ["hand", "draw", "discard"], (card) => {
      const lesson = this.#cards.get(card.id + card.upgraded);
      if (!lesson?.rules || card.rules === lesson.rules) return card;
      return alter(card, { rules: lesson.rules, cost: card.live ? card.cost : (lesson.cost ?? card.cost) });
    });
  }

  /** False for a play that rests on a rule by which the game has refused to go. */
  allows(fight: Fight, play: Play): boolean {
    if (this.#distrusted.size === 0) return true;
    const assumption = assumptionBehind(fight, play);
    return !assumption || !this.#distrusted.has(assumption);
  }

  /** Gives what has been learned, for the player. */
  refused(fight: Fight, play: Play): string[] {
    const assumption = assumptionBehind(fight, play);
    if ((assumption !== "discount" && assumption !== "empty X") || this.#distrusted.has(assumption)) return [];
    this.#distrusted.add(assumption);
    return [assumption === "discount" ? "a card needs the energy of its listed cost" : "an X card needs some energy"];
  }

  /** Gives what has been learned, for the player. */
  witnessed(transition: Transition): string[] {
    const { before, command } = transition;
    if (command.type === "endTurn") return this.#watchOsty(transition);
    const assumption = assumptionBehind(before, command);
    if (assumption) this.#distrusted.delete(assumption);
    const card = before.hand[command.card];
    if (!card) return [];

    const lesson = this.#cards.get(card.id + card.upgraded) ?? { votes: PLAIN_HITS.map(() => 0) };
    const was = { ...lesson };
    this.#watchPrice(lesson, card, transition);
    if (isAttack(card)) this.#watchDamage(lesson, card, command, transition);
    this.#cards.set(card.id + card.upgraded, lesson);
    const changed = (["cost", "stars", "hits"] as const).filter((field) => lesson[field] !== was[field]);
    if (changed.length === 0) return [];
    const row = { ...rowOf(card), stars: lesson.stars ?? rowOf(card).stars };
    lesson.rules = lesson.hits === undefined ? row : plainly(row, lesson.hits);
    const words = {
      cost: `costs ${lesson.cost}`,
      stars: `takes ${lesson.stars} stars`,
      hits: lesson.hits === undefined ? "works as listed after all" : `makes ${lesson.hits} plain hits`,
    };
    return changed.map((field) => `${cardName(card)} ${words[field]}`);
  }

  /** Only where nothing else can have moved the energy or the stars. */
  #watchPrice(lesson: CardLesson, card: Card, { before, command, after }: Transition): void {
    const expected = forecast(before, command, { blind: true });
    if (expected.chanced || card.guessed) return;
    const [energy, stars] = [energyCost(before, card), starCost(before, card)];
    const [energyPaid, starsPaid] = [before.energy - after.energy, before.stars - after.stars];
    const onlyPaid = before.energy - expected.energy === energy && energy === card.cost;
    if (!card.live && onlyPaid && energyPaid !== energy && energyPaid >= 0) lesson.cost = energyPaid;
    if (card.rules.stars === stars && before.stars - expected.stars === stars && starsPaid !== stars && starsPaid >= 0)
      lesson.stars = starsPaid;
  }

  #watchDamage(lesson: CardLesson, card: Card, play: Play, { before, after }: Transition): void {
    const left = (fight: Fight): number =>
      before.enemies.reduce((sum, { ref }) => sum + (fight.enemies.find((enemy) => enemy.ref === ref)?.hp ?? 0), 0);
    const explains = (rules: CardRules): number => {
      const hand = before.hand.with(play.card, { ...card, rules });
      return +(left(forecast(before, play, { hand })) === left(after));
    };
    if (before.enemies.some((enemy) => enemy.blockUnsure)) return;
    const row = rowOf(card);
    const byRow = explains(row);
    // The usual case, and the cheap one.
    if (byRow && lesson.votes.every((vote) => vote <= -CONVINCING)) return;
    lesson.votes = PLAIN_HITS.map((hits, at) => lean(lesson.votes[at] ?? 0, explains(plainly(row, hits)) - byRow));
    const most = Math.max(...lesson.votes);
    lesson.hits = most >= CONVINCING ? PLAIN_HITS[lesson.votes.indexOf(most)] : undefined;
  }

  #watchOsty({ before, command, after }: Transition): string[] {
    if (before.ostyHp === 0) return [];
    const explains = (ostyShields: boolean): number =>
      +(forecast(before, command, { ostyShields }).player.hp === after.player.hp);
    const shielded = this.#ostyShields > -CONVINCING;
    this.#ostyShields = lean(this.#ostyShields, explains(true) - explains(false));
    return shielded === this.#ostyShields > -CONVINCING
      ? []
      : [`Osty ${shielded ? "does not take" : "takes"} hits for you`];
  }
}
