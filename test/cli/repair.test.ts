import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { dataFolder } from "../../relay/doctor/data-folder.ts";
import { reach, recall } from "../../relay/memory/account.ts";
import { listCards } from "../../relay/memory/cards.ts";
import { closeDatabases, inDatabase } from "../../relay/memory/database/thread.ts";
import { accountAt } from "../../relay/memory/devices.ts";
import { startHost } from "../../relay/memory/host/host.ts";
import { repair } from "../../relay/memory/repair/repair.ts";
import { chooseServer } from "../../relay/memory/servers.ts";
import { copyIn, copyStateIn } from "../../relay/memory/sync/copy.ts";
import { openOutbox } from "../../relay/memory/sync/outbox.ts";
import { textOf } from "../../relay/memory/transfer/archive.ts";
import { CopyPage } from "../../worker/api/sync.ts";
import { fileWith, newFolder, sharedHost } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { failure, machine } from "../support/machine.ts";

const host = sharedHost();

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
function copyOf(folder) {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

const HARMS = {
  empty: (file) => writeFileSync(file, ""),
  missing: (file) => rmSync(file),
  "cut short": (file) => writeFileSync(file, readFileSync(file).subarray(0, statSync(file).size / 2)),
  "overwritten in the middle": (file) => {
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill(0xff, Math.floor(bytes.length / 3), Math.floor((2 * bytes.length) / 3)));
  },
};

/** All that the account holds, with its outbox sent. A waiting note is dated on arrival, so times are left out. */
async function whole(dataDir) {
  await recall({ dataDir });
  const client = await reach({ dataDir });
  const { records } = JSON.parse(await text(textOf(client)), (key, value) =>
    /^(at|editedAt)$/.test(key) ? undefined : value,
  );
  const byId = Object.entries(records).map(([kind, list]) => [
    kind,
    Object.fromEntries(list.map(({ id, body }) => [id, body])),
  ]);
  const { devices, hasRecoveryCode } = await accountAt(client);
  return { ...Object.fromEntries(byId), devices, hasRecoveryCode, cards: await listCards(client) };
}

async function lived(server) {
  const player = machine();
  if (server) await player.ok("pair", await machine(server).code(), "--server", server);
  else await player.ok("characters", "publish", fileWith(JSON.stringify(cardFor("Published"))));
  await player.ok("note", "add", "darv", "In the first backup");
  await player.run(["talk", "darv"], { input: "I am Wren\n" });
  await player.ok("characters", "use", "pael", fileWith(JSON.stringify(cardFor("Mine", "pael"))));
  await player.ok("account", "recovery");
  await player.ok("note", "add", "darv", "Only since");
  return player;
}

test.each([
  ["its own Worker", () => undefined],
  ["a Worker elsewhere", () => host.url],
])(
  "with %s, the account is whole after a repair, whichever file is harmed and how",
  async (_name, server) => {
    const { dataDir: original } = await lived(server());
    await openOutbox(original)(server() ?? "host", {
      edit: { id: "e", kind: "note", npc: "DARV", noteId: "n", text: "Waiting" },
    });
    const expected = await whole(copyOf(original));
    expect(JSON.stringify(expected)).toMatch(/In the first backup.*Only since.*Waiting/);
    for (const name of filesIn(original))
      for (const [how, harm] of Object.entries(HARMS)) {
        const dataDir = copyOf(original);
        harm(join(dataDir, name));
        await repair(dataDir);
        expect([await dataFolder({ dataDir }), await whole(dataDir)], `${name}, ${how}`).toEqual([
          { state: "ok", text: dataDir },
          expected,
        ]);
      }
    await closeDatabases();
  },
  240_000,
);

test.each(Object.keys(HARMS))("a database that is %s is named in plain words, and kept by the repair", async (how) => {
  const player = machine();
  await player.ok("note", "add", "darv", "I fear geese");
  const database = join(player.dataDir, "host", "memories.sqlite");
  HARMS[how](database);
  const harmed = existsSync(database) && readFileSync(database);
  for (const command of [
    ["note", "add", "darv", "More"],
    ["talk", "darv"],
  ])
    expect(await player.run(command, { input: "" })).toEqual(
      failure(/^spirelink: Could not read .*memories\.sqlite: [^\n]*\n`spirelink doctor --repair`[^\n]*\n$/),
    );
  expect(await player.run(["doctor", "--port", "0"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("doctor --repair"),
  });
  expect(await player.ok("doctor", "--repair", "--port", "0")).toContain("Recovered your account");
  const kept = join(player.dataDir, "set-aside", "host");
  expect([await player.notes(), harmed && readFileSync(join(kept, readdirSync(kept)[0]))]).toEqual([
    ["I fear geese"],
    harmed,
  ]);
});

test("bytes that are not text, inside a note, end no process", async () => {
  const player = machine();
  await player.ok("note", "add", "darv", "I fear geese");
  const database = join(player.dataDir, "host", "memories.sqlite");
  const bytes = readFileSync(database);
  const at = bytes.indexOf("I fear geese");
  writeFileSync(database, bytes.fill(0xff, at - 4, at + 4));
  expect(await player.run(["talk", "darv"], { input: "" })).toEqual(
    failure(/^spirelink: [^\n]*is damaged\.\n[^\n]*--repair[^\n]*\n$/),
  );
  await player.ok("doctor", "--repair", "--port", "0");
  expect(await player.notes()).toEqual(["I fear geese"]);
});

test("with the database and the copy both lost, the last backup and the mirror bring the notes back", async () => {
  const player = await lived();
  const before = await player.darv();
  for (const name of filesIn(player.dataDir).filter((name) => name.endsWith(".sqlite")))
    rmSync(join(player.dataDir, name));
  await player.ok("doctor", "--repair", "--port", "0");
  expect(await player.darv()).toEqual(before);
});

test("a guest gets its account back by itself once the host's database has been repaired", async () => {
  const owner = machine();
  const { url, stop } = await startHost({ dataDir: owner.dataDir, port: 0 });
  onTestFinished(stop);
  const guest = machine(url);
  for (const player of [owner, guest]) await player.ok("note", "add", "darv", `Of ${player.dataDir}`);
  HARMS.empty(join(owner.dataDir, "host", "memories.sqlite"));
  await owner.ok("doctor", "--repair", "--port", "0");
  for (const player of [owner, guest]) expect(await player.notes()).toEqual([`Of ${player.dataDir}`]);
});

test("a machine whose account a restored Worker never had keeps its memories, here or there", async () => {
  const owner = machine();
  await owner.ok("sync");
  const database = join(owner.dataDir, "host", "memories.sqlite");
  const early = readFileSync(database);
  const { url, stop } = await startHost({ dataDir: owner.dataDir, port: 0 });
  onTestFinished(stop);
  const [staying, leaving] = [machine(), machine()];
  for (const player of [staying, leaving]) {
    await chooseServer(player.dataDir, url);
    await player.ok("note", "add", "darv", "I fear geese");
  }
  await closeDatabases();
  writeFileSync(database, early);

  const { stderr } = await leaving.run(["memory"]);
  expect(stderr).toMatch(/database was restored.*invitation/);
  const kept = await leaving.run(/`spirelink (sync.*?)`/.exec(stderr)[1].split(" "));
  expect([kept.code, kept.stderr]).toEqual([0, expect.not.stringContaining("sync --from")]);
  expect(await leaving.notes()).toEqual(["I fear geese"]);

  await staying.ok("pair", (await owner.json("invite")).code);
  expect([await staying.notes(), (await staying.json("sync")).server]).toEqual([["I fear geese"], url]);
});

test("a file of ours that is not text is called damaged", async () => {
  const player = machine();
  await player.ok("sync");
  writeFileSync(join((await reach(player)).folder, "member.json"), Buffer.from([0xff, 0xfe, 0xff]));
  expect(await player.run(["memory"])).toEqual(failure(/member\.json: it is damaged\.\n.*--repair/));
});

test("a database from a newer release is refused, and left as it is", async () => {
  const player = machine();
  await player.ok("sync");
  const database = join(player.dataDir, "host", "memories.sqlite");
  new Database(database).exec("insert into d1_migrations (name) values ('9999_future.sql')");
  const before = readFileSync(database);
  for (const command of [["memory"], ["doctor", "--repair"]])
    expect(await player.run(command)).toEqual(failure(/newer spirelink/));
  expect(readFileSync(database).equals(before)).toBe(true);
});

/** Leaves the copy as a kill does, after the first page of a new start. */
async function cutCopyShort(place) {
  const client = await reach(place);
  const page = await client.call("/copy", CopyPage);
  await inDatabase("takeRows", copyIn(client.folder), await copyStateIn(client.folder), {
    ...page,
    more: true,
    rows: {},
  });
  expect(await copyStateIn(client.folder)).toMatchObject({ isWhole: false });
  return client.folder;
}

test("a copy that was cut short does not stand in for the backup, in a repair or in a move", async () => {
  const [own, guest, owner] = [machine(), machine(), machine(host.url)];
  await guest.ok("pair", await owner.code(), "--server", host.url, "--name", "guest");
  for (const { ok, dataDir } of [own, guest]) {
    rmSync(join(dataDir, "backups"), { recursive: true, force: true });
    await ok("note", "add", "darv", "In the backup");
    rmSync(join(await cutCopyShort({ dataDir }), "mirror.jsonl"));
  }
  await closeDatabases();
  rmSync(join(own.dataDir, "host", "memories.sqlite"));
  await own.ok("doctor", "--repair", "--port", "0");
  await owner.ok("account", "revoke", "guest");
  const here = machine("host", guest.dataDir);
  expect((await here.run(["sync", "--from", host.url])).stderr).toContain("no whole copy");
  expect([await own.notes(), await here.notes()]).toEqual([["In the backup"], ["In the backup"]]);
  expect(await copyStateIn((await reach(own)).folder)).toMatchObject({ isWhole: true });
});
