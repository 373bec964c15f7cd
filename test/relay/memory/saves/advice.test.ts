import { expect, test } from "vitest";
import { exits, newRun } from "../../../../relay/game/run/index.ts";
import { completions, offerOf } from "../../../../relay/memory/saves/offers.ts";
import { following } from "../../../support/following.ts";
import { editSave, SavedGame, SECRET } from "../../../support/saves.ts";

const atRest = ({ decision }) => decision?.kind === "rest";

test("at a rest site it advises on resting, the upgrade and the next room, and leaves the driver alone", async () => {
  const { saves, profile, services, told, mcp } = await following();
  const game = new SavedGame(profile).playUntil(atRest);
  editSave(game.currentFile, ({ players: [player] }) => (player.current_hp = 1));
  await saves.look();
  const { rest, upgrade, route } = saves.current;
  expect(rest.choice.decision.options).toEqual(game.decision.options);
  expect([upgrade.choice.decision.purpose, upgrade.advice.move]).toEqual(["upgrade", expect.any(Number)]);
  expect(route.choice.decision.options).toMatchObject(exits(game.run).map(({ column, row }) => ({ column, row })));
  // The route is for the HP that the advice leaves: resting heals 30%.
  const healed = rest.choice.decision.options[rest.advice.move] === "HEAL" ? Math.floor(0.3 * game.run.maxHp) : 0;
  expect([route.choice.run.hp, route.advice.route.at(-1).type]).toEqual([1 + healed, "boss"]);
  await expect.poll(() => told("advice")[0]).toMatch(/^Rest site: (Rest|Smith)$/);
  expect([services.driver.choice, services.driver.isBusy]).toEqual([undefined, false]);

  const { tool } = await mcp();
  const plan = await tool("sts2_get_plan");
  expect([plan.rest.ranking.length, plan.nextRoom.route]).toEqual([game.decision.options.length, expect.any(String)]);
  expect(plan.rest.ranking.map(({ option }) => option)).toEqual(expect.arrayContaining(["Rest", "Smith"]));
  expect(plan.nextRoom.ranking[0].option).toMatch(/^\w+ at column \d/);
  expect((await tool("sts2_look", { at: "map" })).at).toEqual(game.run.at);
  expect((await tool("sts2_look", { at: "shop" })).error).toMatch(/does not show the shop/);
  expect(plan.text + JSON.stringify(saves.current)).not.toContain(SECRET);
});

test("the journal tells the next room by its side, as a player sees it", async () => {
  const { saves, profile, told } = await following();
  await saves.look(new SavedGame(profile));
  await expect
    .poll(() => told("advice")[0])
    .toMatch(/^Next room: Monster (on the (left|right)|in the middle|\w+ from the left)$/);
});

test("the cards or gifts that the player names are ranked, for an agent too", async () => {
  const { saves, profile, mcp } = await following();
  await expect(saves.rank(["Anger"])).rejects.toThrow(/no run in progress/);
  const game = new SavedGame(profile);
  const gifts = await saves.rank(["pom", "neows bones"]);
  expect([gifts.choice.decision.event, gifts.advice.ranking.length]).toEqual(["NEOW", 2]);
  game.playUntil(({ encounter }) => encounter).fight(5);
  const { ranking } = await (await mcp()).tool("sts2_get_plan", { offers: ["regret", "offering+"] });
  expect(ranking.map(({ option }) => option)).toEqual(["Offering+", "Skip", "Regret"]);
});

test("an Ancient's healing is counted, and the boss has no next room", async () => {
  const { saves, profile, get } = await following();
  const game = new SavedGame(profile, { ascension: 2 }).playUntil(({ encounter }) => encounter?.room === "boss");
  await saves.look(game.fight(game.run.hp - 1));
  expect(saves.current).toMatchObject({ isPending: false, room: { moment: "fight_won" } });
  expect(saves.current.route).toBeUndefined();
  await saves.look(game.playUntil(({ run }) => run.act === 2));
  expect([saves.current.run.hp, (await get("/run")).run.hp]).toEqual([game.run.hp, game.run.hp]);
});

test("a character, card and relic that it does not know stop nothing", async () => {
  const { saves, profile, told, get } = await following();
  const game = new SavedGame(profile).playUntil(atRest);
  editSave(game.currentFile, ({ players: [player] }) => {
    player.deck.push({ id: "CARD.NEWCOMER" });
    player.relics.push({ id: "RELIC.NEWCOMER" });
  });
  await saves.look();
  expect(saves.current.rest.advice.unknown).toEqual(["Newcomer (card)", "Newcomer (relic)"]);
  editSave(game.currentFile, ({ players: [player] }) => (player.character_id = "CHARACTER.FOOL"));
  await saves.look();
  expect(saves.current.route.advice.whyNot).toMatch(/does not know Fool/);
  expect([(await get("/run")).run.character, told("problem")]).toEqual(["FOOL", []]);
});

const run = newRun("IRONCLAD", 0, 1).run;
const [AFTER_FIGHT, AT_PAEL] = [{ type: "monster" }, { type: "ancient", npc: "PAEL" }].map((room) => ({ run, room }));

test.each([
  [" shrug  IT-off ", { id: "SHRUG_IT_OFF", upgraded: false }],
  ["Pact’s End+", { id: "PACTS_END", upgraded: true }],
  ["TWIN_STRIKE +1", { id: "TWIN_STRIKE" }],
  ["strike", { id: "STRIKE_IRONCLAD" }],
  ["boomer", { id: "SWORD_BOOMERANG" }],
  ["ang", { id: "ANGER" }],
  ["Backflip", { id: "BACKFLIP" }],
  ["anchor", { id: "ANCHOR" }],
])("%j names %j", (name, option) => {
  expect(offerOf(AFTER_FIGHT, [name]).options).toMatchObject([option]);
});

test.each([
  [["blood"], /"blood" could be Blood Wall, Bloodletting\./],
  [["Anger", "Angr"], /no card or gift called "Angr"/],
  [["  "], /no card or gift called ""/],
  [["Anger", "Anchor"], /Anger is a card, and Anchor is a relic/],
  [[], /up to 12/],
  [Array(13).fill("Anger"), /up to 12/],
])("%j is refused", (names, message) => {
  expect(() => offerOf(AFTER_FIGHT, names)).toThrow(message);
});

test("completions begin with this character's cards or, at an Ancient, that Ancient's gifts", () => {
  const names = (...asked) => completions(...asked).map(({ name }) => name);
  expect(names(AFTER_FIGHT, "ar+").slice(0, 2)).toEqual(["Armaments+", "Stone Armor+"]);
  expect(names(AT_PAEL, "").slice(0, 10)).toEqual(Array(10).fill(expect.stringMatching(/^Pael's /)));
  expect(names(AT_PAEL, "blood")[0]).toBe("Pael's Blood");
  for (const typed of ["paels bl", "Pael's Bl"]) expect(names(AT_PAEL, typed)[0]).toBe("Pael's Blood");
  expect(names({}, "strike").filter((name) => name === "Strike")).toHaveLength(1);
});
