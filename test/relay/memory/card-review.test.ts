import { expect, test } from "vitest";
import { reviewCard } from "../../../relay/memory/card-review.ts";

const card = (more) =>
  JSON.stringify({ id: "sts2-darv", entries: [{ name: "Persona", content: "Hi." }], variables: [], ...more });

test.each([
  ["a missing comma", '{\n"id": "sts2-darv"\n"entries": []\n}', /^Line 3: this is not valid JSON. Expected ','/],
  ["a comma too many", '{\n"id": "sts2-darv",\n"entries": [1,\n],\n"variables": []\n}', /^Line 4: .*Unexpected "\]"/],
  ["curly quotes", '{\n"id":\n“x”}', /^Line 3: .*Unexpected "“"/],
  ["an early end", '{\n"entries":\n[', /^Line 3: /],
  ["no text", "", /^Line 1: /],
  ["no object", "null", /^The card: .*expected object/],
  ["another's card", card({ id: "sts2-neow" }), /for Neow, not Darv/],
  ["a named entry", card({ entries: [{ name: "Persona", content: 3 }] }), /^Persona \(entries\[0\]\.content\): /],
  ["a setting", card({ settings: { temperature: 9 } }), /^settings\.temperature: .*2/],
  ["nothing to send", card({ entries: [{ content: " " }] }), /^entries: No entry would be sent/],
])("%s is refused with its place and cause", (_name, text, fault) => {
  expect(reviewCard(text, "DARV")).toEqual({ faults: [expect.stringMatching(fault)], doubts: [] });
});
