// A small network that tells how a fight will end. The player and each enemy are summed up apart, each enemy in the
// light of the player, and two more layers combine them.

import type { Fight } from "../../game/index.ts";
import { type Belt, describe, MOST_ENEMIES, MOST_INPUT } from "./inputs.ts";
import { ENEMY_ROWS, PLAYER_ROWS } from "./rows.ts";

export const [PLAYER_WIDTH, ENEMY_WIDTH, MIDDLE_WIDTH, TOP_WIDTH] = [96, 64, 96, 32];

export interface Layer {
  name: string;
  rows: readonly string[];
  width: number;
  /** Where its weights begin, in floats. */
  start: number;
}

let weightCount = 0;
function layer(name: string, rows: readonly string[], width: number): Layer {
  const start = weightCount;
  weightCount += rows.length * width;
  return { name, rows, width, start };
}

/** The units of the layer below, and a last row that is always on. */
const unitsOf = (count: number): string[] => Array.from({ length: count + 1 }, (_, unit) => String(unit));

export const LAYERS = {
  player: layer("player", PLAYER_ROWS, PLAYER_WIDTH + ENEMY_WIDTH),
  enemy: layer("enemy", ENEMY_ROWS, ENEMY_WIDTH),
  middle: layer("middle", unitsOf(PLAYER_WIDTH + ENEMY_WIDTH), MIDDLE_WIDTH),
  top: layer("top", unitsOf(MIDDLE_WIDTH), TOP_WIDTH),
  // Five are used. The kernel works in sixteens.
  out: layer("out", unitsOf(TOP_WIDTH), 16),
};
export const WEIGHT_COUNT = weightCount;

/** Where one evaluation keeps its work, in floats from its own start. Each layer has its entries and its sums. */
export const WORK = (() => {
  let size = 0;
  const take = (floats: number): number => {
    size += 16 * Math.ceil(floats / 16);
    return size - 16 * Math.ceil(floats / 16);
  };
  const of = ({ rows, width }: Layer): { entries: number; sums: number } => ({
    entries: take(2 * rows.length + 3),
    sums: take(width),
  });
  return {
    ...{ input: take(MOST_INPUT), player: take(LAYERS.player.width), enemies: take(MOST_ENEMIES * ENEMY_WIDTH) },
    ...{ pooled: take(PLAYER_WIDTH + ENEMY_WIDTH), middle: of(LAYERS.middle), top: of(LAYERS.top) },
    out: of(LAYERS.out),
    size,
  };
})();

/** How a fight is expected to end. The last two count as 0 where it is lost. */
export interface Prospects {
  win: number;
  hp: number;
  /** The share of the belt's worth that is still there. */
  kept: number;
}

/**
 * The network gives the damage still to come as a logistic distribution, with its `spread`, the share of the missing HP
 * that will be `healed`, and the chance of being `spared` a death that no HP prevents. So the player's HP counts as it
 * should, even where training never went, and waiting never seems to gain any.
 */
export interface Estimate extends Prospects {
  damage: number;
  spread: number;
  healed: number;
  spared: number;
}

export interface Health {
  hp: number;
  maxHp: number;
}

/** A few points can be healed even at full HP, if they are first lost. */
export const healable = ({ hp, maxHp }: Health): number => Math.min(30, Math.max(0, maxHp - hp) + 5);

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));
const bounded = (x: number | undefined): number => Math.max(-5, Math.min(5, x ?? 0));

/** Node's types leave it out, and the browser's would bring in much else. */
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Record<string, unknown> };
};

type AddRows = (sums: number, table: number, width: number, first: number, end: number) => void;

export class Network {
  readonly memory: { buffer: ArrayBuffer };
  /** The weights come first, and then the work. */
  readonly floats: Float32Array;
  readonly #addRows: AddRows;

  /** `kernel` is add-rows.wat, compiled. Training asks for `spare` floats. */
  constructor(kernel: Uint8Array, spare = 0) {
    this.memory = new WebAssembly.Memory({ initial: Math.ceil((WEIGHT_COUNT + WORK.size + spare) / 2 ** 14) });
    this.floats = new Float32Array(this.memory.buffer);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(kernel), { js: { memory: this.memory } });
    this.#addRows = exports.addRows as AddRows;
  }

  estimate(fight: Fight, belt: Belt, damageShare = 1): Estimate {
    describe(fight, belt, this.floats, WEIGHT_COUNT + WORK.input);
    return this.run(WEIGHT_COUNT, fight.player, damageShare);
  }

  /** On the description in the work that begins at `work`. */
  run(work: number, health: Health, damageShare = 1): Estimate {
    const { floats } = this;
    const [player, pooled] = [work + WORK.player, work + WORK.pooled];
    const enemies = (floats[work + WORK.input] as number) - 1;
    floats.fill(0, player, player + LAYERS.player.width);
    let group = this.#addGroup(LAYERS.player, work + WORK.input + 1, player);
    floats.copyWithin(pooled, player, player + PLAYER_WIDTH);
    floats.fill(0, pooled + PLAYER_WIDTH, pooled + PLAYER_WIDTH + ENEMY_WIDTH);
    for (let enemy = 0; enemy < enemies; enemy++) {
      const sums = work + WORK.enemies + enemy * ENEMY_WIDTH;
      floats.copyWithin(sums, player + PLAYER_WIDTH, player + PLAYER_WIDTH + ENEMY_WIDTH);
      group = this.#addGroup(LAYERS.enemy, group, sums);
      for (let unit = 0, to = pooled + PLAYER_WIDTH; unit < ENEMY_WIDTH; unit++, to++) {
        const sum = floats[sums + unit] as number;
        floats[to] = (floats[to] as number) + (sum + Math.abs(sum)) / 2;
      }
    }
    this.#feed(LAYERS.middle, pooled, work + WORK.middle.entries, work + WORK.middle.sums);
    this.#feed(LAYERS.top, work + WORK.middle.sums, work + WORK.top.entries, work + WORK.top.sums);
    const out = work + WORK.out.sums;
    this.#feed(LAYERS.out, work + WORK.top.sums, work + WORK.out.entries, out);

    const damage = 12 * damageShare * Math.exp(bounded(floats[out]));
    const spread = 0.25 * Math.sqrt(12 * damage) * Math.exp(bounded(floats[out + 1]));
    const spared = logistic(8 + 2 * bounded(floats[out + 2]));
    const healed = logistic(-5 + bounded(floats[out + 4]));
    const margin = (health.hp + healed * healable(health) - damage) / spread;
    const win = spared * logistic(margin);
    return {
      win,
      hp: spared * spread * (margin > 30 ? margin : Math.log1p(Math.exp(margin))),
      kept: win * logistic(bounded(floats[out + 3])),
      damage,
      spread,
      healed,
      spared,
    };
  }

  /** Gives where the next group begins. */
  #addGroup({ start, width }: Layer, group: number, sums: number): number {
    const end = group + 1 + 2 * (this.floats[group] as number);
    this.#addRows(4 * sums, 4 * start, 4 * width, 4 * (group + 1), 4 * end);
    return end;
  }

  /** Only the units below that are above 0 count. */
  #feed(layer: Layer, below: number, group: number, sums: number): void {
    const { floats } = this;
    const units = layer.rows.length - 1;
    let at = group + 1;
    for (let unit = 0; unit < units; unit++) {
      const level = floats[below + unit] as number;
      floats[at] = unit;
      floats[at + 1] = level;
      // With no branch, which could not be predicted.
      at += +(level > 0) << 1;
    }
    floats[at] = units;
    floats[at + 1] = 1;
    floats[group] = (at + 1 - group) / 2;
    floats.fill(0, sums, sums + layer.width);
    this.#addGroup(layer, group, sums);
  }
}
