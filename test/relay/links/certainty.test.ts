// Positions that are easy to misread, as STS2MCP shows them to a relay that has seen nothing before.
import { expect, test } from "vitest";
import { FACING_LEFT, setCounter } from "../../../relay/game/index.ts";
import { FollowedFight } from "../../../relay/links/sts2mcp/fights.ts";
import { Names } from "../../../relay/links/sts2mcp/names.ts";
import { State } from "../../../relay/links/sts2mcp/wire.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { stateBody } from "../../arena/sts2mcp-state.ts";
import { stage } from "../../support/fight.ts";

const DECK = "STRIKE STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND DEFEND BASH";

/** `more` is added to the text of the first card. */
function forecastOf(fight, more = "") {
  const body = stateBody(fight);
  if (more) body.player.hand[0].description += more;
  const state = State.parse(body);
  return planTurn(new FollowedFight({ witnessed() {} }, new Names()).observe(state, state.player)).forecast;
}

test.each([
  [
    "a card copies only the debuffs that were there before its hit",
    { hand: "MISERY", powers: { REAPER_FORM: 1 }, enemies: [{ hp: 10 }, { hp: 4, block: 15 }] },
    { wins: false, certain: true },
  ],
  [
    "a doubling lasts for the whole card: 2 x 8, twice",
    { hand: "EVIL_EYE MOLTEN_FIST", hp: 3, powers: { UNMOVABLE: 1 }, enemies: [{ attack: 34 }] },
    { block: 32, hpLost: 2, certain: true },
  ],
  [
    "a relic doubles the fight's first Strength: 4, on two hits of 5",
    { hand: "TWIN_STRIKE INFLAME", relics: "RUINED_HELMET", enemies: [{ hp: 18, attack: 20 }] },
    { wins: true, certain: true },
  ],
  [
    "that relic may be spent by the third turn",
    { turn: 3, hand: "TWIN_STRIKE INFLAME", draw: DECK, relics: "RUINED_HELMET", enemies: [{ hp: 18, attack: 20 }] },
    { wins: false, certain: false },
  ],
  [
    "a relic is in no table",
    { hand: "STRIKE", relics: "NEW_RELIC", enemies: [{ hp: 6 }] },
    { wins: true, certain: false },
  ],
  [
    "a potion brings the player back",
    { hp: 4, potions: ["FAIRY_IN_A_BOTTLE"], enemies: [{ attack: 25 }] },
    { dies: false, revives: true, certain: true },
  ],
  ["nothing in a late turn rests on the earlier ones", { turn: 5, hand: "STRIKE" }, { damage: 6, certain: true }],
  ["a late turn's card counts what came before", { turn: 5, hand: "TEAR_ASUNDER" }, { damage: 5, certain: false }],
])("%s", (_name, setup, forecast) => {
  expect(forecastOf(stage(setup))).toMatchObject(forecast);
});

test("a card that says how often it hits tells what came before", () => {
  expect(forecastOf(stage({ turn: 5, hand: "TEAR_ASUNDER" }), " (Hits 4 times)")).toMatchObject({
    damage: 20,
    certain: true,
  });
});

test.each([
  ["left", FACING_LEFT, 4 + 27],
  ["right", 0, 6 + 18],
])("the intents show that the player faces %s", (_name, facing, hpLost) => {
  const enemies = [
    { id: "CRUSHER", move: "ENLARGING_STRIKE_MOVE", powers: { BACK_ATTACK_LEFT: 1 } },
    { id: "ROCKET", move: "PRECISION_BEAM_MOVE", powers: { BACK_ATTACK_RIGHT: 1 } },
  ];
  const idle = stage({ turn: 2, powers: { SURROUNDED: 1 }, enemies });
  const armed = stage({ turn: 2, hp: 25, hand: "STRIKE", powers: { SURROUNDED: 1 }, enemies });
  for (const { player } of [idle, armed]) setCounter(player, "SURROUNDED", facing);
  expect(forecastOf(idle)).toMatchObject({ hpLost, certain: true });
  // To live, the player must turn to the harder hitter with the Strike.
  expect(forecastOf(armed)).toMatchObject({ hpLost: 6 + 18, certain: true });
});
