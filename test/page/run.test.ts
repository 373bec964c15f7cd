import { expect } from "vitest";
import { exits, newRun } from "../../relay/game/run/index.ts";
import { openSnapshotOf } from "../../relay/page/snapshot.ts";
import { mentorRelay } from "../arena/spire-mentor-relay.ts";
import { cardBody, screenRequest } from "../arena/spire-mentor-state.ts";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { stage } from "../support/fight.ts";
import { button, enterOn, hasFocus, lookAt, openPage, test } from "../support/page.ts";
import { inProcess } from "../support/planner.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";
import { deckOf, relicsOf, runWith } from "../support/run.ts";

const MAP = [
  { row: 0, column: 3, type: "ancient", next: [2] },
  { row: 1, column: 2, type: "monster", next: [1, 3] },
  { row: 2, column: 1, type: "elite", next: [2] },
  { row: 2, column: 3, type: "shop", next: [2] },
  { row: 3, column: 2, type: "rest", next: [3] },
  { row: 4, column: 3, type: "boss", next: [] },
];
const RUN = runWith({ map: MAP, at: { row: 1, column: 2 }, floor: 2, bosses: ["VANTOM_BOSS"] });
const REWARD = { kind: "card_reward", options: deckOf("ANGER INFLAME+ HAVOC"), canLeave: true };

/** Made-up advice, so that nothing here depends on what the planner prefers. `ranked` is the answers, the best first. */
const adviceOf = (ranked, { close = [], ...parts } = {}) => ({
  ...{ move: ranked[0], whyNot: undefined, basket: [], route: [], boss: undefined, unknown: [] },
  ranking: ranked.map((answer) => ({
    ...{ answer, share: 1 / ranked.length, isClose: close.includes(answer) },
    reason: `Reason ${answer}.`,
  })),
  ...parts,
});

/** A page on a relay with a direct link. `offer` opens a screen, with the real planner's advice unless it is given some. */
async function linkedPage() {
  const [real, moves] = [inProcess()(), []];
  let [screen, showing] = [];
  const ask = async (...asked) => (screen ? { move: screen.move, screen } : real.ask(...asked));
  const { relay, driver, show } = await linkedRelay({ planner: () => ({ ...real, ask }) });
  await show({ state_type: "treasure", treasure: {} });
  const page = await openPage(`${relay.link}#fight`);
  await page.getByText("Between fights").waitFor();
  function offer(decision, advice, parts = {}) {
    showing?.abort();
    [screen, showing] = [advice, new AbortController()];
    driver.offered({
      ...{ decision, run: RUN, labels: { options: [], leave: "skip" }, holdMs: 0, signal: showing.signal },
      answer: (reply) => reply?.move !== undefined && moves.push(reply.move),
      ...parts,
    });
  }
  return { relay, driver, page, offer, moves };
}

const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const ranking = (page) => textsOf(page.locator(".ranking li:visible"));

test("by keyboard alone: a ranking with its reasons, a close call and what is unknown, and then a pick", async () => {
  const { page, offer, moves } = await linkedPage();
  const labels = { options: [{ name: "<b>Anger</b>", description: "Copies itself." }], leave: "skip" };
  const boss = { name: "Vantom", chance: 0.724 };
  offer(REWARD, adviceOf([1, "leave", 0, 2], { close: [1, "leave"], unknown: ["Grapple (card)"], boss }), { labels });
  await expect
    .poll(() => ranking(page))
    .toEqual([
      "1 Inflame+ Best Reason 1.",
      "2 Skip Close call Reason leave.",
      "3 <b>Anger</b> Copies itself. Reason 0.",
      "4 Havoc Reason 2.",
    ]);
  await page.getByText("A close call: Skip would do about as well.").waitFor();
  await page.getByText("Unknown to spirelink: Grapple (card).").waitFor();
  await page.getByText("An estimate").waitFor();
  // An option's share is no chance of winning, so the boss's is the only percentage.
  expect((await page.locator("main").innerText()).match(/.*%.*/g)).toEqual(["About 72% to beat Vantom"]);
  await lookAt(page, "run-reward");

  await enterOn(page, page.getByRole("button", { name: "Havoc" }));
  await expect.poll(() => moves).toEqual([2]);
  await page.getByText("on its way to the game").waitFor();
  offer({ kind: "rest", options: ["HEAL", "SMITH"], canLeave: false }, adviceOf([1, 0]));
  await expect.poll(() => hasFocus(page.getByRole("button", { name: "Smith" }))).toBe(true);
});

test("the map has the route, its HP and where the player is, in words too, and a room can be clicked", async () => {
  const { page, offer, moves } = await linkedPage();
  const route = [3, 4, 5].map((at, step) => ({ ...MAP[at], hp: [50, 48, 72][step] }));
  offer({ kind: "map", options: MAP.slice(2, 4), canLeave: false }, adviceOf([1, 0], { route }));
  await expect
    .poll(() => ranking(page))
    .toEqual(["1 Shop on the right Best Reason 1.", "2 Elite on the left Reason 0."]);
  const map = page.getByRole("img", { name: "You are here: Monster. The route: Shop, Rest site, Boss." });
  expect(await textsOf(map.locator(".on-route"))).toEqual(["Shop", "Rest site", "Boss"]);
  expect(await textsOf(map.locator(".room.passed"))).toEqual(["Ancient"]);
  expect(await textsOf(map.locator(".hp"))).toEqual(["50", "48", "72"]);
  const shapes = await map.locator(".room path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(MAP.length);
  await page.getByText("The route in words").click();
  expect(await textsOf(page.getByRole("list", { name: "The route" }).locator("li"))).toEqual([
    "Shop on the right, with about 50 HP",
    "Rest site, with about 48 HP",
    "Boss, with about 72 HP",
  ]);
  await lookAt(page, "run-map");

  await map.locator("[data-type=rest]").click();
  await map.locator("[data-type=elite]").click();
  await expect.poll(() => moves).toEqual([0]);
});

test("a shop has its basket with the total, and folds the wares that rank lowest", async () => {
  const { page, offer } = await linkedPage();
  const cards = deckOf("ANGER INFLAME HAVOC WHIRLWIND BLUDGEON STOMP BULLY");
  const wares = cards.map((card, at) => ({ kind: "card", card, price: 50 + at }));
  const options = [...wares, { kind: "card_removal", price: 75 }];
  const advice = adviceOf([7, 1, "leave", 0, 2, 3, 4, 5, 6], { basket: [7, 1] });
  offer({ kind: "shop", options, canLeave: true }, advice, { labels: { options: [] } });
  await page.getByText("Buy Card Removal (75 gold) and Inflame (51 gold): 126 gold in all.").waitFor();
  expect(await textsOf(page.locator(".ranking .chip"))).toEqual(["Buy first", "Buy too"]);
  expect(await ranking(page)).toHaveLength(5);
  await lookAt(page, "run-shop");
  await page.getByText("4 more").click();
  expect((await ranking(page)).at(-1)).toBe("9 Bully (56 gold) Reason 6.");
});

test("the deck is grouped, with upgrades and enchantments, and copies of a card are one choice", async () => {
  const { page, offer, moves } = await linkedPage();
  const sharp = { id: "STRIKE_IRONCLAD", upgraded: false, enchantment: { id: "SHARP", amount: 2 } };
  const deck = [...deckOf("STRIKE_IRONCLAD STRIKE_IRONCLAD DEFEND_IRONCLAD+ REGRET MOON_SONG"), sharp];
  const removal = { kind: "cards", purpose: "remove", options: deck, min: 1, max: 1, canLeave: false };
  offer(removal, adviceOf([1, 0, 5, 2, 3, 4], { close: [1, 0] }), { run: { ...RUN, deck, deckInferred: true } });
  const panel = page.getByRole("region", { name: "Deck" });
  await panel.getByText("This deck is inferred").waitFor();
  expect(await textsOf(panel.locator("dt, dd"))).toEqual([
    ...["Attacks 3", "Strike ×2", "Strike (Sharp 2)", "Skills 1", "Defend+"],
    ...["Curses 1", "Regret", "Unknown 1", "Moon Song"],
  ]);
  expect((await ranking(page)).slice(0, 2)).toEqual(["1 Strike ×2 Best Reason 1.", "2 Strike Sharp 2 Reason 5."]);
  expect(await page.getByText("close call").count()).toBe(0);
  await lookAt(page, "run-removal");
  await page.getByRole("button", { name: "Strike ×2" }).click();
  await expect.poll(() => moves).toEqual([1]);

  offer(REWARD, adviceOf([0, 1, 2, "leave"]));
  await panel.getByText("inferred").waitFor({ state: "detached" });
});

test("the whole run is played until Stop, and a screen with no advice is handed back with the reason", async () => {
  const { relay, page, offer, moves } = await linkedPage();
  offer(REWARD, adviceOf([1, 0, 2, "leave"]));
  await button(page, "Autopilot").click();
  await page.getByText("Playing every fight").waitFor();
  expect(moves).toEqual([]);
  await button(page, "Play the whole run").click();
  await expect.poll(() => moves).toEqual([1]);

  offer({ kind: "event", event: "MOON_WELL", options: [{ id: "DRINK" }, { id: "WISH" }], canLeave: false });
  await page.getByText(/does not know Moon Well \(event\)\..*play goes on/).waitFor();
  expect(await page.locator("[data-mark], .rank").count()).toBe(0);
  expect(await page.getByText("does not know Moon Well").count()).toBe(1);
  await lookAt(page, "run-handed-back");
  await page.getByRole("button", { name: "Wish" }).click();
  await expect.poll(() => moves).toEqual([1, 1]);

  await button(page, "Stop").click();
  await page.getByText("Advising.").waitFor();
  offer({ kind: "event", event: "MOON_WELL", options: [{ id: "DIVE" }, { id: "WISH" }], canLeave: false });
  await page.getByText("No advice here. spirelink does not know Moon Well (event).").waitFor();
  offer(REWARD, adviceOf([0, 1, 2, "leave"]));
  await page.getByRole("button", { name: "Anger Best" }).waitFor();
  expect(moves).toEqual([1, 1]);

  await button(page, "Play the whole run").click();
  await page.getByText("Playing the whole run").waitFor();
  await relay.stop();
  expect((await testRelay({ dataDir: relay.dataDir })).services.driver.mode).toBe("advice");
});

test("a pick is refused once the screen that it was made on has gone", async () => {
  const { relay, driver, offer, moves } = await linkedPage();
  offer(REWARD, adviceOf([0, 1, 2, "leave"]));
  const body = JSON.stringify({ pick: "leave", screen: openSnapshotOf(relay.services).screen.id });
  offer({ ...REWARD, options: deckOf("DEMON_FORM") }, adviceOf([0, "leave"]));
  await driver.decided();
  const response = await fetch(`${relay.url}/page/calls/pick`, { method: "POST", body });
  expect([await response.json(), moves]).toEqual([{ error: "The screen has changed." }, []]);
});

test("a whole act, with the planner's own advice, fits both windows and a small snapshot", async () => {
  const { relay, page, offer } = await linkedPage();
  const run = { ...newRun("IRONCLAD", 0, 5).run, actId: "OVERGROWTH", bosses: ["VANTOM_BOSS"] };
  for (let floor = 1; floor < 3; floor++) run.at = exits(run)[0];
  const deck = [...run.deck, ...deckOf("POMMEL_STRIKE+ SHRUG_IT_OFF")];
  const seen = { ...run, deck, floor: 3, hp: 68, gold: 128, relics: relicsOf("BURNING_BLOOD", "POMANDER") };
  const reward = { kind: "card_reward", options: deckOf("IRON_WAVE INFLAME HAVOC"), canLeave: true };
  offer(reward, undefined, { run: seen });
  await page.getByText(/About \d+% to beat Vantom/).waitFor();
  expect(await page.locator(".ranking .why").count()).toBe(4);
  expect(await page.locator(".map .room").count()).toBe(run.map.length);
  // The boss is on row 16.
  expect(await page.locator(".map .on-route").count()).toBe(16 - run.at.row);
  expect(JSON.stringify(openSnapshotOf(relay.services)).length).toBeLessThan(10_000);
  await lookAt(page, "run-act");
});

test("through Spire Mentor the ranking is shown, and the choice is made in the game", async () => {
  const { relay, mod } = await mentorRelay();
  const page = await openPage(`${relay.link}#fight`);
  const fight = stage({ hand: "ANGER INFLAME", draw: "STRIKE STRIKE DEFEND DEFEND BASH" });
  const cards = fight.hand.map((card, index) => ({ ...cardBody(fight, card), index }));
  await mod.ask(screenRequest("card_reward", { cards, can_skip: true }, fight));
  await expect.poll(() => page.locator(".ranking .why").count()).toBe(3);
  const screen = page.getByRole("region", { name: "Open screen" });
  await screen.getByText("Choose in the game.").waitFor();
  expect(await screen.getByRole("button").count()).toBe(0);
  await button(page, "Play the whole run").waitFor();
  await lookAt(page, "run-mentor");
});

test("the whole run is not offered through a mod that cannot answer screens", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.link}#fight`);
  await relay.send(combat({ hand: "STRIKE:1" }));
  await page.locator(".step").first().waitFor();
  expect(await textsOf(page.locator(".controls button"))).toEqual(["Play this turn", "Autopilot"]);
});
