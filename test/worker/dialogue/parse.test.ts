import fc from "fast-check";
import { expect, test } from "vitest";
import { parseReply } from "../../../worker/dialogue/parse.ts";
import { asksAgain, withoutRepeats } from "../../../worker/dialogue/repeats.ts";
import { bubblesOf, tidyChoices } from "../../../worker/dialogue/tidy.ts";

const nothing = { text: "Hi.", affectionDelta: 0, choices: [], action: "none" };

test.each([
  ["drops reasoning and its drafts", "<THINK>[affection_delta: 3]</think>Hi.", {}],
  ["ends a block only at its own tag", "<think>a</reasoning>b</think>Hi.", {}],
  ["drops an unclosed block", "Hi.<brainstorming>[action: gold]", {}],
  ["drops all before a lone closing tag", "[action: gold] plan</thinking>Hi.", {}],
  ["reads a whole object", '{"Reply": "Hi.", "action": {"Type": "Heal"}}', { action: "heal" }],
  ["reads a fenced object on one line", 'Hi. ```json {"affection_delta": -1}```', { affectionDelta: -1 }],
  ["shows nothing of a cut-off object", '{"text": "Hi.", "choices": ["Y', { text: "" }],
  ["removes an unfenced object", 'Hi.\n{\n"affection_delta": 2,\n"choices": ["A"]\n}', {}],
  ["keeps what a plain fence holds", "```md\nHi.\n```", {}],
  ["subtracts from zero", "Hi.[affection_delta: add 3][affection_delta: subtract 1]", { affectionDelta: -1 }],
  ["keeps the last readable value", "Hi.[affection_delta: 2][affection_delta: lots]", { affectionDelta: 2 }],
  ["ignores read-only names", "[hp: set 1]Hi.[mood: it's \"fine]", {}],
  ["keeps other brackets", "Box [4] says [KEEP OUT].", { text: "Box [4] says [KEEP OUT]." }],
  ["prefers a directive to a loose field", "Hi.\n[action: heal]\naction = gold", { action: "heal" }],
  ["reads a loose field in markdown", "Hi.\n* **`affection_delta`**: -2", { affectionDelta: -2 }],
  ["reads a loose list over lines", 'Hi.\nchoices: [\n  "A",\n  "B"\n]', { choices: ["A", "B"] }],
  ["reads a directive over lines", 'Hi.\n[choices: set [\n  "A",\n  "B",\n]]', { choices: ["A", "B"] }],
  ["reads a value on the next line", "Hi.[affection_delta:\n-2]", { affectionDelta: -2 }],
  ["ends a loose field with its line", 'Hi.\naction: heal\n{"choices": []}', { action: "heal" }],
  ["reads apostrophes in single quotes", "Hi.[choices: ['I'll go', 'No']]", { choices: ["I'll go", "No"] }],
  ["keeps full-width signs in a string", "Hi.【choices：“好，３】个”】", { choices: ["好，３】个"] }],
  ["reads full-width numbers", "Hi.［affection_delta：－２］", { affectionDelta: -2 }],
  ["survives a missing bracket", 'Hi.\n[choices: set ["A"]\n[affection_delta: 1]', { affectionDelta: 1 }],
  ["ignores a value that was cut off", "Hi.\n[affection_delta: set 2", {}],
  ["removes a name that was cut off", "Hi.\n[affection_de", {}],
  ["removes a directive with no colon", "Hi. [affection_delta set 2]", {}],
  ["leaves no markup around a directive", "Hi.\n---\n**[affection_delta: 1]**", { affectionDelta: 1 }],
  ["removes a misspelled directive", "Hi. [affection delta: set 2][Next Mood: set glad]\nAffection Delta: 2", {}],
  ["keeps brackets that hold a sentence", "It says [note to self: run].", { text: "It says [note to self: run]." }],
  ["removes fields written as elements", "Hi.<action>none</action>\n<choices>\n<choice>A</choice>\n</choices>", {}],
  [
    "reads on after an empty element",
    '<action type="none"/>Hi.\n<action>none\n[affection_delta: 1]',
    { affectionDelta: 1 },
  ],
  ["keeps what another element holds", "<response>Hi.</response><|im_end|>", {}],
  ["removes a list under an empty field", "Hi.\nchoices:\n- A\n- B\n- action: heal", { action: "heal" }],
  ["removes a numbered list under a heading", "**Choices:**\n1. A\n2) B\nHi.", {}],
  ["removes a list under an empty directive", 'Hi.\n[choices: set]\n• "A"\naction:\ntype: none\namount: 0', {}],
  ["removes a list inside a directive", 'Hi.\n[choices:\n- A\n]\n[choices: set\n"A", "B"]', {}],
  ["drops a thought", "<thought>Be kind.</thought>Hi.", {}],
  ["drops a template's reasoning", "[THINK]Be kind.[/THINK]<seed:think>Hm.</seed:think>Hi.", {}],
  ["rounds and clamps", "Hi.[affection_delta: -41.5]", { affectionDelta: -3 }],
  ["takes three real choices", 'Hi.[choices: [1, " A ", " ", "B", "C", "D"]]', { choices: ["A", "B", "C"] }],
  ["knows only the listed rewards", "Hi.[action: gold][action: crown]", {}],
  ["shows a stage direction", "- [Stage Direction: nods]  Hi.", { text: "(nods) Hi." }],
])("the parser %s", (_name, reply, expected) => {
  expect(parseReply(reply)).toEqual({ ...nothing, ...expected });
});

const piece = fc.constantFrom(
  ..."[ ] { } 【 】 \" ' “ ” , : \\ ``` set 99 -7 gold words affection_delta choices action".split(" "),
  ...["\n", " ", "[affection_delta: ", "[choices: set [", "[action: ", "<think>", "</think>"],
);
const nonsense = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));

test("no reply passes a clamp or shows a directive", () => {
  fc.assert(
    fc.property(nonsense, (reply) => {
      const { text, affectionDelta, choices } = parseReply(reply);
      expect([-3, -2, -1, 0, 1, 2, 3]).toContain(affectionDelta);
      expect(choices.length).toBeLessThanOrEqual(3);
      expect(text).not.toMatch(/\[(affection_delta|choices|action):|<\/?think>|```/);
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test("any choices in strict JSON come through as they were written", () => {
  const choice = nonsense
    .map((text) =>
      text
        .replace(/<\/?think>|`/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
  fc.assert(
    fc.property(fc.array(choice, { maxLength: 3 }), (choices) => {
      expect(parseReply(`Hi.\n[choices: set ${JSON.stringify(choices)}]`)).toEqual({ ...nothing, choices });
    }),
    { seed: 2, numRuns: 500 },
  );
});

const sentence = `${"word ".repeat(29)}ends.`;

test.each([
  ["joins extra bubbles to the third", "DARV", "A\nB\nC\nD", ["A", "B", "C D"]],
  ["splits a long line between sentences", "DARV", `${sentence} ${sentence} Yes.`, [sentence, `${sentence} Yes.`]],
  ["allows two ellipses", "PAEL", "A..... b… c... d...", ["A... b… c, d."]],
  ["lets Neow pause", "NEOW", "A.... b... c... d...", ["A... b... c... d..."]],
  ["uses Chinese stops in Chinese", "PAEL", "一……二……三……四……", ["一……二……三，四。"]],
])("tidying %s", (_name, npc, text, bubbles) => {
  expect(bubblesOf(text, npc)).toEqual(bubbles);
});

test("choices lose inner ellipses and repeats, and stock ones stand in for none", () => {
  expect(tidyChoices(["Well... maybe...", "No.", "No.", "[action: gold]"], [])).toEqual(["Well maybe...", "No."]);
  expect(tidyChoices([], ["Go on."])).toEqual(["Go on."]);
});

const SAID = ["The kettle belonged to a very old king!", "这把勺子属于国王。"];

test.each([
  [
    "drops a repeat, whatever its case",
    ["A new thought comes. THE KETTLE belonged to a very old king."],
    ["A new thought comes."],
  ],
  [
    "drops a sentence with the few words that frame it",
    ["Well, the kettle belonged to a very old king, eh? Something else entirely."],
    ["Something else entirely."],
  ],
  [
    "keeps a run of 21 letters",
    ["The kettle belonged to a v. And so it goes on."],
    ["The kettle belonged to a v. And so it goes on."],
  ],
  ["drops a run of 22", ["The kettle belonged to a ve. And so it goes on."], ["And so it goes on."]],
  [
    "keeps a fragment that is mostly new",
    ["The kettle belonged to a very different sort of person from you or me."],
    ["The kettle belonged to a very different sort of person from you or me."],
  ],
  [
    "cuts no clause",
    ["I have told you before, the kettle belonged to a very old king."],
    ["I have told you before, the kettle belonged to a very old king."],
  ],
  ["drops a whole bubble", [SAID[0], "Sit down by the fire."], ["Sit down by the fire."]],
  ["needs only five Chinese characters", ["哎，这把勺子属于国王。今天天气很好。"], ["今天天气很好。"]],
  ["leaves nothing of a reply that is all repeat", [SAID[0]], []],
  ["leaves no scrap", [`Ha! ${SAID[0]}`], []],
])("the repeat filter %s", (_name, bubbles, kept) => {
  expect(withoutRepeats(bubbles, SAID)).toEqual(kept);
});

test("a reply that runs on is cut, and the directives at its end still count", () => {
  const { text, affectionDelta } = parseReply(`${"On and on. ".repeat(1500)}\n[affection_delta: set 2]`);
  expect([text.length, affectionDelta]).toEqual([3000, 2]);
});

test.each([", u", ",\nu", "...\nU", "\nu"])("a warning never loses its first half, before %j", (pause) => {
  const warning = `Never drink from the fountain, not once${pause}nless you wish to die.`.split("\n");
  expect(withoutRepeats(warning, ["Never drink from the fountain, not once."])).toEqual(warning);
  expect(withoutRepeats([...warning, "Sit down by the fire."], [warning.join("\n")])).toEqual([
    "Sit down by the fire.",
  ]);
});

test("whatever was said before, what is left is whole sentences, in their order", () => {
  const clause = fc.constantFrom(
    "the kettle belonged to a king",
    "never drink from it",
    "not once",
    "mind (it. Bites)",
  );
  const sentence = fc
    .tuple(
      fc.array(clause, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(", ", "... ", "; "),
      fc.constantFrom(..."!?."),
    )
    .map(([clauses, pause, stop]) => clauses.join(pause) + stop);
  const sentences = fc.array(sentence, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(sentences, sentences, (reply, said) => {
      const [left = ""] = withoutRepeats([reply.join(" ")], said);
      expect(
        reply.reduce((rest, whole) => (`${rest} `.startsWith(`${whole} `) ? rest.slice(whole.length + 1) : rest), left),
      ).toBe("");
    }),
    { seed: 2, numRuns: 300 },
  );
});

test.each([
  ...["Say that again?", "What did you say?", "I didn’t catch that.", "What?", "Remind me of the rule."].map((line) => [
    line,
    true,
  ]),
  ...["再说一遍", "もう一度言って", "Noch einmal, bitte.", "Répète ?", "Повтори."].map((line) => [line, true]),
  ...["What is that lamp?", "I stand against him.", "你好"].map((line) => [line, false]),
])("%s asks to hear something again: %s", (line, asks) => {
  expect(asksAgain(line)).toBe(asks);
});
