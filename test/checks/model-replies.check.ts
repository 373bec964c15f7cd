import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReply } from "../../worker/dialogue/parse.ts";
import { REFERENCE } from "./reference.ts";

const cases = JSON.parse(readFileSync(`${REFERENCE}/samples/model-replies.json`, "utf8"));

test.each(cases)("the parser reads the reference reply: $name", ({ reply, text, affectionDelta, choices, action }) => {
  // The reference predates showing a stage direction in brackets.
  expect(parseReply(reply)).toEqual({ text: text.replace("*squints*", "(squints)"), affectionDelta, choices, action });
});
