// The screens between fights through Spire Mentor: what is drawn, and what is played.
import { describe, expect, test } from "vitest";
import { RunGame } from "../../../relay/demo/run-game.ts";
import { newRun, resumeRun, steps } from "../../../relay/game/run/index.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { MentorRun } from "../../arena/spire-mentor-run.ts";
import { combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { stage } from "../../support/fight.ts";
import { advising, HASTY } from "../../support/planner.ts";

const WHOLE_RUN = { autopilot: true, wholeRun: true };
const indexed = (...items) => items.map((item, index) => ({ index, ...item }));
const screen = (kind, fields, options) => screenRequest(kind, fields, stage(), options);
const CARDS = indexed({ id: "ANGER", name: "Anger" }, { id: "BLUDGEON", name: "Bludgeon" });
const reward = (options) => screen("card_reward", { cards: CARDS, can_skip: true }, options);
const turn = (options) => combatRequest(stage({ hand: "STRIKE", enemies: [{ hp: 6 }] }), options);
const ending = (options) => ({ ...screen("", {}, options), type: "game_over", victory: false });

function weaken({ enemies }) {
  for (const enemy of enemies) enemy.hp = Math.min(enemy.hp, 8);
}

/** The stand-in with F7 on, in Neow's room, where `first` happens in place of her offer. */
async function staged(first, options, change) {
  const linked = await mentorRelay({ ...WHOLE_RUN, ...options });
  const game = new RunGame(resumeRun({ ...newRun("IRONCLAD", 0, 1).run, ...change }, 1, first));
  linked.mod.key = "F7";
  const run = new MentorRun(linked.mod, game);
  const toTheMap = (player) => run.play({ player, isDone: () => game.decision?.kind === "map" });
  return { ...linked, game, run, toTheMap };
}

describe("a whole run", () => {
  async function started(options, character, ascension) {
    const linked = await mentorRelay({ planner: HASTY, potions: "useful", ...options });
    const state = newRun(character, ascension, 3);
    state.run.hp = state.run.maxHp = 400;
    const game = new RunGame(state, weaken);
    linked.mod.key = "F7";
    return { ...linked, game, run: new MentorRun(linked.mod, game) };
  }

  test("is played from Neow, past both last bosses, to its end, where play stops", { timeout: 180_000 }, async () => {
    const { driver, relay, game, run } = await started({}, "SILENT", 10);
    driver.play("run");
    await run.play({ player: () => 0 });
    expect([game.outcome, run.faults, relay.told("problem")]).toEqual(["won", [], []]);
    // A route may lead to an event whose choice is rightly the player's.
    const played = run.asked.filter(({ advice }) => advice.best);
    expect(run.asked.length - played.length, relay.told("stall").join()).toBeLessThanOrEqual(2);
    expect(game.fought.filter(({ room }) => room === "boss")).toHaveLength(4);
    for (const { advice } of played) expect(advice.options.filter(({ is_best }) => is_best)).toHaveLength(1);
    for (const { advice, nodes } of run.asked.filter(({ advice_for }) => advice_for === "map_select")) {
      const { col, row } = nodes[advice.best.index];
      expect([advice.path[0], advice.path.at(-1).type]).toMatchObject([{ col, row, hop: 0 }, "Boss"]);
    }
    await expect.poll(() => driver.mode).toBe("advice");
  });

  test("is not played by plain autopilot, which marks each screen and plays the fights", async () => {
    const { game, run, relay } = await started({ autopilot: true }, "IRONCLAD", 0);
    await run.play({ player: () => 0, isDone: () => game.fought.length >= 2 });
    expect([game.fought.length, relay.told("stall")]).toEqual([2, []]);
    for (const { inFight, advice } of run.asked)
      expect([advice.best !== undefined, advice.options.length > 0]).toEqual([inFight, true]);
  });
});

describe("the marks", () => {
  const ranked = (answer, share, reason, isClose = false) => ({ answer, share, reason, isClose });

  async function drawn(request, advice, options) {
    const { mod } = await mentorRelay({ planner: advising(() => advice), ...options });
    return mod.ask(request);
  }

  test("of a reward give each share and reason, with a lesser ring for a close call", async () => {
    const ranking = [ranked(1, 0.5, "Hits hard.", true), ranked("leave", 0.4, "Lean.", true), ranked(0, 0.1, "[b]")];
    const boss = { name: "Vantom", chance: 0.62 };
    expect(await drawn(reward(), { ranking, boss, unknown: ["Grapple (card)"] })).toEqual({
      note: "Best: Bludgeon. Hits hard. Close call: Skip. Unknown to spirelink: Grapple (card). About 62% to beat Vantom.",
      options: [
        { action: "choose", index: 1, label: "Bludgeon: Hits hard.", is_best: true, in_band: false, visit_share: 0.5 },
        { action: "skip", label: "Skip: Lean.", is_best: false, in_band: true, visit_share: 0.4 },
        { action: "choose", index: 0, label: "Anger: (b)", is_best: false, in_band: false, visit_share: 0.1 },
      ],
    });
  });

  test("of a shop ring the whole basket, under the mod's own indices", async () => {
    const buy = (item) => ({ action: "buy_card", label: item.id, price: 40, item });
    const options = indexed({ label: "Leave shop" }, ...CARDS.map(buy), { action: "remove_card", price: 75 });
    const ranking = [2, 0, "leave", 1].map((answer) => ranked(answer, 0.25, "Why."));
    const advice = await drawn(screen("shop", { options }), { ranking, basket: [2, 0] });
    expect(advice.options.map(({ index, is_best, in_band }) => [index, is_best, in_band])).toEqual([
      [3, true, false],
      [1, false, true],
      [0, false, false],
      [2, false, false],
    ]);
    expect(advice.note).toBe("Best: Card Removal (75 gold). Why. Buy too: Anger (40 gold).");
  });

  test("of the map sit on its rooms, with the route and its HP", async () => {
    const nodes = indexed({ col: 1, row: 14, type: "Elite" }, { col: 4, row: 14, type: "RestSite" });
    const route = [
      { column: 4, row: 14, type: "rest", hp: 30 },
      { column: 3, row: 15, type: "boss", hp: 54 },
    ];
    const ranking = [ranked(1, 0.9, "Safe."), ranked(0, 0.1, "Risky.")];
    expect(await drawn(screen("map_select", { nodes }), { ranking, route }, WHOLE_RUN)).toMatchObject({
      best: { action: "choose", index: 1 },
      options: [
        { col: 4, row: 14, is_best: true, visit_share: 0.9 },
        { col: 1, row: 14, is_best: false, visit_share: 0.1 },
      ],
      path: [
        { col: 4, row: 14, type: "RestSite", hop: 0, hp: 30 },
        { col: 3, row: 15, type: "Boss", hop: 1, hp: 54 },
      ],
    });
  });

  test("are left out where nothing is advised, and the note says why", async () => {
    const advice = { move: undefined, whyNot: "It is new.", ranking: [ranked(0, 0.5, ""), ranked(1, 0.5, "")] };
    expect(await drawn(reward(), advice)).toEqual({ note: "No advice. It is new." });
  });
});

describe("whole-run autopilot", () => {
  const first = advising();

  test("is stopped on a screen, where the advice goes on, and can be started again", async () => {
    const { mod, driver } = await mentorRelay({ ...WHOLE_RUN, planner: first });
    expect((await mod.ask(reward())).best).toEqual({ action: "choose", index: 0, label: "Anger" });
    driver.stop();
    for (const floor of [3, 4]) {
      const { best, options, hand_back } = await mod.ask(reward({ floor }));
      expect([best, options.length, hand_back]).toEqual([undefined, 3, "spirelink was stopped."]);
    }
    driver.play("run");
    expect(driver.stall).toMatch(/has had its answer.*F7/);
    // A hand-back would switch F7 off again.
    expect((await mod.ask(screen("something_new", {}, { floor: 5 }))).hand_back).toBeUndefined();
    expect((await mod.ask(reward({ floor: 5 }))).best).toBeDefined();
  });

  test.each([
    ["ends", [ending()]],
    ["is given up from the menu", []],
  ])("does not go on to the next run when one %s, unless the relay was started so", async (_name, messages) => {
    for (const options of [{}, WHOLE_RUN]) {
      const { mod, driver } = await mentorRelay({ ...options, planner: first });
      if (!options.wholeRun) driver.play("run");
      expect((await mod.ask(reward())).best).toBeDefined();
      const { best, hand_back } = await mod.ask(...messages, reward({ seed: "NEXT", floor: 1 }));
      expect([driver.mode, best?.action, hand_back]).toEqual(
        options.wholeRun ? ["run", "choose", undefined] : ["advice", undefined, expect.stringContaining("run is over")],
      );
    }
  });

  test("that is started between runs plays the next", async () => {
    const { mod, driver } = await mentorRelay({ planner: first });
    await mod.ask(turn());
    mod.send(ending());
    await expect.poll(() => driver.fight).toBeUndefined();
    driver.play("run");
    for (const floor of [1, 2]) expect((await mod.ask(reward({ seed: "NEXT", floor }))).best).toBeDefined();
  });

  const option = (name, more) => ({ label: name, event_id: "NEW_WELL", text_key: `X.options.${name}`, ...more });
  const KILLS = { will_kill_player: true };
  test.each([
    ["something_new", {}, "cannot answer this screen"],
    ["event", { options: indexed(option("DRINK"), option("DIVE")) }, "does not know New Well (event)"],
    ["event", { options: indexed(option("DRINK", KILLS), option("DIVE", KILLS)) }, "could kill you"],
  ])("gives %s %j to the player with the reason, and then goes on", async (kind, fields, why) => {
    const { mod, relay, driver } = await mentorRelay({ ...WHOLE_RUN, planner: HASTY });
    expect(await mod.ask(screen(kind, fields))).toEqual({ note: expect.stringContaining(why) });
    await expect.poll(() => relay.told("stall")).toEqual([expect.stringContaining(why)]);
    const last = screen("event", { options: indexed(option("DONE", { is_proceed: true })) });
    expect([(await mod.ask(last)).best?.index, driver.stall]).toEqual([0, undefined]);
  });

  test("gives up a pick that changes nothing", async () => {
    const { mod } = await mentorRelay({ ...WHOLE_RUN, planner: first });
    for (const _ of [1, 2, 3]) expect((await mod.ask(reward())).best).toBeDefined();
    const { best, note } = await mod.ask(reward());
    expect([best, note]).toEqual([undefined, expect.stringMatching(/yourself.*Best: Anger/)]);
  });

  test("notices screens that only lead to each other", async () => {
    const { mod, driver } = await mentorRelay({ ...WHOLE_RUN, planner: first });
    const rest = screen("rest_site", { options: indexed({ id: "SMITH", label: "Smith" }) });
    for (let round = 0; round < 30 && !driver.stall; round++) for (const each of [rest, reward()]) await mod.ask(each);
    expect(driver.stall).toContain("circle");
  });

  test("buys from the same place in a shop many times over", async () => {
    const { game, run, toTheMap } = await staged([{ do: "merchant" }], { planner: first }, { gold: 5000 });
    await run.play({ isDone: () => run.asked.length === 7 });
    expect([game.run.deck.length, run.faults]).toEqual([10 + 7, []]);
    await toTheMap();
    expect(game.decision.kind).toBe("map");
  });

  test("buys from the Fake Merchant until the gold runs out, and leaves", async () => {
    // His relics cost 42 to 58 gold.
    const event = [{ do: "event", id: "FAKE_MERCHANT" }];
    const { game, run, toTheMap } = await staged(event, { planner: first }, { gold: 120 });
    await toTheMap();
    expect(run.asked.map(({ advice }) => advice.best.index)).toEqual([0, 0, 2]);
    expect([game.run.relics.length, run.faults]).toEqual([3, []]);
  });

  test("leaves an event's fourth like pick to the player, since the mod would click another", async () => {
    const { run, toTheMap } = await staged([{ do: "event", id: "ABYSSAL_BATHS" }], { planner: first });
    await toTheMap();
    const picks = run.asked.map(({ advice }) => advice.best?.label);
    expect([picks, run.faults]).toEqual([["Immerse", "Linger", "Linger", "Linger", undefined], []]);
    expect(run.asked.at(-1).advice.note).toMatch(/another option.*Best: Linger/);
  });

  test("still takes the other option on that page", async () => {
    const planner = advising(({ run }) => ({ move: run.maxHp < 88 ? 0 : 1 }));
    const { run, toTheMap } = await staged([{ do: "event", id: "ABYSSAL_BATHS" }], { planner });
    await toTheMap();
    expect(run.asked.slice(3).map(({ advice }) => advice.best.label)).toEqual(["Linger", "Exit Baths"]);
  });
});

describe("a potion of the player's", () => {
  const belt = { potions: ["FIRE_POTION", "BLOCK_POTION", "WEAK_POTION"] };

  test.each([
    ["never", false],
    ["lethal", false],
    ["useful", true],
  ])("under %s is paid to an event: %s", async (potions, isPaid) => {
    // Each of its options takes a potion.
    const event = [{ do: "event", id: "THE_FUTURE_OF_POTIONS" }];
    const { game, driver, toTheMap } = await staged(event, { planner: HASTY, potions }, belt);
    await toTheMap();
    expect([game.run.potions.length, driver.stall !== undefined]).toEqual(isPaid ? [2, false] : [3, true]);
  });

  test("is not swapped without permission, and play goes on without the new one", async () => {
    const loot = [steps.offer(steps.potion("FAIRY_IN_A_BOTTLE"))];
    const { mod, game, run, toTheMap } = await staged(loot, { planner: HASTY }, belt);
    // The mod asks only once an answer has said that it may.
    await mod.ask(turn({ seed: "WHOLERUN", floor: 1 }));
    await toTheMap();
    expect(run.asked).toMatchObject([{ advice_for: "potion_swap", advice: { best: { action: "skip" } } }]);
    expect([game.run.potions, game.decision.kind]).toEqual([belt.potions, "map"]);
  });

  test("may be named by mere advice, and is then no longer given up once play starts", async () => {
    const kept = [];
    const planner = advising((_question, { reserved }) => void kept.push(reserved));
    const { mod, driver } = await mentorRelay({ planner });
    driver.setHold(true);
    const advice = mod.ask(reward({ run: { potions: [{ slot: 0, id: "FIRE_POTION" }] } }));
    await expect.poll(() => driver.holding).toBe(true);
    driver.play("run");
    expect([(await advice).best?.action, kept]).toEqual(["choose", [[], ["FIRE_POTION"]]]);
  });
});
