// The real relay beside saves that are written as the game writes them.
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { recall } from "../../../../relay/memory/account.ts";
import { newestRuns } from "../../../../relay/memory/past/list.ts";
import { knownStats } from "../../../../relay/memory/past/record.ts";
import { linkedRelay } from "../../../arena/sts2mcp-relay.ts";
import { cards, room } from "../../../arena/sts2mcp-rooms.ts";
import { ALL_OBSERVED } from "../../../support/dialogue.ts";
import { besideGame, filesIn, following, ofKind } from "../../../support/following.ts";
import { newFolder, sharedHost } from "../../../support/host.ts";
import { machine } from "../../../support/machine.ts";
import { startModel } from "../../../support/model.ts";
import { networkTo } from "../../../support/network.ts";
import { combat, status } from "../../../support/pushes.ts";
import { newProfile, SavedGame, SECRET, STEAM_IDS } from "../../../support/saves.ts";

const host = sharedHost();
const inFight = ({ encounter }) => encounter;
const onFloor = (floor) => (game) => game.run.floor === floor;
const START = 1_780_000_000;

test("a run goes from Neow, through a kept deal and a restart, to its epilogue, with no mod", async () => {
  let relay = await following();
  const game = new SavedGame(relay.profile);
  // Nothing asks it to look.
  await expect.poll(async () => (await relay.get("/run")).run?.room?.npc).toBe("NEOW");
  const { tool } = await relay.mcp();
  expect((await tool("sts2_get_state")).run).toMatchObject({ hp: 80, deck: expect.stringContaining("BASH") });
  await tool("sts2_talk", { npc: "Neow", line: "1" });
  expect(await tool("sts2_talk", { npc: "Neow", accept_deal: true })).toMatchObject({ isError: false });

  // Unhurt and with no potion drunk, it keeps any deal that Neow offers.
  async function climbTo(floor) {
    while (game.run.floor < floor) {
      const before = game.run.floor;
      if (game.encounter) game.fight(0);
      else game.step();
      game.run.hp = game.run.maxHp;
      if (game.run.floor > before) await relay.saves.look();
    }
  }
  await climbTo(6);
  await relay.stop();
  game.playUntil(onFloor(9));
  relay = await relay.again();
  await climbTo(18);
  expect((await relay.get("/run")).run).toMatchObject({ act: 2, room: { npc: game.state.event } });
  game.die();
  await relay.saves.look();
  expect([await relay.get("/run"), relay.saves.current, relay.told("problem")]).toEqual([{ run: null }, undefined, []]);
  await relay.stop();

  const [player, model] = [machine(undefined, relay.dataDir), await startModel("So it ended.")];
  const told = await player.run(["epilogue"], { env: model.env });
  expect(told.stdout).toMatch(new RegExp(`died to .* on floor ${game.run.floor}\\.\nNeow: So it ended\\.`));
  expect(newestRuns(await recall(relay))).toMatchObject([
    { outcome: "death", epilogue: "So it ended.", deals: [{ npc: "NEOW", status: "kept" }] },
  ]);
  expect(await knownStats(relay)).toMatchObject({ runs: 1, deaths: 1 });
  const kept = JSON.stringify([filesIn(relay.dataDir), model.requests, relay.events]);
  for (const secret of [SECRET, STEAM_IDS[0], game.seed]) expect(kept.includes(secret), secret).toBe(false);
});

test("nothing is read before consent or after it, and nothing is ever written there", async () => {
  const relay = await besideGame();
  const { saves, profile, gameDir, get } = relay;
  new SavedGame(profile).die();
  new SavedGame(profile, { start: START + 9000 });
  const before = filesIn(gameDir);
  await saves.look();
  expect(await saves.find()).toMatchObject({ runs: 1, profiles: [{ name: "Profile 1", hasRunInProgress: true }] });
  expect([saves.status.consent, relay.events]).toEqual(["unasked", []]);
  await expect(saves.rank(["Anger"])).rejects.toThrow(/not following/);

  await saves.follow();
  await saves.look();
  expect(saves.status).toMatchObject({ consent: "given", added: 1, found: { runs: 1 }, problems: [] });
  expect(JSON.stringify(saves.status)).not.toContain(STEAM_IDS[0]);
  const [{ key }] = newestRuns(await recall(relay)).filter(({ outcome }) => outcome);
  expect((await saves.review(key)).run).toMatchObject({ key, outcome: "death" });
  await expect(saves.review("another")).rejects.toThrow(/not among this machine's saves/);

  await saves.off();
  expect([saves.status.consent, saves.current, await get("/run")]).toEqual(["refused", undefined, { run: null }]);
  await relay.stop();
  expect([(await relay.again()).saves.status.consent, filesIn(gameDir)]).toEqual(["refused", before]);
});

test("a damaged file is named once, stops nothing else, and is read when it is mended", async () => {
  const relay = await besideGame();
  const { saves, profile } = relay;
  const [{ runFile }] = [0, 1].map((at) => new SavedGame(profile, { start: START + at }).die());
  const game = new SavedGame(profile, { start: START + 2 });
  const whole = [runFile, game.currentFile].map((file) => [file, readFileSync(file, "utf8")]);
  for (const [file, text] of whole) writeFileSync(file, text.slice(0, 500));
  for (const name of ["1.run.tmp", "2.run.backup"]) writeFileSync(join(profile, "history", name), "{");
  await saves.follow();
  for (const _look of [1, 2]) await saves.look();
  const names = ["current_run.save", basename(runFile)];
  expect(saves.status).toMatchObject({ added: 1, problems: names.map((file) => ({ file })) });
  expect(relay.told("problem")).toEqual(names.map((name) => expect.stringMatching(`${name}.*damaged`)));

  for (const [file, text] of whole) writeFileSync(file, text);
  await saves.look();
  expect([saves.status.added, saves.status.problems, saves.current.run.floor]).toEqual([2, [], 1]);
});

test("a save that is missing ends no run, and one that comes back after the end begins none", async () => {
  const { saves, profile, events, get } = await following();
  const game = new SavedGame(profile).playUntil(inFight);
  await saves.look();
  renameSync(game.currentFile, join(profile, "aside"));
  await saves.look();
  expect((await get("/run")).run.floor).toBe(2);
  game.abandon();
  await saves.look();
  renameSync(join(profile, "aside"), game.currentFile);
  await saves.look();
  expect([await get("/run"), events.at(-1).kind, saves.status.added]).toEqual([{ run: null }, "run_ended", 1]);
});

test("a run that a first launch with a mod has copied is one run, and ends in either profile", async () => {
  const relay = await following();
  const { saves, profile, gameDir, events } = relay;
  new SavedGame(profile, { start: START - 9000 }).die();
  const game = new SavedGame(profile).playUntil(onFloor(3));
  await saves.look();
  const modded = newProfile(gameDir, { modded: true });
  cpSync(profile, modded, { recursive: true });
  for (const file of ["saves", "currentFile", "runFile"]) game[file] = game[file].replace(profile, modded);
  for (const move of [() => {}, () => game.playUntil(onFloor(5)), () => game.die()]) await saves.look(move());
  await relay.stop();
  const { saves: later } = await relay.again();
  await later.look();
  expect(["run_started", "run_ended"].map((kind) => ofKind(kind, events).length)).toEqual([1, 1]);
  expect([later.current, later.status.found.runs]).toEqual([undefined, 2]);
  await recall(relay);
  expect(await knownStats(relay)).toMatchObject({ runs: 2 });
});

test("of two runs in progress, the one played last is followed, and the other waits until it is continued", async () => {
  const relay = await besideGame();
  const { saves, profile, gameDir, events } = relay;
  const aside = new SavedGame(newProfile(gameDir, { slot: 2 }), { character: "SILENT", start: START - 9000 });
  const game = new SavedGame(profile);
  await saves.follow();
  await saves.look(game.die());
  await relay.stop();
  const { saves: later } = await relay.again();
  await later.look();
  expect(later.current).toBeUndefined();
  await later.look(aside.playUntil(inFight));
  expect(ofKind("run_started", events).map(({ run }) => run.character)).toEqual(["IRONCLAD", "SILENT"]);
});

test("runs wait for a Worker that is away, and a later start does not send them again", async () => {
  const network = await networkTo(host.url);
  const relay = await besideGame({ server: network.url });
  for (const at of [0, 1, 2]) new SavedGame(relay.profile, { start: START + at }).die();
  const sent = () => network.requests.flatMap(({ path, body }) => (path.endsWith("/past") ? body.runs : []));
  network.isDown = true;
  await relay.saves.follow();
  await relay.saves.look();
  expect(relay.saves.status).toMatchObject({
    added: 0,
    paused: [expect.stringContaining("Could not reach"), { code: "start_host" }],
  });
  network.isDown = false;
  await relay.saves.look();
  expect([relay.saves.status.paused, sent().length]).toEqual([undefined, 3]);
  await relay.stop();

  const { saves } = await relay.again();
  await saves.look();
  expect([saves.status.added, saves.status.problems, sent().length]).toEqual([0, [], 3]);
});

test("a folder with no saves gets no consent, and damaged consent is named and can be given again", async () => {
  const [dataDir, empty] = [newFolder(), newFolder()];
  for (const folder of [empty, join(dataDir, "saves")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(dataDir, "saves", "consent.json"), "{");
  const { saves, told, gameDir } = await besideGame({ dataDir });
  await expect(saves.follow(empty)).rejects.toThrow(/No saves were found in /);
  expect([saves.status.consent, told("problem")]).toEqual(["unasked", [expect.stringContaining("consent.json")]]);
  await saves.follow(gameDir);
  rmSync(gameDir, { recursive: true });
  await saves.look();
  expect([saves.status.found.profiles, told("problem").length]).toEqual([[], 1]);
});

test("through STS2MCP it is one run with all seven deals, whose deck is known before any fight", async () => {
  const { saves, profile, events, show, driver, get } = await following({ start: linkedRelay });
  const game = new SavedGame(profile).playUntil(onFloor(4));
  await show(room("card_reward", { cards: cards("ANGER"), can_skip: true }, { floor: 4 }));
  await saves.look();
  await show(room("card_reward", { cards: cards("CINDER"), can_skip: true }, { floor: 4 }));
  expect([driver.choice.run.deck, saves.current]).toMatchObject([game.run.deck, undefined]);
  expect((await get("/run")).observes).toEqual(ALL_OBSERVED);
  await saves.look(game.die());
  expect(["run_started", "run_ended"].map((kind) => ofKind(kind, events).length)).toEqual([1, 1]);
});

test("through the Communication Mod, the saves add advice between fights and the run's end", async () => {
  const { saves, profile, events, send, get } = await following();
  const game = new SavedGame(profile);
  await saves.look();
  await send({ Trigger: "Event", EventId: "NEOW", Status: status(0) });
  await saves.look(game.playUntil(inFight));
  await send(combat({ hand: "STRIKE_IRONCLAD:1" }));
  expect([(await get("/run")).observes, saves.current.route.advice.ranking.length > 0]).toEqual([ALL_OBSERVED, true]);
  await saves.look(game.die());
  expect(events.map(({ kind }) => kind).join(" ")).toBe("run_started act_entered room_entered fight_started run_ended");
  expect(events.at(-1).outcome).toBe("death");
});
