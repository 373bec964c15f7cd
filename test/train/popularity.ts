// Fits relay/planner/run/popularity.json to the card rewards of real runs, from the `.run` files below a folder.
// Solo wins are left out, so that `review` can be measured on them.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFinishedRun } from "../../relay/links/saves/finished.ts";
import { popularityOf, traitsOf } from "../../relay/planner/run/popularity.ts";
import { decisionsOf } from "../../relay/review/decisions.ts";
import { rebuild } from "../../relay/review/rebuild.ts";

const [ROUNDS, RATE] = [300, 0.4];
/** Draws each weight towards 0. Most cards were offered only a few times. */
const CAUTION = 2;

async function choicesIn(folder) {
  const choices = [];
  for (const name of readdirSync(folder, { recursive: true })
    .filter((one) => one.endsWith(".run"))
    .sort()) {
    const run = await readFinishedRun(join(folder, name)).catch((error) => console.error(error.message));
    if (run && (run.outcome !== "victory" || run.players > 1))
      choices.push(...decisionsOf(rebuild(run)).filter(({ kind }) => kind === "card_reward"));
  }
  return choices;
}

/** Makes the choices as likely as it can, by AdaGrad. Skipping scores 0. */
function fit(choices) {
  const [weights, squares] = [new Map(), new Map()];
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = new Map([...weights].map(([name, weight]) => [name, -CAUTION * weight]));
    for (const { run, decision, taken } of choices) {
      const odds = decision.options.map((card) => Math.exp(popularityOf(card, run, weights)));
      const total = odds.reduce((sum, one) => sum + one, 1);
      decision.options.forEach((card, at) => {
        for (const [name, size] of Object.entries(traitsOf(card, run)))
          slopes.set(name, (slopes.get(name) ?? 0) + size * (+(taken[0] === at) - odds[at] / total));
      });
    }
    for (const [name, slope] of slopes) {
      squares.set(name, (squares.get(name) ?? 1e-9) + slope ** 2);
      weights.set(name, (weights.get(name) ?? 0) + (RATE * slope) / Math.sqrt(squares.get(name)));
    }
  }
  return [...weights].map(([name, weight]) => [name, Number(weight.toFixed(1))]).filter(([, weight]) => weight !== 0);
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder with .run files in it.");
const choices = await choicesIn(folder);
const weights = Object.fromEntries(fit(choices).sort(([a], [b]) => (a < b ? -1 : 1)));
writeFileSync("relay/planner/run/popularity.json", `${JSON.stringify(weights, null, 2)}\n`);
console.log(`Fitted to ${choices.length} card rewards.`);
