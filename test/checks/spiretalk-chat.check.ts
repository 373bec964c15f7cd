import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardFile } from "../../relay/memory/spiretalk/card-file.ts";
import { sceneIn } from "../../relay/memory/spiretalk/request.ts";
import { Card } from "../../worker/api/card.ts";
import { CARDS } from "../../worker/characters/index.ts";
import { talkAt } from "../../worker/dialogue/scene.ts";
import { scenePrompt } from "../../worker/dialogue/scene-reply.ts";
import { newBook } from "../support/dialogue.ts";
import { REFERENCE } from "./reference.ts";

const sample = (name) => JSON.parse(readFileSync(join(REFERENCE, "samples/spiretalk", name), "utf8"));

test("SpireTalk's request gives its line, its notes and every read-only variable that says something", () => {
  const request = sample("chat-request.json");
  const scene = sceneIn(request);
  expect(scene).toMatchObject({ npc: "DARV", kind: "line", said: request.messages.at(-2).content });
  expect([scene.turns.length, scene.notes.length]).toEqual([1, 2]);
  const state = request.messages.at(-1).content.match(/^.* \(read-only\)$/gm);
  expect(scene.facts.map(([id, value]) => `${id}: ${value} (read-only)`)).toEqual(state);
  const prompt = scenePrompt(CARDS.DARV, talkAt(newBook(), scene), scene).messages.at(-1).content;
  const filler = ["canon_language", "players", "potions", "ancient_wins", "affection_source", "married", "deals"];
  const missing = state.filter((line) => !prompt.includes(line)).map((line) => line.split(":")[0]);
  expect(missing.sort()).toEqual([...filler, "party", "party_talk", "allowed_actions"].sort());
});

test("a card that we write has every field of SpireTalk's own, with its type", () => {
  const shape = (object) => Object.entries(object).map(([key, value]) => `${key} ${value.constructor.name}`);
  const theirs = sample("card.json");
  const least = Card.parse({ id: "sts2-darv", entries: [{ content: "Hm." }], variables: [] });
  for (const card of [CARDS.DARV, least]) {
    const ours = JSON.parse(cardFile("DARV", card, CARDS.DARV));
    const pairs = [
      [ours, theirs],
      [ours.settings, theirs.settings],
      [ours.spiretalk, theirs.spiretalk],
      ...ours.entries.map((entry) => [entry, theirs.entries[0]]),
      ...theirs.variables.map((variable) => [ours.variables.find(({ id }) => id === variable.id), variable]),
    ];
    for (const [written, wanted] of pairs) expect(shape(written)).toEqual(expect.arrayContaining(shape(wanted)));
  }
});
