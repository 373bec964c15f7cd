// Rebuilds the planner's model by self-play, on two threads. The same options give the same file.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { mix, roll, shuffled } from "../../relay/game/index.ts";
import { openModel } from "../../relay/planner/model/file.ts";
import { Network } from "../../relay/planner/model/network.ts";
import { ADD_ROWS, compile, GRADIENTS } from "./kernels.ts";
import { SETTINGS as LEARNING, Learner } from "./learner.ts";
import { roughPrices, triedPrices } from "./prices.ts";
import { selfPlay } from "./self-play.ts";
import { examplesOf } from "./targets.ts";
import { modelText } from "./write.ts";

/** In each round. The thread that learns plays fewer. */
const RUNS = { player: 11, learner: 9 };
/** How often each pair is learned from, on average. */
const REPEATS = 12;
/** Older pairs were played and judged by a weaker model, so only this share of all so far is kept. */
const FRESH = 0.75;
const PRICING_RUNS = { rough: 12, tried: 25 };
const RATE = 4e-3;
/** The last rounds only learn, so that the newest and best fights get their share. */
const CLOSING = { rounds: 40, repeats: 3 };

function player(kernel) {
  const network = new Network(kernel);
  const modelOf = ({ weights, prices }) => {
    network.floats.set(weights);
    return { network, prices };
  };
  return { modelOf, play: (order, runs, thread) => selfPlay(modelOf(order), runs, { seed: mix(order.seed, thread) }) };
}

async function train({ seed, rounds, out }) {
  const kernel = await compile(ADD_ROWS);
  const dice = { seed: Number(seed) };
  const learner = new Learner(kernel, await compile(GRADIENTS), dice);
  const here = player(kernel);
  const there = new Worker(new URL(import.meta.url), {
    workerData: kernel,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  let [records, fresh, played, prices] = [[], [], 0, new Map()];
  const began = Date.now();

  const modelNow = () => here.modelOf({ weights: learner.weights, prices });
  const learn = (fights, rate) => {
    const { network } = modelNow();
    const drawn = Array.from({ length: fights }, () => records[roll(dice, records.length)]);
    const examples = shuffled(
      dice,
      drawn.flatMap((record) => examplesOf(record, network)),
    );
    for (let end = LEARNING.batch; end <= examples.length; end += LEARNING.batch)
      learner.learn(examples.slice(end - LEARNING.batch, end), rate);
  };

  for (let round = 1; round <= rounds; round++) {
    const order = { weights: learner.weights, prices, seed: mix(Number(seed), round) };
    const reply = once(there, "message");
    there.postMessage(order);
    learn(REPEATS * fresh.length, RATE * (1 - (0.7 * round) / rounds));
    fresh = [here.play(order, RUNS.learner, 1), ...(await reply)].flat();
    played += fresh.length;
    records = [...records, ...fresh].slice(-Math.max(4 * fresh.length, Math.round(FRESH * played)));
    if (round % 20 > 0) continue;
    prices = roughPrices(modelNow(), PRICING_RUNS.rough, dice);
    console.log(`Round ${round} of ${rounds}: ${played} fights in ${Math.round((Date.now() - began) / 1000)} s.`);
  }
  for (let left = CLOSING.rounds; left > 0; left--)
    learn((CLOSING.repeats * records.length) / CLOSING.rounds, (0.3 * RATE * left) / CLOSING.rounds);
  // As it will be read, with its rounding.
  const model = openModel(JSON.parse(modelText(modelNow(), kernel)));
  writeFileSync(
    out,
    modelText({ ...modelNow(), prices: triedPrices(model, PRICING_RUNS.tried, { seed: Number(seed) }) }, kernel),
  );
  await there.terminate();
}

if (isMainThread) {
  const text = (value) => ({ type: "string", default: value });
  const options = { seed: text("1"), rounds: text("240"), out: text("relay/planner/model/learned.json") };
  const { values } = parseArgs({ options });
  await train({ ...values, rounds: Number(values.rounds) });
} else {
  const { play } = player(workerData);
  parentPort.on("message", (order) => parentPort.postMessage(play(order, RUNS.player, 2)));
}
