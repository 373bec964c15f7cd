// A run's HP curve, from each mod's own messages to the run as the player is shown it.
import { expect, test } from "vitest";
import { applyEvent } from "../../../worker/dialogue/run.ts";
import { shownRun } from "../../../worker/sync/views.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest, envelope, screenRequest } from "../../arena/spire-mentor-state.ts";
import { playerBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { newBook } from "../../support/dialogue.ts";
import { stage } from "../../support/fight.ts";
import { combat, status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";
import { ancientPush, mapPush } from "../../support/talks.ts";

function curveFrom(events) {
  const book = newBook();
  for (const event of events) applyEvent(book, event, 0);
  return shownRun(Object.values(book.runs)[0]).curve;
}

/** Neow at 80, a fight that ends at 62, a rest site that heals to 80, a fight that ends at 30, and then Darv, who heals to 70. */
const CLIMB = [
  { act: 1, hp: [80, 62, 80, 30] },
  { act: 2, hp: [70] },
];
const FIGHT = stage({ hand: "STRIKE", enemies: [{ attack: 5 }] });

test.each([
  ["before", (map, room) => [map, room]],
  ["after", (map, room) => [room, map]],
])("the Communication Mod gives no floors, and an act's map may come %s its Ancient", async (_when, order) => {
  const events = [];
  const { send } = await testRelay({ onRunEvent: (event) => events.push(event) });
  const fought = (fight, from, to) => [
    combat({ hand: "STRIKE:1", fight, hp: from }),
    combat({ hand: "STRIKE:1", fight, turn: 2, hp: to }),
    { Trigger: "Loot", Rewards: [] },
  ];
  const pushes = [
    ...[mapPush(1), ancientPush("NEOW", { HP: 80 }), ...fought(1, 80, 62)],
    ...[{ Trigger: "Campfire", Status: status(2, { HP: 62 }) }, ...fought(2, 80, 30)],
    ...order(mapPush(2), ancientPush("DARV", { HP: 70 })),
  ];
  for (const push of pushes) await send(push);
  expect(curveFrom(events)).toEqual(CLIMB);
  expect(curveFrom([...events.toReversed(), ...events])).toEqual(CLIMB);
});

test("Spire Mentor", async () => {
  const events = [];
  const { mod } = await mentorRelay({ onRunEvent: (event) => events.push(event) });
  const place = (floor, hp, act = 1) => ({ act, floor, run: { hp } });
  const ancient = (event_id, ...at) =>
    screenRequest("event", { options: [{ index: 0, event_id }] }, FIGHT, place(...at));
  const fought = (floor, hp) => [
    combatRequest(FIGHT, place(floor, 80)),
    { type: "combat_ended", victory: true, ...envelope(FIGHT, place(floor, hp)) },
  ];
  const rest = screenRequest("rest_site", {}, FIGHT, place(3, 62));
  for (const message of [
    ancient("NEOW", 1, 80),
    ...fought(2, 62),
    rest,
    ...fought(4, 30),
    ancient("DARV", 18, 70, 2),
  ]) {
    mod.send(message);
    for (const _ of [1, 2]) await mod.ask({ type: "advice_request" });
  }
  expect(curveFrom(events)).toEqual(CLIMB);
});

test("STS2MCP", async () => {
  const { events, show } = await linkedRelay();
  const room = (type, screen, floor, hp, act = 1) => ({
    ...{ state_type: type, [type]: screen, run: { act, floor, ascension: 0 } },
    player: { ...playerBody(FIGHT), hp },
  });
  const ancient = (event_id, ...at) => room("event", { event_id, is_ancient: true, options: [] }, ...at);
  const entered = stage({ hand: "STRIKE", enemies: [{ attack: 5 }], hp: 80 });
  const fought = (floor, hp) => [stateBody(entered, { act: 1, floor }), room("rewards", { items: [] }, floor, hp)];
  const rest = room("rest_site", { options: [] }, 3, 62);
  for (const state of [ancient("NEOW", 1, 80), ...fought(2, 62), rest, ...fought(4, 30), ancient("DARV", 18, 70, 2)])
    await show(state);
  expect(curveFrom(events)).toEqual(CLIMB);
});
