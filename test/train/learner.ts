// Fits the network to pairs of states. A choice rests on the difference between two states, and the two of a pair met
// the same luck, so their difference is both what matters most and what is known best. It gets most of the weight.
import { roll } from "../../relay/game/index.ts";
import { RUN } from "../../relay/planner/lasting.ts";
import {
  ENEMY_WIDTH,
  healable,
  LAYERS,
  Network,
  PLAYER_WIDTH,
  WEIGHT_COUNT,
  WORK,
} from "../../relay/planner/model/network.ts";
import { worthOf } from "./targets.ts";

export const SETTINGS = {
  batch: 192,
  decay: 0.1,
  /** Keeps a rare row from taking a full step on one example. */
  floor: 0.1,
  /** The weights of each state's own errors, beside that of the pair's difference. */
  level: 0.6,
  odds: 30,
  /** The share of pairs in which monsters or cards lose their ids, so that new ones can be judged by their numbers. */
  nameless: 0.04,
};

const WORKS = [WEIGHT_COUNT, WEIGHT_COUNT + WORK.size];
/** The same layout again holds the error at each unit. */
const ERRORS = WEIGHT_COUNT + 2 * WORK.size;
const [GRADIENTS, SQUARES, MEANS] = [0, 1, 2].map((place) => ERRORS + WORK.size + place * WEIGHT_COUNT);
const SCRATCH = MEANS + WEIGHT_COUNT;

const IS_NAME = /^(card|monster|move) /;
const NAMES = [LAYERS.player, LAYERS.enemy].map(({ rows }) => rows.map((row) => IS_NAME.test(row)));
const clamp = (x, most) => Math.max(-most, Math.min(most, x));

export class Learner {
  #steps = 0;
  #start;
  #decayed = 0;

  constructor(addRows, gradients, dice) {
    this.dice = dice;
    this.network = new Network(addRows, 2 * WORK.size + 3 * WEIGHT_COUNT + 1024);
    this.floats = this.network.floats;
    const imports = { js: { memory: this.network.memory } };
    this.kernels = new WebAssembly.Instance(new WebAssembly.Module(gradients), imports).exports;
    for (const layer of Object.values(LAYERS)) {
      const reach = { player: 0.2, enemy: 0.25, out: 0.02 }[layer.name] ?? Math.sqrt(5 / layer.rows.length);
      layer.rows.forEach((row, at) => {
        // What has never been met must count for nothing.
        if (/^(card|enchantment|potion|relic|power|monster|move) [A-Z]/.test(row)) return;
        for (let unit = 0; unit < layer.width; unit++)
          this.floats[layer.start + at * layer.width + unit] = reach * (roll(dice, 2001) / 1000 - 1);
      });
    }
    this.floats.copyWithin(MEANS, 0, WEIGHT_COUNT);
  }

  /** Goes on from an earlier model. The weights then decay towards it, so that what it knows of rare things is kept. */
  startFrom({ floats }) {
    this.#start = floats.slice(0, WEIGHT_COUNT);
    for (const place of [0, MEANS]) this.floats.set(this.#start, place);
  }

  /** A running mean of the weights, which plays better than the latest. */
  get weights() {
    return this.floats.slice(MEANS, MEANS + WEIGHT_COUNT);
  }

  /** One step, on a batch of examples. */
  learn(examples, rate) {
    for (const example of examples) {
      const luck = roll(this.dice, 1000) / 1000 / SETTINGS.nameless;
      this.addGradient(example, luck < 2 ? Math.floor(luck) : -1);
    }
    const steps = ++this.#steps;
    const speed = rate * Math.min(1, steps / 100);
    this.kernels.descend(
      ...[WEIGHT_COUNT, GRADIENTS, SQUARES, MEANS].map((floats) => 4 * floats),
      ...[speed, 1 - speed * SETTINGS.decay, SETTINGS.floor * Math.sqrt(SETTINGS.batch)],
      ...[Math.max(0.002, 1 / steps), Math.max(0.002, 10 / (10 + steps))],
    );
    this.#decayed += speed * SETTINGS.decay;
    if (!this.#start || this.#decayed < 0.003) return;
    for (let at = 0; at < WEIGHT_COUNT; at++) this.floats[at] += this.#decayed * this.#start[at];
    this.#decayed = 0;
  }

  get gradient() {
    return this.floats.subarray(GRADIENTS, GRADIENTS + WEIGHT_COUNT);
  }

  /** Runs the network on both states. `nameless` is 0 to hide the cards' ids, and 1 the monsters'. */
  errorsOf({ states, targets, gap }, nameless = -1) {
    const sides = states.map((state, side) => {
      const { savings, input } = state;
      this.floats.set(input, WORKS[side] + WORK.input);
      if (nameless >= 0) this.#hideNames(WORKS[side] + WORK.input, nameless);
      const estimate = this.network.run(WORKS[side], state);
      const said = { win: estimate.win, hp: estimate.hp, kept: estimate.kept * savings };
      const { win, hp, kept } = targets[side];
      return {
        estimate,
        savings,
        state,
        win: said.win - win,
        hp: said.hp - hp,
        kept: said.kept - kept,
        worth: worthOf(said),
      };
    });
    // Errors count for less where luck counts for more. That is judged from the state, since the outcome would bias it.
    const noiseOf = ({ estimate: { spread, win } }) => 1 + 0.25 * Math.min(spread, 20) + 0.2 * RUN * win * (1 - win);
    return { sides, noise: (noiseOf(sides[0]) + noiseOf(sides[1])) / 2, gap: sides[0].worth - sides[1].worth - gap };
  }

  addGradient(example, nameless) {
    const { sides, noise, gap } = this.errorsOf(example, nameless);
    const { floats } = this;
    const pull = (error) => clamp(error / noise, 12);
    sides.forEach(({ estimate, savings, win: winError, hp: hpError, kept: keptError, state }, side) => {
      const { win, hp, kept, damage, spread, healed, spared } = estimate;
      const byWorth = (side === 0 ? 1 : -1) * pull(gap);
      const byHp = byWorth + SETTINGS.level * pull(hpError);
      const byKept = (byWorth + SETTINGS.level * pull(keptError)) * savings * kept;
      // The chance of winning is fitted by its cross-entropy.
      const byLogWin = byWorth * RUN * win + byKept + (SETTINGS.level * SETTINGS.odds * winError) / (1 - win);
      const outlasts = win / spared;
      const margin = (state.hp + healed * healable(state) - damage) / spread;
      const byMargin = byLogWin * (1 - outlasts) + byHp * spread * win;
      const out = ERRORS + WORK.out.sums;
      const errors = [
        (byHp * hp - byMargin * margin) / 2 - (byMargin * damage) / spread,
        byHp * hp - byMargin * margin,
        2 * (byHp * hp + byLogWin) * (1 - spared),
        win > 0 ? byKept * (1 - kept / win) : 0,
        (byMargin * healable(state) * healed * (1 - healed)) / spread,
      ];
      const size = Math.hypot(...errors);
      errors.forEach((error, unit) => {
        const level = floats[WORKS[side] + WORK.out.sums + unit];
        // Past its bound an output has no effect, and is only drawn back.
        floats[out + unit] = Math.abs(level) > 5 ? level - clamp(level, 4.9) : (0.1 * error) / Math.max(1, size / 400);
      });
      this.#propagate(WORKS[side]);
    });
  }

  #hideNames(input, which) {
    const { floats } = this;
    for (let group = 0, at = input + 1; group < floats[input]; group++) {
      const end = at + 1 + 2 * floats[at];
      if (Math.min(1, group) === which)
        for (let entry = at + 1; entry < end; entry += 2) if (NAMES[which][floats[entry]]) floats[entry + 1] = 0;
      at = end;
    }
  }

  /** Gives where the next group begins. */
  #addToRows({ start, width }, group, errors) {
    const end = group + 1 + 2 * this.floats[group];
    this.kernels.addToRows(4 * errors, 4 * (GRADIENTS + start), 4 * width, 4 * (group + 1), 4 * end);
    return end;
  }

  #back(layer, work, { entries, sums }, below) {
    const { floats } = this;
    const units = layer.rows.length - 1;
    const group = work + entries;
    const end = this.#addToRows(layer, group, ERRORS + sums);
    floats.fill(0, SCRATCH, SCRATCH + units);
    this.kernels.dotRows(4 * (ERRORS + sums), 4 * layer.start, 4 * layer.width, 4 * (group + 1), 4 * end, 4 * SCRATCH);
    floats.copyWithin(ERRORS + below, SCRATCH, SCRATCH + units);
  }

  #propagate(work) {
    const { floats } = this;
    this.#back(LAYERS.out, work, WORK.out, WORK.top.sums);
    this.#back(LAYERS.top, work, WORK.top, WORK.middle.sums);
    this.#back(LAYERS.middle, work, WORK.middle, WORK.pooled);
    const [player, pooled, own] = [ERRORS + WORK.player, ERRORS + WORK.pooled, ERRORS + WORK.enemies];
    floats.copyWithin(player, pooled, pooled + PLAYER_WIDTH);
    floats.fill(0, player + PLAYER_WIDTH, player + PLAYER_WIDTH + ENEMY_WIDTH);
    const first = work + WORK.input + 1;
    let group = first + 1 + 2 * floats[first];
    for (let enemy = 0; enemy < floats[work + WORK.input] - 1; enemy++) {
      const sums = work + WORK.enemies + enemy * ENEMY_WIDTH;
      for (let unit = 0; unit < ENEMY_WIDTH; unit++) {
        const error = +(floats[sums + unit] > 0) * floats[pooled + PLAYER_WIDTH + unit];
        floats[own + unit] = error;
        floats[player + PLAYER_WIDTH + unit] += error;
      }
      group = this.#addToRows(LAYERS.enemy, group, own);
    }
    this.#addToRows(LAYERS.player, first, player);
  }
}
