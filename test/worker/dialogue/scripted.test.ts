import { expect, test } from "vitest";
import { LANGUAGES } from "../../../worker/api/settings.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { scriptOf } from "../../../worker/characters/index.ts";
import { seeded } from "../../../worker/dialogue/chance.ts";
import { openVisit } from "../../../worker/dialogue/greeting.ts";
import { scriptedGreeting, scriptedReply } from "../../../worker/dialogue/scripted.ts";
import { heardLine, settleTurn } from "../../../worker/dialogue/visit.ts";
import { ALL_REWARDS, staged } from "../../support/dialogue.ts";

/** Plays a whole visit, answering by number in the given moods. */
function play(script, options, moods, seed) {
  const [talk, random] = [staged(options), seeded(seed)];
  settleTurn(talk, { id: "greeting" }, scriptedGreeting(script, talk, openVisit(talk), random));
  for (const mood of moods) {
    const number = talk.visit.turns.at(-1).choices.findIndex((choice) => choice in script[mood]) + 1;
    const line = heardLine(talk, String(number));
    settleTurn(talk, { id: line, line }, scriptedReply(script, talk, line, random));
  }
  return talk.visit.turns;
}
const linesOf = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(linesOf));

test.each([
  ...Npc.options.map((npc) => [npc, "eng"]),
  ...Object.keys(LANGUAGES)
    .slice(1)
    .map((code) => ["TANX", code]),
])("%s plays a whole visit in %s, with no line twice", (npc, language) => {
  const script = scriptOf(npc, language);
  const answers = ["warm", "plain", "rude"].flatMap((mood) => Object.keys(script[mood]));
  expect(new Set(answers).size).toBe(language === "eng" ? 15 : 9);
  expect(answers.filter((answer) => answer.length > 40)).toEqual([]);
  expect([script.recall, ...Object.values(script.fights)].filter((line) => !line.includes("{}"))).toEqual([]);
  const turns = play(script, { npc }, ["warm", "plain", "rude"], language);
  expect(turns.map(({ delta }) => delta)).toEqual([0, 3, 1, -3]);
  expect(new Set(turns.slice(0, 3).flatMap(({ choices }) => choices)).size).toBe(9);
  expect(new Set(turns.map(({ text }) => text)).size).toBe(4);
});

test("in English, no two characters share a line", () => {
  const lines = Npc.options.flatMap((npc) => linesOf(scriptOf(npc, "eng")));
  expect(new Set(lines).size).toBe(lines.length);
});

test("a warm answer earns a reward 40% of the time, always on the last line, and never a reroll", () => {
  const script = scriptOf("DARV", "eng");
  const visits = (moods, rewards = ALL_REWARDS) =>
    Array.from({ length: 500 }, (_, seed) => play(script, { affection: 70, rewards }, moods, `seed ${seed}`));
  const gifts = (all) => all.flatMap((turns) => turns.filter(({ reward }) => reward));
  expect(gifts(visits(["warm"])).length / 500).toBeCloseTo(0.4, 1);
  const last = gifts(visits(["plain", "rude", "warm"]));
  expect(last.filter(({ text }) => text.endsWith(script.gift))).toHaveLength(500);
  expect(new Set(last.map(({ reward }) => reward.type))).toEqual(
    new Set(["gold", "heal", "potion", "affection_relic"]),
  );
  expect(JSON.stringify(visits(["warm", "warm", "warm"], []))).not.toContain(script.gift);
});

test("a greeting recalls the player's words, brings up a fight and voices the deal", () => {
  const script = scriptOf("DARV", "eng");
  const notes = [{ id: "n", source: "visit", text: "The climber visited and said: “ok” “I paid $& for it”" }];
  const talk = staged({ bond: { notes }, observes: ["acts"] });
  const greet = () => scriptedGreeting(script, talk, openVisit(talk), seeded("")).bubbles;
  expect(greet()).toEqual([
    script.greetings.stranger,
    expect.stringContaining("“I paid $& for it”"),
    script.deal.offer,
  ]);
  talk.book.fights.notes.push({ id: "f", source: "fight", feat: { kind: "narrow", enemy: "TERROR_EEL" } });
  expect(greet()[2]).toContain("Terror Eel");
});

test("a stranger may have been here before, so no greeting calls them a new face", () => {
  const face =
    /face|Gesicht|visage|volto|cara |rosto|twarz|лицо|yüz|wajah|หน้าใหม่|顔|얼굴|面孔|a (visitor|caller|customer)!/i;
  const greetings = Object.keys(LANGUAGES).flatMap((code) =>
    Npc.options.map((npc) => scriptOf(npc, code).greetings.stranger),
  );
  expect(greetings.filter((line) => face.test(line))).toEqual([]);
});
