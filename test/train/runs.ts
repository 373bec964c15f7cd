// The fights to train on: those that simulated runs come to, at every Ascension, with decks that the model itself drafts.
import { CHARACTERS, randomPotion, roll } from "../../relay/game/index.ts";
import {
  answer,
  copyState,
  decisionOf,
  encounterOf,
  LAST_ACT,
  legalAnswers,
  MOST_ASCENSION,
  newRun,
} from "../../relay/game/run/index.ts";
import { weighScreen } from "../../relay/planner/run/advise.ts";
import { dangerTo } from "../../relay/planner/run/danger.ts";
import { findsOf, grown } from "../../relay/planner/run/growth.ts";
import { winFight } from "../../relay/planner/run/income.ts";
import { actOf, bossFloor, encountersOf, firstFloor } from "../../relay/planner/run/stage.ts";

export const oneOf = (dice, items) => items[roll(dice, items.length)];
export const happens = (dice, chance) => roll(dice, 1000) < 1000 * chance;

const MOST_STEPS = 1000;
const EFFORT = 0.15;
/** How far a run's choices are blurred, as a share of the damage to come. Every card must get its turn. */
const WHIMS = [0, 0.01, 0.03, 0.06];
/** Many runs draft much as people do, so that the model knows such decks too. */
const POPULARITY_WEIGHTS = [0, 0.04, 0.1, 0.2, 0.4];
/** The chance, at each fight, of adding one that the planner would imagine from there. */
const IMAGINED = 0.2;
/** No run ends early, and none limps through a whole act. */
const LEAST_HEALTH = 0.35;

/** The planner's answer, blurred by the whim. */
function decide(state, wishes, whim, dice) {
  const [decision, legal] = [decisionOf(state), legalAnswers(state)];
  if (legal.length === 1 || decision.kind === "rewards") return legal[0];
  // One usual path is weighed much faster than a map.
  const run = decision.kind === "map" ? state.run : { ...state.run, map: undefined };
  const { weighed, outlook } = weighScreen(run, decision, wishes);
  const open = weighed.filter(({ bar }) => !bar);
  const worths = open.map(({ worth }) => worth + (outlook.defenceWorth.now * whim * roll(dice, 1000)) / 1000);
  const { answer: given = legal[0] } = open[worths.indexOf(Math.max(...worths))] ?? {};
  return given;
}

/** A run's HP and potions are spread over all that may occur. */
function climberFrom(run, dice) {
  const potions = Array.from({ length: oneOf(dice, [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3]) }, () =>
    randomPotion(run.character, (sides) => roll(dice, sides)),
  );
  const share = 0.1 + 0.95 * Math.sqrt(roll(dice, 1000) / 1000);
  return {
    ...run,
    hp: Math.max(1, Math.min(run.maxHp, Math.round(share * run.maxHp))),
    potions: potions.map((id) => (happens(dice, 0.1) && oneOf(dice, run.potions)) || id),
    potionSlots: Math.max(run.potionSlots, potions.length),
  };
}

function imaginedFight(run, model, dice) {
  const act = run.act + roll(dice, LAST_ACT + 1 - run.act);
  const pool = oneOf(dice, ["normal", "normal", "elite", "boss"]);
  const floor = pool === "boss" ? bossFloor(act) : firstFloor(act) + 4 + roll(dice, 10);
  return {
    run: { ...grown(run, findsOf(run, run.floor, model, dice), run.floor, floor), act },
    encounter: oneOf(dice, encountersOf(actOf(act).ids, pool)),
  };
}

/** Every fight of one run. Each is taken to be won, at the cost that the model expects. */
export function fightsOfRun(model, dice, character = oneOf(dice, Object.keys(CHARACTERS))) {
  const state = newRun(character, roll(dice, MOST_ASCENSION + 1), roll(dice, 2 ** 30));
  const [whim, popularityWeight] = [oneOf(dice, WHIMS), oneOf(dice, POPULARITY_WEIGHTS)];
  const fights = [];
  for (let steps = 0; !state.outcome && steps < MOST_STEPS; steps++) {
    const encounter = encounterOf(state);
    if (!encounter) {
      answer(state, decide(state, { model, effort: EFFORT, popularityWeight }, whim, dice));
      continue;
    }
    const { run } = copyState(state);
    fights.push({ run, encounter }, ...(happens(dice, IMAGINED) ? [imaginedFight(run, model, dice)] : []));
    const left = run.hp - dangerTo(run, model)(encounter, steps);
    if (encounter.room !== "monster") state.run.potions.pop();
    winFight(state, Math.round(Math.min(run.maxHp, Math.max(LEAST_HEALTH * run.maxHp, left))));
  }
  return fights.map(({ run, encounter }) => ({ climber: climberFrom(run, dice), encounter }));
}
