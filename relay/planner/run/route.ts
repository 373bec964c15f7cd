// The best way through the act's map, for each amount of HP. It is worked out backwards from the boss.
// A way is worth the chance of getting through it alive, raised by what is found on it.

import type { MapRoom, RoomType } from "../../game/run/index.ts";
import type { RouteRoom } from "./advice.ts";
import { type Dangers, meanDamage, spreadOf } from "./danger.ts";
import { ratesOf } from "./rates.ts";
import { actOf, type Stage } from "./stage.ts";

export interface RouteInputs {
  maxHp: number;
  gold: number;
  /** In HP: what a won fight and a rest give back, and what potions can save in a fight on the way and at the boss. */
  afterFight: number;
  rest: number;
  potions: { onTheWay: number; atBoss: number };
  dangers: Dangers;
  /** What it is worth to take less damage, for each share of it: from now on, and in later acts alone. */
  defenceWorth: { now: number; later: number };
}

/** HP is followed at this many even steps up to the max. */
const STEPS = 16;
const SIZE = STEPS + 1;
/** Not quite 0, so that the arrays hold fractions from the start, which is faster. */
const zeros = (length: number): number[] => Array.from({ length }, () => 1e-100);
const [ZEROS, NO_ODDS] = [zeros(SIZE), zeros(SIZE * SIZE)];
/** The outcomes that stand for all those of a fight that is won. */
const QUANTILES = [0.09, 0.5, 0.91].map((quantile, at) => ({ quantile, weight: at === 1 ? 0.46 : 0.27 }));
const FIGHT_GOLD = { monster: 15, elite: 40 };
const [GOLD_A_FLOOR, CHEST_GOLD] = [13, 47];
const TRIP = {
  /** The chance that an unknown room holds a fight. */
  ambush: 0.17,
  eventHp: 3,
  /** The gold that is left after a shop, the gold at which his better wares run out, and what gold keeps for a later act. */
  change: 40,
  stock: 600,
  keptGold: 0.7,
  /** The damage that is foreseen for the top of the map, beside the present deck's. */
  leastScale: 0.6,
};

/** For each step of HP. */
type Curve = readonly number[];
/** Before and after the gold has been spent. */
type Curves = readonly [Curve, Curve];

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

export class Routes {
  readonly #stage: Stage;
  readonly #inputs: RouteInputs;
  readonly #fights = new Map<readonly number[], number[][]>();
  /** On entering each room, and on leaving it. */
  readonly #entering = new Map<MapRoom, Curves>();
  readonly #leaving = new Map<MapRoom, Curves>();

  constructor(stage: Stage, inputs: RouteInputs) {
    this.#stage = stage;
    this.#inputs = inputs;
    for (const room of stage.rooms) {
      const leaving = this.#bestOf(this.#after(room), room.row);
      this.#leaving.set(room, leaving);
      const [unspent, spent] = leaving;
      const pass = (curve: Curve, gold: number): Curve =>
        room.type === "shop" ? this.#gaining(spent, this.#bought(gold)) : this.#through(room, curve);
      this.#entering.set(room, [pass(unspent, this.#goldAt(room.row)), pass(spent, 2 * TRIP.change)]);
    }
  }

  /** Of going on by that exit, or else by the best. */
  worth(hp: number, exit?: MapRoom): number {
    return this.#at(this.#bestOf(exit ? [exit] : this.#stage.exits, this.#stage.row)[0], hp);
  }

  /** The rooms to the boss if every fight goes as expected. */
  route(start: number, exits = this.#stage.exits): RouteRoom[] {
    const { maxHp, afterFight, rest } = this.#inputs;
    const route: RouteRoom[] = [];
    let [hp, spent] = [start, 0 as 0 | 1];
    for (let next = exits; next.length > 0; ) {
      const worthOf = (room: MapRoom): number => this.#at(this.#entering.get(room)?.[spent], hp);
      const room = next.reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best));
      const { column, row, type } = room;
      const sleeps = type === "rest" && this.#at(this.#leaving.get(room)?.[spent], hp + rest) > 0.999 * worthOf(room);
      route.push({ column, row, type, hp: Math.round(hp) });
      const hpLostIn = (kind: RoomType): number =>
        (kind === "boss" ? 1 : this.#scale(row)) * meanDamage(this.#dangersIn(kind, row)) - afterFight;
      if (type === "monster" || type === "elite" || type === "boss") hp -= hpLostIn(type);
      if (type === "unknown") hp -= TRIP.ambush * hpLostIn("monster") + (1 - TRIP.ambush) * TRIP.eventHp;
      hp = Math.max(1, Math.min(maxHp, sleeps ? hp + rest : hp));
      if (type === "shop") spent = 1;
      next = this.#after(room);
    }
    return route;
  }

  #after({ row, next }: MapRoom): MapRoom[] {
    // The boss's column is not always the one that its paths name.
    return this.#stage.rooms.filter(
      (room) => room.row === row + 1 && (room.type === "boss" || next.includes(room.column)),
    );
  }

  #at(curve: Curve | undefined, hp: number): number {
    const place = Math.max(0, Math.min(STEPS, (hp * STEPS) / this.#inputs.maxHp));
    const below = Math.min(STEPS - 1, Math.floor(place));
    const low = curve?.[below] ?? 0;
    return low + (place - below) * ((curve?.[below + 1] ?? 0) - low);
  }

  #curve(worthAt: (hp: number, step: number) => number): Curve {
    return ZEROS.map((_zero, step) => worthAt((step * this.#inputs.maxHp) / STEPS, step));
  }

  #goldAt(row: number): number {
    return this.#inputs.gold + GOLD_A_FLOOR * Math.max(0, row - this.#stage.row - 1);
  }

  #bought(gold: number): number {
    const spent = Math.max(0, gold - TRIP.change);
    return ratesOf(this.#stage.act).gold * TRIP.stock * Math.log1p(spent / TRIP.stock);
  }

  #bestOf(rooms: readonly MapRoom[], row: number): Curves {
    const [first, ...others] = rooms.flatMap((room) => {
      const curves = this.#entering.get(room);
      return curves ? [curves] : [];
    });
    if (!first) {
      const kept = (gold: number): Curve =>
        ZEROS.slice().fill(Math.exp(this.#inputs.defenceWorth.later * TRIP.keptGold * this.#bought(gold)));
      return [kept(this.#goldAt(row) + TRIP.change), kept(2 * TRIP.change)];
    }
    const best = (spent: 0 | 1): Curve =>
      others.reduce((most, other) => most.map((worth, step) => Math.max(worth, other[spent][step] ?? 0)), first[spent]);
    return [best(0), best(1)];
  }

  #gaining(curve: Curve, gain: number): Curve {
    const factor = Math.exp(this.#inputs.defenceWorth.now * gain);
    return curve.map((worth) => worth * factor);
  }

  #through({ type, row }: MapRoom, after: Curve): Curve {
    const rates = ratesOf(this.#stage.act);
    const { rest } = this.#inputs;
    const loot = (room: "monster" | "elite"): number =>
      rates.cardReward + rates.potion / 2 + rates.gold * FIGHT_GOLD[room] + (room === "elite" ? rates.relic : 0);
    switch (type) {
      case "monster":
      case "elite":
        return this.#fighting(type, row, this.#gaining(after, loot(type)));
      case "boss":
        return this.#fighting(type, row, after);
      case "treasure":
        return this.#gaining(after, rates.relic + rates.gold * CHEST_GOLD);
      case "rest": {
        const smithed = this.#gaining(after, rates.upgrade);
        return this.#curve((hp, step) => Math.max(smithed[step] ?? 0, this.#at(after, hp + rest)));
      }
      case "unknown": {
        const fought = this.#fighting("monster", row, this.#gaining(after, loot("monster")));
        const met = this.#gaining(after, rates.event);
        return this.#curve(
          (hp, step) => TRIP.ambush * (fought[step] ?? 0) + (1 - TRIP.ambush) * this.#at(met, hp - TRIP.eventHp),
        );
      }
      default:
        return after;
    }
  }

  #dangersIn(type: RoomType, row: number): readonly number[] {
    const { weak, normal, elite, boss } = this.#inputs.dangers;
    if (type !== "monster") return type === "boss" ? boss : elite;
    return weak.length > 0 && row <= actOf(this.#stage.act).weakFights ? weak : normal;
  }

  /** The deck grows on the way. */
  #scale(row: number): number {
    return Math.max(TRIP.leastScale, 1 - ratesOf(this.#stage.act).floor * Math.max(0, row - this.#stage.row - 1));
  }

  #fighting(type: RoomType, row: number, after: Curve): Curve {
    const dangers = this.#dangersIn(type, row);
    // The boss's dangers have the deck's growth in them already.
    const late = type === "boss" ? 0 : (1 - this.#scale(row)) / (1 - TRIP.leastScale);
    const curve = ZEROS.slice();
    const known = this.#fights.get(dangers) ?? [];
    this.#fights.set(dangers, known);
    for (const isLate of [0, 1]) {
      const share = isLate ? late : 1 - late;
      if (share < 1e-6) continue;
      known[isLate] ??= this.#oddsOf(dangers, isLate ? TRIP.leastScale : 1, type === "boss");
      const odds = known[isLate];
      for (let from = 0; from < SIZE; from++) {
        let sum = 0;
        for (let to = 0; to < SIZE; to++) sum += (odds[from * SIZE + to] as number) * (after[to] as number);
        curve[from] = (curve[from] as number) + share * sum;
      }
    }
    return curve;
  }

  /** The chance of going from each step of HP to each other. What is missing is the chance of dying. */
  #oddsOf(dangers: readonly number[], scale: number, isBoss: boolean): number[] {
    const { maxHp, afterFight, potions } = this.#inputs;
    const odds = NO_ODDS.slice();
    for (const danger of dangers) {
      const damage = scale * danger;
      const spread = spreadOf(damage);
      for (let from = 0; from < SIZE; from++) {
        const hp = (from * maxHp) / STEPS;
        const lives = logistic((hp + (isBoss ? potions.atBoss : potions.onTheWay) - damage) / spread);
        for (const { quantile, weight } of QUANTILES) {
          const lost = Math.max(
            Math.min(0, damage),
            damage + spread * Math.log((quantile * lives) / (1 - quantile * lives)),
          );
          const place = Math.min(STEPS, ((Math.max(1, hp - lost) + afterFight) * STEPS) / maxHp);
          const below = Math.min(STEPS - 1, Math.floor(place));
          const chance = (weight * lives) / dangers.length;
          const to = from * SIZE + below;
          odds[to] = (odds[to] as number) + chance * (1 - place + below);
          odds[to + 1] = (odds[to + 1] as number) + chance * (place - below);
        }
      }
    }
    return odds;
  }
}
