// The hardest states that the planner is promised to answer in time.
import { Game } from "../../relay/demo/game.ts";
import { CHARACTERS, cardIds, draw, roll } from "../../relay/game/index.ts";
import { throughSocket } from "../arena/arena.ts";
import { setupFor } from "../arena/fights.ts";
import { percentile } from "./process.ts";
import { DECISION_BUDGET, report } from "./report.ts";

const STATES = 200;
const FIVE = ["NIBBIT", "CHOMPER", "EXOSKELETON", "MYTE", "TOADPOLE"];

/** A late deck of `size` cards, with ten in hand, five energy and three potions. */
function crowded(seed, size) {
  const character = Object.keys(CHARACTERS)[seed % 5];
  const setup = setupFor(character, 2, FIVE, seed);
  const [dice, pool] = [{ seed }, cardIds(character, "common", "uncommon", "rare")];
  const deck = Array.from({ length: size }, (_, at) => setup.deck[at] ?? pool[roll(dice, pool.length)]);
  const { fight } = new Game({ ...setup, deck });
  draw(fight, 10);
  return Object.assign(fight, { energy: 5, stars: 6, potions: ["FIRE_POTION", "BLOCK_POTION", "SWIFT_POTION"] });
}

export async function benchCrowded(relay, bare) {
  console.log(`\nTen cards against five enemies, ${STATES} states each`);
  for (const size of [30, 400]) {
    const [times, bareTimes] = [[], []];
    for (let seed = 0; seed < STATES; seed++) {
      await throughSocket(relay.url, times)(crowded(seed, size), true);
      await throughSocket(bare.url, bareTimes)(crowded(seed, size), true);
    }
    report(`a deck of ${size}: p99`, percentile(times, 0.99), {
      unit: "ms",
      baseline: percentile(bareTimes, 0.99),
      most: DECISION_BUDGET.p99,
    });
  }
}
