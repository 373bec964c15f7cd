// Whole fights a second on one core. It is bundled and run in a process of its own, as the product is.

import { beforeFight, isOver, SeededContext, startFight } from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { realFights } from "../support/real-fights.ts";
import { rollOut } from "../support/rollout.ts";

const ROUNDS = 9;
const fights = realFights(process.argv[2]).map(({ climber, encounter }) => ({
  before: beforeFight(climber, encounter.room),
  encounter,
}));
const totals = { fights: 0, won: 0, unfinished: 0, turns: 0, cards: 0 };

function play({ before, encounter }, seed) {
  const fight = startFight(before, encounter, new SeededContext(seed, chooseCards));
  rollOut(fight);
  totals.fights++;
  totals.won += Number(fight.phase === "won");
  totals.unfinished += Number(!isOver(fight));
  totals.turns += fight.turn;
  totals.cards += fight.thisCombat.cards;
}

/** The median round, by this process's CPU time. */
function perSecond(work) {
  const rates = Array.from({ length: ROUNDS }, (_, round) => {
    const began = process.cpuUsage();
    for (const [at, fight] of fights.entries()) work(fight, round * fights.length + at);
    const { user, system } = process.cpuUsage(began);
    return (1e6 * fights.length) / (user + system);
  });
  return rates.sort((a, b) => a - b)[ROUNDS >> 1];
}

console.log(
  JSON.stringify({ played: perSecond(play), cloned: perSecond(({ before }) => structuredClone(before)), ...totals }),
);
