// What a run is worth: about the logarithm of the chance of winning it. Only differences within one outlook mean anything.

import { POTIONS, RELICS, without } from "../../game/index.ts";
import { ancientsHealing, deckCardKey, type MapRoom, RUN_RELICS, type Run } from "../../game/run/index.ts";
import type { Model } from "../model/file.ts";
import { USUAL_PRICE } from "../value.ts";
import { type Dangers, dangersAhead, USUAL_HEALTH } from "./danger.ts";
import { healingOf, incomeOf } from "./income.ts";
import { popularityOf } from "./popularity.ts";
import { ratesOf } from "./rates.ts";
import { type RouteInputs, Routes } from "./route.ts";
import type { Stage } from "./stage.ts";

const LATER = {
  /** What an act asks of a deck: its boss's damage, and these parts of an elite's and an ordinary fight's. */
  elite: 0.6,
  normal: 1.7,
  /** The act is cleared half of the time when that comes to this many times max HP. */
  supply: [1.2, 1.25],
  /** How steeply the odds of clearing it fall with the damage. */
  steepness: 3.5,
};
const BELT = {
  /** The shares of the potions' prices that count as HP. */
  onTheWay: 0.5,
  atBoss: 0.8,
  /** The chance, a floor, that an empty slot is filled. */
  refill: 0.1,
  /** The share of a potion's usual worth that it has besides, for later acts. */
  kept: 0.5,
};
const LEAST_DEFENCE_WORTH = 0.3;
/** How much less damage is tried, to see what that is worth. */
const NUDGE = 0.1;
const TINY = 1e-30;

const scaled = (dangers: Dangers, scale: number): Dangers => {
  const one = (damage: number): number => scale * damage;
  const { weak, normal, elite, boss, later } = dangers;
  return {
    ...{ weak: weak.map(one), normal: normal.map(one), elite: elite.map(one), boss: boss.map(one) },
    later: later.map((ways) =>
      ways.map((way) => ({ normal: one(way.normal), elite: one(way.elite), boss: one(way.boss) })),
    ),
  };
};

function laterWorth({ later }: Dangers, maxHp: number): number {
  return later.reduce((sum, ways, at) => {
    const supply = maxHp * (LATER.supply.at(at - later.length) ?? 1);
    const chance = ways.reduce((all, { normal, elite, boss }) => {
      const demand = Math.max(1, boss + LATER.elite * elite + LATER.normal * normal);
      return all + 1 / (1 + (demand / supply) ** LATER.steepness);
    }, 0);
    return sum + Math.log(chance / ways.length + TINY);
  }, 0);
}

const deckKey = ({ deck, relics }: Run): string =>
  `${deck.map((card) => deckCardKey(card) + (card.design ?? ""))} ${relics.map(({ id, counter }) => id + counter)}`;

export class Outlook {
  readonly base: Run;
  readonly stage: Stage;
  readonly model: Model;
  /** What it is worth to take less damage, for each share of it. */
  readonly defenceWorth: RouteInputs["defenceWorth"] = { now: 0, later: 0 };
  /** What a unit of popularity is worth. */
  readonly popularityWeight: number;
  readonly #dangersOf: (run: Run) => Dangers;
  readonly #healing: ReturnType<typeof healingOf>;
  readonly #dangers = new Map<string, Dangers>();
  readonly #worths = new Map<string, number>();

  constructor(base: Run, stage: Stage, model: Model, ways: number, popularityWeight: number) {
    this.popularityWeight = popularityWeight;
    this.base = base;
    this.stage = stage;
    this.model = model;
    this.#dangersOf = dangersAhead(base, stage, model, ways);
    this.#healing = healingOf(base);
    const [usual, eased] = [this.dangers(base), scaled(this.dangers(base), 1 - NUDGE)];
    const later = (laterWorth(eased, base.maxHp) - laterWorth(usual, base.maxHp)) / NUDGE;
    Object.assign(this.defenceWorth, { now: later + 1, later });
    const through = (dangers: Dangers): number => this.routes(base, dangers).worth(USUAL_HEALTH * base.maxHp) + TINY;
    this.defenceWorth.now = Math.max(LEAST_DEFENCE_WORTH, later + Math.log(through(eased) / through(usual)) / NUDGE);
  }

  dangers(run: Run): Dangers {
    const key = deckKey(run);
    const dangers = this.#dangers.get(key) ?? this.#dangersOf({ ...run, maxHp: this.base.maxHp });
    this.#dangers.set(key, dangers);
    return dangers;
  }

  /** In HP. */
  priceOf(potion: string): number {
    const revives = POTIONS.get(potion)?.revives ? 0.3 * this.base.maxHp : undefined;
    return revives ?? this.model.prices.get(potion) ?? USUAL_PRICE;
  }

  potionsOf({ potions, potionSlots, relics, maxHp }: Run): RouteInputs["potions"] {
    const held = potions.reduce((sum, id) => sum + this.priceOf(id), 0);
    const filled = 1 - (1 - BELT.refill) ** ((this.stage.rooms[0]?.row ?? 0) - this.stage.row);
    const found = USUAL_PRICE * filled * Math.max(0, potionSlots - potions.length);
    const lives = relics.reduce((sum, { id, counter }) => sum + (counter ? 0 : (RUN_RELICS.get(id)?.revives ?? 0)), 0);
    const revived = (lives * maxHp) / 100;
    return { onTheWay: BELT.onTheWay * held + revived, atBoss: BELT.atBoss * (held + found) + revived };
  }

  routes(run: Run, dangers = this.dangers(run)): Routes {
    const { maxHp, gold } = run;
    const { afterFight, rest } = this.#healing;
    return new Routes(this.stage, {
      ...{ maxHp, gold, afterFight, rest: (rest * maxHp) / this.base.maxHp, dangers },
      ...{ potions: this.potionsOf(run), defenceWorth: this.defenceWorth },
    });
  }

  /** Of the cards that the run has gained. */
  popularity({ deck }: Run): number {
    const gained = without(deck, this.base.deck, ({ id }) => id);
    return gained.reduce((sum, card) => sum + popularityOf(card, this.base), 0);
  }

  /** With which the next room is entered. */
  hpOf(run: Run): number {
    return run.hp + (this.stage.isBetweenActs ? ancientsHealing(run) : 0);
  }

  /** Of going on by that exit, or else by the best. */
  worth(run: Run, exit?: MapRoom): number {
    const { hp, maxHp, gold, potions, potionSlots } = run;
    const key = [deckKey(run), hp, maxHp, gold, potions, potionSlots, exit?.column].join();
    const worth = this.#worths.get(key) ?? this.#worthOf(run, exit);
    this.#worths.set(key, worth);
    return worth;
  }

  #worthOf(run: Run, exit: MapRoom | undefined): number {
    const { base, stage, defenceWorth } = this;
    const rates = ratesOf(stage.act);
    const belt = run.potions.reduce((sum, id) => sum + this.priceOf(id) / USUAL_PRICE, run.potionSlots);
    const unknownRelics = run.relics.filter(({ id }) => !RELICS.has(id)).length;
    return (
      Math.log(this.routes(run).worth(this.hpOf(run), exit) + TINY) +
      laterWorth(this.dangers(run), run.maxHp) +
      defenceWorth.later * BELT.kept * rates.potion * belt +
      defenceWorth.now * (incomeOf(run, base, stage) + rates.relic * unknownRelics) +
      this.popularityWeight * this.popularity(run)
    );
  }
}
