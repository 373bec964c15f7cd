import fc from "fast-check";
import { expect, test } from "vitest";
import { copyFight, endTurn, legalPlays, playCard, RELICS, shuffled, startTurn } from "../../../relay/game/index.ts";
import { horizonOf } from "../../../relay/planner/outlook.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { search } from "../../../relay/planner/search.ts";
import { turnValue } from "../../../relay/planner/value.ts";
import { WEIGHTS } from "../../../relay/planner/weights.ts";
import { stage } from "../../support/fight.ts";

const IDS = Object.values(pools()).flatMap(Object.keys);
const pile = (maxLength, ids = IDS) =>
  fc
    .array(fc.tuple(fc.constantFrom(...ids), fc.constantFrom("", "+")), { maxLength, size: "max" })
    .map((cards) => cards.map((card) => card.join("")).join(" "));
const powers = (table) =>
  fc.dictionary(fc.constantFrom(...table.keys()), fc.integer({ min: 1, max: 4 }), { maxKeys: 3 });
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
    powers: powers(PLAYER_POWERS),
    relics: fc.array(fc.constantFrom(...RELICS.keys()), { maxLength: 3 }).map((ids) => ids.join(" ")),
    enemies: fc.array(
      fc.record({ hp: fc.integer({ min: 1, max: enemyHp }), attack: fc.nat(15), powers: powers(ENEMY_POWERS) }),
      { minLength: 1, maxLength: 3 },
    ),
  });
const holds = (arbitraries, property, numRuns = 300) =>
  fc.assert(fc.property(...arbitraries, property), { seed: 2026, numRuns });

test("every command is legal, and planning leaves the fight as it was", () => {
  holds([setups()], (setup) => {
    const fight = stage(setup);
    const { command } = planTurn(fight);
    expect([...legalPlays(fight), { type: "endTurn" }]).toContainEqual(command);
    expect(fight).toEqual(stage(setup));
  });
});

test("shuffling the draw pile never changes a plan", () => {
  holds([setups(), fc.integer()], (setup, seed) => {
    const fight = stage(setup);
    expect(planTurn({ ...fight, draw: shuffled({ seed }, fight.draw), seed })).toEqual(planTurn(fight));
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
      const real = { ...fight, draw: shuffled({ seed }, fight.draw), seed };
      for (let command = planTurn(real).command; command.type === "play"; command = planTurn(real).command)
        playCard(real, command);
      endTurn(real);
      expect(real.phase).toBe("won");
    },
    1000,
  );
  expect(claims).toBeGreaterThan(100);
});

test("on small hands the search equals brute force", () => {
  const bruteForce = (fight, value, depth) =>
    Math.max(
      value(fight),
      ...(depth < 6 ? legalPlays(fight) : []).map((play) => {
        const next = copyFight(fight);
        playCard(next, play);
        return bruteForce(next, value, depth + 1);
      }),
    );
  let compared = 0;
  holds([setups({ handSize: 4 })], (setup) => {
    const fight = { ...stage(setup), blind: true };
    const horizon = horizonOf(fight, WEIGHTS);
    let comparable = true;
    const value = (state) => {
      // Merging keeps one throw of the dice for each state, and brute force would pick the luckiest.
      const after = copyFight(state);
      endTurn(after);
      comparable &&= !after.chanced && state.thisTurn.cards < 6;
      return turnValue(state, horizon);
    };
    const expected = bruteForce(fight, value, 0);
    if (!comparable) return;
    compared++;
    expect(search(fight, { budget: 1e6, value, allows: () => true }).root.best).toBeCloseTo(expected, 1);
  });
  expect(compared).toBeGreaterThan(100);
});

test("any card can be played in any fight, and leaves whole numbers behind", () => {
  const crowded = fc.sample(setups(), { seed: 2026, numRuns: 2 * IDS.length });
  crowded.forEach((setup, at) => {
    const name = IDS[at % IDS.length] + (at < IDS.length ? "" : "+");
    const fight = stage({ ...setup, hand: `${name} ${setup.hand}`, energy: 12, stars: 9, seed: at });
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
