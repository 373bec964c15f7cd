import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure } from "../../../../relay/basics/failure.ts";
import { deckCardKey, roomAt } from "../../../../relay/game/run/index.ts";
import { runKey } from "../../../../relay/links/run-key.ts";
import { readCurrentSave } from "../../../../relay/links/saves/current.ts";
import { MissingSave } from "../../../../relay/links/saves/file.ts";
import { readFinishedRun } from "../../../../relay/links/saves/finished.ts";
import { RunName } from "../../../../relay/links/spire-mentor/run-name.ts";
import { RunState } from "../../../../worker/api/run.ts";
import { fileWith, newFolder } from "../../../support/host.ts";
import { idsOf } from "../../../support/run.ts";
import { editSave, newProfile, SavedGame, SECRET, STEAM_IDS } from "../../../support/saves.ts";

const newGame = (options, profile) => new SavedGame(newProfile(newFolder(), profile), options);
const atMap = ({ decision }) => decision?.kind === "map";
const heldIn = ({ deck, relics, potions, potionSlots }) => [deck.map(deckCardKey), idsOf(relics), potions, potionSlots];
const byPlace = (map) =>
  map.toSorted((a, b) => a.row - b.row || a.column - b.column).map(({ marked, ...room }) => room);
const lastStats = (json) => json.map_point_history.at(-1).at(-1).player_stats[0];
const edited = (game, change) => readFinishedRun(editSave(game.runFile, change, fileWith("")));

describe("the run in progress", () => {
  test.each([
    ["IRONCLAD", 0, 1],
    ["NECROBINDER", 10, 2],
  ])("is followed through a whole run of %s at Ascension %i", async (character, ascension, seed) => {
    const game = newGame({ character, ascension, seed });
    const [npcs, keys] = [new Set(), new Set()];
    while (!game.state.outcome) {
      const [{ decision }, before] = [game, structuredClone(game.run)];
      game.step();
      if (game.state.outcome || (decision && decision.kind !== "map")) continue;
      const save = await readCurrentSave(game.currentFile);
      const { act, actId, floor, at, bosses } = game.run;
      const player = decision ? before : game.run;
      expect(save.run).toMatchObject({ character, ascension, act, actId, floor, at, bosses });
      expect(save.run).toMatchObject({ hp: player.hp, maxHp: player.maxHp, gold: player.gold });
      expect(heldIn(save.run)).toEqual(heldIn(player));
      expect(byPlace(save.run.map)).toEqual(byPlace(game.run.map));
      expect(save.room).toMatchObject({ type: roomAt(game.run).type, moment: decision ? "entered" : "fight_won" });
      expect(save.room.npc).toBe({ ancient: game.state.event, shop: "MERCHANT" }[save.room.type]);
      expect(save.floors).toHaveLength(decision ? floor - 1 : floor);
      expect(save.floors.at(-1)).toMatchObject({ hp: player.hp, maxHp: player.maxHp, gold: player.gold });
      expect(save).toMatchObject({ isWon: act === 3 && bosses.length === 0, isStale: false, warnings: [] });
      expect(JSON.stringify(save)).not.toMatch(new RegExp(`${SECRET}|${game.seed}`));
      npcs.add(save.room.npc);
      keys.add(save.key);
    }
    expect(npcs.size).toBeGreaterThanOrEqual(4);
    await expect(readCurrentSave(game.currentFile)).rejects.toBeInstanceOf(MissingSave);
    const run = await readFinishedRun(game.runFile);
    expect(run).toMatchObject({
      outcome: "victory",
      character,
      ascension,
      acts: [expect.any(String), "HIVE", "GLORY"],
    });
    expect(run.floors).toHaveLength(game.run.floor);
    expect(heldIn(run)).toEqual(heldIn(game.run));
    expect([...keys]).toEqual([run.key]);
  });

  test("Neow waits, and then her gifts are known", async () => {
    const game = newGame();
    expect(await readCurrentSave(game.currentFile)).toMatchObject({
      ...{ room: { type: "ancient", moment: "entered", npc: "NEOW" }, floors: [] },
      run: { floor: 1, hp: 80, at: { row: 0 } },
    });
    const gifts = game.decision.options.map(({ relic }, at) => ({ id: relic, taken: at === 1 }));
    game.answer(1).playUntil(atMap);
    expect(await readCurrentSave(game.currentFile)).toMatchObject({
      ...{ room: { moment: "event_done", npc: "NEOW" }, run: { floor: 1 } },
      floors: [{ floor: 1, room: "ancient", event: "NEOW", gifts, hp: game.run.hp }],
    });
  });

  test("before the first room, nobody waits", async () => {
    const file = editSave(newGame().currentFile, (save) => delete save.visited_map_coords);
    expect(await readCurrentSave(file)).toMatchObject({ room: undefined, run: { floor: 0, at: undefined } });
  });

  test("a save that comes back after its run has ended is stale", async () => {
    const game = newGame();
    const bytes = readFileSync(game.currentFile);
    writeFileSync(game.die().currentFile, bytes);
    expect((await readCurrentSave(game.currentFile)).isStale).toBe(true);
  });

  test("what cards and relics keep count of is as our rules count it", async () => {
    const props = (kind, values) => ({ [kind]: Object.entries(values).map(([name, value]) => ({ name, value })) });
    const game = newGame();
    const { column, row } = game.run.map.find((room) => room.row === 2);
    const file = editSave(game.currentFile, ({ players: [player] }) => {
      player.deck = [
        { id: "CARD.THE_SCYTHE", props: props("ints", { CurrentDamage: 34, IncreasedDamage: 21 }) },
        { id: "CARD.MAD_SCIENCE", props: props("ints", { TinkerTimeType: 2, TinkerTimeRider: 5 }) },
      ];
      const marks = props("int_arrays", { FurCoatCoordCols: [column], FurCoatCoordRows: [row] });
      player.relics = [
        { id: "RELIC.NUNCHAKU", props: props("ints", { AttacksPlayed: 194 }) },
        { id: "RELIC.SILVER_CRUCIBLE", props: props("ints", { TimesUsed: 1, TreasureRoomsEntered: 0 }) },
        { id: "RELIC.LIZARD_TAIL", props: props("bools", { WasUsed: true }) },
        { id: "RELIC.VAJRA", props: props("bools", { IsWax: true, IsMelted: true }) },
        { id: "RELIC.FUR_COAT", props: { ...props("ints", { FurCoatActIndex: 0 }), ...marks } },
      ];
    });
    const { run } = await readCurrentSave(file);
    expect(run.deck).toMatchObject([{ growth: 21 }, { design: "WISDOM" }]);
    expect(run.relics).toEqual([
      { id: "NUNCHAKU", counter: 4 },
      { id: "SILVER_CRUCIBLE", counter: 2 },
      { id: "LIZARD_TAIL", counter: 1 },
      { id: "VAJRA", wax: true, melted: true },
      { id: "FUR_COAT" },
    ]);
    expect(run.map.filter(({ marked }) => marked)).toMatchObject([{ column, row }]);
  });
});

describe("a finished run", () => {
  test("has each floor's HP as it was on leaving, and its killer", async () => {
    const game = newGame({ parts: { relics: [] } }).playUntil(({ encounter }) => encounter);
    const [{ hp }, first] = [game.run, game.encounter.id];
    game.fight(17).playUntil(({ encounter }) => encounter);
    const killer = { kind: "encounter", id: game.encounter.id };
    const run = await readFinishedRun(game.die().runFile);
    expect(run).toMatchObject({ outcome: "death", killer, start: game.start, seconds: game.seconds, players: 1 });
    expect(run.floors[1]).toMatchObject({ floor: 2, room: "monster", encounter: first, damage: 17, hp: hp - 17 });
    expect(run.floors.at(-1).hp).toBe(0);
    expect(run.acts).toEqual([game.run.actId]);
  });

  test("if abandoned, has no killer, and keeps the HP that the player had", async () => {
    const game = newGame().playUntil(({ run, encounter }) => run.floor > 3 && encounter);
    const { hp } = game.run;
    const run = await readFinishedRun(game.abandon().runFile);
    expect(run).toMatchObject({ outcome: "abandoned", killer: undefined });
    expect(run.floors.at(-1).hp).toBe(hp);
    const unfinished = await edited(game, (json) => Object.assign(lastStats(json), { max_hp: 0, current_gold: 0 }));
    expect(unfinished.floors.at(-1)).toMatchObject({ hp, maxHp: game.run.maxHp, gold: game.run.gold });
    expect((await edited(game, (json) => delete json.map_point_history)).floors).toEqual([]);
  });

  test("in co-op is the run of the player whose folder holds it", async () => {
    const game = newGame({ party: STEAM_IDS, local: STEAM_IDS[1] }, { steamId: STEAM_IDS[1] });
    expect(existsSync(game.currentFile)).toBe(false);
    const run = await readFinishedRun(game.die().runFile);
    expect(run).toMatchObject({ character: "IRONCLAD", players: 3, isPlayerGuessed: false });
    expect(run.floors.at(-1).hp).toBe(0);
    expect(JSON.stringify(run)).not.toContain("7656119");

    const copy = fileWith(readFileSync(game.runFile));
    expect(await readFinishedRun(copy)).toMatchObject({ character: "SILENT", isPlayerGuessed: true });
    expect(await readFinishedRun(copy, 1)).toEqual(run);
    await expect(readFinishedRun(copy, 3)).rejects.toThrow("only 3 players");
    const link = join(dirname(copy), "link");
    symlinkSync(dirname(game.runFile), link, "junction");
    expect(await readFinishedRun(join(link, `${game.start}.run`))).toEqual(run);
  });

  test("has one key with its seed's old form, and with Spire Mentor, but not with a replay of the seed", async () => {
    const game = newGame().die();
    const { key } = await readFinishedRun(game.runFile);
    expect(RunState.parse({ runId: key }).runId).toBe(key);
    expect((await edited(game, (json) => (json.seed = `old${json.seed}`))).key).toBe(key);
    expect((await edited(game, (json) => json.start_time++)).key).not.toBe(key);
    expect(runKey("OTHER", game.start)).not.toBe(key);
    const told = [];
    const name = new RunName(told.push.bind(told), () => name.startSeen(game.start), 1000);
    name.seedSeen(game.seed);
    expect(told).toMatchObject([{ kind: "run", key }]);
  });

  test("from an older or newer game has today's ids and modes", async () => {
    const run = await edited(newGame().die(), (json) => {
      Object.assign(json, {
        schema_version: 11,
        is_custom_game: true,
        killed_by_encounter: "ENCOUNTER.TOADPOLES_NORMAL",
      });
      json.players[0].deck = [{ id: "CARD.PREPARE" }, { id: "CARD.SCARE" }, { id: "CARD.SOME_MOD-NEW_CARD" }];
      const [[neow, fight]] = json.map_point_history;
      neow.player_stats[0].ancient_choice = [{ TextKey: "SILENT", title: { key: "SEA_GLASS.SILENT.title" } }];
      const dummy = {
        model_id: "ENCOUNTER.BATTLEWORN_DUMMY_EVENT_ENCOUNTER",
        monster_ids: ["MONSTER.BATTLE_FRIEND_V2"],
      };
      Object.assign(fight.rooms[0], dummy);
    });
    expect(run).toMatchObject({ mode: "custom", killer: { id: "SEAPUNK_NORMAL" }, warnings: [] });
    expect(idsOf(run.deck)).toEqual(["PREPARED", "SIDESTEP", "SOME_MOD-NEW_CARD"]);
    expect(run.floors).toMatchObject([
      { gifts: [{ id: "SEA_GLASS", taken: false }] },
      { encounter: "BATTLEWORN_DUMMY_EVENT_V2_ENCOUNTER" },
    ]);
  });
});

describe("a file that is not as the game wrote it", () => {
  const game = newGame({ party: STEAM_IDS }).playUntil(({ run }) => run.floor > 5);
  const current = readFileSync(game.currentFile, "utf8");
  const text = readFileSync(game.die().runFile, "utf8");
  const beside = (bytes) => {
    writeFileSync(`${game.runFile}.copy`, bytes);
    return `${game.runFile}.copy`;
  };
  const deep = `${"[".repeat(200_000)}${"]".repeat(200_000)}`;

  test.each([
    ["a BOM and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["no spaces", text.replace(/\s/g, "")],
    ["ids in quotes", text.replace(/\d{17}/g, '"$&"')],
    ["a new field, deeply nested", text.replace("{", `{"new": ${deep},`)],
  ])("reads the same with %s", async (_name, bytes) => {
    expect(await readFinishedRun(beside(bytes))).toEqual(await readFinishedRun(game.runFile));
  });

  test.each([
    ["it is empty", ""],
    ["only half written", text.slice(0, text.indexOf(STEAM_IDS[0]) + 19)],
    ["only half written", Buffer.alloc(4096)],
    ["not UTF-8", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["over 16 MB", " ".repeat(17 * 2 ** 20)],
    ["not a finished run of Slay the Spire 2", deep],
    ["not a finished run of Slay the Spire 2", "null"],
    ["a run in progress", current],
    ["its field start_time", "{}"],
    ["its field ascension", text.replace('"ascension": 0', '"ascension": null')],
    ["its field players.0.deck.0.id", text.replace(/("deck": \[\s*{\s*"id": )"[^"]*"/, "$1null")],
    [
      "newer game than spirelink knows (its field seed",
      text.replace('"seed"', '"s"').replace(/(schema_version": )10/, "$199"),
    ],
    ["its field win", text.replace(/"(win|killed_by_\w+)"/g, '"was_$1"')],
  ])("is named, without the Steam id: %s", async (cause, bytes) => {
    const error = await readFinishedRun(beside(bytes)).catch((error) => error);
    expect(error).toBeInstanceOf(Failure);
    expect(error.message).toContain(`${game.start}.run.copy: `);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain("7656119");
  });

  test("is named if it is a folder, or missing", async () => {
    mkdirSync(`${game.runFile}.folder`);
    await expect(readFinishedRun(`${game.runFile}.folder`)).rejects.toThrow(/<Steam id>.*it is a folder/);
    await expect(readFinishedRun(`${game.runFile}.gone`)).rejects.toThrow(/There is no file .*<Steam id>/);
  });

  test("is read as far as it can be, with a warning, if a floor is damaged or the game is newer", async () => {
    const whole = await readFinishedRun(game.runFile);
    const run = await edited(game, (json) => {
      json.schema_version = 99;
      json.map_point_history[0][2].player_stats[0].current_hp = "many";
    });
    expect(run.warnings).toEqual([
      expect.stringContaining("newer game"),
      expect.stringMatching(/Floor 3 .*current_hp/),
    ]);
    expect(run.floors.toSpliced(2, 1)).toEqual(whole.floors.toSpliced(2, 1));
    expect(run.floors[2]).toMatchObject({ room: whole.floors[2].room, hp: whole.floors[1].hp });
  });

  test.each([
    [text, readFinishedRun],
    [current, readCurrentSave],
  ])("gives a run or a Failure, whichever value is replaced (%#)", async (whole, read) => {
    const pathsIn = (json) =>
      Object.entries(typeof json === "object" ? (json ?? {}) : {}).flatMap(([key, value]) => [
        [key],
        ...pathsIn(value).map((path) => [key, ...path]),
      ]);
    const paths = pathsIn(JSON.parse(whole)).filter((path) => path.length < 8 && !path.includes("points"));
    const values = fc.constantFrom(null, undefined, -1, 1e300, "", "__proto__", [], [null], {}, true);
    const property = fc.asyncProperty(fc.constantFrom(...paths), values, async (path, value) => {
      const file = editSave(fileWith(whole), (json) => {
        path.slice(0, -1).reduce((part, key) => part[key], json)[path.at(-1)] = value;
      });
      const result = await read(file).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(Failure);
      else expect(result.floors.every(({ hp, maxHp, gold }) => hp >= 0 && maxHp >= 0 && gold >= 0)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
