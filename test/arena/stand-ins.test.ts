// A link's tests are only as good as its stand-in, which must show what the real mod shows and no more.
import { expect, test } from "vitest";
import { Game } from "../../relay/demo/game.ts";
import { run, stage } from "../support/fight.ts";
import { combatPush, commandIn } from "./communication-mod.ts";
import { chooserOf, questionOf } from "./screen.ts";
import { actionOf, combatRequest } from "./spire-mentor-state.ts";
import { stateBody } from "./sts2mcp-state.ts";

const bodies = (fight) => ({ push: combatPush(fight, true), mentor: combatRequest(fight), state: stateBody(fight) });

test("enemies are listed by slot without the dead, and a target counts in that list", () => {
  const enemies = [
    { id: "LAST", slot: 2 },
    { id: "DEAD", slot: 1, hp: 0 },
    { id: "FIRST", slot: 0 },
  ];
  const fight = stage({ hand: "STRIKE", enemies });
  const { push, mentor, state } = bodies(fight);
  expect(push.Enemies.map(({ MonsterId }) => MonsterId)).toEqual(["FIRST", "LAST"]);
  expect(mentor.enemies.map(({ id }) => id)).toEqual(["FIRST", "LAST"]);
  expect(state.battle.enemies.map(({ entity_id }) => entity_id)).toEqual(["FIRST_0", "LAST_0"]);
  expect(commandIn('{"Type":"PlayCard","HandIndex":0,"TargetIndex":0}', fight).target).toBe(2);
  expect(actionOf(fight, { action: "play", card_index: 0, target_index: 1 }).target).toBe(0);
});

test.each([
  ["Strength and Vulnerable", { VULNERABLE: 1 }, 18],
  ["Intangible", { INTANGIBLE: 1 }, 1],
])("an intent has %s in it, but for the Communication Mod's", (_what, powers, shown) => {
  const { push, mentor, state } = bodies(
    stage({ powers, enemies: [{ attack: 10, hits: 2, powers: { STRENGTH: 2 } }] }),
  );
  expect(push.Enemies[0].Intents).toEqual([{ Type: "Attack", Damage: 10, Hits: 2 }]);
  expect(mentor.enemies[0].intents).toMatchObject([{ damage: shown, hits: 2 }]);
  expect(state.battle.enemies[0].intents).toEqual([{ type: "Attack", label: `${shown}x2` }]);
});

test.each([
  ["GAS_BOMB", "EXPLODE_MOVE", ["DeathBlow"]],
  ["SHRINKER_BEETLE", "SHRINKER_MOVE", ["DebuffStrong"]],
  ["VINE_SHAMBLER", "GRASPING_VINES_MOVE", ["Attack", "CardDebuff"]],
  ["PHROG_PARASITE", "INFECT_MOVE", ["StatusCard"]],
])("%s shows %s in the game's words", (id, move, words) => {
  const { push, mentor, state } = bodies(stage({ enemies: [{ id, move }] }));
  expect(push.Enemies[0].Intents.map(({ Type }) => Type)).toEqual(words);
  expect(state.battle.enemies[0].intents.map(({ type }) => type)).toEqual(words);
  expect(mentor.enemies[0]).toMatchObject({
    next_move_id: move,
    intents: words.map((word) => ({ intent_type: word })),
  });
});

test("each mod shows its own share of counters and enchantments", () => {
  const relics = "PEN_NIB:3 KUNAI VAMBRACE ANCHOR";
  const staged = stage({
    hand: "STRIKE DEFEND STRIKE:SHARP:2",
    relics,
    ascension: 9,
    enemies: [{ powers: { SLOW: 1 } }],
  });
  const { push, mentor, state } = bodies(run(staged, "STRIKE DEFEND"));
  expect(push.Player.Relics.map(({ Counter }) => Counter)).toEqual([0, 0, 0, 0]);
  expect(state.player.relics.map(({ counter }) => counter)).toEqual([4, 1, null, null]);
  expect(mentor.run_state.relics.map(({ counter }) => counter)).toEqual([4, 1, 1, null]);
  expect(state.battle.enemies[0].status).toMatchObject([{ id: "SLOW_POWER", amount: 20 }]);
  expect(mentor.enemies[0].powers).toMatchObject([{ amount: 1, display_amount: 20 }]);
  expect(mentor.hand).toMatchObject([{ stats: { damage: 6 }, enchantment: "SHARP", enchantment_amount: 2 }]);
  expect(state.player.hand[0].description).toBe("Deal 8 damage.");
  expect([mentor.run_state.ascension, state.run.ascension]).toEqual([9, 9]);
});

test("a selection offers the cards that the move will really draw, and its answer is followed", () => {
  const deck = ["ACROBATICS", ..."BASH ZAP ANGER BACKFLIP SLICE CLAW LEAP DASH INFLAME BLUR".split(" ")];
  const games = Array.from(
    { length: 8 },
    (_, seed) => new Game({ seed, character: "SILENT", hp: 70, deck, monsters: ["NIBBIT"] }),
  );
  const moveIn = ({ fight }) => ({
    type: "play",
    card: fight.hand.findIndex(({ id }) => id === "ACROBATICS"),
    target: -1,
  });
  const game = games.find((other) => moveIn(other).card >= 0);
  const move = moveIn(game);
  const { options } = questionOf(game.fight, move, []);
  expect(questionOf(game.fight, move, [[6]])).toBeUndefined();
  game.fight.context.choose = chooserOf([[6]]);
  game.apply(move);
  expect(game.fight.hand).toEqual(options.slice(0, 6));
  expect(game.fight.discard[0]).toEqual(options[6]);
});
