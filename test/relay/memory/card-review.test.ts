import { expect, test } from "vitest";
import { reviewCard } from "../../../relay/memory/card-review.ts";

const card = (more) =>
  JSON.stringify({ id: "sts2-darv", entries: [{ name: "Persona", content: "Hi." }], variables: [], ...more }, null, 2);

test.each([
  ["a missing comma", '{\n"id": "sts2-darv"\n"entries": []\n}', /^Line 3: this is not valid JSON. Expected ','/],
  ["a comma too many", '{\n"id": "sts2-darv",\n"entries": [1,\n],\n"variables": []\n}', /^Line 4: .*Unexpected "\]"/],
  ["curly quotes", '{\n"id":\n“x”}', /^Line 3: .*Unexpected "“"/],
  ["an early end", '{\n"entries":\n[', /^Line 3: /],
  ["no text", "", /^Line 1: /],
  ["no object", "null", /^Line 1: The card is null, but must be a group in { }/],
  ["another's card", card({ id: "sts2-neow" }), /^Line 2: This card is for Neow, not Darv/],
  [
    "a named entry",
    card({ entries: [{ name: "Persona", content: 3 }] }),
    /^Line 6: “content” in the text “Persona” is 3, but must be text in quotes\.$/,
  ],
  ["a missing field", card({ entries: [{ content: "Hi." }, {}] }), /^Line 7: “content” in text 2 is missing/],
  [
    "a variable's type",
    card({ variables: [{ id: "é" }, { id: "gold", type: "text" }] }),
    /^Line 15: “type” in the variable “gold” is "text", but must be "string", "number", "boolean" or "json"\.$/,
  ],
  [
    "a condition's value",
    card({ entries: [{ content: "Hi.", conditions: [{ variableId: "a", operator: "eq", value: [] }] }] }),
    /^Line 10: “value” in condition 1 in text 1 is a list, but must be text in quotes, a number or true or false/,
  ],
  [
    "a setting",
    card({ settings: { temperature: 9 } }),
    /^Line 11: “temperature” in “settings” is 9, but must be at most 2\.$/,
  ],
  ["a setting, with CRLF", card({ settings: { temperature: 9 } }).replaceAll("\n", "\r\n"), /^Line 11: /],
  [
    "a field given twice",
    card({ id: "sts2-darv" }).replace(/\n}$/, ',\n"variables": 3}'),
    /^Line 10: “variables” is 3/,
  ],
  [
    "a script's misspelt field",
    card({ script: { format: "spirelink", notices: [{ text: "Hm.", wen: "hurt" }] } }),
    /^Line 15: Item 1 of “notices” in “script” has “wen”, which means nothing there/,
  ],
  ["nothing to send", card({ entries: [{ content: " " }] }), /^Line 3: “entries”: No entry would be sent/],
  [
    "endless nesting",
    card({ deep: "?" }).replace('"?"', "[".repeat(50_000) + "]".repeat(50_000)),
    /inside one another|at most \d+ bytes/,
  ],
])("%s is refused with its place and cause", (_name, text, fault) => {
  const { line, ...review } = reviewCard(text, "DARV");
  expect(review).toEqual({ faults: [expect.stringMatching(fault)], doubts: [] });
  expect(line?.toString()).toBe(/^Line (\d+)/.exec(review.faults[0])?.[1]);
});
