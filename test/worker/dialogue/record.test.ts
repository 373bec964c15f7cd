// What the script says of the player's finished runs.
import { expect, test } from "vitest";
import { LANGUAGES } from "../../../worker/api/settings.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { scriptOf } from "../../../worker/characters/index.ts";
import { seeded } from "../../../worker/dialogue/chance.ts";
import { openVisit } from "../../../worker/dialogue/greeting.ts";
import { inWords } from "../../../worker/dialogue/numbers.ts";
import { scriptedGreeting } from "../../../worker/dialogue/scripted.ts";
import { staged } from "../../support/dialogue.ts";

/** Every run met the character and took one gift, and every loss was to the Kin. */
function knownAfter(npc, runs, wins, unknown = 0) {
  const [score, losses] = [{ runs, wins, unknown }, runs - wins - unknown];
  return {
    ...{ ...score, winStreak: wins === runs ? runs : 0, lossStreak: losses },
    killer: losses > 0 ? { id: "THE_KIN", runs: losses } : undefined,
    met: { [npc]: { ...score, visits: runs, gift: unknown ? undefined : { id: "PANDORAS_BOX", runs, wins } } },
  };
}

function greet(npc, known, { language = "eng", ...options } = {}) {
  const talk = staged({ npc, run: null, settings: { language }, ...options });
  talk.book.known = known;
  return scriptedGreeting(scriptOf(npc, language), talk, openVisit(talk), seeded("")).bubbles;
}

const greetingsOf = (npc) => scriptOf(npc, "eng").greetings.map(({ text }) => text);

/** The names of the lines that were spoken. */
const linesIn = (npc, bubbles) =>
  Object.entries(scriptOf(npc, "eng").record)
    .filter(([, line]) => line.split(/\{\w+\}/).every((part) => bubbles.join(" ").includes(part)))
    .map(([name]) => name)
    .join(" ");

test.each([
  [7, "seven"],
  [40, "forty"],
  [168, "a hundred and sixty-eight"],
  [1000, "a thousand"],
  [1001, "a thousand and one"],
  [2113, "two thousand one hundred and thirteen"],
])("%i is %s", (count, words) => expect(inWords(count)).toBe(words));

test.each([
  ["one loss", [1, 0], "met neverWon", /once/i],
  ["one win", [1, 1], "met won", /once.*once/i],
  ["two wins", [2, 2], "met alwaysWon gift giftWon", /twice.*Pandora's Box/i],
  ["no win in a thousand", [1000, 0], "met neverWon gift giftNeverWon killer", /a thousand times.*the Kin/i],
  ["some wins", [168, 45], "met won gift giftWon killer losing", /sixty-eight times.*forty-five times.*twenty-three/i],
  ["ends that nobody saw, any of which may have been a win", [3, 0, 3], "met", /three times/i],
])("after %s, each of the nine says only what is so", (_name, counts, lines, figures) => {
  for (const npc of Npc.options) {
    const bubbles = greet(npc, knownAfter(npc, ...counts));
    expect([npc, linesIn(npc, bubbles), bubbles.join(" ")]).toEqual([npc, lines, expect.stringMatching(figures)]);
    expect(bubbles.join()).not.toMatch(npc === "TANX" ? /[a-z{}]/ : /[{}\d]|\bone times/i);
  }
});

test("one who has not been met greets as ever, and knows of the streak", () => {
  const bubbles = greet("PAEL", knownAfter("NEOW", 5, 5));
  expect([bubbles[0], linesIn("PAEL", bubbles)]).toEqual([expect.toBeOneOf(greetingsOf("PAEL")), "winning"]);
});

test("a friend's greeting and a deal keep their places", () => {
  const script = scriptOf("NEOW", "eng");
  const bubbles = greet("NEOW", knownAfter("NEOW", 9, 3), { run: {}, affection: 40, observes: ["acts"] });
  expect([bubbles.length, bubbles[0], script.deal.offer.some((line) => bubbles[2].endsWith(line))]).toEqual([
    3,
    expect.toBeOneOf(greetingsOf("NEOW")),
    true,
  ]);
});

test.each(Object.keys(LANGUAGES).slice(1))("the script in %s says none of it in English", (language) => {
  expect(greet("NEOW", knownAfter("NEOW", 9, 3), { language })).toEqual([
    scriptOf("NEOW", language).greetings.find(({ when }) => when === "stranger").text,
  ]);
});
