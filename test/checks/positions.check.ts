// Positions in STS2MCP's format, each with its right answer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lineText } from "../../relay/planner/explain.ts";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { REFERENCE } from "./reference.ts";

const positions = readFileSync(`${REFERENCE}/samples/positions.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const letters = (name) => name.toUpperCase().replace(/[^A-Z]/g, "");

// Some forecasts may be uncertain by their labels, but the right figures can be had.
test.each(positions)("$name comes out right", async ({ state, expect: { forecast = {}, uses = [], avoids = [] } }) => {
  const { show, driver } = await linkedRelay({ potions: uses.length + avoids.length > 0 ? "useful" : "never" });
  await show(state);
  await expect.poll(() => driver.plan, { timeout: 20_000 }).toBeDefined();
  const { plan } = driver;
  const used = plan.steps.flatMap(({ card, picks }) => [card, ...picks.flatMap(({ cards }) => cards)]).map(letters);
  expect(plan.forecast).toMatchObject(forecast);
  expect(used, lineText(plan)).toEqual(expect.arrayContaining(uses.map(letters)));
  for (const id of avoids) expect(used, lineText(plan)).not.toContain(letters(id));
});
