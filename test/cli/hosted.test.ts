import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { RefusalBook } from "../../relay/driver/refusal-book.ts";
import { startHost } from "../../relay/memory/host/host.ts";
import { rememberServer } from "../../relay/memory/servers.ts";
import { openOutbox, outboxOf } from "../../relay/memory/sync/outbox.ts";
import { fileWith, newFolder, runEvent, sharedHost, spirelink } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { failure, machine } from "../support/machine.ts";
import { listen, spoken, startModel } from "../support/model.ts";
import { OPERATOR, startWorker } from "../support/worker.ts";

const host = sharedHost();
let hosted;
beforeAll(async () => {
  hosted = await startWorker({ bindings: { OPERATOR_SECRET: OPERATOR } });
  return hosted.stop;
});
const invitation = async () => (await hosted.call(OPERATOR, "/operator/invitations", {})).body.code;

test("two folders pair, share one memory, and name, revoke and recover their devices", async () => {
  const [home, laptop, restored] = [machine(host.url), machine(`${host.url.toUpperCase()}/ `), machine(host.url)];
  for (const player of [home, laptop]) await player.ok("talk", "darv");
  const code = await home.code();
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  await laptop.ok("pair", ...code.toLowerCase().split("-"), "--name", " Deck ");
  expect(await restored.run(["pair", code])).toEqual(failure(/used/));
  expect(await restored.run(["pair", "hello"])).toEqual(failure(/12, 16 or 24/));
  expect(await home.darv()).toMatchObject({ affection: 4, talks: 2 });

  await home.ok("account", "rename", "Spire");
  await home.ok("pair", "--name", "Tower");
  const { code: recovery } = await home.json("account", "recovery");
  expect((await laptop.json("account")).devices).toMatchObject([{ name: "Tower" }, { name: "Deck", isThis: true }]);
  await home.ok("account", "revoke", "DECK");
  expect(await laptop.run(["memory"])).toEqual(failure(/revoked/));
  await laptop.ok("pair", recovery);
  expect((await laptop.darv()).talks).toBe(2);
});

test("a move to a closed Worker needs an invitation, pauses on a quota, resumes, and keeps its source", async () => {
  const [player, model] = [machine(), await startModel(spoken("From the operator."))];
  await player.run(["talk", "darv"], { input: "I am Wren\n" });
  await player.ok("note", "add", "darv", "I fear geese");
  const before = await player.darv();
  expect(await player.run(["memory", "--server", hosted.url])).toEqual(failure(/invitation/));

  const code = await invitation();
  await hosted.stage({ writesLeft: 5 });
  const paused = await player.run(["pair", code, "--server", hosted.url]);
  expect(paused).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/somewhere safe/),
    stderr: expect.stringMatching(/paused after [1-9].*quota/),
  });
  await hosted.stage({ MODEL: JSON.stringify({ url: model.url, name: "parrot" }) });
  expect((await player.run(["memory"])).stderr).toContain("not been moved here yet");
  expect(await player.run(["export", fileWith("")])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/missing from the file.*move is paused/),
  });
  expect(await player.json("sync")).toMatchObject({ server: hosted.url, talks: 1 });
  expect(await player.darv()).toEqual(before);
  expect(await player.ok("talk", "darv")).toContain("From the operator.");
  expect(await player.ok("talk", "darv", "--scripted")).not.toContain("From the operator.");

  expect(await machine("host", player.dataDir).darv()).toEqual(before);
  expect(await player.json("sync", "--from", "host")).toMatchObject({ talks: 3 });
  expect((await player.run(["account", "delete", "--confirm"])).stderr).toContain("account delete --server host");
});

test("naming a closed Worker before joining it leaves no memory behind, and any other account is named", async () => {
  await hosted.stage();
  const player = machine();
  await player.ok("talk", "darv");
  await machine(host.url, player.dataDir).ok("talk", "neow");
  await rememberServer(player.dataDir, hosted.url, () => {});
  const { code, stderr } = await player.run(["pair", await invitation()]);
  expect([code, stderr]).toEqual([0, expect.stringContaining(`sync --from ${host.url} --server ${hosted.url}`)]);
  expect((await player.darv()).talks).toBe(1);
});

test("runs that were played before there was any Worker are not left behind", async () => {
  const [player, warn] = [machine(), vi.fn()];
  await openOutbox(player.dataDir)("host", { event: runEvent({ runId: randomUUID() }) });
  await rememberServer(player.dataDir, hosted.url, warn);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("sync --from host"));
  await player.ok("pair", await invitation());
  expect((await player.json("sync")).runs).toBe(1);
});

test("an edit that waited for a local host reaches it on another port", async () => {
  const up = (dataDir) => startHost({ dataDir, port: 0 });
  const [hostDir, dataDir] = [newFolder(), newFolder()];
  const first = await up(hostDir);
  await machine(first.url, dataDir).ok("sync").finally(first.stop);
  await machine(first.url, dataDir).ok("note", "add", "darv", "I fear geese");
  const second = await up(hostDir);
  onTestFinished(second.stop);
  expect((await machine(second.url, dataDir).darv()).notes).toMatchObject([{ text: "I fear geese" }]);
});

test("a merge that brings too many notes lets the player delete some, and then finishes", async () => {
  const [home, laptop] = [machine(host.url), machine(host.url)];
  const notes = Array.from({ length: 120 }, (_, at) => ({ id: randomUUID(), text: "Old", source: "player", at }));
  const counts = { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0, bestKeepsake: 0 };
  const records = { bonds: [{ id: "DARV", body: { ...counts, notes, news: [] } }] };
  await home.ok("import", fileWith(JSON.stringify({ format: "spirelink-export", version: 1, records })));
  await laptop.ok("note", "add", "darv", "New");
  expect((await laptop.run(["pair", await home.code()])).stderr).toContain("Darv would have over 120");
  await home.ok("note", "delete", notes[0].id);
  expect((await laptop.darv()).notes.map(({ text }) => text)).toEqual([...Array(119).fill("Old"), "New"]);
});

test("the operator publishes and rolls back, a bad card leaves the old one, and only the operator may", async () => {
  const [operator, player, model] = [machine(undefined, host.dataDir), machine(host.url), await startModel("Hm.")];
  async function persona() {
    await player.run(["talk", "pael"], { input: "", env: model.env });
    return model.requests.at(-1).body.messages[0].content;
  }
  const builtIn = await player.ok("characters", "show", "pael");
  const edited = fileWith(`\uFEFF${builtIn.replace("You are Pael", "Mark one").replaceAll("\n", "\r\n")}`);
  await operator.ok("characters", "publish", edited);
  const bad = fileWith(
    JSON.stringify({ ...cardFor("Mark bad", "pael"), settings: { temperature: "hot" } }),
    "bad.json",
  );
  expect(await operator.run(["characters", "publish", fileWith(JSON.stringify(cardFor("Fine"))), bad])).toEqual(
    failure(/bad\.json:\s+Line 1: “temperature” in “settings” is "hot", but must be a number/),
  );
  expect(await player.run(["characters", "publish", edited])).toEqual(failure(/Only the operator/));
  expect(await persona()).toMatch(/^Mark one/);

  await operator.ok("characters", "rollback", "PAEL");
  expect(await persona()).toMatch(/^You are Pael/);
  await player.ok("characters", "use", "pael", "v1");
  expect(await player.ok("characters")).toMatch(
    /Pael: version 2; you have pinned version 1\n.*rollback.*Darv: the built-in card/s,
  );
  await player.ok("characters", "use", "pael", fileWith(JSON.stringify(cardFor("Mark mine", "pael"))));
  expect(await persona()).toMatch(/^Mark mine/);
});

test("a refusal learned on one machine is avoided on the other, until either clears it", async () => {
  const [home, laptop] = [machine(host.url), machine(host.url)];
  await laptop.ok("pair", await home.code());
  const book = new RefusalBook(home.dataDir, () => {});
  book.keep({ card: "BASH", cause: "energy", situation: "s", thatTurn: "t", at: new Date().toISOString() });
  await book.flush();
  await home.ok("sync");
  // The relay fetches it by itself as it starts.
  const relay = laptop.run(["start", "--port", "0"]);
  onTestFinished(() => relay.child.kill() && relay);
  await vi.waitFor(
    () =>
      expect(
        readFileSync(
          join(laptop.dataDir, "accounts", readdirSync(join(laptop.dataDir, "accounts"))[0], "mirror.jsonl"),
          "utf8",
        ),
      ).toContain("BASH"),
    { timeout: 30_000 },
  );
  expect((await spirelink(["refusals", "--clear", "--data-dir", laptop.dataDir])).stdout).toContain("cleared: 1");
  await laptop.ok("sync");
  await home.ok("sync");
  expect((await book.load()).all).toEqual([]);
});

test("a relay that is killed while it sends loses nothing, with a command on the same folder at once", async () => {
  const stalled = await listen((response, { path }) =>
    path.startsWith("/health") ? response.end('{"service": "spirelink-worker"}') : relay.child.kill("SIGKILL"),
  );
  const player = machine(stalled.url);
  const relay = player.run(["start", "--port", "0"]);
  onTestFinished(() => relay.child.kill());
  await expect.poll(() => relay.output.stdout, { timeout: 30_000 }).toContain("Ctrl-C");
  // Each new map of act 1 starts a run. They keep coming until the kill, so it lands among writes.
  const url = `${relay.output.stdout.match(/http:[\d/.:]+/)[0]}/update_state`;
  const push = (body) =>
    fetch(url, { method: "POST", body: JSON.stringify(body) }).then(
      () => true,
      () => false,
    );
  for (let at = 0; at < 150 && (await push({ Trigger: "MapGenerated", Act: 1, AllRooms: [at] })); at++);
  await relay;
  const outbox = outboxOf(player.dataDir, stalled.url);
  const written = readdirSync(outbox)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(outbox, name), "utf8")).event.run.runId);
  expect(written.length).toBeGreaterThan(0);

  const again = machine(host.url, player.dataDir);
  await again.ok("pair", await machine(host.url).code());
  await Promise.all([again.ok("sync"), again.ok("sync")]);
  expect((await again.json("sync")).runs).toBe(new Set(written).size);
});
