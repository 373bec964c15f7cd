import fc from "fast-check";
import { expect, test } from "vitest";
import { tierOf } from "../../../worker/api/bond.ts";
import { nameOf } from "../../../worker/api/names.ts";
import { CardScript, MOODS } from "../../../worker/api/script.ts";
import { LANGUAGES } from "../../../worker/api/settings.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { scriptOf } from "../../../worker/characters/index.ts";
import { seeded } from "../../../worker/dialogue/chance.ts";
import { openVisit } from "../../../worker/dialogue/greeting.ts";
import { scriptedGreeting, scriptedReply } from "../../../worker/dialogue/scripted.ts";
import { mergeSpoken } from "../../../worker/dialogue/spoken.ts";
import { settleTurn } from "../../../worker/dialogue/visit.ts";
import { ALL_REWARDS, newBook, staged } from "../../support/dialogue.ts";
import { moodOf, scriptedVisits } from "../../support/visits.ts";

const DARV = scriptOf("DARV", "eng");

const greet = (talk, script = DARV, random = seeded("")) =>
  settleTurn(talk, { id: "greeting" }, scriptedGreeting(script, talk, openVisit(talk), random));
function answer(talk, line, script = DARV, random = seeded("")) {
  settleTurn(talk, { id: line, line }, scriptedReply(script, talk, line, random));
  return talk.visit.turns.at(-1);
}
const inMood = (mood) => (choices, script) => choices.find((choice) => moodOf(script, choice) === mood);

/** Plays a whole visit, answering in the given moods. */
function play(script, options, moods, seed) {
  const [talk, random] = [staged(options), seeded(seed)];
  greet(talk, script, random);
  for (const mood of moods) answer(talk, inMood(mood)(talk.visit.turns.at(-1).choices, script), script, random);
  return talk.visit.turns;
}
function typed(line, options) {
  const talk = staged(options);
  greet(talk);
  return answer(talk, line);
}
const twice = (lines) => lines.filter((line, at) => lines.indexOf(line) < at);
const saidIn = (visits) =>
  visits.flatMap(({ turns, verdict = [] }) => [
    turns[0].text.split("\n")[0],
    ...turns.slice(1).flatMap(({ text }) => text.split("\n")),
    ...turns.flatMap(({ choices }) => choices),
    ...[verdict].flat(),
  ]);

test.each([
  ...Npc.options.map((npc) => [npc, "eng"]),
  ...Object.keys(LANGUAGES)
    .slice(1)
    .map((code) => ["TANX", code]),
])("%s plays a whole visit in %s, with no line twice", (npc, language) => {
  const script = scriptOf(npc, language);
  expect(CardScript.safeParse({ format: "spirelink", ...script }).error).toBeUndefined();
  expect(script.exchanges.flatMap(({ asks }) => asks).filter((ask) => ask.length > 40)).toEqual([]);
  const turns = play(script, { npc }, ["warm", "plain", "rude"], language);
  expect(turns.map(({ delta }) => delta)).toEqual([0, 3, 1, -3]);
  expect(new Set(turns.flatMap(({ choices }) => choices)).size).toBe(9);
  expect(new Set(turns.map(({ text }) => text)).size).toBe(4);
});

test("in English, no two characters share a greeting or a reply", () => {
  const scripts = Npc.options.map((npc) => scriptOf(npc, "eng"));
  const lines = scripts.flatMap(({ greetings, exchanges }) => [...greetings, ...exchanges]);
  expect(twice(lines.map(({ text, reply }) => text ?? reply))).toEqual([]);
});

test.each(Npc.options)("%s repeats no greeting, suggestion or answer in ten visits, whatever is picked", (npc) => {
  const moods = fc.array(fc.constantFrom(...MOODS), { minLength: 1, maxLength: 30 });
  const start = fc.record({
    seed: fc.string(),
    affection: fc.constantFrom(-100, 0, 40, 70, 100),
    isIdle: fc.boolean(),
  });
  fc.assert(
    fc.property(moods, start, (moods, options) => {
      let count = 0;
      const choose = (...shown) => inMood(moods[count++ % moods.length])(...shown);
      const visits = scriptedVisits(npc, choose, options);
      expect(visits.flatMap(({ turns }) => turns.flatMap(({ choices }) => choices))).toHaveLength(90);
      expect(twice(saidIn(visits))).toEqual([]);
    }),
    { seed: 16, numRuns: 20 },
  );
});

test("once every line has come, the oldest come first", () => {
  const visits = scriptedVisits("DARV", inMood("rude"), { affection: -100, isIdle: true, count: 40 });
  for (let from = 0; from <= 30; from++) expect(twice(saidIn(visits.slice(from, from + 10)))).toEqual([]);
});

test("what came on either of two machines does not come again, and merging twice changes nothing", () => {
  const [here, there] = [newBook(), newBook()];
  const shown = (book, key) => play(DARV, { book, key }, MOODS, key).flatMap(({ choices }) => choices);
  const before = [..."abc"].flatMap((key) => [...shown(here, key), ...shown(there, key + key)]);
  mergeSpoken(here.bonds.DARV, there.bonds.DARV);
  const merged = structuredClone(here.bonds.DARV);
  mergeSpoken(here.bonds.DARV, there.bonds.DARV);
  expect(here.bonds.DARV).toEqual(merged);
  expect([..."xyz"].flatMap((key) => shown(here, key)).filter((ask) => before.includes(ask))).toEqual([]);
});

test.each(Npc.options)("%s tells the secret in order, a stage a visit, and none before its tier", (npc) => {
  const stages = scriptOf(npc, "eng").exchanges.filter(({ name }) => name?.startsWith("secret"));
  const visits = scriptedVisits(npc, inMood("warm"), { count: 13 });
  const told = stages.map(({ reply }) => visits.findIndex(({ turns }) => turns.some(({ text }) => text === reply)));
  expect(told).toEqual([...new Set(told)].sort((a, b) => a - b));
  expect(told.map((at) => tierOf(visits[at].affection))).toEqual(["stranger", "friendly", "close", "devoted"]);
});

test.each([
  ["hurt", { hp: 30 }, { hp: 31 }],
  ["rich silent act2", { gold: 250, character: "SILENT", act: 2 }, { gold: 250, character: "SILENT" }],
  ["poor", { gold: 0 }, { gold: undefined }],
  ["has:SOZU", { relics: ["SOZU"] }, {}],
])("a line for %s waits for such a run", (when, fitting, other) => {
  const script = { ...DARV, notices: [{ when, text: "Aha." }] };
  const notices = (run) => play(script, { run }, [], "")[0].text.endsWith("Aha.");
  expect([notices(fitting), notices(other)]).toEqual([true, false]);
});

const options = ["SOZU", "ASTROLABE", "BLACK_STAR"].map((id) => ({ id, name: nameOf(id), kind: "relic" }));
const OFFERS = { options, ranked: true };
const named = (text) => options.filter(({ name }) => text.includes(name)).map(({ id }) => id);

test.each([
  ["the first of the ranking", { offers: OFFERS }, ["SOZU"]],
  ["a close second too", { offers: { ...OFFERS, close: true } }, ["SOZU", "ASTROLABE"]],
  ["what to buy", { offers: { ...OFFERS, advised: ["BLACK_STAR"] } }, ["BLACK_STAR"]],
  ["nothing that is not worth buying", { offers: { ...OFFERS, advised: [] } }, [], "nothing"],
  ["nothing when hostile", { offers: OFFERS, affection: -50 }, [], "withheld"],
  ["nothing unranked", { offers: { ...OFFERS, ranked: false } }, [], "unranked"],
  ["nothing unseen", {}, [], "unknown"],
])("asked which to take, a script names %s", (_name, meeting, ids, kind) => {
  for (const line of ["which should i take", "So, which one do you recommend?", "Should I take the Astrolabe?"]) {
    if (line.includes("Astrolabe") && !meeting.offers) continue;
    const { text } = typed(line, meeting);
    expect(named(text)).toEqual(ids);
    if (kind) expect(DARV.advice[kind]).toContain(text);
  }
});

test.each([
  ["what do you think of NEOW", /Neow sends/],
  ["The Merchant?", /puts a price/],
  ["what does pandoras box do?", /Strikes and Defends/],
  ["tell me about the choker", /six cards a turn/],
])("a typed question is understood: %s", (line, reply) => expect(typed(line).text).toMatch(reply));

test.each([
  "You stinking old fraud",
  "Neow says you are a fraud",
  "What did you take from me?",
  "What's in that tea caddy?",
])("a line that is not understood is said not to be, and is never quoted: %s", (line) => {
  const book = newBook();
  const { text, delta } = typed(line, { book, offers: OFFERS });
  expect([DARV.puzzled.includes(text), delta]).toEqual([true, 0]);
  expect(play(DARV, { book, key: "next" }, [], "")[0].text).not.toContain(line);
});

test("a last line that is not understood is not pointed to suggestions, since none follow", () => {
  const talk = staged();
  greet(talk);
  const { text, choices } = ["Blorp", "Flerp", "Glorp"].map((line) => answer(talk, line)).at(-1);
  expect([DARV.puzzledAtEnd.includes(text), choices]).toEqual([true, []]);
});

test.each(["warm", "rude"])("a %s suggestion, typed loosely, counts and is recalled as what it was", (mood) => {
  const talk = staged({ affection: 20 });
  greet(talk);
  const quote = inMood(mood)(talk.visit.turns[0].choices, DARV);
  expect(Math.abs(answer(structuredClone(talk), quote.toUpperCase().slice(0, -1)).delta)).toBe(3);
  answer(talk, quote);
  const [{ text }] = play(DARV, { book: talk.book, key: "next" }, [], "");
  expect(DARV.recall[mood].map((line) => line.replace("{quote}", quote))).toContain(text.split("\n")[1]);
});

test("a warm answer earns a reward 40% of the time, always on the last line, and never a reroll", () => {
  const script = scriptOf("DARV", "eng");
  const visits = (moods, rewards = ALL_REWARDS) =>
    Array.from({ length: 200 }, (_, seed) => play(script, { affection: 70, rewards }, moods, `seed ${seed}`));
  const gifts = (all) => all.flatMap((turns) => turns.filter(({ reward }) => reward));
  expect(gifts(visits(["warm"])).length / 200).toBeCloseTo(0.4, 1);
  const last = gifts(visits(["plain", "rude", "warm"]));
  expect(last.filter(({ text }) => script.gift.some((line) => text.endsWith(line)))).toHaveLength(200);
  expect(new Set(last.map(({ reward }) => reward.type))).toEqual(
    new Set(["gold", "heal", "potion", "affection_relic"]),
  );
  const ungiven = JSON.stringify(visits(["warm", "warm", "warm"], []));
  expect(script.gift.filter((line) => ungiven.includes(line))).toEqual([]);
});

test("a greeting brings up a fight and a rumour, each once, and voices the deal", () => {
  const talk = staged({ observes: ["acts"] });
  talk.book.fights.notes.push({ id: "f", source: "fight", feat: { kind: "narrow", enemy: "TERROR_EEL" } });
  talk.reputations = [{ npc: "MERCHANT", affection: 100, vowAt: 1 }];
  const greeting = () => scriptedGreeting(DARV, talk, openVisit(talk), seeded("")).bubbles.join(" ");
  const first = greeting();
  expect(first).toMatch(/Terror Eel.*the Merchant/);
  expect(DARV.deal.offer.some((line) => first.endsWith(line))).toBe(true);
  expect(greeting()).not.toMatch(/Terror Eel|the Merchant/);
});

test("a stranger may have been here before, so no greeting calls them a new face", () => {
  const face =
    /face|Gesicht|visage|volto|cara |rosto|twarz|лицо|yüz|wajah|หน้าใหม่|顔|얼굴|面孔|a (visitor|caller|customer)!/i;
  const greetings = Object.keys(LANGUAGES).flatMap((code) =>
    Npc.options.flatMap((npc) => scriptOf(npc, code).greetings.filter(({ when }) => when === "stranger")),
  );
  expect(greetings.filter(({ text }) => face.test(text))).toEqual([]);
});
