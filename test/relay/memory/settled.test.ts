import { expect, test } from "vitest";
import { noteSettled, tellSettled } from "../../../relay/memory/sync/settled.ts";
import { newFolder } from "../../support/host.ts";

test("a kept or broken deal is told once, however often the Worker lists it", async () => {
  const [dataDir, told] = [newFolder(), []];
  const deal = { npc: "DARV", type: "reach_next_act", terms: "reach the next act", prize: "+6 affection", gold: 0 };
  const deals = ["kept", "broken", "void"].map((status) => ({ ...deal, id: `run/${status}`, status }));
  for (const _delivery of [1, 2]) {
    await noteSettled(dataDir, deals);
    await tellSettled(dataDir, (text) => told.push(text.trim()));
  }
  expect(told.sort()).toEqual([
    "You broke your deal with Darv, to reach the next act. It costs nothing.",
    "You kept your deal with Darv, to reach the next act: +6 affection.",
  ]);
});
