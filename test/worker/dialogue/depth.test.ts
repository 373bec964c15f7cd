// What a model is told of a character, the room and the others, and when.
import { expect, test } from "vitest";
import { Card } from "../../../worker/api/card.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { darv } from "../../../worker/characters/darv.ts";
import { CARDS, scriptOf } from "../../../worker/characters/index.ts";
import { greetingCue, openVisit } from "../../../worker/dialogue/greeting.ts";
import { buildPrompt } from "../../../worker/dialogue/prompt.ts";
import { greeted, say, staged } from "../../support/dialogue.ts";

const promptOf = (talk, next = { line: "Hello" }, card = CARDS.DARV) =>
  buildPrompt(card, talk, next)
    .messages.map(({ content }) => content)
    .join("\n");
const toldOf = (views, prompt) => Object.keys(views).filter((id) => prompt.includes(views[id][0]));
const offer = (id, name) => ({ id, name, kind: "relic", reason: `${name} is handy` });
const options = [offer("SOZU", "Sozu"), offer("ASTROLABE", "Astrolabe"), offer("ECTOPLASM", "Ectoplasm")];

test.each(Npc.options)("%s's card is one that could be published", (npc) => {
  expect(Card.parse(CARDS[npc])).toEqual(CARDS[npc]);
});

test.each([
  [0, 2, 0],
  [33, 3, 1],
  [34, 9, 2],
  [67, 9, 3],
  [100, 12, 4],
  [-1, 12, 0],
])("at affection %i and talk %i, the prompt has %i stages of the secret", (affection, talks, count) => {
  const prompt = promptOf(staged({ affection, bond: { talks } }));
  expect(darv.secret.filter(({ fact }) => prompt.includes(fact))).toEqual(darv.secret.slice(0, count));
});

test("a model is told that the script has ended a want, unless runs are forgotten", () => {
  const { steps } = darv.script.threads.mug;
  const knows = (step, settings) =>
    promptOf(staged({ bond: { told: [`mug${step}`] }, settings })).includes(steps.at(-1).reply);
  expect([knows(3), knows(4), knows(4, { crossRunMemory: false })]).toEqual([false, true, false]);
});

test("only this climber, these gifts and those who were named are in the prompt", () => {
  const talk = greeted({ run: { character: "DEFECT" }, offers: { options, ranked: true } });
  say(talk, "Do you know pael?");
  const prompt = promptOf(talk, { line: "And Tanx?" });
  expect([darv.climbers, darv.gifts, darv.others].map((views) => toldOf(views, prompt))).toEqual([
    ["defect"],
    ["ASTROLABE", "ECTOPLASM", "SOZU"],
    ["PAEL", "TANX"],
  ]);
});

test("with no run, the prompt has no filler and no rule that cannot apply, and is mostly character", () => {
  const talk = staged({ run: null });
  const prompt = promptOf(talk);
  expect(prompt).not.toMatch(/unknown|married|keepsake|deal_offer|affection_source|canon_language/);
  const character = CARDS.DARV.entries.filter(({ role, content }) => role === "character" && prompt.includes(content));
  expect(character.map(({ content }) => content).join("").length).toBeGreaterThan(prompt.length / 2);
});

test("a model is given the ranking, even with a card that does not ask, but a hostile one can tell nothing of it", () => {
  const prompt = (affection, options, card) =>
    promptOf(staged({ affection, offers: { options, ranked: true } }), undefined, card);
  for (const card of [CARDS.DARV, { ...CARDS.DARV, variables: [] }]) {
    expect(prompt(0, options, card)).toMatch(/name Sozu.*Sozu is handy.*Sozu, Astrolabe, Ectoplasm/);
    expect(prompt(-1, options, card)).toBe(prompt(-1, options.toReversed(), card));
    expect(prompt(-1, options, card)).toMatch(/Astrolabe, Ectoplasm, Sozu.*Refuse to advise/s);
  }
  expect(promptOf(staged())).toContain("cannot see what is on offer");
});

test("a greeting brings up what was heard, with a view of who it concerns, unless it is another run's to forget", () => {
  const settled = { runId: "old", at: 1, deal: { type: "no_potion", status: "broken" } };
  function greeting(settings) {
    const talk = { ...staged({ settings }), reputations: [{ npc: "VAKUU", affection: 5, settled }] };
    return promptOf(talk, { cue: greetingCue(openVisit(talk)) });
  }
  expect(greeting()).toContain("heard: Their word to Vakuu, to use no potion until the next act, was broken.");
  expect(toldOf(darv.others, greeting())).toEqual(["VAKUU"]);
  expect(greeting({ crossRunMemory: false })).not.toContain("Vakuu");
});

const exchange = { mood: "warm", asks: ["Hi."], reply: "Ho." };
test.each([
  [{ greetings: [{ text: "Hi", when: "freindly" }] }, "greetings.0.when", /"freindly" is not a condition/],
  [{ greetings: [{ text: "Hi", when: "stranger+" }] }, "greetings", /the tier hostile/],
  [{ puzzled: ["Eh, {name}?"] }, "puzzled.0", /\{name\} means nothing here/],
  [{ puzzled: [" "] }, "puzzled.0", /blank/],
  [{ exchanges: [exchange, { ...exchange, asks: ["hi"] }] }, "exchanges.1.asks", /twice/],
  [{ exchanges: [exchange, { ...exchange, asks: ["So?"], when: "told:x" }] }, "exchanges.1.when", /name "x"/],
  [{ greetings: [], exchanges: [], format: undefined }, "", /needs "format"/],
])("a bad script is refused with its place and cause: %j", (script, place, cause) => {
  const [{ path, message }] = Card.safeParse({ ...CARDS.DARV, script: { format: "spirelink", ...script } }).error
    .issues;
  expect([path[0], path.slice(1).join("."), message]).toEqual(["script", place, expect.stringMatching(cause)]);
});

test.each([[undefined], [null], ["main.js"], [{ greetings: 5 }], [[1]]])(
  "a card whose script is %j loads as it is, and speaks the built-in lines",
  (script) => {
    const card = Card.parse({ ...CARDS.DARV, script });
    expect([card.script, scriptOf("DARV", "eng", card)]).toEqual([script, scriptOf("DARV", "eng")]);
  },
);
