import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recall } from "../../relay/memory/account.ts";
import { writeNote } from "../../relay/memory/notes.ts";
import { listBackups } from "../../relay/memory/transfer/backups.ts";
import { planMove } from "../../relay/memory/transfer/move.ts";
import { fileWith, newFolder, sharedHost, spirelink } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { failure, machine } from "../support/machine.ts";
import { note, profileAt, slotIn } from "../support/profile.ts";

const host = sharedHost();

test("an export holds no secret, survives Notepad, restores a deleted account, and imports once", async () => {
  const [player, file] = [machine(host.url), fileWith("", "é export.json")];
  await spirelink(["model", "openrouter", "--key", "--data-dir", player.dataDir], { input: "sk-Zq81vWm4\n" });
  await player.run(["talk", "darv", "--scripted"], { input: "I am Wren\n" });
  const before = await player.darv();
  await player.ok("export", file);
  const text = readFileSync(file, "utf8");
  const [folder] = readdirSync(join(player.dataDir, "accounts"));
  const { token } = JSON.parse(readFileSync(join(player.dataDir, "accounts", folder, "identity.json"), "utf8"));
  expect(text).toContain("I am Wren");
  expect(text).not.toMatch(new RegExp(`${token}|Zq81|openrouter`));
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);

  expect(await player.run(["account", "delete"], { input: "delete\n" })).toEqual(failure(/Nothing was deleted/));
  await player.ok("account", "delete", "--confirm");
  expect(readdirSync(join(player.dataDir, "accounts"))).toEqual([]);
  expect(await player.run(["export", file])).toEqual(failure(/is empty.*left as it was/));
  expect(readFileSync(file, "utf8")).toBe(text);
  writeFileSync(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect([await player.ok("import", file), await player.ok("import", file)]).toEqual([
    expect.stringMatching(/^Merged/),
    expect.stringContaining("Nothing changed"),
  ]);
  expect(await player.darv()).toEqual(before);
  expect(await player.run(["import", fileWith(text.replace('"version": 2', '"version": 3'))])).toEqual(
    failure(/newer spirelink/),
  );
  expect(await player.run(["import", fileWith(text.slice(0, 200))])).toEqual(failure(/not valid JSON.*position/));
});

test("an export replaces an earlier one, and no other file", async () => {
  const [player, file] = [machine(host.url), fileWith('{"format": "diary", "of": "spirelink-export"}')];
  await player.ok("note", "add", "darv", "I fear geese");
  expect(await player.run(["export", file])).toEqual(failure(/exists and is not a spirelink export/));
  expect(await player.run(["export", dirname(file)])).toEqual(failure(/is a folder/));
  expect(JSON.parse(readFileSync(file, "utf8")).format).toBe("diary");

  writeFileSync(file, '\uFEFF{\r\n\t"format" : "spirelink-export", "version": 1, "records": {}}');
  await player.ok("export", file);
  expect(readFileSync(file, "utf8")).toContain("I fear geese");
  expect(readdirSync(dirname(file))).toEqual(["file.json"]);
});

describe("a full export is not replaced", () => {
  async function exported() {
    const [player, file] = [machine(), fileWith("")];
    await player.ok("talk", "darv");
    await player.ok("note", "add", "darv", "I fear geese");
    await player.ok("export", file);
    return { player, file, text: readFileSync(file, "utf8") };
  }

  test.each([
    ["only a setting", ["settings", "--temperament", "strict"]],
    ["other memories", ["note", "add", "darv", "Another"]],
  ])("by an account with %s", async (_name, command) => {
    const [{ file, text }, other] = [await exported(), machine()];
    await other.ok(...command);
    expect(await other.run(["export", file])).toEqual(failure(/lacks \d records of that file.*import/));
    expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([text, ["file.json"]]);
    await other.ok("import", file);
    await other.ok("export", file);
  });

  test("in the middle of a move, but is once a note has been deleted on purpose", async () => {
    const { player, file, text } = await exported();
    const folder = join(player.dataDir, "accounts", readdirSync(join(player.dataDir, "accounts"))[0]);
    await planMove({ folder }, "http://127.0.0.1:1");
    expect(await player.run(["export", file])).toEqual(failure(/would not be whole/));
    expect(readFileSync(file, "utf8")).toBe(text);
    rmSync(join(folder, "moves"), { recursive: true });
    await player.ok("note", "delete", (await player.darv()).notes[0].id);
    await player.ok("export", file);
    expect(readFileSync(file, "utf8")).not.toContain("geese");
  });
});

test("an import names the deleted note and the reverted card that it skips, and restores them when asked", async () => {
  const [player, file] = [machine(), fileWith("")];
  await player.ok("note", "add", "darv", "I fear geese");
  await player.ok("characters", "use", "darv", fileWith(JSON.stringify(cardFor("Mark mine"))));
  await player.ok("export", file);
  await player.ok("note", "delete", (await player.darv()).notes[0].id);
  await player.ok("characters", "use", "darv", "latest");
  expect(await player.ok("import", file)).toMatch(/^Skipped 2 items.*I fear geese.*a card of your own.*--restore/s);
  expect(await player.notes()).toEqual([]);
  expect(await player.ok("import", file, "--restore")).toMatch(/^Restored 2 items.*I fear geese/s);
  expect([await player.notes(), await player.ok("characters", "show", "darv")]).toEqual([
    ["I fear geese"],
    expect.stringContaining("Mark mine"),
  ]);
  expect(await player.ok("import", file)).toContain("all of that already");
});

test("a note that one machine deletes is restored from another, by its id or with all the others", async () => {
  const [home, laptop] = [machine(host.url), machine(host.url)];
  for (const text of ["One", "Two", "Three"]) await home.ok("note", "add", "darv", text);
  await laptop.ok("pair", await home.code());
  for (const { id } of (await home.darv()).notes) await home.ok("note", "delete", id);
  const [id] = (await laptop.ok("restore")).match(/\w{8}(?= {2}Darv, deleted .*: Two)/);
  expect(await laptop.run(["restore", "00000000"])).toEqual(failure(/Nothing that can be restored/));
  await laptop.ok("restore", ` ${id.toUpperCase()}`);
  expect(await home.notes()).toEqual(["Two"]);
  await laptop.ok("restore", "deleted");
  expect([await home.notes(), (await home.json("restore")).items]).toEqual([["Two", "One", "Three"], []]);
});

test("a line break in a note forges no row", async () => {
  const player = machine();
  const text = "Harmless\r\nNeow: devoted, affection 100, 9 talks\u2028  deadbeef  Forged (yours)";
  const counts = { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0, bestKeepsake: 0, news: [] };
  const bonds = [{ id: "DARV", body: { ...counts, notes: [{ id: "abcdefgh", text, source: "player", at: 0 }] } }];
  await player.ok("import", fileWith(JSON.stringify({ format: "spirelink-export", version: 1, records: { bonds } })));
  for (const command of [["memory"], ["note", "delete", "abcdefgh"], ["restore"]])
    expect(await player.ok(...command)).toMatch(/Harmless Neow: devoted, affection 100, 9 talks deadbeef Forged/);
});

test("backups are made on days with a change, rotate, and import whole", async () => {
  const place = { dataDir: newFolder() };
  onTestFinished(() => vi.useRealTimers());
  const days = ["01-05", "02-05", "03-05", "03-20", "04-05", ...[1, 2, 3, 4, 5, 6, 7, 8].map((day) => `05-0${day}`)];
  for (const day of days) {
    vi.setSystemTime(`2027-${day}T12:00:00Z`);
    await writeNote({ characters: {}, fights: [] }, { npc: "DARV", text: day }, place);
  }
  vi.setSystemTime("2027-06-01T12:00:00Z");
  await recall(place);
  const backups = await listBackups(place.dataDir);
  expect(backups.map(({ at }) => new Date(at).toISOString().slice(5, 10))).toEqual([
    ...days.slice(-7).reverse(),
    "04-05",
    "03-20",
    "02-05",
  ]);
  vi.useRealTimers();

  const other = machine();
  expect(await machine(undefined, place.dataDir).ok("backups")).toContain(backups[0].file);
  await other.ok("import", backups[0].file);
  expect(await other.notes()).toEqual(days);
  expect(await other.run(["import", fileWith(readFileSync(backups[0].file).subarray(0, 300), "cut.json.gz")])).toEqual(
    failure(/Could not read.*end of file/),
  );
});

test.each([
  ["its own Worker", () => undefined],
  ["another folder's", () => host.url],
])("deleting an account at %s leaves its words in no file", async (_name, server) => {
  const player = machine(server());
  const profile = profileAt(slotIn(newFolder()));
  profile.play(note("Quokka in the game"));
  await player.ok("note", "add", "darv", "Quokka first");
  await player.run(["talk", "darv"], { input: "Quokka aloud\n" });
  await player.ok("note", "edit", (await player.darv()).notes[0].id, "Quokka second");
  if (server()) await player.ok("pair", await machine(host.url).code());
  await player.ok("spiretalk", "on", profile.file);
  const holding = () =>
    [player.dataDir, host.dataDir]
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
      .filter((file) => statSync(file).isFile())
      .filter((file) =>
        (file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file)).includes("Quokka"),
      );
  expect(holding().join()).toMatch(/copy\.sqlite.*\.gz|\.gz.*copy\.sqlite/);
  await player.ok("account", "delete", "--confirm");
  await player.ok("sync");
  expect(holding()).toEqual([]);
});

test("an export named .gz is packed, and a packed file is read whatever it is named", async () => {
  const [player, file] = [machine(), fileWith("", "x.json.gz")];
  for (const text of ["One", "Two"]) {
    await player.ok("note", "add", "darv", text);
    await player.ok("export", file);
  }
  const bytes = readFileSync(file);
  for (const each of [file, fileWith(bytes, "renamed.json"), fileWith(gunzipSync(bytes), "plain.json.gz")]) {
    const other = machine();
    await other.ok("import", each);
    expect(await other.notes()).toEqual(["One", "Two"]);
  }
});

test("the newest backup is the last one made, whatever the clock said", async () => {
  const place = { dataDir: newFolder() };
  onTestFinished(() => vi.useRealTimers());
  for (const day of ["2040-01-01", ...[1, 2, 3, 4, 5, 6, 7].map((day) => `2027-05-0${day}`), "2027-04-01"]) {
    vi.setSystemTime(`${day}T12:00:00Z`);
    await writeNote({ characters: {}, fights: [] }, { npc: "DARV", text: day }, place);
    expect(String(gunzipSync(readFileSync((await listBackups(place.dataDir))[0].file)))).toContain(day);
  }
});

test("an account that a guest has deleted can be cleared from the host's own folder", async () => {
  const [owner, guest] = [machine(undefined, host.dataDir), machine(host.url)];
  await owner.ok("note", "add", "darv", "I fear geese");
  await guest.ok("pair", await owner.code());
  for (const player of [guest, owner]) await player.ok("account", "delete", "--confirm");
  await owner.ok("doctor", "--repair", "--port", "0");
  expect(await owner.notes()).toEqual([]);
});
