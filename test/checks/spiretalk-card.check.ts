import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Card, npcOf } from "../../worker/api/card.ts";
import { buildPrompt } from "../../worker/dialogue/prompt.ts";
import { staged } from "../support/dialogue.ts";
import { REFERENCE } from "./reference.ts";

test("a card written for SpireTalk loads with every field kept, and makes a prompt", () => {
  const written = JSON.parse(readFileSync(join(REFERENCE, "samples/spiretalk/card.json"), "utf8"));
  const card = Card.parse(written);
  expect([npcOf(card), card]).toEqual(["DARV", written]);
  const { messages } = buildPrompt(card, staged({ settings: { language: "deu" } }), { line: "Hello" });
  expect(messages[0].content).toContain("Speak German");
});
