// The same fight through every link gives the same forecast.

import { describe, expect, test } from "vitest";
import { combatPush } from "../../arena/communication-mod.ts";
import { figuresOf, PLAY_THROUGH, trueFigures } from "../../arena/every-link.ts";
import { CHARACTERS, setupFor } from "../../arena/fights.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { cardsBody, playerBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { inProcess } from "../../support/planner.ts";
import { testRelay } from "../../support/relay.ts";

async function pushedRelay(options) {
  const relay = await testRelay(options);
  return { relay, driver: relay.services.driver };
}

const LINKS = {
  "spire-mentor": [mentorRelay, ({ mod }, fight, options) => mod.ask(combatRequest(fight, options))],
  sts2mcp: [linkedRelay, ({ show }, fight, options) => show(stateBody(fight, options))],
  // It sends no text, so it has no language.
  "communication-mod": [pushedRelay, ({ relay }, fight) => relay.send(combatPush(fight, true))],
};
const WAYS = [
  ["spire-mentor", "English"],
  ["spire-mentor", "Chinese"],
  ["sts2mcp", "English"],
  ["sts2mcp", "Chinese"],
  ["communication-mod", "any language"],
];

const QUICK = { effort: 0.1 };
const foe = (attack, hits, powers) => ({ enemies: [{ attack, hits, powers }] });
const NECROBINDER = { character: "NECROBINDER", relics: "BOUND_PHYLACTERY", ostyHp: 1, ostyMaxHp: 1 };

const FIGHTS = [
  ["Strength: 6+3", { hand: "STRIKE", powers: { STRENGTH: 3 } }, { damage: 9 }],
  ["Weak: 6x0.75", { hand: "STRIKE", powers: { WEAK: 1 } }, { damage: 4 }],
  ["Vulnerable: 6x1.5", { hand: "STRIKE", ...foe(0, 1, { VULNERABLE: 1 }) }, { damage: 9 }],
  [
    "all three, rounded once: (6+1)x0.75x1.5",
    { hand: "STRIKE", powers: { STRENGTH: 1, WEAK: 1 }, ...foe(0, 1, { VULNERABLE: 1 }) },
    { damage: 7 },
  ],
  ["Bash, then Strike: 8+2, (6+2)x1.5", { hand: "STRIKE BASH", powers: { STRENGTH: 2 } }, { damage: 22 }],
  ["Strength on each hit: (5+2)x2", { hand: "TWIN_STRIKE", powers: { STRENGTH: 2 } }, { damage: 14 }],
  [
    "Dexterity and Frail: (5+2)x0.75",
    { hand: "DEFEND", powers: { DEXTERITY: 2, FRAIL: 1 }, ...foe(12) },
    { block: 5, hpLost: 7 },
  ],
  [
    "an enemy's hits: (5+2)x0.75x1.5, three times",
    { powers: { VULNERABLE: 1 }, ...foe(5, 3, { STRENGTH: 2, WEAK: 1 }) },
    { hpLost: 21 },
  ],
  [
    "an enemy that we weaken: (7+3)x0.75, twice",
    { character: "SILENT", hand: "NEUTRALIZE", ...foe(7, 2, { STRENGTH: 3 }) },
    { damage: 3, hpLost: 14 },
  ],
  [
    "Vulnerable from the enemy before: 8x1.5",
    { enemies: [{ id: "MAWLER", move: "ROAR_MOVE" }, { attack: 8 }] },
    { hpLost: 12 },
  ],
  [
    "Vulnerable from the enemy after, which is too late",
    { enemies: [{ attack: 8 }, { id: "MAWLER", move: "ROAR_MOVE" }] },
    { hpLost: 8 },
  ],
  ["Osty, at 1+5, takes 6 of 10", { ...NECROBINDER, hand: "BODYGUARD", ...foe(10) }, { hpLost: 4 }],
  [
    "Osty's attack has his HP and not our Strength: 6+1",
    { ...NECROBINDER, hand: "UNLEASH", powers: { STRENGTH: 4 } },
    { damage: 7 },
  ],
  [
    "orbs with Focus: 3+2 and 2+2",
    { character: "DEFECT", orbs: "LIGHTNING FROST", powers: { FOCUS: 2 }, ...foe(10) },
    { damage: 5, hpLost: 6 },
  ],
  [
    "an evoke with Focus: (8+1)x2",
    { character: "DEFECT", hand: "DUALCAST", orbs: "LIGHTNING", powers: { FOCUS: 1 }, enemies: [{ hp: 18 }] },
    { damage: 18, wins: true },
  ],
  [
    "two stars pay for one of two",
    { character: "REGENT", hand: "FALLING_STAR FALLING_STAR", stars: 2, hp: 9, enemies: [{ hp: 40, attack: 10 }] },
    { damage: 8 },
  ],
  ["one star pays for none", { character: "REGENT", hand: "FALLING_STAR", stars: 1 }, { damage: 0 }],
  ["X: (5+1)x3", { hand: "WHIRLWIND", powers: { STRENGTH: 1 } }, { damage: 18 }],
  [
    "a discount on the next attack only: 32",
    { hand: "BLUDGEON BLUDGEON", energy: 0, powers: { FREE_ATTACK: 1 } },
    { damage: 32 },
  ],
  [
    "a discount on every skill: 5x2",
    { hand: "DEFEND DEFEND", hp: 21, energy: 0, powers: { CORRUPTION: 1 }, ...foe(30) },
    { block: 10, hpLost: 20 },
  ],
];

describe.each(WAYS)("through %s in %s", (link, language) => {
  const [start, show] = LINKS[link];
  const options = { chinese: language === "Chinese" };

  test.each(FIGHTS)("%s", async (_name, setup, expected) => {
    const linked = await start();
    // The Communication Mod tells the character only by its cards.
    const fight = stage({ hand: "WOUND", ...setup, draw: `STRIKE_${setup.character ?? "IRONCLAD"}` });
    await show(linked, fight, options);
    expect(linked.driver.plan.forecast).toMatchObject(expected);
    expect(figuresOf(linked.driver.plan.forecast)).toEqual(trueFigures(fight));
  });

  test("a plan names cards and enemies as the player's screen does", async () => {
    const linked = await start();
    const fight = stage({ hand: "BASH+", enemies: [{ id: "NIBBIT" }, { id: "NIBBIT", hp: 1, attack: 9 }] });
    await show(linked, fight, options);
    const [card, target] = options.chinese
      ? [expect.stringMatching(/^\p{sc=Han}+\+$/u), expect.stringMatching(/^\p{sc=Han}+ 2$/u)]
      : ["Bash+", "Nibbit 2"];
    expect(linked.driver.plan).toMatchObject({ steps: [{ card, target }], forecast: { kills: [target] } });
  });

  test.each(Object.keys(CHARACTERS))("every forecast of a fight as %s is the true state's", async (character) => {
    const linked = await start({ autopilot: true, planner: inProcess({ ...QUICK, afresh: true }) });
    const [seen, truth] = [[], []];
    function watch(fight) {
      seen.push(figuresOf(linked.driver.plan.forecast));
      truth.push(trueFigures(fight, QUICK));
    }
    const setup = setupFor(character, 0, ["NIBBIT", "NIBBIT"], 3);
    // In Chinese, STS2MCP's piles are known only by the names that it has shown with an id.
    const ids = setup.deck.map(({ id }) => id);
    const card_reward = { cards: cardsBody(stage(), ids, options) };
    await linked.show?.({ state_type: "card_reward", card_reward, player: playerBody(stage(), options) });
    expect(await PLAY_THROUGH[link](linked, setup, watch, options)).toMatchObject({ stalls: [] });
    expect(seen.length).toBeGreaterThan(5);
    expect(seen).toEqual(truth);
  });
});
