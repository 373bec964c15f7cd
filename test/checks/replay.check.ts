// The forward model against plays recorded from the real game.
import { expect, test } from "vitest";
import { spirelink } from "../support/host.ts";
import { REFERENCE } from "./reference.ts";

test("95 % of the recorded plays match, and 80 % of the inferred ones", async () => {
  const { code, stdout } = await spirelink(["replay", `${REFERENCE}/game/recorded-transitions.jsonl`]);
  console.log(stdout);
  const share = (kind) => {
    const [, matched, all] = new RegExp(`${kind} plays: (\\d+) of (\\d+)`).exec(stdout);
    return matched / all;
  };
  expect(code).toBe(0);
  expect(share("recorded")).toBeGreaterThanOrEqual(0.95);
  expect(share("inferred")).toBeGreaterThanOrEqual(0.8);
});
