// Playing a run. Each function changes the state in place, and runs on to the next decision, the next fight or the end.
import { CHARACTERS, startingDeck } from "../characters.ts";
import { ENCOUNTERS, type ListedEncounter } from "../encounters.ts";
import { type Chooser, type FightInPlay, SeededContext } from "../fight/context.ts";
import { beforeFight, startFight } from "../fight/start.ts";
import { type Fight, isOver } from "../fight/state.ts";
import { mix } from "../hash.ts";
import { advance } from "./advance.ts";
import { afterFight } from "./fights.ts";
import { RUN_POTIONS } from "./potions.ts";
import type { Answer, Decision, Run } from "./run.ts";
import { newState, type RunState } from "./state.ts";
import type { Change, StepOf, Steps } from "./steps.ts";

export const MOST_ASCENSION = 10;
/** The Ascension from which each holds. */
const [TIGHT_BELT, BANE] = [4, 5];

export function newRun(character: string, ascension: number, seed: number): RunState {
  const start = Object.hasOwn(CHARACTERS, character) && CHARACTERS[character];
  if (!start) throw new Error(`${character} is not a known character.`);
  if (!Number.isInteger(ascension) || ascension < 0 || ascension > MOST_ASCENSION)
    throw new Error(`Ascension goes from 0 to ${MOST_ASCENSION}, so it cannot be ${ascension}.`);
  if (!Number.isInteger(seed)) throw new Error(`A seed is a whole number, so it cannot be ${seed}.`);
  const deck = [...startingDeck(character), ...(ascension >= BANE ? ["ASCENDERS_BANE"] : [])];
  const run: Run = {
    // The first Ancient's healing gives the starting HP.
    ...{ character, ascension, act: 1, floor: 0, hp: 0, maxHp: start.hp, gold: 99, bosses: [] },
    ...{ relics: [{ id: start.relic }], potions: [], potionSlots: ascension >= TIGHT_BELT ? 2 : 3 },
    deck: deck.map((id) => ({ id, upgraded: false })),
  };
  return advance(newState(run, seed), [{ do: "act", act: 1 }]);
}

const questionOf = ({ steps: [step] }: RunState): StepOf<"ask"> | undefined => (step?.do === "ask" ? step : undefined);

export const decisionOf = (state: RunState): Decision | undefined => questionOf(state)?.decision;

/** What the open selection does to each card of the deck that is picked. */
export function changeOf(state: RunState): Change | undefined {
  const [step] = questionOf(state)?.answers.find(Boolean) ?? [];
  return step?.do === "change" && step.picked ? step.change : undefined;
}

/** The fight that is to be played now. */
export const encounterOf = ({ steps: [step] }: RunState): ListedEncounter | undefined =>
  step?.do === "fight" ? ENCOUNTERS.get(step.encounter) : undefined;

export function legalAnswers(state: RunState): Answer[] {
  const question = questionOf(state);
  if (!question) return [];
  const positions = question.answers.flatMap((steps, at) => (steps ? [at] : []));
  return question.decision.canLeave ? [...positions, "leave"] : positions;
}

function replaceStep(state: RunState, steps: Steps): RunState {
  state.steps.shift();
  return advance(state, steps);
}

export function answer(state: RunState, given: Answer): RunState {
  const question = questionOf(state);
  if (!question) throw new Error("The run is not at a decision.");
  const { decision, answers, leave = [] } = question;
  const steps = given === "leave" ? decision.canLeave && leave : Number.isInteger(given) && answers[given];
  if (!steps)
    throw new Error(
      `${given} is not an answer to this ${decision.kind} screen, which takes: ${legalAnswers(state).join(", ")}.`,
    );
  return replaceStep(state, steps);
}

/** The state is not changed. Play the fight, then hand it to `finishFight`. */
export function beginFight(state: RunState, choose: Chooser): FightInPlay<SeededContext> {
  const encounter = encounterOf(state);
  if (!encounter) throw new Error("The run is not at a fight.");
  const context = new SeededContext(mix(state.seed, state.run.floor), choose);
  return startFight(beforeFight(state.run, encounter.room), encounter, context);
}

export function finishFight(state: RunState, fight: Fight): RunState {
  const [step] = state.steps;
  if (step?.do !== "fight") throw new Error("The run is not at a fight.");
  if (!isOver(fight)) throw new Error("The fight is not over.");
  return replaceStep(state, afterFight(state, fight, step));
}

/** An event that asks for a potion lets none be used or dropped. */
function questionWithBelt(state: RunState, id: string): StepOf<"ask"> | undefined {
  const question = questionOf(state);
  const wanted =
    question?.decision.kind === "event" && question.answers.flat().some((step) => step?.do === "losePotion");
  return !wanted && state.run.potions.includes(id) ? question : undefined;
}

/** Those that can be used at this decision. */
export const usablePotions = (state: RunState): string[] =>
  state.run.potions.filter((id) => {
    const question = questionWithBelt(state, id);
    return question && RUN_POTIONS[id]?.(state, question.again);
  });

export function usePotion(state: RunState, id: string): RunState {
  const question = questionWithBelt(state, id);
  const use = question && RUN_POTIONS[id]?.(state, question.again);
  if (!use) throw new Error(`${id} cannot be used here.`);
  return replaceStep(state, [
    { do: "losePotion", id },
    ...use.does,
    ...(use.endsScreen ? [] : [question.again ?? question]),
  ]);
}

export function dropPotion(state: RunState, id: string): RunState {
  const question = questionWithBelt(state, id);
  if (!question) throw new Error(`${id} cannot be dropped here.`);
  return replaceStep(state, [{ do: "losePotion", id }, question.again ?? question]);
}
