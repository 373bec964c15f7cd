// Positions in STS2MCP's format, each with its right answer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { REFERENCE } from "./reference.ts";

const lines = readFileSync(`${REFERENCE}/samples/positions.jsonl`, "utf8").split("\n");
/** The first six are about one turn's forecast. Some would allow an uncertain one, but the right figures can be had. */
const positions = lines.slice(0, 6).map((line) => JSON.parse(line));

test.each(positions)("$name has the right forecast", async ({ state, expect: { forecast } }) => {
  const { show, driver } = await linkedRelay();
  await show(state);
  expect(driver.plan.forecast).toMatchObject(forecast);
});
