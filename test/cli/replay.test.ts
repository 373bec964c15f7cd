import { expect, test } from "vitest";
import { fileWith, spirelink } from "../support/host.ts";

const state = ({ hand = [], energy = 3, block = 0, powers = {}, enemies = [30] }) => ({
  player: { hp: 50, maxHp: 80, block, energy, stars: 0, powers, relics: [] },
  hand,
  piles: { draw: 5, discard: 0, exhaust: 0 },
  enemies: enemies.map((hp) => ({ id: "NIBBIT", hp, maxHp: 44, block: 0, powers: {}, intents: [] })),
});
const play = (card, targetIndex, before, after) =>
  JSON.stringify({
    before: state({ ...before, hand: [{ upgraded: false, cost: 1, ...card }] }),
    play: { handIndex: 0, targetIndex },
    after: state({ energy: 2, powers: before.powers, ...after }),
  });

const STRIKE = { id: "STRIKE_IRONCLAD" };
const MATCHES = [
  play(STRIKE, 0, { powers: { STRENGTH_POWER: 2 } }, { enemies: [22] }),
  // The text has a patched number, with Weak already in it.
  play({ ...STRIKE, text: "Deal 9 damage." }, 0, { powers: { WEAK_POWER: 1 } }, { enemies: [21] }),
  // The dead leave the list.
  play(STRIKE, 0, { enemies: [6, 30] }, { enemies: [30] }),
  // One of the possible outcomes.
  play({ id: "SWORD_BOOMERANG" }, null, { enemies: [30, 30] }, { enemies: [27, 24] }),
];
const MISMATCHES = [
  play({ id: "DEFEND_IRONCLAD" }, null, {}, { block: 6 }),
  play({ id: "SWORD_BOOMERANG" }, null, { enemies: [30, 30] }, { enemies: [26, 25] }),
  play({ id: "JAPE" }, 0, {}, { enemies: [29] }),
];

async function replay(text) {
  const result = await spirelink(["replay", fileWith(text, "log.jsonl")]);
  return { ...result, last: result.stdout.trimEnd().split("\n").at(-1) };
}

test.each([
  ["a clean file", (lines) => `${lines.join("\n")}\n`],
  ["one saved by Notepad", (lines) => `\uFEFF${lines.join(" \r\n\r\n")}`],
])("%s is counted, and a mismatch is no failure", async (_name, save) => {
  const { code, stdout, last } = await replay(save([...MATCHES, ...MISMATCHES]));
  expect([code, JSON.parse(last)]).toEqual([0, { transitions: 7, matched: 4, unmodelled: 1 }]);
  expect(stdout).toContain("Defend: player block 6, not 5");
  expect(stdout).toContain("[unmodelled: Jape (card)]");
});

test("a faulty line is named, and the rest is still counted", async () => {
  const { code, stderr, last } = await replay(
    [MATCHES[0], MATCHES[0].replace('"handIndex":0', '"handIndex":4'), '{"before":'].join("\n"),
  );
  expect([code, JSON.parse(last).transitions]).toEqual([1, 1]);
  expect(stderr).toMatch(/line 2 .*no such card.*\n.*line 3 .*not valid JSON/);
});

test("a missing file is named", async () => {
  expect(await spirelink(["replay", "nowhere.jsonl"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Could not read nowhere.jsonl"),
  });
});

test("coverage gives the game's version, reaches 95 % and names the rest", async () => {
  const { stdout } = await spirelink(["coverage"]);
  expect(stdout).toMatch(/game version v\d/);
  expect(Number(/Single-player cards +\d+\/\d+ +([\d.]+) %/.exec(stdout)[1])).toBeGreaterThanOrEqual(95);
  expect(stdout).toMatch(/^Coop .*Cacophony/m);
});
