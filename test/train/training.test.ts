import { beforeAll, expect, test } from "vitest";
import { RUN } from "../../relay/planner/lasting.ts";
import { openModel } from "../../relay/planner/model/file.ts";
import stored from "../../relay/planner/model/learned.json" with { type: "json" };
import { learned } from "../../relay/planner/model/learned.ts";
import { LAYERS, WEIGHT_COUNT } from "../../relay/planner/model/network.ts";
import { ADD_ROWS, compile, GRADIENTS } from "./kernels.ts";
import { Learner, SETTINGS } from "./learner.ts";
import { selfPlay } from "./self-play.ts";
import { examplesOf } from "./targets.ts";
import { modelText } from "./write.ts";

let [addRows, gradients, records, examples] = [];
const newLearner = () => new Learner(addRows, gradients, { seed: 1 });

beforeAll(async () => {
  [addRows, gradients] = [await compile(ADD_ROWS), await compile(GRADIENTS)];
  records = selfPlay(learned(), 1, { seed: 1 });
  examples = records.flatMap((record) => examplesOf(record, learned().network));
});

test("the stored kernel is the compiled source", () =>
  expect(stored.kernel).toBe(Buffer.from(addRows).toString("base64")));

test("a seed gives the same fights again", () => expect(selfPlay(learned(), 1, { seed: 1 })).toEqual(records));

test("a state's target is how its fight ended, and a pair's the difference", () => {
  const { input } = records[0].states[0];
  const before = (next) => ({ hp: 40, maxHp: 80, savings: 6, input, next });
  const states = [before(2), before(3), { hp: 31, maxHp: 80, savings: 6 }, { hp: 0, maxHp: 80, savings: 6 }];
  expect(examplesOf({ states, pairs: [[0, 1]] }, learned().network)).toMatchObject([
    {
      targets: [
        { win: 1, hp: 31, kept: 6 },
        { win: 0, hp: 0, kept: 0 },
      ],
      gap: 31 + 6 + RUN,
    },
  ]);
});

test("the gradient is the slope of the loss, in every layer", () => {
  const learner = newLearner();
  const found = examples.find(({ states: [a, b] }) => a !== b && a.input[0] > 2);
  const example = { ...found, states: found.states.map((state) => ({ ...state, savings: 5 })) };
  // Near their targets, no error is clipped.
  const { sides, gap, noise } = learner.errorsOf(example);
  const near = {
    states: example.states,
    gap: example.gap + gap - 1,
    targets: sides.map(({ estimate: { win, hp, kept }, savings }) => ({
      win: 0.98 * win,
      hp: hp - 1,
      kept: kept * savings - 1,
    })),
  };
  const loss = () => {
    const now = learner.errorsOf(near);
    const own = now.sides.map(({ hp, kept, estimate: { win } }, side) => {
      const wanted = near.targets[side].win;
      return (
        (hp ** 2 + kept ** 2) / 2 / noise - SETTINGS.odds * (wanted * Math.log(win) + (1 - wanted) * Math.log(1 - win))
      );
    });
    return 0.1 * (now.gap ** 2 / 2 / noise + SETTINGS.level * (own[0] + own[1]));
  };
  learner.addGradient(near, -1);
  for (const { name, start, rows, width } of Object.values(LAYERS)) {
    const slopes = learner.gradient.slice(start, start + rows.length * width);
    const steepest = slopes.reduce((best, slope, at) => (Math.abs(slope) > Math.abs(slopes[best]) ? at : best), 0);
    const weight = learner.floats[start + steepest];
    const [up, down] = [1e-3, -1e-3, 0].map((change) => {
      learner.floats[start + steepest] = weight + change;
      return loss();
    });
    expect((up - down) / 2e-3 / slopes[steepest], name).toBeCloseTo(1, 1);
  }
});

test("learning brings the error down", () => {
  const learner = newLearner();
  const error = () => examples.reduce((sum, example) => sum + Math.abs(learner.errorsOf(example).sides[0].hp), 0);
  const before = error();
  for (let step = 0; step < 150; step++)
    learner.learn(
      examples.slice(0, 400).filter((_, at) => at % 3 === step % 3),
      4e-3,
    );
  expect(error()).toBeLessThan(0.7 * before);
});

test("going on from a model keeps what the new fights say nothing of", () => {
  const learner = newLearner();
  learner.startFrom(learned().network);
  for (let step = 0; step < 200; step++) learner.learn([], 4e-3);
  const size = (floats) => floats.subarray(0, WEIGHT_COUNT).reduce((sum, weight) => sum + Math.abs(weight), 0);
  // Plain decay would have taken 6 % by now.
  expect(size(learner.floats) / size(learned().network.floats)).toBeCloseTo(1, 2);
});

test("a written model reads back to within its rounding", () => {
  const { network } = newLearner();
  const prices = new Map([["FIRE_POTION", 7.5]]);
  const ratings = new Map([["ANGER", 0.012]]);
  const read = openModel(JSON.parse(modelText({ network, prices, ratings }, addRows)));
  const weights = network.floats.subarray(0, WEIGHT_COUNT);
  const worst = weights.reduce((most, weight, at) => Math.max(most, Math.abs(weight - read.network.floats[at])), 0);
  expect(read).toMatchObject({ prices, ratings });
  // No first weight is above 0.25, and a byte has 127 steps each way.
  expect(worst).toBeLessThan(0.25 / 127);
});
