import { mkdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { Game } from "../../../relay/demo/game.ts";
import { alter, copyFight, legalPlays, newCard, newPower, roll } from "../../../relay/game/index.ts";
import { liveCard } from "../../../relay/links/board/live-card.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { Checker } from "../../../relay/replay/check.ts";
import { MOST_LOG_BYTES, PlayLog, playLogPath } from "../../../relay/replay/log.ts";
import { isMismatch } from "../../../relay/replay/outcome.ts";
import { fightOf, PlayRecord } from "../../../relay/replay/record.ts";
import { recordOf } from "../../../relay/replay/write.ts";
import { playAll, throughSocket } from "../../arena/arena.ts";
import { CHARACTERS, round } from "../../arena/fights.ts";
import { cardOf, run, stage } from "../../support/fight.ts";
import { newFolder, spirelink } from "../../support/host.ts";
import { testRelay } from "../../support/relay.ts";

const reread = (transition) => PlayRecord.parse(JSON.parse(JSON.stringify(recordOf(transition))));
const logOf = (dataDir) =>
  readFileSync(playLogPath(dataDir), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const check = (record) => new Checker().check(record);
const END_TURN = { type: "endTurn" };

/** Plays at random, which reaches more cards than the planner would. */
function* transitionsOf(setup) {
  const [game, dice] = [new Game(setup), { seed: setup.seed }];
  const { fight } = game;
  for (let count = 0; count < 24 && fight.phase === "player"; count++) {
    const [before, plays] = [seenFight(fight), legalPlays(fight)];
    const command = plays[roll(dice, plays.length || 1)] ?? END_TURN;
    game.apply(command);
    // A link sees no single transition when a card ends the turn.
    if (command === END_TURN || fight.turn === before.turn)
      yield { before, command, after: seenFight(fight), blockSeen: true };
  }
}

/** Without ids, and without what lasts beyond the fight or only tells of enemies that are gone. */
function comparable(fight) {
  const { arrivals, deckChanges, ...state } = copyFight(fight);
  const text = JSON.stringify(state, (key, value) => (["ref", "escaped", "moved"].includes(key) ? undefined : value));
  return JSON.parse(text);
}

test.each(Object.keys(CHARACTERS))(
  "%s's records hold the whole state, are small, and replay as matches",
  (character) => {
    const faults = [];
    const sizes = [];
    for (const setup of round(0).filter((setup, at) => setup.character === character && at % 3 === 0)) {
      for (const transition of transitionsOf(setup)) {
        const record = reread(transition);
        expect(comparable(fightOf(record, "before"))).toEqual(comparable(transition.before));
        const { played, differences } = check(record);
        if (differences.length > 0) faults.push(`${setup.monsters}, ${played}: ${differences}`);
        if (isMismatch(transition)) faults.push(`${setup.monsters}, ${played} is called a mismatch`);
        sizes.push(JSON.stringify(recordOf(transition)).length);
      }
    }
    expect(faults).toEqual([]);
    expect(sizes.length).toBeGreaterThan(400);
    expect(sizes.reduce((a, b) => a + b) / sizes.length).toBeLessThan(2500);
  },
  60_000,
);

test("arena fights through a relay's socket leave a log in which every play matches", async () => {
  const relay = await testRelay({ autopilot: true });
  // The Communication Mod does not say which copy of a card is upgraded or enchanted, nor what a relic has played.
  const plain = (setup) => ({
    ...setup,
    deck: setup.deck.map(({ id }) => id).filter((id) => id !== "ARMAMENTS"),
    relics: setup.relics.filter((id) => id !== "WHISPERING_EARRING"),
  });
  await playAll(round(0).slice(0, 20).map(plain), throughSocket(relay.url));
  await relay.stop();
  const { length } = logOf(relay.dataDir);
  const { stdout } = await spirelink(["replay", "--data-dir", relay.dataDir]);
  expect(length).toBeGreaterThan(100);
  expect(stdout).toContain(`"transitions":${length},"matched":${length},`);
});

const NUMBERS = { cost: 1, target: "enemy", damage: 9, block: 0, cards: 0, energy: 0, vulnerable: 0, weak: 0 };

test.each([
  ["a patched number", liveCard("STRIKE_IRONCLAD", false, NUMBERS), 9],
  ["a card in no table", liveCard("JAPE", false, NUMBERS), 9],
  ["Replay", alter(newCard("STRIKE_IRONCLAD"), { replay: 1 }), 12],
  ["a reworked card", liveCard("DEFEND_IRONCLAD", false, NUMBERS), 9],
  ["an enchantment", cardOf("TWIN_STRIKE:SHARP:2"), 14],
])("a record keeps %s", (_name, card, damage) => {
  const before = { ...stage({ enemies: [{ hp: 40 }] }), hand: [card] };
  const record = reread({ before, command: { type: "play", card: 0, target: 0 }, after: before });
  expect(check(record).expected.enemies[0].hp).toBe(40 - damage);
});

test.each([
  [true, ["player block 0, not 5"]],
  [false, []],
])("block is compared only if the link saw it: %s", (blockSeen, expected) => {
  const before = stage({ hand: "DEFEND_IRONCLAD" });
  const transition = {
    before,
    command: { type: "play", card: 0, target: -1 },
    after: { ...before, energy: 2 },
    blockSeen,
  };
  expect(check(reread(transition)).differences).toEqual(expected);
});

const strike = (before, after) => ({ before, command: { type: "play", card: 0, target: 0 }, after, blockSeen: true });

test("a counter is open to question only if the link doubted it", () => {
  const holding = (relics, alternatives = []) => stage({ hand: "STRIKE", relics, alternatives });
  const after = run(holding("PEN_NIB:9"), "STRIKE");
  const verdicts = (before) => [isMismatch(strike(before, after)), check(reread(strike(before, after))).differences];
  expect(verdicts(holding("PEN_NIB:0"))).toEqual([true, ["DUMMY HP 88, not 94"]]);
  expect(verdicts(holding("PEN_NIB:0", [holding("PEN_NIB:9")]))).toEqual([false, []]);
});

test("the relay calls a move that could not have come a mismatch, and keeps quiet where chance had a part", () => {
  const before = stage({ hand: "SWORD_BOOMERANG", enemies: [{ id: "NIBBIT", move: "BUTT_MOVE" }, {}] });
  const after = run(before, "NEXT");
  expect(isMismatch({ before, command: END_TURN, after })).toBe(false);
  after.enemies[0].intents = before.enemies[0].intents;
  expect(isMismatch({ before, command: END_TURN, after })).toBe(true);
  expect(isMismatch(strike(before, before))).toBe(false);
});

test("a record keeps each copy of a power, with its counter", () => {
  const before = stage({});
  before.player.powers = [newPower("THE_BOMB", 1, 50), newPower("THE_BOMB", 3, 40)];
  const { expected } = check(reread({ before, command: END_TURN, after: before }));
  expect([expected.enemies[0].hp, expected.player.powers]).toEqual([50, [newPower("THE_BOMB", 2, 40)]]);
});

test("replay reads the log unasked, which names the link and the version, and none of the mod's ids", async () => {
  const dataDir = newFolder();
  const log = new PlayLog(dataDir, expect.unreachable);
  const before = { ...stage({ enemies: [{ attack: 0 }] }), id: "SEED7QK/3" };
  before.enemies[0].ref = "76561197960287930";
  log.keep({ transition: { before, command: END_TURN, after: before }, link: "sts2mcp", mismatch: false });
  await log.flush();
  expect(readFileSync(playLogPath(dataDir), "utf8")).not.toMatch(/SEED7QK|7656119/);
  const { stdout } = await spirelink(["replay", "--data-dir", dataDir]);
  expect(stdout).toContain(`sts2mcp (spirelink ${version})`);
  expect(stdout).toContain(`${playLogPath(dataDir)}\n{"transitions":1,"matched":1,"unmodelled":0}`);
});

test("the log is bounded, and keeps the newest plays and an early mismatch", async () => {
  const dataDir = newFolder();
  const log = new PlayLog(dataDir, expect.unreachable);
  const fight = stage({ draw: "PERFECTED_STRIKE ".repeat(1500) });
  for (let turn = 1; turn <= 400; turn++) {
    log.keep({ transition: { before: { ...fight, turn }, command: END_TURN, after: fight }, mismatch: turn === 2 });
    await log.flush();
    expect(statSync(playLogPath(dataDir)).size).toBeLessThanOrEqual(MOST_LOG_BYTES);
  }
  const [first, ...rest] = logOf(dataDir).map(({ round }) => round);
  expect(first).toBe(2);
  expect(rest).toEqual(Array.from(rest, (_, at) => 401 - rest.length + at));
});

test("a log that cannot be written is reported once", async () => {
  const [dataDir, told, fight] = [newFolder(), [], stage({})];
  mkdirSync(playLogPath(dataDir), { recursive: true });
  const log = new PlayLog(dataDir, (problem) => told.push(problem));
  for (const _play of [1, 2]) {
    log.keep({ transition: { before: fight, command: END_TURN, after: fight }, mismatch: false });
    await log.flush();
  }
  expect(told).toEqual([expect.stringContaining("Plays are not being logged")]);
});
