// Plays a whole fight with the planner on our own engine, with no link between.
import { act, beforeFight, copyFight, isOver, SeededContext, startFight } from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { planTurn } from "../../relay/planner/plan.ts";
import { seenFight } from "../../relay/planner/seen.ts";
import { answerSelection } from "../../relay/planner/selection.ts";

const [MOST_TURNS, MOST_MOVES_A_TURN] = [60, 100];

/** `heard` is told of each plan, with the state that it was for and the CPU time that it took. */
export function playPlanned(climber, encounter, seed, options, heard = () => {}) {
  let [previous, before] = [];
  const choose = (state, question) => {
    if (!before) return chooseCards(state, question);
    const shown = question.options.map(({ id, upgraded }) => ({ id, upgraded }));
    const screen = { ...question, options: shown, fight: before, command: previous.command };
    return answerSelection(screen, { ...options, previous }).map((at) => question.options[at]);
  };
  const fight = startFight(beforeFight(climber, encounter.room), encounter, new SeededContext(seed, choose));
  while (!isOver(fight) && fight.turn <= MOST_TURNS) {
    before = copyFight(fight);
    const began = process.cpuUsage();
    previous = planTurn(seenFight(before), { ...options, previous });
    const { user, system } = process.cpuUsage(began);
    heard(previous, before, (user + system) / 1000);
    act(fight, fight.thisTurn.cards < MOST_MOVES_A_TURN ? previous.command : { type: "endTurn" });
  }
  return fight;
}
