import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playCard } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";
import { REFERENCE } from "./reference.ts";

const folder = `${REFERENCE}/samples/communication-mod`;
const sample = (name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));

test("the planner finds the kill in the sample turn", async () => {
  const relay = await testRelay({ autopilot: true });
  expect(await relay.send(sample("turn-started.json"))).toEqual(playCard(2, 0));
  expect((await (await relay.mcp()).tool("sts2_get_plan")).forecast).toMatchObject({
    damage: 17,
    wins: true,
    certain: true,
  });
  expect(await relay.send(sample("after-a-play.json"))).toEqual(playCard(1, 0));
});

test.each(readdirSync(folder))("%s is understood", async (name) => {
  const relay = await testRelay();
  expect(await relay.send(sample(name), name === "rejection.json" ? "/rejection" : "/update_state")).toBe("OK");
  expect((await relay.get("/health")).problems).toEqual([]);
});
