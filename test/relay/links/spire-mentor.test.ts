import { describe, expect, test } from "vitest";
import { planTurn } from "../../../relay/planner/plan.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { CHARACTERS, setupFor } from "../../arena/fights.ts";
import { mentorRelay, testMod } from "../../arena/spire-mentor-relay.ts";
import { boardBody, cardBody, combatRequest, PLAYER_ID, screenRequest } from "../../arena/spire-mentor-state.ts";
import { run, stage } from "../../support/fight.ts";
import { HASTY, inProcess } from "../../support/planner.ts";
import { testRelay } from "../../support/relay.ts";

const lethalStrike = () => stage({ hand: "DEFEND STRIKE", energy: 1, enemies: [{ hp: 6, attack: 9 }] });
const twoStrikes = () => stage({ hand: "STRIKE BASH", energy: 2, enemies: [{}] });
const played = (id, action = "ai_play") => ({ type: "human_action", action, card: { id, upgraded: false } });

function changed(fight, change, options) {
  const request = combatRequest(fight, options);
  change(request);
  return request;
}

function selection(fight, cards, fields, options) {
  const shown = cards.map((card, index) => ({ ...cardBody(fight, card, options), index }));
  return screenRequest("card_select", { cards: shown, combat: boardBody(fight), ...fields }, fight, options);
}

describe("advice", () => {
  test("is drawn in the game and left to the player's key", async () => {
    const { mod, relay } = await mentorRelay();
    const fight = stage({ hand: "STRIKE BASH", enemies: [{ hp: 0 }, { hp: 17, attack: 9 }] });
    const bash = { action: "play", card_index: 1, target_index: 0, label: "Bash" };
    expect(await mod.ask(combatRequest(fight))).toEqual({
      note: expect.stringMatching(/^Wins the fight this turn\. 100% to win the fight/),
      best: bash,
      // The mod may play any of these in place of a refused move.
      options: [{ ...bash, is_best: true }],
      plan: [bash, { action: "play", card_index: 0, target_index: 0, label: "Strike" }],
    });
    expect(mod.received.at(-1)).toMatchObject({ request_id: "a1", state_id: 1, capabilities: { coach: 2 } });
    expect(relay.told("command")).toEqual([]);
  });

  test("answers only the newest of two requests", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const advice = await mod.ask(combatRequest(twoStrikes()), combatRequest(lethalStrike()));
    expect(advice.best).toMatchObject({ card_index: 1, label: "Strike" });
    expect(mod.received.flatMap(({ request_id }) => request_id ?? [])).toEqual(["a2"]);
  });

  test("does not depend on the draw order, and keeps no player's id", async () => {
    const { mod, driver } = await mentorRelay();
    const seen = [];
    for (const [floor, draw] of ["BLUDGEON WOUND DEFEND", "WOUND DEFEND BLUDGEON"].entries()) {
      const fight = stage({ hand: "POMMEL_STRIKE DEFEND", draw, energy: 4, enemies: [{ hp: 40, attack: 9 }] });
      seen.push([await mod.ask(combatRequest(fight, { floor })), driver.fight.draw.map(({ id }) => id)]);
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(JSON.stringify(driver.fight)).not.toContain(PLAYER_ID);
  });

  test("carries no markup of the game's, whatever a card is called", async () => {
    const { mod } = await mentorRelay();
    const name = "[url=x]Hit[/url][img]res://a.png[/img] [b";
    const advice = await mod.ask(changed(lethalStrike(), ({ hand }) => Object.assign(hand[1], { name })));
    expect(advice.best.label).toBe("Hit (b");
    const { note } = await mod.ask({ type: "advice_request", advice_for: "event", game_version: "[color=red\n" });
    expect(note).toContain("game (color=red");
    expect(note).not.toMatch(/[[\]\n]/);
  });

  test("is held for an agent, whose move is then given", async () => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    const advice = mod.ask(combatRequest(lethalStrike()));
    await expect.poll(() => driver.holding).toBe(true);
    driver.submit({ type: "play", card: 0, target: -1 });
    expect((await advice).best).toEqual({ action: "play", card_index: 0, label: "Defend" });
  });
});

describe("numbers", () => {
  const enchant = (enchantment, enchantment_amount) => (request) =>
    Object.assign(request.hand[0], { enchantment, enchantment_amount });
  const relic = (fields) => (request) => request.run_state.relics.push(fields);
  test.each([
    ["Strength is added to a card's base once", { hand: "STRIKE", powers: { STRENGTH: 2 } }, undefined, { damage: 8 }],
    ["a patched number wins", { hand: "STRIKE" }, (request) => (request.hand[0].stats.damage = 7), { damage: 7 }],
    ["Sharp is added", { hand: "STRIKE" }, enchant("SHARP", 3), { damage: 9, certain: true }],
    ["Nimble is added", { hand: "DEFEND", enemies: [{ attack: 9 }] }, enchant("NIMBLE", 2), { hpLost: 2 }],
    ["an unknown enchantment is a doubt", { hand: "STRIKE" }, enchant("NEW", 1), { damage: 6, certain: false }],
    ["an attack is final", { enemies: [{ attack: 10, powers: { STRENGTH: 2, WEAK: 1 } }] }, undefined, { hpLost: 9 }],
    [
      "a card that is free this turn stays so once Free Attack is used up",
      { hand: "BLUDGEON BLUDGEON", energy: 0, powers: { FREE_ATTACK: 1 } },
      ({ hand }) => Object.assign(hand[1], { base_cost: 0, persistent_cost: 3 }),
      { damage: 64 },
    ],
    ["X spends all the energy", { hand: "WHIRLWIND" }, undefined, { damage: 15 }],
    ["Pen Nib's counter is read", { hand: "STRIKE" }, relic({ id: "PEN_NIB", counter: 9 }), { damage: 12 }],
    ["a melted relic does nothing", { hand: "STRIKE" }, relic({ id: "STRIKE_DUMMY", is_melted: true }), { damage: 6 }],
    [
      "a spent Vambrace does nothing",
      { hand: "DEFEND", enemies: [{ attack: 20 }] },
      relic({ id: "VAMBRACE", counter: 1 }),
      { block: 5 },
    ],
    ["Osty takes the hit", { ostyHp: 4, ostyMaxHp: 4, enemies: [{ attack: 9 }] }, undefined, { hpLost: 5 }],
    [
      "another pet does not",
      { enemies: [{ attack: 9 }] },
      ({ pets }) => pets.push({ id: "BYRDPIP", hp: 99 }),
      { hpLost: 9 },
    ],
    [
      "stars pay for a card",
      { hand: "FALLING_STAR", character: "REGENT", stars: 2, enemies: [{ hp: 8 }] },
      undefined,
      { damage: 8 },
    ],
    ["too few stars do not", { hand: "FALLING_STAR", character: "REGENT", stars: 1 }, undefined, { damage: 0 }],
    ["Focus counts once", { orbs: "GLASS", powers: { FOCUS: 2 } }, undefined, { damage: 6 }],
    [
      "HP lost before we came counts",
      { hand: "SPITE" },
      ({ player }) => (player.hp_lost_this_turn = true),
      { damage: 10 },
    ],
    [
      "a power that the mod could not read is a doubt",
      {},
      ({ player }) => player.powers.push({ error: "x" }),
      { certain: false },
    ],
  ])("%s", async (_name, setup, change, forecast) => {
    const { mod, driver } = await mentorRelay();
    await mod.ask(changed(stage(setup), change ?? (() => {})));
    expect(driver.plan.forecast).toMatchObject(forecast);
  });
});

describe("whole fights", () => {
  const outcome = ({ damage, block, hpLost, wins }) => ({ damage, block, hpLost, wins });

  test.each(Object.keys(CHARACTERS))("%s is forecast as on the true state, instant or slow", async (character) => {
    const results = [];
    for (const game of [{}, { slow: true, chinese: true }]) {
      const planner = inProcess({ effort: 0.1, afresh: true });
      const { mod, driver, relay } = await mentorRelay({ autopilot: true, planner }, game);
      const setup = setupFor(character, 0, ["TOADPOLE", "TOADPOLE"], 1);
      const compare = (fight) =>
        expect(outcome(driver.plan.forecast)).toEqual(outcome(planTurn(seenFight(fight), { effort: 0.1 }).forecast));
      results.push(await mod.play(setup, compare));
      expect([...relay.told("problem"), ...relay.told("stall")]).toEqual([]);
      await expect.poll(() => driver.fight).toBeUndefined();
    }
    expect(results[0]).toMatchObject({ won: true, stalls: [] });
    expect(results[1]).toEqual(results[0]);
  });

  test("a fight in Chinese is played with its selections, under the game's own names", async () => {
    const { mod, relay } = await mentorRelay({ autopilot: true, planner: HASTY }, { chinese: true, selections: true });
    const deck = ["SURVIVOR", "ACROBATICS", "HIDDEN_DAGGERS", ...Array(5).fill("STRIKE_SILENT")];
    const result = await mod.play({ seed: 1, character: "SILENT", hp: 70, deck, monsters: ["NIBBIT"] });
    expect(result).toMatchObject({ won: true, stalls: [] });
    expect(mod.received.map(({ advice }) => advice?.best?.label)).toContain("打击");
    expect(relay.told("command").join()).toContain("Choose");
  });
});

describe("potions", () => {
  const dying = () => stage({ hp: 5, hand: "STRIKE", potions: ["FIRE_POTION"], enemies: [{ hp: 20, attack: 30 }] });

  test.each([false, true])("without permission none is the move, with autopilot %s", async (autopilot) => {
    const { mod } = await mentorRelay({ autopilot });
    const advice = await mod.ask(combatRequest(dying()));
    expect([advice.best, advice.options]).toEqual([undefined, undefined]);
    expect(advice.plan.map(({ action }) => action)).not.toContain("potion");
    expect(advice.note).toContain("Fire Potion");
  });

  test("with permission one is used, by its slot", async () => {
    const { mod } = await mentorRelay({ autopilot: true, potions: "lethal" });
    const { best } = await mod.ask(combatRequest(dying()));
    expect(best).toEqual({ action: "potion", slot: 1, target_index: 0, label: "Fire Potion" });
  });

  test("one that the game will not take is left to the player", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true, potions: "lethal" });
    const { best } = await mod.ask(changed(dying(), ({ potions }) => (potions[1].can_use = false)));
    expect(best).toBeUndefined();
    expect(driver.stall).toContain("yourself");
  });
});

describe("stopping", () => {
  const later = (n, floor = 2) => combatRequest({ ...twoStrikes(), turn: n }, { floor });

  test("Stop gives no move, and then holds Shift+F7 on every answer until the relay is told to play", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true });
    expect((await mod.ask(later(1))).hand_back).toBeUndefined();
    driver.stop();
    const stopped = await mod.ask(later(2));
    expect([stopped.best, stopped.options, stopped.hand_back]).toEqual([
      undefined,
      undefined,
      "spirelink was stopped.",
    ]);
    for (const request of [later(3), later(1, 3)])
      expect(await mod.ask(request)).toMatchObject({ best: { action: "play" }, hand_back: "spirelink was stopped." });
    driver.play("autopilot");
    expect((await mod.ask(later(2, 3))).hand_back).toBeUndefined();
  });

  test("opening the demo with no game leaves the keys working", async () => {
    const mod = await testMod();
    const { driver, linkManager } = (await testRelay({ mentorPort: mod.port })).services;
    driver.stopForDemo();
    await linkManager.choose("spire-mentor");
    await expect.poll(() => driver.link?.id).toBe("spire-mentor");
    const { best, hand_back } = await mod.ask(later(1));
    expect([best?.action, hand_back]).toEqual(["play", undefined]);
  });

  test("a second Stop on one floor, which F7 would ignore, gives no move for the rest of it", async () => {
    const { mod, driver } = await mentorRelay();
    driver.stop();
    await mod.ask(later(1));
    driver.play("autopilot");
    await mod.ask(later(2));
    driver.stop();
    for (const turn of [3, 4]) expect((await mod.ask(later(turn))).best).toBeUndefined();
    expect((await mod.ask(later(1, 3))).best).toBeDefined();
  });

  test.each(["F7", "Shift+F7"])("with %s on, one turn is played and no more", async (key) => {
    const { mod, driver } = await mentorRelay();
    mod.key = key;
    driver.play("turn");
    const turns = new Set();
    const deck = Array(5).fill("STRIKE_IRONCLAD");
    await mod.play({ seed: 1, character: "IRONCLAD", hp: 30, deck, monsters: ["NIBBIT"] }, (fight, command) => {
      if (command) turns.add(fight.turn);
    });
    expect([...turns]).toEqual([1]);
  });
});

describe("refusals", () => {
  test.each([true, false])("three never end the player's turn, with autopilot %s", async (autopilot) => {
    const { mod, driver, relay } = await mentorRelay({ autopilot });
    mod.refuses = () => true;
    const policy = mod.policy();
    // The second is the player pressing the key again.
    for (const _ of [1, 2]) expect(await policy(stage({ hand: "STRIKE BASH TWIN_STRIKE ANGER" }))).toBeUndefined();
    expect(mod.turnsLost).toBe(0);
    expect(driver.stall).toContain("yourself");
    expect(relay.services.learner.book.all.length > 0).toBe(autopilot);
  });

  test("the same position sent twice is answered alike, and teaches nothing", async () => {
    const { mod, relay } = await mentorRelay({ autopilot: true });
    const first = await mod.ask(combatRequest(twoStrikes()));
    expect(await mod.ask(combatRequest(twoStrikes()))).toEqual(first);
    expect(relay.services.learner.book.all).toEqual([]);
  });

  test("a play that is reported and changes nothing is not counted, and is handed over", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true });
    const request = combatRequest(lethalStrike());
    await mod.ask(request);
    await mod.ask(played("STRIKE_IRONCLAD"), request);
    expect((await mod.ask(played("STRIKE_IRONCLAD"), request)).best).toBeUndefined();
    expect([driver.fight.thisTurn.cards, driver.fight.hand.length]).toEqual([0, 2]);
    expect((await mod.ask(combatRequest(run(lethalStrike(), "DEFEND")))).best.action).toBe("end_turn");
  });

  test("a card or target that the game rules out is never the move", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const fight = stage({ hand: "BASH STRIKE", energy: 2, enemies: [{ id: "GHOST", hp: 6, attack: 9 }, {}] });
    const request = changed(fight, ({ hand }) => {
      hand[0].playable = false;
      hand[1].valid_target_indices = [1];
    });
    expect((await mod.ask(request)).best).toMatchObject({ card_index: 1, target_index: 1 });
  });
});

describe("when the fight does not go as planned", () => {
  const opening = () => stage({ hand: "DEFEND ANGER STRIKE", energy: 2, enemies: [{ hp: 12, attack: 9 }] });
  const strike = (card_index) => ({ action: "play", card_index, label: "Strike" });

  test("a card played by hand leads to a new plan, with the new hand's positions", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    await mod.ask(combatRequest(opening()));
    const after = combatRequest(run(opening(), "DEFEND ANGER"));
    const reports = ["DEFEND_IRONCLAD", "ANGER"].map((id) => played(id, "card_play"));
    expect((await mod.ask(...reports, after)).best).toMatchObject(strike(0));
  });

  test.each([
    ["an undo", [{ type: "combat_undone", floor: 2 }]],
    ["a restored snapshot", [{ type: "snapshot_restored", floor: 2 }]],
    ["a fight begun again from the menu", []],
  ])("%s drops what was queued and what was counted", async (_name, messages) => {
    const { mod, driver } = await mentorRelay();
    await mod.ask(combatRequest(run(opening(), "ANGER")));
    driver.submit({ type: "play", card: 0, target: -1 });
    const { best } = await mod.ask(...messages, combatRequest(opening()));
    expect(best.label).not.toBe("Defend");
    expect([driver.queue.texts, driver.fight.thisCombat.cards]).toEqual([[], 0]);
  });

  test("after a restart of the game, a held answer is not sent and the fight is planned afresh", async () => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    mod.send(combatRequest(opening()));
    await expect.poll(() => driver.holding).toBe(true);
    mod.hangUp();
    await mod.pinged();
    driver.setHold(false);
    expect((await mod.ask(combatRequest(lethalStrike()))).best).toMatchObject(strike(1));
    expect(mod.received.filter(({ advice }) => advice)).toHaveLength(1);
  });

  test("a turn with an empty hand can be ended", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    expect((await mod.ask(combatRequest(stage({ turn: 4, draw: "STRIKE" })))).best.action).toBe("end_turn");
  });

  test("nothing is played while a card is still resolving", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const advice = await mod.ask(changed(lethalStrike(), (request) => (request.play_pile.count = 1)));
    expect(advice.best).toBeUndefined();
  });

  test("fights that cannot be read are a version mismatch, said once, which stops play", async () => {
    const { mod, driver, relay } = await mentorRelay({ autopilot: true });
    const broken = { ...combatRequest(lethalStrike()), player: { error: "failed" }, game_version: "v0.200.0" };
    for (const _ of [1, 2, 3]) {
      const { best, hand_back } = await mod.ask(broken);
      expect([best, hand_back]).toEqual([undefined, expect.stringContaining("version mismatch (game v0.200.0")]);
    }
    expect(driver.mode).toBe("advice");
    expect(relay.services.linkManager.links[0].status.state).toBe("fault");
    expect(relay.told("problem").filter((text) => text.includes("player.hp"))).toHaveLength(1);
    expect((await mod.ask(combatRequest(lethalStrike()))).best).toBeUndefined();
    expect(driver.plan.forecast.wins).toBe(true);
  });

  test("in co-op no move is given, nor the third answer without one, at which the mod would end the turn", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true });
    const coop = { player_count: 2 };
    const request = (turn) => combatRequest({ ...lethalStrike(), turn }, coop);
    for (const turn of [1, 2]) expect((await mod.ask(request(turn))).note).toContain("co-op");
    mod.send(request(3));
    await expect.poll(() => driver.fight?.turn).toBe(3);
    expect(driver.forbidden).toContain("co-op");
    await mod.ask(selection(lethalStrike(), lethalStrike().hand, {}, coop));
    const answers = mod.received.flatMap(({ advice }) => advice ?? []);
    expect(answers.map(({ best }) => best)).toEqual([undefined, undefined, undefined]);
  });
});

describe("screens", () => {
  const hand = () => stage({ hand: "SURVIVOR STRIKE WOUND DAZED", energy: 2, enemies: [{ hp: 6, attack: 9 }] });

  test("a card's selection is answered with a pick, and no card can be played meanwhile", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true });
    const fight = stage({ hand: "SURVIVOR STRIKE WOUND", energy: 2, enemies: [{ attack: 9 }] });
    await mod.ask(combatRequest(fight));
    const fields = { prompt_key: "TO_DISCARD", source_model: "SURVIVOR" };
    const { best, options } = await mod.ask(selection(fight, fight.hand.slice(1), fields));
    expect(best).toEqual({ action: "choose", index: 1, label: "Wound" });
    expect(options).toEqual([{ ...best, is_best: true }]);
    expect(() => driver.submit({ type: "endTurn" })).toThrow("A screen is open");
  });

  test("a pick-two screen with no board before it gets each card once", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    let left = hand().hand.slice(1);
    for (const selected_count of [0, 1]) {
      const fields = { prompt_key: "TO_EXHAUST", min_select: 2, max_select: 2, selected_count };
      const { best } = await mod.ask(selection(hand(), left, fields));
      left = left.toSpliced(best.index, 1);
    }
    expect(left.map(({ id }) => id)).toEqual(["STRIKE_IRONCLAD"]);
  });

  test("a card offered in a fight is taken for its worth, though the hand could ask for a discard", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const offer = selection(hand(), stage({ hand: "WOUND BLUDGEON" }).hand, { surface: "choose_a_card" });
    expect((await mod.ask({ ...offer, advice_for: "card_reward" })).best.label).toBe("Bludgeon");
  });

  test("a pick that does nothing is given up", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const picks = [];
    for (const _ of [1, 2, 3, 4]) picks.push((await mod.ask(selection(hand(), hand().hand))).best?.action);
    expect(picks).toEqual(["choose", "choose", "choose", undefined]);
  });

  test.each([
    ["event", { options: [{ index: 0, label: "Pray" }] }],
    ["shop", { options: [{ index: 0, label: "Leave shop" }] }],
    ["card_select", { cards: [{ index: 0, id: "BASH", name: "Bash" }], min_select: 2, max_select: 2 }],
    ["rest_site", { options: [] }],
    ["card_select", { cards: [], combat: boardBody(stage()) }],
    ["something_new", {}],
    ["treasure", { options: "unreadable" }],
  ])("%s %j is answered at once with no move, even under hold", async (kind, fields) => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    const { note, best } = await mod.ask(screenRequest(kind, fields, stage()));
    expect([note, best]).toEqual([expect.stringMatching(/\w/), undefined]);
  });

  test("autopilot leaves a reward to the player", async () => {
    const { mod } = await mentorRelay({ autopilot: true });
    const cards = [{ index: 0, id: "BLUDGEON", name: "Bludgeon" }];
    const advice = await mod.ask(screenRequest("card_reward", { cards, can_skip: true, combat: null }, stage()));
    expect(advice.best).toBeUndefined();
  });

  test("an agent can pick on a screen of one pick, which is sent under the option's own label", async () => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    const options = [
      { index: 0, id: "HEAL", label: "休息" },
      { index: 1, id: "SMITH", label: "[gold]锻造[/gold]" },
    ];
    const advice = mod.ask(screenRequest("rest_site", { options }, stage()));
    await expect.poll(() => driver.choice?.labels.options).toEqual([{ name: "休息" }, { name: "锻造" }]);
    driver.pick(1);
    expect((await advice).best).toEqual({ action: "choose", index: 1, label: "[gold]锻造[/gold]" });
  });

  test("a held screen that the player answers is let go with no move", async () => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    const advice = mod.ask(selection(hand(), hand().hand));
    await expect.poll(() => driver.holding).toBe(true);
    mod.send({ type: "human_action", action: "choose", decision_type: "card_select" });
    expect((await advice).best).toBeUndefined();
    expect(driver.choice).toBeUndefined();
  });
});

describe("no field's value can break the link", () => {
  const VALUES = [
    undefined,
    null,
    -1,
    0,
    9999,
    2 ** 31 - 1,
    -(2 ** 31),
    1e300,
    0.5,
    "",
    "__proto__",
    true,
    [],
    [null],
    {},
  ];
  const fight = () =>
    stage({
      ...{ hand: "WHIRLWIND BASH", draw: "DEFEND", orbs: "DARK", relics: "PEN_NIB", potions: ["FIRE_POTION"] },
      ...{ ostyHp: 3, ostyMaxHp: 3, powers: { STRENGTH: 1 }, enemies: [{ attack: 5, powers: { THORNS: 1 } }] },
    });
  const pathsIn = (value) =>
    Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  const lean = { run: { master_deck: [{ id: "BASH", upgrade_level: 0 }] } };

  test.each([
    ["a fight", combatRequest(fight(), lean)],
    ["a selection", selection(fight(), fight().hand, { min_select: 1, max_select: 1, source_model: "BASH" }, lean)],
    ["a report", { ...played("BASH"), potion: { id: "FIRE_POTION" }, target_index: 0 }],
    ["an ending", { ...screenRequest("", {}, fight(), lean), type: "combat_ended", victory: true }],
  ])("in %s", async (_name, sound) => {
    const { mod, driver, relay } = await mentorRelay({ potions: "useful", planner: inProcess({ effort: 0.02 }) });
    const paths = pathsIn(sound).filter(([key, , field]) => key !== "type" && (key !== "combat" || !field));
    let floor = 2;
    for (const path of paths) {
      // One fight a field, so that each odd board is also traced back to an odd one before it.
      floor++;
      for (const value of VALUES) {
        const message = { ...structuredClone(sound), floor };
        path.slice(0, -1).reduce((inner, key) => inner[key], message)[path.at(-1)] = value;
        driver.play("autopilot");
        // A third answer with no move is withheld in co-op.
        if (message.type === "advice_request" && !(message.player_count > 1)) await mod.ask(message);
        else await mod.ask(message, combatRequest(lethalStrike(), { floor }));
      }
    }
    driver.play("autopilot");
    expect((await mod.ask(combatRequest(stage({ hand: "BLUDGEON" })))).best).toMatchObject({ label: "Bludgeon" });
    // Anything but a fault in the message would be an exception of ours.
    expect(relay.told("problem").filter((text) => /Cannot|not a function|Maximum call/.test(text))).toEqual([]);
  });
});
