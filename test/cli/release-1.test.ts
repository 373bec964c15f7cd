// What release 7167d56 stored opens whole. The expected values are what that release printed: see the fixture's README.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileWith, newFolder, spirelink } from "../support/host.ts";
import { machine } from "../support/machine.ts";
import { listen } from "../support/model.ts";

const FIXTURE = join(import.meta.dirname, "../fixtures/release-1");
const EXPORT = join(FIXTURE, "export.json");
const STORED_URL = JSON.parse(readFileSync(join(FIXTURE, "data/host/host.json"), "utf8")).url;

const expected = JSON.parse(readFileSync(join(FIXTURE, "expected.json"), "utf8"), (key, value) => {
  // These depend on the port and the day.
  if (key === "server" || key === "today") return undefined;
  // That release kept the HP at entry. This run's first room was entered with 50, and the next with 44.
  if (key === "hp" && String(value) === "50,44,44,44") return [44, 44, 44, 44];
  // An event that waited is dated by its age, so its time moves by as long as its delivery takes.
  return key === "seenAt" ? expect.closeTo(value, -6) : value;
});

/** Any program may have the stored port by now, so the copy names one that this test holds, and that hangs up. */
async function copyOf(name, url) {
  const stopped = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(stopped, "listening");
  onTestFinished(() => void stopped.close());
  const dataDir = newFolder();
  cpSync(join(FIXTURE, name), dataDir, { recursive: true });
  for (const file of readdirSync(dataDir, { recursive: true }).filter((file) => file.endsWith(".json"))) {
    const text = readFileSync(join(dataDir, file), "utf8");
    writeFileSync(
      join(dataDir, file),
      text.replaceAll(STORED_URL, url ?? `http://127.0.0.1:${stopped.address().port}`),
    );
  }
  return dataDir;
}

/** Gives its address. */
async function hostOn(dataDir) {
  const host = spirelink(["host", "--port", "0", "--data-dir", dataDir]);
  onTestFinished(() => host.child.kill() && host);
  await expect.poll(() => host.output.stdout + host.output.stderr).toContain("Ctrl-C");
  return host.output.stdout.match(/http:[\d/.:]+/)[0];
}

/** Runs commands on a folder. Each must succeed. */
const commandsOn =
  (dataDir, ...options) =>
  async (...args) => {
    const { code, stdout, stderr } = await spirelink([...args, ...options, "--data-dir", dataDir], { input: "" });
    expect(code, stderr).toBe(0);
    return stdout;
  };

/** A later release may add a field, but may not lose, change or repeat anything. */
async function expectPrinted(run, printed) {
  for (const [command, value] of Object.entries(printed))
    expect(JSON.parse(await run(...command.split(" "))), command).toMatchObject(value);
}

test("the data folder opens whole, and what waited in its outbox arrives", async () => {
  const run = commandsOn(await copyOf("data"));
  await expectPrinted(run, expected.data);
  expect(await run("characters", "rollback", "tanx")).toContain("back to the built-in card");
});

test("the runs that it stored are counted into the record", async () => {
  const { runs } = expected.data["runs --json"];
  const ended = (...outcomes) =>
    runs.filter(({ id, outcome }) => !id.includes("/") && outcomes.includes(outcome)).length;
  const stats = JSON.parse(await commandsOn(await copyOf("data"))("stats", "--json"));
  expect(stats).toMatchObject({
    wins: ended("victory"),
    deaths: ended("death"),
    unknown: ended("probable_death", "unknown"),
  });
  expect(stats.runs).toBeGreaterThan(0);
});

test("the synced profile, met again, adds nothing", async () => {
  const dataDir = await copyOf("data");
  const run = commandsOn(dataDir);
  const profile = join(newFolder(), "spiretalk.json");
  cpSync(join(FIXTURE, "spiretalk.json"), profile);
  await run("sync", "--spiretalk", profile);
  await expectPrinted(run, expected.data);
});

test("the guest still reaches its own account", async () => {
  const url = await hostOn(await copyOf("data"));
  await expectPrinted(commandsOn(await copyOf("guest"), "--server", url), expected.guest);
});

test("the recovery code gives a new machine the whole account", async () => {
  const dataDir = await copyOf("data");
  const url = await hostOn(dataDir);
  await commandsOn(dataDir)("sync");
  const run = commandsOn(newFolder());
  await run("pair", expected.recoveryCode, "--server", url);
  // A model belongs to one machine, and the account now has two.
  const { "model --json": _, "account --json": before, ...shared } = expected.data;
  const devices = [{ ...before.devices[0], isThis: false }, { isThis: true }];
  await expectPrinted(run, { ...shared, "account --json": { devices } });
});

test("the export imports whole into a new folder", async () => {
  const run = commandsOn(newFolder());
  await run("import", EXPORT);
  await expectPrinted(run, expected.export);
});

test("the export doubles and undoes nothing in the account that it came from", async () => {
  const run = commandsOn(await copyOf("data"));
  await run("import", EXPORT);
  await expectPrinted(run, expected.data);
});

const inData = (pattern) => readdirSync(join(FIXTURE, "data"), { recursive: true }).find((name) => pattern.test(name));
const [DATABASE, LOG] = [inData(/[\da-f]{64}\.sqlite$/), inData(/[\da-f]{64}\.sqlite-wal$/)];

async function repaired(harm) {
  const dataDir = await copyOf("data");
  harm((name) => join(dataDir, name));
  const run = commandsOn(dataDir);
  await run("doctor", "--repair", "--port", "0");
  return run;
}

test.each(
  [/host\.json$/, /member\.json$/, /identity\.json$/].flatMap((name) => [
    [name, "empty"],
    [name, "missing"],
  ]),
)("with %s %s, it is whole after a repair", async (name, how) => {
  const run = await repaired((path) =>
    how === "empty" ? writeFileSync(path(inData(name)), "") : rmSync(path(inData(name))),
  );
  await expectPrinted(run, { "memory --json": expected.data["memory --json"] });
});

test.each([
  ["its log", [LOG]],
  ["its database and its log, as when the log held everything", [DATABASE, LOG]],
])("having lost %s, it gets back all that its mirror has", async (_name, lost) => {
  const run = await repaired((path) => {
    for (const name of lost) rmSync(path(name));
  });
  const { characters, fights } = expected.data["memory --json"];
  const notes = characters.MERCHANT.notes.filter(({ text }) => !text.includes("Only the write-ahead log"));
  const { "history darv --json": history, "settings --json": settings } = expected.data;
  await expectPrinted(run, {
    "memory --json": { characters: { ...characters, MERCHANT: { ...characters.MERCHANT, notes } }, fights },
    "history darv --json": history,
    "settings --json": settings,
  });
});

test.each([[["memory"]], [["doctor", "--repair", "--port", "0"]]])(
  "a lost log is found by doctor, and %j tells of it once and keeps the database",
  async (command) => {
    const { run, dataDir } = machine(undefined, await copyOf("data"));
    const said = (args) => run(args).then(({ stdout, stderr }) => stdout + stderr);
    rmSync(join(dataDir, LOG));
    expect(await said(["doctor", "--port", "0"])).toContain("doctor --repair");
    expect((await said(command)).match(/were recovered.*Cards.*import an export/g)).toHaveLength(1);
    expect(readdirSync(join(dataDir, "set-aside", "host"))).toEqual([expect.stringContaining("memories.sqlite")]);
    expect((await said(command)) + (await said(["memory"]))).not.toMatch(/recovered/i);
  },
);

test("a whole folder is not said to have lost anything", async () => {
  const { run } = machine(undefined, await copyOf("data"));
  expect((await run(["doctor", "--port", "0"])).stdout).not.toContain("--repair");
  expect((await run(["memory"])).stderr).toBe("");
});

test("while that release's host still runs, its own folder and its guest are told to restart it", async () => {
  const { hostId } = JSON.parse(readFileSync(join(FIXTURE, "data/host/host.json"), "utf8"));
  const older = await listen((response) => response.end(JSON.stringify({ service: "spirelink-worker", hostId })));
  const owner = machine(undefined, await copyOf("data", older.url));
  expect(await owner.run(["doctor", "--port", "0"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("An older spirelink is still running"),
  });
  const [guest, stranger] = [machine(older.url, await copyOf("guest", older.url)), machine(older.url)];
  for (const [player, command] of [
    [guest, ["memory"]],
    [guest, ["talk", "darv"]],
    [guest, ["doctor", "--port", "0"]],
    [stranger, ["talk", "darv"]],
  ]) {
    const { stdout, stderr } = await player.run(command, { input: "" });
    expect(stdout + stderr).toContain("start it again with this version");
    expect(stdout + stderr).not.toMatch(/offline|gone for good|Start it with/i);
  }
  expect(older.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("what was salvaged from the mirror is not counted again when the export is found, there or in a new folder", async () => {
  const [run, whole] = [
    await repaired((path) => [DATABASE, LOG].map((name) => rmSync(path(name)))),
    commandsOn(await copyOf("data")),
  ];
  const [salvaged, both] = [fileWith(""), fileWith("")];
  const [first, second, third] = [0, 1, 2].map(() => commandsOn(newFolder()));
  await run("export", salvaged);
  await run("import", EXPORT);
  await run("export", both);
  for (const file of [salvaged, EXPORT]) await first("import", file);
  await whole("import", salvaged);
  await second("import", both);
  await third("import", salvaged);

  const totalsOf = ({ characters }) =>
    Object.values(characters).map(({ talks, affection, keepsake }) => [talks, affection, keepsake?.engravings]);
  const notesOf = ({ characters }) =>
    [characters.DARV, characters.OROBAS].map(({ notes }) => notes.map(({ id }) => id).sort());
  for (const [at, each] of [run, whole, first, second, third].entries()) {
    expect(totalsOf(JSON.parse(await each("memory", "--json"))), `${at}`).toEqual(
      totalsOf(expected.data["memory --json"]),
    );
    expect(notesOf(JSON.parse(await each("memory", "--json"))), `${at}`).toEqual(
      notesOf(expected.data["memory --json"]),
    );
    await expectPrinted(each, { "history darv --json": expected.data["history darv --json"] });
  }
});
