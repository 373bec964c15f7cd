import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CARD_IDS,
  drink,
  drinks,
  endTurn,
  FIGHT_RELICS,
  inPlay,
  legalPlays,
  MONSTERS,
  newCard,
  POTIONS,
  playCard,
  SeededContext,
  shuffled,
  startTurn,
  withRef,
} from "../../../relay/game/index.ts";
import { chooseCards } from "../../../relay/planner/choose.ts";
import { afterTurn, matchPicks, step } from "../../../relay/planner/imagine.ts";
import { planTurn as planInFull } from "../../../relay/planner/plan.ts";
import { problemOf } from "../../../relay/planner/problem.ts";
import { searchFrom } from "../../../relay/planner/search.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { stage } from "../../support/fight.ts";

const planTurn = (fight, options) => planInFull(fight, { effort: 0.3, potions: "useful", ...options });

const IDS = CARD_IDS;
const BOTH_SIDES = ["STRENGTH", "VULNERABLE", "WEAK", "ARTIFACT", "INTANGIBLE", "THORNS", "PLATING", "DOOM"];
const OWN = [...new Set([...BOTH_SIDES, ...IDS.flatMap((id) => Object.keys(newCard(id).gains ?? {}))])];
const THEIRS = [
  ...new Set([
    ...BOTH_SIDES,
    ...IDS.flatMap((id) => Object.keys(newCard(id).applies ?? {})),
    ...[...MONSTERS.values()].flatMap((monster) => Object.keys(monster.powers ?? {})),
  ]),
];
const pile = (maxLength, ids = IDS) =>
  fc
    .array(fc.tuple(fc.constantFrom(...ids), fc.constantFrom("", "+")), { maxLength, size: "max" })
    .map((cards) => cards.map((card) => card.join("")).join(" "));
const powers = (table) => fc.dictionary(fc.constantFrom(...table), fc.integer({ min: 1, max: 4 }), { maxKeys: 3 });
const setups = ({ handSize = 6, enemyHp = 60, ids } = {}) =>
  fc.record({
    hand: pile(handSize, ids),
    draw: pile(8),
    discard: pile(4),
    hp: fc.integer({ min: 1, max: 80 }),
    energy: fc.nat(5),
    stars: fc.nat(6),
    ostyHp: fc.nat(6),
    orbs: fc.constantFrom("", "LIGHTNING", "FROST DARK GLASS"),
    powers: powers(OWN),
    potions: fc.array(fc.constantFrom(...POTIONS.keys()), { maxLength: 2 }),
    relics: fc.array(fc.constantFrom(...FIGHT_RELICS.keys()), { maxLength: 3 }).map((ids) => ids.join(" ")),
    enemies: fc.array(
      fc.record({ hp: fc.integer({ min: 1, max: enemyHp }), attack: fc.nat(15), powers: powers(THEIRS) }),
      { minLength: 1, maxLength: 3 },
    ),
  });
const holds = (arbitraries, property, numRuns = 300) =>
  fc.assert(fc.property(...arbitraries, property), { seed: 2026, numRuns });

/** A fight with luck of its own, in which a move is made with the picks that a plan has settled. */
function playing(fight, seed) {
  let picks;
  const choose = (state, question) => {
    const planned = picks && matchPicks(question, picks);
    picks = undefined;
    return planned ?? chooseCards(state, question);
  };
  const real = inPlay(fight, new SeededContext(seed, choose));
  const make = (action, { selection }) => {
    picks = selection?.picks;
    if (action.type === "play") playCard(real, action);
    else drink(real, action);
  };
  return { real, make };
}

test("a potion that is not allowed is never a step", () => {
  holds([setups(), fc.constantFrom("never", "lethal", "useful")], (setup, potions) => {
    const reserved = potions === "never" ? [] : [...POTIONS.keys()];
    expect(planTurn(stage(setup), { potions, reserved }).steps.filter(({ potion }) => potion)).toEqual([]);
  });
});

test("every command is legal, and planning leaves the fight as it was", () => {
  holds([setups()], (setup) => {
    const fight = stage(setup);
    const { command } = planTurn(fight);
    expect([...legalPlays(fight), ...drinks(fight), { type: "endTurn" }]).toContainEqual(command);
    expect(fight).toEqual(stage(setup));
  });
});

test("no plan depends on the order of the draw pile, or on how cards are numbered", () => {
  holds([setups(), fc.integer()], (setup, seed) => {
    const fight = stage(setup);
    const renumbered = (pile) => pile.map((card) => withRef(card, 500 - card.ref));
    const [hand, draw, discard] = [fight.hand, shuffled({ seed }, fight.draw), fight.discard].map(renumbered);
    expect(planTurn({ ...fight, hand, draw, discard, arrivals: 77 })).toEqual(planTurn(fight));
  });
});

test("a kill that is called certain kills, however chance falls", () => {
  let claims = 0;
  holds(
    [setups({ enemyHp: 14 }), fc.integer()],
    (setup, seed) => {
      const fight = stage(setup);
      const { forecast } = planTurn(fight);
      if (!forecast.wins || !forecast.certain) return;
      claims++;
      const { real, make } = playing(fight, seed);
      for (
        let plan = planTurn(fight);
        plan.command.type !== "endTurn";
        plan = planTurn(seenFight(real), { previous: plan })
      )
        make(plan.command, plan.course.moves[0]);
      endTurn(real);
      expect(real.phase).toBe("won");
    },
    1000,
  );
  expect(claims).toBeGreaterThan(100);
});

test("a forecast that is called certain comes true, however chance falls", () => {
  let claims = 0;
  holds(
    [setups(), fc.integer()],
    (setup, seed) => {
      const fight = stage(setup);
      const { forecast, steps, course } = planTurn(fight);
      const isBrought = ({ handIndex, potion }) => handIndex === undefined && !potion;
      if (!forecast.certain || forecast.wins || steps.some(isBrought)) return;
      claims++;
      const { real, make } = playing(fight, seed);
      steps.forEach(({ handIndex, targetIndex: target = -1, potion }, at) => {
        const card = real.hand.findIndex(({ ref }) => ref === fight.hand[handIndex]?.ref);
        make(potion ? course.moves[at].action : { type: "play", card, target }, course.moves[at]);
      });
      const { block } = real.player;
      endTurn(real);
      expect({ block, hpLost: Math.max(0, fight.player.hp - real.player.hp), dies: real.phase === "lost" }).toEqual({
        block: forecast.block,
        hpLost: forecast.revives ? expect.any(Number) : forecast.hpLost,
        dies: forecast.dies,
      });
    },
    600,
  );
  expect(claims).toBeGreaterThan(100);
});

test("on small hands the search equals brute force", () => {
  const bruteForce = (fight, value, depth) =>
    Math.max(
      value(fight),
      ...(depth < 6 ? legalPlays(fight) : []).map((play) => bruteForce(step(fight, play), value, depth + 1)),
    );
  let compared = 0;
  holds([setups({ handSize: 4 })], (setup) => {
    const { start: fight, value: worthOf, limits } = problemOf(stage(setup), {}, () => false);
    let comparable = true;
    const value = (state) => {
      // Merging keeps one throw of the dice for each state, and brute force would pick the luckiest.
      comparable &&= !afterTurn(state).context.chanced && state.thisTurn.cards < 6;
      return worthOf(state);
    };
    const expected = bruteForce(fight, value, 0);
    if (!comparable) return;
    compared++;
    expect(searchFrom(fight, { ...limits, answers: 1, budget: 1e6, value }).best).toBeCloseTo(expected, 1);
  });
  expect(compared).toBeGreaterThan(100);
});

test("any card can be played in any fight, and leaves whole numbers behind", () => {
  const crowded = fc.sample(setups(), { seed: 2026, numRuns: 2 * IDS.length });
  crowded.forEach((setup, at) => {
    const name = IDS[at % IDS.length] + (at < IDS.length ? "" : "+");
    const staged = stage({ ...setup, hand: `${name} ${setup.hand}`, energy: 12, stars: 9 });
    const fight = inPlay(staged, new SeededContext(at, chooseCards));
    for (const play of legalPlays(fight)
      .filter(({ card }) => card === 0)
      .slice(0, 1))
      playCard(fight, play);
    endTurn(fight);
    startTurn(fight);
    const amounts = [fight.player, ...fight.enemies].flatMap(({ hp, block }) => [hp, block]);
    const faults = [...amounts, fight.energy, fight.stars, fight.ostyHp, 10 - fight.hand.length].filter(
      (n) => !Number.isInteger(n) || n < 0,
    );
    expect(faults, name).toEqual([]);
  });
});
