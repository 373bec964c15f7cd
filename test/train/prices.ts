// What each potion would be worth later.
import { CHARACTERS, isOver, POTIONS, potionIds, startTurn } from "../../relay/game/index.ts";
import { withLuck } from "../../relay/planner/imagine.ts";
import { searchFrom } from "../../relay/planner/search.ts";
import { judge, turnValue } from "../../relay/planner/value.ts";
import { fightsOfRun } from "./runs.ts";
import { opening, playTurn, SETTINGS, stakesOf } from "./self-play.ts";

const LEAST_PRICE = 1;
const MOST_TURNS = 15;

const POOLS = new Map(
  Object.keys(CHARACTERS).map((name) => [
    name,
    ["common", "uncommon", "rare"].flatMap((rarity) => potionIds(name, rarity)),
  ]),
);
const isForOthers = (id, character) =>
  !POOLS.get(character).includes(id) && [...POOLS.values()].some((pool) => pool.includes(id));

/** `gainsIn` is given a fight's start, with no potions, and gives a function for what one adds to it. */
function pricesBy(gainsIn, model, fights, quantile) {
  const gains = new Map([...POTIONS.keys()].map((id) => [id, []]));
  for (const [seed, { climber, encounter }] of fights.entries()) {
    const start = opening({ ...climber, potions: [] }, encounter, seed);
    const gainOf = gainsIn(start, { ...stakesOf(start, model, 0), isLastFight: true });
    for (const [id, list] of gains) if (!isForOthers(id, climber.character)) list.push(gainOf(id));
  }
  const priceOf = (list) => Math.max(LEAST_PRICE, list.sort((a, b) => a - b)[Math.floor(quantile * list.length)] ?? 0);
  return new Map([...gains].map(([id, list]) => [id, Number(priceOf(list).toFixed(1))]));
}

const fightsOf = (runs, model, dice) => Array.from({ length: runs }, () => fightsOfRun(model, dice)).flat();

const gainOfHolding = (start, stakes) => (id) =>
  judge({ ...start, potions: [id] }, stakes).worth - judge(start, stakes).worth;

/** For self-play, by the model's word on holding each. They are low, so potions get drunk and their effects learned. */
export const roughPrices = (model, runs, dice) => pricesBy(gainOfHolding, model, fightsOf(runs, model, dice), 0.6);

function bestTurnsGain(start, stakes) {
  const value = (state) => turnValue(state, { ...stakes, mayDrink: () => false });
  const options = { budget: 1.5 * SETTINGS.budget, answers: 3, mayDrink: () => true, value };
  const bestWith = (fight, potions) => searchFrom(Object.assign(withLuck(fight, 1), { potions }), options).best;
  const turns = [];
  for (let before = start; !isOver(before) && turns.length < MOST_TURNS; ) {
    const fight = withLuck(before, before.context.seed);
    startTurn(fight);
    turns.push({ fight, without: bestWith(fight, []) });
    before = playTurn(before, stakes, SETTINGS.budget);
  }
  return (id) => Math.max(0, ...turns.map(({ fight, without }) => bestWith(fight, [id]) - without));
}

/** A potion that is kept goes to an elite or a boss. Its price is what it adds to the median one, in its best turn. */
export function triedPrices(model, runs, dice) {
  const hard = fightsOf(runs, model, dice).filter(({ encounter }) => encounter.room !== "monster");
  return pricesBy(bestTurnsGain, model, hard, 0.5);
}
