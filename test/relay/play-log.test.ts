import { mkdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { Game } from "../../relay/demo/game.ts";
import { copyFight, legalPlays, roll } from "../../relay/game/index.ts";
import { check } from "../../relay/replay/check.ts";
import { MOST_LOG_BYTES, PlayLog, playLogPath } from "../../relay/replay/log.ts";
import { differences, forecast } from "../../relay/replay/outcome.ts";
import { fightOf, PlayRecord } from "../../relay/replay/record.ts";
import { recordOf } from "../../relay/replay/write.ts";
import { playAll, throughSocket } from "../arena/arena.ts";
import { CHARACTERS, round } from "../arena/fights.ts";
import { stage } from "../support/fight.ts";
import { newFolder, spirelink } from "../support/host.ts";
import { testRelay } from "../support/relay.ts";

const reread = (transition) => PlayRecord.parse(JSON.parse(JSON.stringify(recordOf(transition))));
const logOf = (dataDir) =>
  readFileSync(playLogPath(dataDir), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const END_TURN = { type: "endTurn" };

/** Plays at random, which reaches more cards than the planner would. */
function* transitionsOf(setup) {
  const [game, dice] = [new Game(setup), { seed: setup.seed }];
  const { fight } = game;
  for (let count = 0; count < 40 && fight.phase === "player"; count++) {
    const [before, plays] = [copyFight(fight), legalPlays(fight)];
    const command = plays[roll(dice, plays.length || 1)] ?? END_TURN;
    game.apply(command);
    // A link sees no single transition when a card ends the turn.
    if (command === END_TURN || fight.turn === before.turn)
      yield { before, command, after: copyFight(fight), blockSeen: true };
  }
}

/** An intent does not say which debuff is coming, so no forecast knows what it adds to the next enemy's attack. */
const isForeseeable = ({ before: { enemies }, command }) =>
  command !== END_TURN || !enemies.slice(0, -1).some(({ intents }) => intents.some(({ type }) => type === "debuff"));

test.each(Object.keys(CHARACTERS))("%s's records give the relay's own forecast, and replay as matches", (character) => {
  const faults = [];
  let count = 0;
  for (const setup of round(0).filter((setup) => setup.character === character)) {
    for (const transition of transitionsOf(setup)) {
      const { before, command } = transition;
      const record = reread(transition);
      const ours = reread({ ...transition, after: forecast(before, command) });
      const again = forecast(fightOf(record.before, record), command, { seed: before.seed });
      const lost = differences(again, { command, after: fightOf(ours.after, ours) }, true);
      const verdict = check(record, undefined);
      const astray = [
        ...lost.map((text) => `lost: ${text}`),
        ...(isForeseeable(transition) ? verdict.differences : []),
      ];
      if (astray.length > 0) faults.push(`${setup.monsters}, ${verdict.played}: ${astray}`);
      count++;
    }
  }
  expect(faults).toEqual([]);
  expect(count).toBeGreaterThan(1000);
});

test("arena fights through a relay's socket leave a log in which every play matches", async () => {
  const relay = await testRelay({ autopilot: true });
  // The Communication Mod does not say which copy of a card is the upgraded one.
  const plain = (setup) => ({ ...setup, deck: setup.deck.map((name) => name.replace("+", "")) });
  await playAll(round(0).slice(0, 20).map(plain), throughSocket(relay.url));
  await relay.stop();
  const { length } = logOf(relay.dataDir);
  const { stdout } = await spirelink(["replay", "--data-dir", relay.dataDir]);
  expect(length).toBeGreaterThan(100);
  expect(stdout).toContain(`"transitions":${length},"matched":${length},`);
});

const NUMBERS = { cost: 1, target: "enemy", damage: 9, block: 0, cards: 0, energy: 0, vulnerable: 0, weak: 0 };
const TWIN_STRIKE = newCard("TWIN_STRIKE");

test.each([
  ["a patched number", newCard("STRIKE_IRONCLAD", false, NUMBERS), 9],
  ["a card in no table", newCard("JAPE", false, NUMBERS), 9],
  ["Replay", alter(newCard("STRIKE_IRONCLAD"), { replay: 1 }), 12],
  ["a lesson", alter(TWIN_STRIKE, { rules: overrule(TWIN_STRIKE.rules, { hits: 3 }) }), 15],
])("a record keeps %s", (_name, card, damage) => {
  const before = { ...stage({ enemies: [{ hp: 40 }] }), hand: [card] };
  const record = reread({ before, command: { type: "play", card: 0, target: 0 }, after: before });
  expect(check(record, undefined).expected.enemies[0].hp).toBe(40 - damage);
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
  expect(check(reread(transition), undefined).differences).toEqual(expected);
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
