import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nameOf } from "../../worker/api/names.ts";
import { Npc } from "../../worker/api/talk.ts";
import { scriptOf } from "../../worker/characters/index.ts";
import { REFERENCE } from "./reference.ts";

test("the characters call their gifts what the game calls them", () => {
  const gifts = Npc.options.flatMap((npc) =>
    scriptOf(npc, "eng").exchanges.flatMap(({ about, when }) => (about && when?.replace("offers:", "")) ?? []),
  );
  const relics = JSON.parse(readFileSync(join(REFERENCE, "game/relics.json"), "utf8"));
  expect(gifts.length).toBeGreaterThan(100);
  expect(gifts.map(nameOf)).toEqual(gifts.map((id) => relics.find((relic) => relic.id === id)?.name));
});
