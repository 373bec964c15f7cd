import { expect, test } from "vitest";
import { Game } from "../../relay/demo/game.ts";
import { CHARACTERS, copyFight, ENCOUNTERS, FIGHT_RELICS, RELICS } from "../../relay/game/index.ts";
import { HASTY } from "../support/planner.ts";
import { testRelay } from "../support/relay.ts";
import { playAll, throughSocket, total } from "./arena.ts";
import { round } from "./fights.ts";
import { greedy } from "./greedy.ts";

test.each(Object.keys(CHARACTERS))(
  "through the socket, the %s never stalls and loses less HP than greedy",
  async (character) => {
    const setups = round(7)
      .filter((setup) => setup.character === character)
      .filter((_, at) => at % 4 === 0)
      // This mod shows neither which card was picked for Transfigure nor its new cost, so the game may refuse it.
      .filter(({ deck }) => !deck.some((card) => (card.id ?? card) === "TRANSFIGURE"));
    const relay = await testRelay({ autopilot: true, planner: HASTY });
    const planned = await playAll(setups, throughSocket(relay.url));
    const baseline = await playAll(setups, greedy);
    // This mod cannot use a potion, so autopilot pauses for one that a fight has brought and that might save the run.
    const pauses = relay.told("stall").filter((text) => text.startsWith("Paused"));
    expect(planned.flatMap((result) => result.stalls)).toEqual(pauses.map(() => "no command"));
    expect(total(planned, (result) => result.hpLost)).toBeLessThan(total(baseline, (result) => result.hpLost));
  },
);

test("a round has every encounter at Ascensions 0 and 10, enchantments, and every relic that can be found", () => {
  const setups = [1, 2].flatMap(round);
  for (const level of [0, 10]) {
    const met = setups.filter(({ ascension }) => ascension === level).map(({ monsters }) => monsters);
    expect(new Set(met)).toEqual(new Set(ENCOUNTERS.keys()));
  }
  const held = new Set(setups.flatMap(({ relics }) => relics));
  expect([...FIGHT_RELICS.keys()].filter((id) => !held.has(id) && RELICS.get(id).rarity !== "starter")).toEqual([]);
  expect(setups.some(({ deck }) => deck.some(({ enchantment }) => enchantment))).toBe(true);
});

const DUEL = { seed: 1, character: "IRONCLAD", hp: 80, deck: ["BLUDGEON", "WOUND"], monsters: ["NIBBIT"] };

test("the stand-in game does nothing for a move that is not legal", () => {
  const game = new Game(DUEL);
  const before = copyFight(game.fight);
  const at = (id) => before.hand.findIndex((card) => card.id === id);
  expect(game.apply({ type: "play", card: at("WOUND"), target: -1 })).toBe(false);
  expect(game.apply({ type: "play", card: at("BLUDGEON"), target: 1 })).toBe(false);
  expect(game.apply({ type: "drink", potion: "FIRE_POTION", target: 0 })).toBe(false);
  expect(copyFight(game.fight)).toEqual(before);
  expect(game.apply({ type: "play", card: at("BLUDGEON"), target: 0 })).toBe(true);
  expect(game.fight.enemies[0].hp).toBe(before.enemies[0].hp - 32);
});

test("the stand-in game names an encounter or a monster that it does not know", () => {
  expect(() => new Game({ ...DUEL, monsters: "NOBODY" })).toThrow("no encounter NOBODY");
  expect(() => new Game({ ...DUEL, monsters: ["NOBODY"] })).toThrow("no monster NOBODY");
});
