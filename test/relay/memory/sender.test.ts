import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { lastKnown, recall } from "../../../relay/memory/account.ts";
import { connect } from "../../../relay/memory/client.ts";
import { folderFor, knownFolder, noteMember, tokenIn } from "../../../relay/memory/identity.ts";
import { MOST_TURNS, offlineCaller } from "../../../relay/memory/offline.ts";
import { chooseServer, homeOf } from "../../../relay/memory/servers.ts";
import { readerOf } from "../../../relay/memory/sync/copy.ts";
import { deliver } from "../../../relay/memory/sync/deliver.ts";
import { openOutbox, waitingFiles } from "../../../relay/memory/sync/outbox.ts";
import { MOST_ITEMS, startSender } from "../../../relay/memory/sync/sender.ts";
import { listBackups } from "../../../relay/memory/transfer/backups.ts";
import { Account } from "../../../worker/api/account.ts";
import { Pulled } from "../../../worker/api/sync.ts";
import { Answer, Begun } from "../../../worker/api/talk.ts";
import { newFolder, runEvent, sharedHost } from "../../support/host.ts";
import { listen } from "../../support/model.ts";
import { networkTo } from "../../support/network.ts";

const host = sharedHost();
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function senderOn(dataDir, server) {
  const warn = vi.fn();
  const sender = await startSender({ dataDir, server, warn });
  onTestFinished(sender.close);
  return { ...sender, warn };
}

async function lastSeen(dataDir) {
  const client = await connect(dataDir, host.url, () => {});
  const { prompt } = await client.call("/turns/begin", Begun, { id: randomUUID(), npc: "NEOW", visitId: "v" });
  return prompt.messages.at(-1).content;
}

test("events outlive the relay, and the next one delivers them to the remembered server", async () => {
  const [dataDir, runId] = [newFolder(), randomUUID()];
  const first = await senderOn(dataDir, host.url);
  for (let step = 1; step <= 120; step++) first.record(runEvent({ runId, gold: step }, step));
  await first.close();
  expect(await waitingFiles(dataDir, host.url)).toHaveLength(120);

  const second = await senderOn(dataDir);
  expect(second.server).toBe(host.url);
  await eventually(async () => expect(await waitingFiles(dataDir, host.url)).toEqual([]));
  expect(await lastSeen(dataDir)).toContain("gold: 120");
  expect([...first.warn.mock.calls, ...second.warn.mock.calls]).toEqual([]);
});

test("the largest events fit their batches, and a damaged one is set aside", async () => {
  const [dataDir, runId] = [newFolder(), randomUUID()];
  const sender = await senderOn(dataDir, host.url);
  const deck = Array(1000).fill("龍".repeat(80));
  for (let step = 1; step <= 6; step++) sender.record(runEvent({ runId, deck, gold: step }, step));
  await sender.close();
  const [damaged] = await waitingFiles(dataDir, host.url);
  writeFileSync(damaged, '{"at": 1');

  await deliver(await connect(dataDir, host.url, sender.warn), sender.warn);
  expect(sender.warn.mock.calls).toEqual([[expect.stringContaining("not valid JSON")]]);
  expect(existsSync(`${damaged}.damaged`)).toBe(true);
  expect(await lastSeen(dataDir)).toContain("gold: 6");
});

test("another program on the port is only asked what it is, quietly and more than once", async () => {
  const [dataDir, other] = [newFolder(), await listen((response) => response.end('{"ok": true}'))];
  const sender = await senderOn(dataDir, other.url);
  sender.record(runEvent({ runId: randomUUID() }));
  await eventually(() => expect(other.requests.length).toBeGreaterThan(1));
  for (const { path, headers, body } of other.requests)
    expect([path, headers.authorization, body]).toEqual(["/health", undefined, ""]);
  expect(sender.warn).not.toHaveBeenCalled();

  const moved = await senderOn(dataDir, host.url);
  expect(moved.warn.mock.calls).toEqual([[expect.stringContaining(`stay with ${other.url}`)]]);
  expect(await waitingFiles(dataDir, other.url)).toHaveLength(1);
});

test("once it has delivered and synced, a relay asks for nothing, however long it idles", async () => {
  const [dataDir, network] = [newFolder(), await networkTo(host.url)];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const sender = await senderOn(dataDir, network.url);
  sender.record({ ...runEvent({ runId: randomUUID() }), kind: "run_started" });
  await eventually(async () => expect(await listBackups(dataDir)).toHaveLength(1));
  const asked = network.requests.length;
  for (let minute = 0; minute < 10; minute++) await vi.advanceTimersByTimeAsync(60_000).then(() => setTimeout(20));
  expect(network.requests).toHaveLength(asked);
});

test("a running relay follows its folder to a new server", async () => {
  const dataDir = newFolder();
  const sender = await senderOn(dataDir, (await listen((response) => response.end())).url);
  await chooseServer(dataDir, host.url);
  sender.record(runEvent({ runId: randomUUID(), gold: 77 }));
  await eventually(async () => expect(await lastSeen(dataDir)).toContain("gold: 77"));
});

test("with no place chosen, a long outbox is kept on this machine", async () => {
  const [dataDir, runId] = [newFolder(), randomUUID()];
  const sender = await senderOn(dataDir);
  for (let step = 1; step <= MOST_ITEMS; step++) sender.record(runEvent({ runId, floor: step }, step));
  const isKept = async () => (await homeOf(dataDir)) && (await waitingFiles(dataDir, "host")).length === 0;
  await eventually(async () => expect(await isKept()).toBe(true));
  expect((await lastKnown({ dataDir })).runs[runId].summary).toContain(`floor ${MOST_ITEMS}`);
});

test("while the Worker is away, a long outbox is condensed, and its runs arrive whole", async () => {
  const [dataDir, network, runIds] = [newFolder(), await networkTo(host.url), [randomUUID(), randomUUID()]];
  await recall({ dataDir, server: network.url });
  network.isDown = true;
  const sender = await senderOn(dataDir, network.url);
  const fight = { enemy: "VANTOM", rank: "boss", lowestHp: 0, flawless: false };
  for (const runId of runIds) {
    for (let floor = 1; floor <= 120; floor++) sender.record(runEvent({ runId, floor, act: 1, hp: floor }, floor));
    sender.record({ ...runEvent({ runId, floor: 120 }, 121), kind: "run_ended", outcome: "death", fight });
  }
  await eventually(async () => {
    const items = (await waitingFiles(dataDir, network.url)).map((file) => JSON.parse(readFileSync(file, "utf8")));
    expect([items.length < 50, items.some(({ records }) => records)]).toEqual([true, true]);
  });
  await sender.close();
  network.isDown = false;
  const { runs, fights } = await recall({ dataDir });
  expect(runIds.map((id) => [runs[id].outcome, runs[id].curve[0].hp.length])).toEqual(Array(2).fill(["death", 120]));
  expect(fights.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Vantom\.$/),
    expect.stringContaining("second climb"),
  ]);
});

test("an item that a command leaves is sent by the relay, unasked", async () => {
  const dataDir = newFolder();
  await senderOn(dataDir, host.url);
  await setTimeout(100);
  await openOutbox(dataDir)(host.url, { edit: { id: "e", kind: "note", npc: "DARV", noteId: "n", text: "Geese" } });
  await eventually(async () => expect(await waitingFiles(dataDir, host.url)).toEqual([]));
  expect((await recall({ dataDir })).characters.DARV.notes).toMatchObject([{ text: "Geese" }]);
});

test("a token does not follow a redirect, and a second account says where the first one is", async () => {
  const [dataDir, warn, elsewhere] = [newFolder(), vi.fn(), await listen((response) => response.end())];
  const worker = await listen((response, { path }) =>
    path === "/health"
      ? response.end('{"service": "spirelink-worker"}')
      : response.writeHead(307, { location: elsewhere.url }).end(),
  );
  await expect((await connect(dataDir, worker.url, warn)).call("/account", Account)).rejects.toThrow(/HTTP 307/);
  expect(elsewhere.requests).toEqual([]);

  await noteMember(folderFor(dataDir, worker.url, {}), { url: worker.url });
  await (await connect(dataDir, host.url, warn)).call("/account", Account);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`stay with ${worker.url}`)]]);
});

test("racing for an identity makes one, which is private and which no remote server can claim", async () => {
  const [dataDir, hostId] = [newFolder(), randomUUID()];
  const tokenFor = (dataDir, url, health) => tokenIn(folderFor(dataDir, url, health));
  const tokens = await Promise.all(
    [1, 2, 3, 4].map((port) => tokenFor(dataDir, `http://127.0.0.1:${port}`, { hostId })),
  );
  expect(new Set(tokens).size).toBe(1);
  expect(readdirSync(join(dataDir, "accounts"))).toEqual([hostId]);
  if (process.platform !== "win32")
    expect(statSync(join(dataDir, "accounts", hostId, "identity.json")).mode & 0o077).toBe(0);
  expect(await tokenFor(dataDir, "https://spire.example", { hostId })).not.toBe(tokens[0]);
});

test("a talk and an edit that wait behind a run's event reach the copy and the mirror", async () => {
  const [dataDir, network] = [newFolder(), await networkTo(host.url)];
  const [sender, post] = [await senderOn(dataDir, network.url), openOutbox(dataDir)];
  await recall({ dataDir });
  const turn = { id: randomUUID(), npc: "DARV", visitId: "v" };
  await offlineCaller(dataDir, network.url).call("/turns/scripted", Answer, turn);
  await post(network.url, { edit: { id: "e", kind: "note", npc: "DARV", noteId: "n", text: "Geese" } });
  sender.record(runEvent({ runId: randomUUID() }));
  await eventually(async () => expect(await waitingFiles(dataDir, network.url)).toEqual([]));
  const darv = { characters: { DARV: { talks: 1, notes: [{ text: "Geese" }] } } };
  await eventually(async () => expect(await lastKnown({ dataDir })).toMatchObject(darv));
  expect(await readerOf(await knownFolder(dataDir, network.url)).call("/changes", Pulled)).toMatchObject(darv);
});

/** Visits of one line each, on a machine that has synced and then lost its network. */
async function offlineVisits(lines) {
  const [dataDir, network] = [newFolder(), await networkTo(host.url)];
  const place = { dataDir, server: network.url };
  async function visit(caller, said) {
    for (const line of [undefined, said])
      await caller.call("/turns/scripted", Answer, { id: randomUUID(), npc: "DARV", visitId: said, line });
  }
  const online = await connect(dataDir, network.url, () => {});
  await visit(online, "before");
  await recall(place);
  onTestFinished(() => vi.useRealTimers());
  for (const [line, skewMs = 0] of lines) {
    vi.setSystemTime(Date.now() + skewMs);
    await visit(offlineCaller(dataDir, network.url), line);
    vi.useRealTimers();
  }
  const waiting = (await waitingFiles(dataDir, network.url)).length;
  await recall(place);
  await visit(online, "after");
  const { characters, history } = await recall(place);
  const said = history.DARV.flatMap(({ speaker, text }) => (speaker === "player" ? text : []));
  return {
    waiting,
    said,
    talks: characters.DARV.talks,
    noted: characters.DARV.notes.map(({ text }) => /“(.*)”/.exec(text)[1]),
  };
}

test.each([-1, 365])("a clock that is %i days out does not move an offline visit or its note", async (days) => {
  const order = ["before", "offline", "after"];
  expect(await offlineVisits([["offline", days * 86_400_000]])).toMatchObject({ said: order, noted: order });
});

test("with no relay, many offline visits keep the outbox short, and arrive in order", async () => {
  const lines = Array.from({ length: 2 * MOST_TURNS }, (_, at) => `line ${at}`);
  const [{ waiting, ...arrived }, order] = [
    await offlineVisits(lines.map((line) => [line])),
    ["before", ...lines, "after"],
  ];
  expect(waiting).toBeLessThan(2 * MOST_TURNS);
  expect(arrived).toEqual({ said: order, noted: order, talks: order.length });
});

test("an edit that the Worker cannot read is refused alone, and holds nothing up", async () => {
  const [dataDir, network, warn] = [newFolder(), await networkTo(host.url), vi.fn()];
  network.isOutdated = true;
  const [post, note] = [openOutbox(dataDir), (text) => ({ id: text, kind: "note", npc: "DARV", noteId: text, text })];
  const item = { npc: "DARV", why: "deleted", at: 0, note: { id: "n", text: "Gone", source: "player" } };
  for (const edit of [note("a"), { id: "r", kind: "restore", item }, note("b")]) await post(network.url, { edit });
  expect(await deliver(await connect(dataDir, network.url, warn), warn)).toBe(2);
  expect([warn.mock.calls, await waitingFiles(dataDir, network.url)]).toEqual([
    [[expect.stringContaining("refused")]],
    [],
  ]);
  expect((await recall({ dataDir, server: network.url })).characters.DARV.notes).toMatchObject([
    { text: "a" },
    { text: "b" },
  ]);
});
