// Plays a whole run on our own engine, with the planner's advice on every screen and no link between.
import { answer, decisionOf, encounterOf, finishFight, legalAnswers } from "../../relay/game/run/index.ts";
import { adviseRun } from "../../relay/planner/run/advise.ts";

/** `play` gives the state's fight, once it is over. `heard` is told of each piece of advice and the time that it took. */
export function playAdvised(state, play, wishes = {}, heard = () => {}) {
  for (let previous; !state.outcome; ) {
    const decision = decisionOf(state);
    if (!decision) {
      finishFight(state, play(state, encounterOf(state)));
      continue;
    }
    const began = performance.now();
    const { advice, context } = adviseRun(state.run, decision, { ...wishes, previous });
    heard(advice, decision, state.run, performance.now() - began);
    previous = context;
    answer(state, advice.move ?? legalAnswers(state)[0]);
  }
  return state;
}
