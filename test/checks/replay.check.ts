// The forward model against plays and turn ends recorded from the real game.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith, spirelink } from "../support/host.ts";
import { REFERENCE } from "./reference.ts";

const pathOf = (name) => `${REFERENCE}/game/${name}.jsonl`;

async function replay(path) {
  const { code, stdout } = await spirelink(["replay", path]);
  expect(code).toBe(0);
  const { transitions, matched } = JSON.parse(stdout.trimEnd().split("\n").at(-1));
  return { stdout, transitions, share: matched / transitions };
}

test.each([
  ["recorded-transitions", 585, 0.97],
  ["recorded-turn-ends", 185, 0.95],
])("the engine matches %s", async (name, count, target) => {
  const { stdout, transitions, share } = await replay(pathOf(name));
  console.log(stdout);
  expect(transitions).toBeGreaterThanOrEqual(count);
  expect(share).toBeGreaterThanOrEqual(target);
});

/** Each makes one visible figure wrong, by the least that it can be. */
const FALSEHOODS = [
  ({ player }) => player.hp--,
  ({ player }) => player.block++,
  ({ player }) => player.energy++,
  ({ player: { powers } }) => Object.assign(powers, { WEAK_POWER: (powers.WEAK_POWER ?? 0) + 1 }),
  ({ enemies: [enemy] }) => enemy.hp--,
  ({ enemies: [enemy] }) => enemy.block++,
  ({ enemies: [{ powers }] }) => Object.assign(powers, { STRENGTH_POWER: (powers.STRENGTH_POWER ?? 0) + 1 }),
];

test.each(["recorded-transitions", "recorded-turn-ends"])(
  "the search for a past does not excuse false %s",
  async (name) => {
    const lines = readFileSync(pathOf(name), "utf8").trimEnd().split("\n");
    const falsified = lines
      .filter((_line, at) => at % Math.ceil(lines.length / 200) === 0)
      .map((line, at) => {
        const record = JSON.parse(line);
        FALSEHOODS[at % FALSEHOODS.length](record.after);
        return JSON.stringify(record);
      });
    const { share } = await replay(fileWith(falsified.join("\n"), "false.jsonl"));
    console.log(`${name}: ${(100 * share).toFixed(1)} % still match with one figure made wrong`);
    expect(share).toBeLessThan(0.02);
  },
);
