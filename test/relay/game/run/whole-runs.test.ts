import { describe, expect, test } from "vitest";
import { CHARACTERS, POTIONS, RELICS, rarityOf } from "../../../../relay/game/index.ts";
import {
  answer,
  copyState,
  decisionOf,
  EVENTS,
  encounterOf,
  legalAnswers,
  newRun,
  type RunState,
  resumeRun,
} from "../../../../relay/game/run/index.ts";
import { playOn } from "../../../support/run.ts";

const MOST_MOVES = 2000;
const STARTS = Object.keys(CHARACTERS).flatMap((character) =>
  [0, 10].map((ascension) => [character, ascension] as const),
);

/** What is wrong with the state, if anything. */
function faultOf(state: RunState): string | undefined {
  const { hp, maxHp, gold, potions, potionSlots, deck, relics } = state.run;
  const decision = decisionOf(state);
  const rules = {
    "stands at one thing": [decision, encounterOf(state), state.outcome].filter(Boolean).length === 1,
    "has an answer": !decision || legalAnswers(state).length > 0,
    "can answer every option": !decision || decision.options.every((_option, at) => legalAnswers(state).includes(at)),
    "has whole numbers": [hp, maxHp, gold].every((n) => Number.isInteger(n) && n >= 0),
    "is alive, within max HP": hp <= maxHp && (hp > 0 || state.outcome === "lost"),
    "has room for its potions": potions.length <= potionSlots,
    "holds known things":
      potions.every((id) => POTIONS.has(id)) &&
      deck.every(({ id }) => rarityOf(id)) &&
      relics.every(({ id }) => RELICS.has(id)),
    "holds no relic twice": relics.every(
      ({ id }, at) => id === "CIRCLET" || relics.findIndex((other) => other.id === id) === at,
    ),
  };
  return Object.entries(rules).find(([, holds]) => !holds)?.[0];
}

function play(
  character: string,
  ascension: number,
  seed: number,
  immortal: boolean,
  each = (state: RunState) => state,
) {
  let state = newRun(character, ascension, seed);
  const dice = { seed };
  for (let moves = 0; !state.outcome; moves++) {
    // Of whole runs, only the first few play their fights out.
    playOn(state, dice, immortal, immortal && seed >= STARTS.length);
    const fault = moves < MOST_MOVES ? faultOf(state) : "ends";
    if (fault)
      throw new Error(`${character}, Ascension ${ascension}, seed ${seed}, floor ${state.run.floor} fails: ${fault}`);
    state = each(state);
  }
  return state;
}

describe("random runs", () => {
  test.each(STARTS)("%s at Ascension %i plays to an end", (character, ascension) => {
    for (let seed = 0; seed < 5; seed++) expect(play(character, ascension, seed, false).outcome).toMatch(/won|lost/);
  });

  test("a player who cannot die meets every event, and wins on the last floor", { timeout: 60_000 }, () => {
    const unseen = new Set(EVENTS.keys());
    let seed = 0;
    while (seed < 4 * STARTS.length || (unseen.size > 1 && seed < 400))
      for (const [character, ascension] of STARTS) {
        const { outcome, run, eventsSeen } = play(character, ascension, seed++, true);
        const longerPath = run.relics.some(({ id }) => id === "GOLDEN_COMPASS") ? 2 : 0;
        expect([seed, outcome, run.floor, run.bosses]).toEqual([
          seed,
          "won",
          (ascension === 10 ? 49 : 48) + longerPath,
          [],
        ]);
        for (const id of eventsSeen) unseen.delete(id);
      }
    // That one only closes a run that has been won.
    expect([...unseen]).toEqual(["THE_ARCHITECT"]);
  });

  test.each(STARTS)("%s at Ascension %i plays alike from one seed, through JSON", (character, ascension) => {
    const straight = play(character, ascension, 17, true);
    expect(play(character, ascension, 17, true, (state) => JSON.parse(JSON.stringify(state)))).toEqual(straight);
    expect(play(character, ascension, 18, true).run).not.toEqual(straight.run);
  });

  test.each(Object.keys(CHARACTERS))(
    "%s: playing on a copy, or on the bare run, leaves the state as it was",
    (character) => {
      play(character, 10, 13, true, (state) => {
        if (state.outcome) return state;
        const was = JSON.stringify(state);
        playOn(copyState(state), { seed: 1 }, true, true);
        const decision = decisionOf(state);
        if (decision) {
          const resumed = resumeRun(state.run, 5, decision);
          expect(legalAnswers(resumed), JSON.stringify(decision)).toEqual(legalAnswers(state));
          for (const given of legalAnswers(resumed).slice(-2))
            expect(faultOf(answer(copyState(resumed), given))).toBeUndefined();
        }
        expect(JSON.stringify(state) === was).toBe(true);
        return state;
      });
    },
  );
});
