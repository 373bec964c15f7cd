import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { besideGame, filesIn } from "../support/following.ts";
import { newFolder } from "../support/host.ts";
import { failure, machine } from "../support/machine.ts";
import { newProfile, SavedGame, STEAM_IDS } from "../support/saves.ts";

const START = 1_780_000_000;
const doctorOf = async (player, env) =>
  JSON.parse((await player.run(["doctor", "--json", "--port", "0"], { env })).stdout)
    .findings.flatMap(({ check, state, text }) => (check === "Saves" ? `${state}: ${text}` : []))
    .join("\n");

test("it reads the usual places with progress, names a damaged file, and reads no file a second time", async () => {
  const [player, root] = [machine(), newFolder()];
  const [profile, env] = [newProfile(root), { SPIRELINK_GAME_DIR: root }];
  const { runFile } = new SavedGame(profile).die();
  const text = readFileSync(runFile, "utf8");
  for (let start = START + 1; start < START + 250; start++)
    writeFileSync(join(profile, "history", `${start}.run`), text.replace(START, start));
  writeFileSync(join(profile, "history", "1.run"), "");
  utimesSync(runFile, START, START);
  new SavedGame(profile, { character: "SILENT", start: START + 9000 });
  expect(await doctorOf(player, env)).toBe("off: Found 1 profile with 251 finished runs, and not followed.");

  const first = await player.run(["saves"], { env });
  expect(first).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Read \d+ of 251 files\.\n.*1\.run: it is empty/),
  });
  expect(first.stdout).toMatch(
    /Profile 1: 251 runs.*250 runs joined.*in progress: Silent, on floor 1.*whenever it runs/s,
  );
  expect(first.stdout + first.stderr).not.toContain(STEAM_IDS[0]);
  expect(await doctorOf(player, env)).toMatch(/^ok: Following .*a run on floor 1\.\nwarning: .*1\.run: it is empty/);

  // Only reading it would show this change.
  writeFileSync(runFile, "?".repeat(text.length));
  utimesSync(runFile, START, START);
  const second = await player.run(["saves"], { env });
  expect([second.stdout, second.stderr.trim().split("\n").length]).toEqual([expect.stringMatching(/nothing new/), 1]);
  expect(await player.json("stats")).toMatchObject({ runs: 250 });
});

test("a running relay follows a named folder until it is turned off, and its Steam id is not stored", async () => {
  const { dataDir, saves, get } = await besideGame();
  const [player, profile] = [machine(undefined, dataDir), newProfile(newFolder())];
  new SavedGame(profile);
  expect(await player.ok("saves", `"${profile}"`)).toMatch(/follows these saves from now on/);
  expect((await get("/run")).run.room.npc).toBe("NEOW");
  expect(JSON.stringify(filesIn(dataDir))).not.toContain(STEAM_IDS[0]);
  expect(await player.ok("saves", "--off")).toMatch(/no longer reads/);
  expect([saves.status.consent, await get("/run")]).toEqual(["refused", { run: null }]);
});

test("review finds the latest run in a folder that was named", async () => {
  const [player, root] = [machine(), newFolder()];
  new SavedGame(newProfile(root), { start: START }).die();
  await player.ok("saves", root);
  expect((await player.json("review")).run).toMatchObject({ start: START, outcome: "death" });
});

test("deleting the account takes the consent with it", async () => {
  const [player, root] = [machine(), newFolder()];
  new SavedGame(newProfile(root)).die();
  await player.ok("saves", root);
  await player.ok("account", "delete", "--confirm");
  expect(await doctorOf(player)).toBe("off: Not found.");
});

test("a mistake is named", async () => {
  const [player, empty] = [machine(), newFolder()];
  expect(await player.run(["saves", empty])).toEqual(failure(/There is no folder/));
  mkdirSync(empty);
  expect(await player.run(["saves", empty])).toEqual(failure(/No saves were found in .*SlayTheSpire2/));
  expect(await player.run(["saves"])).toEqual(failure(/No saves were found/));
  expect(await player.run(["saves", empty, "--off"])).toEqual(failure(/name none/));
});
