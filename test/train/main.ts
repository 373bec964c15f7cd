// Rebuilds the planner's model by self-play, on two threads. The same options give the same file.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { mix, roll, shuffled } from "../../relay/game/index.ts";
import { openModel } from "../../relay/planner/model/file.ts";
import { Network } from "../../relay/planner/model/network.ts";
import { ADD_ROWS, compile, GRADIENTS } from "./kernels.ts";
import { SETTINGS as LEARNING, Learner } from "./learner.ts";
import { roughPrices, triedPrices } from "./prices.ts";
import { ratingsOf } from "./ratings.ts";
import { selfPlay } from "./self-play.ts";
import { examplesOf } from "./targets.ts";
import { modelText } from "./write.ts";

/** In each round. The thread that learns plays fewer. */
const RUNS = { player: 9, learner: 7 };
/** How often each pair is learned from, on average. */
const REPEATS = 12;
/** Older pairs were played and judged by a weaker model, so only this share of all so far is kept. */
const FRESH = 0.75;
const PRICING_RUNS = { rough: 5, tried: 20 };
/** For each character. */
const RATING_RUNS = { rough: 1, last: 6 };
const RATES = { afresh: 4e-3, goingOn: 2e-3 };
/** The last rounds only learn, so that the newest and best fights get their share. */
const CLOSING = { rounds: 40, repeats: 3 };

function player(kernel) {
  const network = new Network(kernel);
  const modelOf = ({ weights, prices, ratings }) => {
    network.floats.set(weights);
    return { network, prices, ratings };
  };
  return { modelOf, play: (order, runs, thread) => selfPlay(modelOf(order), runs, { seed: mix(order.seed, thread) }) };
}

const readModel = (path) => openModel(JSON.parse(readFileSync(path, "utf8")));

/** Models that went on from one another err differently, so their mean plays better than each. */
const meanOf = (weights, others) =>
  weights.map(
    (weight, at) => others.reduce((sum, { network }) => sum + network.floats[at], weight) / (others.length + 1),
  );

async function train({ seed, rounds, out, from, with: others }) {
  const kernel = await compile(ADD_ROWS);
  const dice = { seed: Number(seed) };
  const learner = new Learner(kernel, await compile(GRADIENTS), dice);
  const here = player(kernel);
  const there = new Worker(new URL(import.meta.url), {
    workerData: kernel,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const earlier = from && readModel(from);
  const relatives = others.map(readModel);
  if (earlier) learner.startFrom(earlier.network);
  const rate = earlier ? RATES.goingOn : RATES.afresh;
  let [records, fresh, played] = [[], [], 0];
  let { prices = new Map(), ratings = new Map() } = earlier;
  let isStopped = false;
  process.once("SIGINT", () => {
    isStopped = true;
    console.log("Finishing with the fights played so far. Press Ctrl+C again to lose them.");
  });
  const began = Date.now();

  const modelNow = () => here.modelOf({ weights: learner.weights, prices, ratings });
  const learn = (fights, speed) => {
    const { network } = modelNow();
    const drawn = Array.from({ length: fights }, () => records[roll(dice, records.length)]);
    const examples = shuffled(
      dice,
      drawn.flatMap((record) => examplesOf(record, network)),
    );
    for (let end = LEARNING.batch; end <= examples.length; end += LEARNING.batch)
      learner.learn(examples.slice(end - LEARNING.batch, end), speed);
  };

  for (let round = 1; round <= rounds && !isStopped; round++) {
    if (round % 20 === (earlier ? 1 : 0)) {
      prices = roughPrices(modelNow(), PRICING_RUNS.rough, dice);
      ratings = ratingsOf(modelNow(), RATING_RUNS.rough, dice);
    }
    const order = { weights: learner.weights, prices, ratings, seed: mix(Number(seed), round) };
    const reply = once(there, "message");
    there.postMessage(order);
    // The first few fights would be learned by heart.
    learn(Math.min(REPEATS, round / 2) * fresh.length, rate * (1 - (0.7 * round) / rounds));
    fresh = [here.play(order, RUNS.learner, 1), ...(await reply)].flat();
    played += fresh.length;
    records = [...records, ...fresh].slice(-Math.max(4 * fresh.length, Math.round(FRESH * played)));
    if (round % 20 > 0) continue;
    console.log(`Round ${round} of ${rounds}: ${played} fights in ${Math.round((Date.now() - began) / 1000)} s.`);
  }
  for (let left = CLOSING.rounds; left > 0; left--)
    learn((CLOSING.repeats * records.length) / CLOSING.rounds, (0.3 * rate * left) / CLOSING.rounds);
  const last = here.modelOf({ weights: meanOf(learner.weights, relatives), prices, ratings });
  // As it will be read, with its rounding.
  const model = openModel(JSON.parse(modelText(last, kernel)));
  model.prices = triedPrices(model, PRICING_RUNS.tried, dice);
  model.ratings = ratingsOf(model, RATING_RUNS.last, dice);
  writeFileSync(out, modelText(model, kernel));
  await there.terminate();
}

if (isMainThread) {
  const text = (value) => ({ type: "string", default: value });
  const options = {
    seed: text("1"),
    rounds: text("240"),
    out: text("relay/planner/model/learned.json"),
    from: text(""),
  };
  const { values } = parseArgs({ options: { ...options, with: { type: "string", multiple: true, default: [] } } });
  await train({ ...values, rounds: Number(values.rounds) });
} else {
  const { play } = player(workerData);
  parentPort.on("message", (order) => parentPort.postMessage(play(order, RUNS.player, 2)));
}
