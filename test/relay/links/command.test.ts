// One link is in command at a time, and what the player takes back is not sent.
import { describe, expect, test } from "vitest";
import { combatPush } from "../../arena/communication-mod.ts";
import { mentorRelay, testMod } from "../../arena/spire-mentor-relay.ts";
import { boardBody, cardBody, combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { cardsBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { run, stage } from "../../support/fight.ts";

const opening = (changes) => stage({ hand: "BASH STRIKE", enemies: [{ id: "NIBBIT", hp: 17, attack: 5 }], ...changes });
const dying = () => stage({ hp: 5, hand: "STRIKE", potions: ["FIRE_POTION"], enemies: [{ hp: 20, attack: 30 }] });
const FIRST_CARD = { action: "play_card", card_index: 0, target: "1" };
const FIRE = { type: "drink", potion: "FIRE_POTION", target: 0 };

/** A game with all three mods. */
async function allMods(options) {
  const mentor = await testMod();
  const linked = await linkedRelay({ mentorPort: mentor.port, ...options });
  const { linkManager } = linked.relay.services;
  const inCommand = () => linkManager.links.flatMap(({ traits, inCommand }) => (inCommand ? [traits.id] : []));
  async function choose(link) {
    await linkManager.choose(link);
    await expect.poll(inCommand).toEqual([link]);
  }
  return { ...linked, mentor, inCommand, choose, push: (fight) => linked.relay.send(combatPush(fight, true)) };
}

describe("with several mods", () => {
  test("STS2MCP plays, the Communication Mod is given no move, and Spire Mentor is left alone", async () => {
    const { mod, mentor, show, push, inCommand, events } = await allMods({ autopilot: true });
    await show(stateBody(opening()));
    expect(await push(opening({ hp: 7 }))).toBe("OK");
    expect([inCommand(), mod.posts, mentor.clients, mentor.received]).toEqual([["sts2mcp"], [FIRST_CARD], 0, []]);
    expect(events.map(({ kind, run }) => [kind, run.hp])).not.toContainEqual([expect.anything(), 7]);
  });

  test("when the mod in command goes, the next takes over the same fight of the same run", async () => {
    const { mod, show, push, inCommand, events } = await allMods({ autopilot: true });
    await show(stateBody(opening()));
    await push(opening());
    await mod.close();
    await expect.poll(inCommand).toEqual(["communication-mod"]);
    expect(await push(run(opening(), "BASH"))).toEqual({ Type: "PlayCard", HandIndex: 0, TargetIndex: 0 });
    expect(events.filter(({ kind }) => /^(run|fight)_/.test(kind)).map(({ kind }) => kind)).toEqual([
      "run_started",
      "fight_started",
    ]);
  });

  test.each(["spire-mentor", "sts2mcp", "communication-mod"])("choosing %s silences the others", async (link) => {
    const { mod, mentor, push, inCommand } = await allMods({ autopilot: true, link });
    mod.show(stateBody(opening()));
    const pushed = await push(opening());
    await expect.poll(inCommand).toEqual([link]);
    expect({
      "spire-mentor": mentor.clients > 0,
      sts2mcp: mod.requests.length > 0,
      "communication-mod": pushed !== "OK",
    }).toEqual({ "spire-mentor": false, sts2mcp: false, "communication-mod": false, [link]: true });
  });

  test("a change of link in mid-fight goes on from the new link's state, in the same run", async () => {
    const { mod, mentor, show, choose, events } = await allMods({ autopilot: true });
    await show(stateBody(opening()));
    await choose("spire-mentor");
    const requests = mod.requests.length;
    const { best } = await mentor.ask(combatRequest(run(opening(), "BASH")));
    await mentor.ask({ type: "advice_request" });
    expect([best.card_index, best.label, mod.requests.length]).toEqual([0, "Strike", requests]);
    await expect.poll(() => events.at(-1).kind).toBe("link_changed");
    expect(new Set(events.map(({ run }) => run.runId)).size).toBe(1);
  });

  test("a link that loses command is given no move for what it was holding, and the queue goes", async () => {
    const { mentor, driver, choose } = await allMods();
    await choose("spire-mentor");
    driver.setHold(true);
    mentor.send(combatRequest(opening()));
    await expect.poll(() => driver.holding).toBe(true);
    driver.queue.add({ type: "endTurn" }, driver.fight);
    await choose("sts2mcp");
    await expect.poll(() => mentor.clients).toBe(0);
    expect([mentor.received.flatMap(({ advice }) => advice?.best ?? []), driver.queue.texts]).toEqual([[], []]);
  });
});

describe("through STS2MCP", () => {
  test.each([
    ["Stop", (driver) => driver.stop()],
    ["hold", (driver) => driver.setHold(true)],
    ["no more potions", (driver) => driver.permitPotions("never")],
  ])("%s, during the read that comes before a command, keeps it from being sent", async (_name, takeBack) => {
    const { mod, relay, driver } = await linkedRelay({ autopilot: true, potions: "lethal" });
    mod.onRead = () => {
      if (!driver.plan) return;
      mod.onRead = undefined;
      takeBack(driver);
    };
    mod.show(stateBody(dying()));
    await expect.poll(() => mod.onRead).toBeUndefined();
    await mod.readAgain();
    expect([mod.posts, relay.told("command"), driver.holding]).toEqual([[], [], true]);
  });

  const selecting = (screen) => ({ ...stateBody(opening()), state_type: "hand_select", hand_select: screen });
  const cards = (...ids) => cardsBody(opening(), ids);

  test("a pick is not confirmed after Stop", async () => {
    const { mod, driver } = await linkedRelay({ autopilot: true });
    mod.onPost = () => {
      driver.stop();
      mod.show(selecting({ cards: cards("BASH"), selected_cards: cards("WOUND"), can_confirm: true }));
    };
    mod.show(selecting({ cards: cards("BASH", "WOUND"), can_confirm: false }));
    await expect.poll(() => driver.choice?.labels.leave).toBe("confirm");
    await mod.readAgain();
    expect(mod.posts.map(({ action }) => action)).toEqual(["combat_select_card"]);
  });

  test("picks that take each other back are given up", async () => {
    const { mod, driver } = await linkedRelay({ autopilot: true });
    const swap = () => {
      const [held, picked] = mod.posts.length % 2 ? ["WOUND", "DAZED"] : ["DAZED", "WOUND"];
      const prompt = "Discard a card to gain 3 Block.";
      mod.show(selecting({ prompt, cards: cards(held), selected_cards: cards(picked), can_confirm: true }));
    };
    mod.onPost = swap;
    swap();
    await expect.poll(() => driver.stall).toMatch(/circle/);
    await mod.readAgain();
    expect(mod.posts).toHaveLength(6);
  });

  test("a potion that does nothing is sent once", async () => {
    const { mod, driver } = await linkedRelay({ autopilot: true, potions: "lethal", paces: { effect: 20 } });
    mod.show(stateBody(dying()));
    await expect.poll(() => driver.stall).toMatch(/Fire Potion was sent, but nothing changed/);
    await mod.readAgain();
    expect(mod.posts).toHaveLength(1);
  });

  test("a potion that comes back after its screen is given up", async () => {
    const { mod, driver } = await linkedRelay({ autopilot: true, potions: "lethal" });
    const fight = stateBody(dying());
    const screen = {
      ...fight,
      state_type: "card_select",
      card_select: { screen_type: "choose", cards: cards("BASH") },
    };
    mod.onPost = ({ action }) => mod.show(action === "use_potion" ? screen : fight);
    mod.show(fight);
    await expect.poll(() => driver.stall).toMatch(/circle/);
    await mod.readAgain();
    expect(mod.posts.filter(({ action }) => action === "use_potion")).toHaveLength(3);
  });
});

describe("through Spire Mentor", () => {
  test("a turn asked for after its last advice has gone does not run on into the next", async () => {
    const { mod, driver } = await mentorRelay();
    expect((await mod.ask(combatRequest(opening({ energy: 0 })))).best.action).toBe("end_turn");
    driver.play("turn");
    const { best, hand_back } = await mod.ask(combatRequest(opening({ turn: 2 })));
    expect([best, hand_back, driver.mode]).toEqual([undefined, "spirelink has played its turn.", "advice"]);
  });

  test("nor into a selection that opens the next", async () => {
    const { mod, driver } = await mentorRelay();
    await mod.ask(combatRequest(opening({ energy: 0 })));
    driver.play("turn");
    const next = opening({ turn: 2 });
    const cards = next.hand.map((card, index) => ({ ...cardBody(next, card), index }));
    const { best } = await mod.ask(screenRequest("card_select", { cards, combat: boardBody(next) }, next));
    expect([best, driver.mode]).toEqual([undefined, "advice"]);
  });

  test.each([
    ["permission is withdrawn", "never", dying()],
    ["the turn is no longer lethal", "lethal", { ...dying(), player: { ...dying().player, block: 30 } }],
  ])("a queued potion is dropped if %s", async (_name, permission, next) => {
    const { mod, driver } = await mentorRelay({ potions: "lethal" });
    await mod.ask(combatRequest(dying()));
    expect(driver.submit(FIRE)).toBe("queued");
    driver.permitPotions(permission);
    expect((await mod.ask(combatRequest(next))).best?.action).not.toBe("potion");
    expect(driver.queue.texts).toEqual([]);
  });

  test("a potion that does nothing is given twice, and the turn is not lost", async () => {
    const { mod, driver } = await mentorRelay({ autopilot: true, potions: "lethal" });
    mod.refuses = () => true;
    expect(await mod.policy()(dying())).toBeUndefined();
    expect([mod.turnsLost, driver.stall]).toEqual([0, expect.stringContaining("yourself")]);
  });
});
