import { expect, test } from "vitest";
import { answerDeal, offerDeal } from "../../../worker/dialogue/deals.ts";
import { greetingCue, openVisit } from "../../../worker/dialogue/greeting.ts";
import { applyEvent } from "../../../worker/dialogue/run.ts";
import { ALL_OBSERVED, newBook, RUN, staged } from "../../support/dialogue.ts";

/** Every offer that sixty rooms make. */
const offers = (options) =>
  Array.from({ length: 60 }, (_, at) => staged({ observes: ALL_OBSERVED, key: `room ${at}`, ...options }))
    .map((talk) => ({ talk, deal: offerDeal(talk) }))
    .filter(({ deal }) => deal);
const taken = (...deals) => ({ ...newBook(), runs: { run: { state: RUN, step: 0, met: {}, events: {}, deals } } });
const other = (type) => ({ npc: "NEOW", type, status: "kept" });

test.each([
  ["from the character's list", {}, "no_card_removal no_potion reach_next_act"],
  ["only where the link can see the outcome", { observes: ["acts", "gold"] }, "reach_next_act"],
  ["not at all with no link", { observes: undefined }, ""],
  ["not when hostile", { affection: -1 }, ""],
  ["not outside the room", { run: { room: undefined } }, ""],
  ["not in the last act", { run: { act: 3 } }, ""],
  ["in the last act, by the Merchant", { npc: "MERCHANT", run: { act: 3 } }, "spend_at_shop"],
  ["to spend only from 60 gold", { npc: "MERCHANT", run: { gold: 59 } }, "gold_at_least"],
  ["avoiding the last type", { bond: { lastDeal: "no_potion" } }, "no_card_removal reach_next_act"],
  ["repeating it if need be", { bond: { lastDeal: "reach_next_act" }, observes: ["acts"] }, "reach_next_act"],
  ["avoiding this run's types", { book: taken(other("no_potion"), other("reach_next_act")) }, "no_card_removal"],
  ["not after three", { book: taken(other("a"), other("b"), other("c")) }, ""],
  ["not with one pending", { book: taken({ npc: "DARV", status: "pending" }) }, ""],
  ["not with one broken", { book: taken({ npc: "DARV", status: "broken" }) }, ""],
])("deals are offered %s", (_name, options, types) => {
  expect([...new Set(offers(options).map(({ deal }) => deal.type))].sort().join(" ")).toBe(types);
});

const GIVERS = { hp_at_least: "NEOW", gold_at_least: "VAKUU", kill_elite: "TANX", spend_at_shop: "MERCHANT" };
const offerOf = (type, options) => offers({ npc: GIVERS[type], ...options }).find(({ deal }) => deal.type === type);

test.each([
  ["lenient", [23, 212, 100]],
  ["normal", [34, 262, 130]],
  ["strict", [45, 312, 130]],
])("%s deals at 75 max HP and 137 gold", (temperament, targets) => {
  const types = ["hp_at_least", "gold_at_least", "spend_at_shop"];
  expect(types.map((type) => offerOf(type, { settings: { temperament } }).deal.target)).toEqual(targets);
});

test("gold is promised only to a client that can hand it over", () => {
  expect([[], ["gold"]].map((rewards) => offerOf("no_potion", { rewards }).deal.gold)).toEqual([0, 50]);
});

const next = (facts, more) => ({ kind: "act_entered", run: { ...RUN, act: 2, ...facts }, ...more });
const won = (rank, more) => ({ kind: "fight_won", fight: { enemy: "X", rank, lowestHp: 40 }, ...more });
const bought = (amount) => ({ kind: "purchase", amount });
const ended = (outcome) => ({ kind: "run_ended", outcome });
const removed = (more) => ({ kind: "card_removed", ...more });

function play(type, events, options) {
  const { talk, deal } = offerOf(type, options);
  openVisit(talk);
  answerDeal(talk, talk.room, deal, true);
  for (const [at, event] of events.entries())
    applyEvent(talk.book, { id: `e${at}`, step: at + 1, run: RUN, ...event }, 0);
  return talk;
}

test.each([
  ["reach_next_act", [next(), next({ act: 3 })], "kept"],
  ["reach_next_act", [ended("death")], "broken"],
  ["reach_next_act", [ended("probable_death")], "void"],
  ["kill_elite", [won("elite"), won("elite")], "kept"],
  ["kill_elite", [won("monster"), won("boss"), next()], "broken"],
  ["kill_elite", [won("elite", { step: 0 })], "pending"],
  ["hp_at_least", [next({ hp: 34 })], "kept"],
  ["hp_at_least", [next({ hp: 33 })], "broken"],
  ["hp_at_least", [next({ hp: undefined })], "void"],
  ["gold_at_least", [next({}, { stale: true }), next({ gold: 262 })], "kept"],
  ["gold_at_least", [next({ gold: 261 })], "broken"],
  ["no_potion", [next()], "kept"],
  ["no_potion", [{ kind: "potion_used" }, next()], "broken"],
  [
    "no_card_removal",
    [removed({ cause: "theft" }), removed({ card: "GUILTY" }), removed({ card: "SPOILS_MAP" }), next()],
    "kept",
  ],
  ["no_card_removal", [removed({ card: "BASH" })], "broken"],
  ["spend_at_shop", [bought(100), bought(30)], "kept"],
  ["spend_at_shop", [bought(100), bought(-100), bought(100), next()], "broken"],
  ["spend_at_shop", [ended("victory")], "void"],
])("settling %s, case %#", (type, events, status) => {
  const { room, bond } = play(type, events);
  expect(room.deals[0].status).toBe(status);
  expect([bond.affection, bond.engravings]).toEqual(status === "kept" ? [6, 1] : [0, 0]);
});

test("a kept deal raises the keepsake at once, stops at five engravings, and is mentioned once", () => {
  const { book, room, bond } = play("no_potion", [next()], { affection: 30, bond: { engravings: 5 } });
  expect([room.met.DARV.keepsake, bond.engravings]).toEqual([2, 5]);
  const cue = () => greetingCue(openVisit(staged({ book, run: null })));
  expect(cue()).toContain("to use no potion until the next act, was kept");
  expect(cue()).not.toContain("potion");
});
