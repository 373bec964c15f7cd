// Plays a share of some whole runs with the planner, on our own engine, and prints the results as JSON.
import { CHARACTERS, isOver, mix } from "../../relay/game/index.ts";
import { answer, decisionOf, encounterOf, finishFight, legalAnswers, newRun } from "../../relay/game/run/index.ts";
import { POPULARITY_WEIGHTS } from "../../relay/planner/run/advice.ts";
import { adviseRun } from "../../relay/planner/run/advise.ts";
import { playPlanned } from "../support/planned-fight.ts";

/** Training and tuning draw other seeds. */
const FIRST_SEED = 900_000;

function play(state) {
  const times = { screens: [], fights: [] };
  for (let previous; !state.outcome; ) {
    const { run, seed } = state;
    const decision = decisionOf(state);
    if (decision) {
      const began = performance.now();
      const { advice, context } = adviseRun(run, decision, { previous, popularityWeight: POPULARITY_WEIGHTS.planner });
      if (decision.kind !== "rewards" && advice.ranking.length > 1) times.screens.push(performance.now() - began);
      previous = context;
      answer(state, advice.move ?? legalAnswers(state)[0]);
    } else {
      const options = { potions: "useful", floor: run.floor };
      const heard = (_plan, _fight, ms) => times.fights.push(ms);
      const fight = playPlanned(run, encounterOf(state), mix(seed, run.floor), options, heard);
      finishFight(state, isOver(fight) ? fight : { ...fight, phase: "lost" });
    }
  }
  const { character, floor, act } = state.run;
  return { character, floor, act, won: state.outcome === "won", times };
}

const [ascension, each, part, parts] = process.argv.slice(2).map(Number);
const cast = Object.keys(CHARACTERS);
const runs = Array.from({ length: each * cast.length }, (_, at) => at).filter((at) => at % parts === part);
console.log(JSON.stringify(runs.map((at) => play(newRun(cast[at % cast.length], ascension, FIRST_SEED + at)))));
