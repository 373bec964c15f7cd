// What the game has shown of one card, where that departs from its row.
import { alter, type Card, type CardRules, isAttack } from "./card.ts";
import { newCard } from "./cards/index.ts";
import { addPower, type Creature, type Fight, living, type Play, power, restsOnLuck } from "./fight.ts";
import { cardName, title } from "./names.ts";
import { forecast, powersAstray, type Transition } from "./outcome.ts";

/** How far the evidence must lean before a row is overruled, and how far it is let lean. */
export const CONVINCING = 2;
const MOST_LEAN = 5;
export const lean = (score: number, by: number): number => Math.max(-MOST_LEAN, Math.min(MOST_LEAN, score + by));

const rowOf = (card: Card): CardRules => newCard(card.id, card.upgraded, card.guessed ? card : undefined).rules;

const PLAIN_HITS = [1, 2, 3, 4, 5, 6, 0];
/** 0 stands for a single hit with no damage of its own, to which Strength still adds. */
function plainly(rules: CardRules, hits: number): CardRules {
  return { ...rules, hits: hits || 1, extraDamage: hits ? undefined : ({ card }) => -card.damage, osty: false };
}

/** The catalog shows 0 for block that is calculated, so that reading leaves none. */
function plainBlock(rules: CardRules): CardRules {
  return { ...rules, blocks: rules.extraBlock ? () => 0 : undefined };
}

/** By how much each power ended up away from the forecast. */
type Surplus = [id: string, amount: number][];

function surplus(expected: Creature | undefined, seen: Creature | undefined): Surplus {
  if (!expected || !seen) return [];
  return powersAstray(expected, seen)
    .sort()
    .map((id) => [id, power(seen, id) - power(expected, id)]);
}

interface Findings {
  cost?: number;
  stars?: number;
  /** It simply hits this many times for its live damage. */
  hits?: number;
  /** It gives no block but its live number, once. */
  plainBlock?: boolean;
  powers?: { player: Surplus; enemy: Surplus };
}

/** Rules that carry what they were learned from, so that a logged play can be given the same. */
type LearnedRules = CardRules & { findings?: Findings };

export const findingsOf = (rules: LearnedRules): Findings | undefined => rules.findings;

export function overrule(row: CardRules, findings: Findings): CardRules {
  const { stars = row.stars, hits, plainBlock: isPlain, powers } = findings;
  const struck = hits === undefined ? row : plainly(row, hits);
  const rules: LearnedRules = {
    ...(isPlain ? plainBlock(struck) : struck),
    stars,
    findings: { hits, plainBlock: isPlain, powers },
  };
  // What was learned from one copy, or in one fight, may not hold for the next.
  if (hits !== undefined || powers) rules.partial = true;
  if (!powers) return rules;
  return {
    ...rules,
    after: (cast) => {
      row.after?.(cast);
      for (const [id, n] of powers.player) addPower(cast.fight.player, id, n);
      for (const enemy of cast.target ? [cast.target] : living(cast.fight))
        for (const [id, n] of powers.enemy) addPower(enemy, id, n);
    },
  };
}

export class CardLesson {
  #findings: Findings = {};
  #concluded = "{}";
  #rules: CardRules | undefined;
  /** How often each number of plain hits has explained its damage, less how often its row has. */
  #votes = PLAIN_HITS.map(() => 0);
  /** What the last play left in powers beyond the forecast. */
  #lastSurplus = "";
  #blockVotes = 0;
  /** Block from its last play that no live number vouches for. Only the enemies' attack can test it. */
  untestedBlock = 0;

  revise(card: Card): Card {
    if (!this.#rules || card.rules === this.#rules) return card;
    return alter(card, { rules: this.#rules, cost: card.live ? card.cost : (this.#findings.cost ?? card.cost) });
  }

  /** Gives what is now known, for the player, if that has changed. `asHeld` is the play's blind forecast. */
  witness(card: Card, play: Play, transition: Transition, asHeld: Fight): string | undefined {
    const row = rowOf(card);
    const { before } = transition;
    const by = (rules: CardRules): Fight =>
      forecast(before, play, { hand: before.hand.with(play.card, { ...card, rules }), blind: true });
    const expected = card.rules === row ? asHeld : by(row);
    if (isAttack(card) && !before.enemies.some((enemy) => enemy.blockUnsure))
      this.#watchDamage(row, expected, by, transition);
    if (!expected.chanced && !card.guessed) this.#watchPrice(card, row, expected, transition);
    if (!restsOnLuck(expected)) this.#watchPowers(card, play, expected, transition);
    this.untestedBlock = row.blocks || row.extraBlock ? expected.player.block - by(plainBlock(row)).player.block : 0;
    return this.#conclude(card);
  }

  /** After the enemies' turn: 1 if the HP lost fits only without the untested block, -1 if only with it. */
  witnessBlock(card: Card, vote: number): string | undefined {
    this.#blockVotes = lean(this.#blockVotes, vote);
    this.#findings.plainBlock = this.#blockVotes >= CONVINCING || undefined;
    return this.#conclude(card);
  }

  /** How much of the untested block the planner is counting on. */
  get countedBlock(): number {
    return this.#findings.plainBlock ? 0 : this.untestedBlock;
  }

  #conclude(card: Card): string | undefined {
    const findings = JSON.stringify(this.#findings);
    if (findings === this.#concluded) return undefined;
    this.#concluded = findings;
    this.#rules = overrule(rowOf(card), this.#findings);
    return `${cardName(card)} ${this.#inWords()}`;
  }

  #watchDamage(row: CardRules, expected: Fight, by: (rules: CardRules) => Fight, { before, after }: Transition): void {
    const left = (fight: Fight): number =>
      before.enemies.reduce((sum, { ref }) => sum + (fight.enemies.find((enemy) => enemy.ref === ref)?.hp ?? 0), 0);
    const explains = (guess: Fight): number => +(left(guess) === left(after));
    const byRow = explains(expected);
    // The usual case, and the cheap one.
    if (byRow && this.#votes.every((vote) => vote <= 0)) return;
    this.#votes = PLAIN_HITS.map((hits, at) => lean(this.#votes[at] ?? 0, explains(by(plainly(row, hits))) - byRow));
    const most = Math.max(...this.#votes);
    this.#findings.hits = most >= CONVINCING ? PLAIN_HITS[this.#votes.indexOf(most)] : undefined;
  }

  /** Only a higher price is learned. A lower one may be a card made free, and believing it would stall fights. */
  #watchPrice(card: Card, row: CardRules, expected: Fight, { before, after }: Transition): void {
    const listed = newCard(card.id, card.upgraded).cost;
    const prices = [
      {
        field: "cost",
        usual: listed,
        paid: before.energy - after.energy,
        plain: !card.live && before.energy - expected.energy === card.cost,
      },
      {
        field: "stars",
        usual: row.stars,
        paid: before.stars - after.stars,
        plain: before.stars - expected.stars === row.stars,
      },
    ] as const;
    for (const { field, usual, paid, plain } of prices) {
      if (!plain || card.free || typeof usual !== "number" || paid < usual) continue;
      this.#findings[field] = paid > usual ? paid : undefined;
    }
  }

  /** The catalog has no number for most powers. The same surplus twice running is taken to be the card's own. */
  #watchPowers(card: Card, play: Play, expected: Fight, { before, after }: Transition): void {
    const target = card.target === "all" ? living(expected)[0] : expected.enemies[play.target];
    const seen = living(after).find(({ ref }) => ref === target?.ref);
    if (target && !(seen && target.hp > 0)) return;
    // A power that was already there, and that the card does not give, went astray for reasons of its own.
    const own = ([id]: Surplus[number]): boolean => !power(before.player, id) || card.rules.gains !== undefined;
    const powers = { player: surplus(expected.player, after.player).filter(own), enemy: surplus(target, seen) };
    const now = JSON.stringify(powers);
    this.#findings.powers =
      now === this.#lastSurplus && powers.player.length + powers.enemy.length > 0 ? powers : undefined;
    this.#lastSurplus = now;
  }

  #inWords(): string {
    const { cost, stars, hits, powers } = this.#findings;
    const amounts = (list: Surplus = []): string =>
      list.map(([id, n]) => `${Math.abs(n)} ${n > 0 ? "more" : "less"} ${title(id)}`).join(" and ");
    const parts = [
      cost !== undefined && `costs ${cost}`,
      stars !== undefined && `takes ${stars} stars`,
      hits === 0 && "has no damage of its own",
      hits && `hits ${hits === 1 ? "once" : `${hits} times`}, for its listed damage`,
      this.#findings.plainBlock && "gives only its listed block",
      amounts(powers?.player) && `gives you ${amounts(powers?.player)}`,
      amounts(powers?.enemy) && `gives its target ${amounts(powers?.enemy)}`,
    ];
    return parts.filter(Boolean).join(", ") || "works as listed after all";
  }
}
