import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { saveFolders } from "../../../../relay/basics/files/game-folders.ts";
import { findProfiles, runFilesOf } from "../../../../relay/links/saves/places.ts";
import { newFolder } from "../../../support/host.ts";
import { newProfile, SavedGame, STEAM_IDS } from "../../../support/saves.ts";

const savesOf = (profiles) => profiles.map(({ paths }) => paths.saves);
const PROTON = "steamapps/compatdata/2868840/pfx/drive_c/users/steamuser/AppData";

test.each([
  ["darwin", "Library/Application Support"],
  ["linux", ".local/share"],
  ["linux", "data home"],
  ["linux", ".var/app/com.valvesoftware.Steam/.local/share"],
  ["linux", `.local/share/Steam/${PROTON}/Roaming`],
  ["linux", `card/${PROTON}/Roaming`],
  ["linux", `card/${PROTON}/Local`],
])("on %s, saves are found in %s", async (platform, place) => {
  const home = newFolder();
  const steamapps = join(home, ".local/share/Steam/steamapps");
  mkdirSync(steamapps, { recursive: true });
  writeFileSync(join(steamapps, "libraryfolders.vdf"), `"1" { "path" "${join(home, "card")}" }`);
  // Steam's own second way to the same library.
  mkdirSync(join(home, ".steam"));
  symlinkSync(dirname(steamapps), join(home, ".steam/debian-installation"), "junction");
  const saves = newProfile(join(home, place, "SlayTheSpire2"));
  expect(savesOf(await findProfiles(undefined, saveFolders("", platform, home, join(home, "data home"))))).toEqual([
    saves,
  ]);
});

test("every profile is found and named, with no Steam id but in its paths, and nothing is written", async () => {
  const root = newFolder();
  for (const profile of [{ slot: 1 }, { slot: 2 }, { slot: 3, modded: true }, { store: "default", steamId: "1" }])
    newProfile(root, profile);
  const listed = readdirSync(root, { recursive: true });
  const profiles = await findProfiles(root);
  expect(profiles.map(({ name, isActive }) => [name, isActive])).toEqual([
    ["Profile 1", true],
    ["Profile 3 (modded)", true],
    ["Profile 1", false],
    ["Profile 2", true],
  ]);
  expect(new Set(profiles.map(({ id }) => id)).size).toBe(4);
  expect(JSON.stringify(profiles.map(({ paths, ...shown }) => shown))).not.toContain(STEAM_IDS[0]);
  expect(readdirSync(root, { recursive: true })).toEqual(listed);
});

test("modded play with no note of its own has the plain one's profile", async () => {
  const root = newFolder();
  rmSync(join(newProfile(root, { slot: 2, modded: true }), "../../profile.save"));
  newProfile(root, { slot: 2 });
  expect((await findProfiles(root)).map(({ isActive }) => isActive)).toEqual([true, true]);
});

test("any folder from the game's down to its history gives the same profile, and only its finished runs", async () => {
  const root = join(newFolder(), "SlayTheSpire2");
  const { runFile } = new SavedGame(newProfile(root, { modded: true })).die();
  for (const name of ["1.run.backup", "2.run.tmp", "3.run.corrupt", "._4.run"])
    writeFileSync(join(runFile, "..", name), "");
  const [profile] = await findProfiles(root);
  for (let folder = dirname(runFile); folder.length >= dirname(root).length; folder = dirname(folder))
    expect(await findProfiles(folder), folder).toEqual([profile]);
  expect(await runFilesOf(profile)).toEqual([runFile]);

  const copies = newFolder();
  cpSync(dirname(runFile), copies, { recursive: true });
  expect(await runFilesOf((await findProfiles(copies))[0])).toEqual([join(copies, "1780000000.run")]);
  await expect(findProfiles(runFile)).rejects.toThrow(/<Steam id>.* is a file/);
  await expect(findProfiles(join(root, "gone"))).rejects.toThrow("There is no folder");
  mkdirSync(join(root, "logs"));
  expect(await findProfiles(join(root, "logs"))).toEqual([]);
});
