import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Access, TICKET_MS } from "../../../relay/access/access.ts";
import { announceRelay, findRelay } from "../../../relay/access/presence.ts";
import { newToken } from "../../../relay/access/secret.ts";
import { isPrivate, TOOLS } from "../../../relay/mcp/tools.ts";
import { CALLS } from "../../../relay/page/calls/index.ts";
import { newFolder, sharedHost, spirelink } from "../../support/host.ts";
import { combat } from "../../support/pushes.ts";
import { connectMcp, testRelay } from "../../support/relay.ts";
import { overStdio } from "../mcp/stdio.ts";

const host = sharedHost();

const OPEN_CALLS = ["play", "stop", "liftStop", "pick", "permitPotions", "reservePotion"];
const LINE = "My name is Wren.";
const NOTICE = "Wren's notes could not be moved.";

const bearer = (secret) => (secret === undefined ? {} : { Authorization: `Bearer ${secret}` });
const post = (url, secret, body = {}) =>
  fetch(url, { method: "POST", headers: bearer(secret), body: JSON.stringify(body) });
const overHttp = (url, secret) =>
  connectMcp(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: bearer(secret) } }));
const wrongOnes = ({ secret }) => [undefined, "", newToken(), secret.slice(0, -1), `${secret}0`];
const portOf = ({ url }) => new URL(url).port;

/** In a fight and in the middle of a visit, with a line about memories in its journal. */
async function relayInUse() {
  const relay = await testRelay({ server: host.url });
  expect(await (await relay.mcp()).tool("sts2_talk", { npc: "Darv", line: LINE })).toMatchObject({ isError: false });
  await relay.send(combat({ hand: "STRIKE:1", hp: 37 }));
  relay.services.driver.problem("A fault in the fight.", false);
  relay.services.journal.add("problem", NOTICE);
  return relay;
}

/** Another program on a port. `health` gives its answer to /health, and it keeps all that it is sent. */
async function otherProgram(port, health) {
  const heard = [];
  const server = createServer(async (request, response) => {
    heard.push(request.url, ...request.rawHeaders, await textOf(request));
    response.end(request.url.startsWith("/health") ? await health(request.url) : '{"text":"{}","isError":false}');
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { port: server.address().port, heard: () => heard.join("\n") };
}

test("the secret is the player's alone, lasts across restarts, and is made anew from any damage", async () => {
  const first = await testRelay();
  const { dataDir } = first;
  const file = join(dataDir, "access.json");
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  await first.stop();
  const secrets = [];
  for (const damage of [undefined, "", '{"secret":"', '{"secret":""}', "null", Buffer.from([0xff])]) {
    if (damage !== undefined) writeFileSync(file, damage);
    const { secret, stop } = await testRelay({ dataDir });
    expect(JSON.parse(readFileSync(file, "utf8")).secret).toBe(secret);
    secrets.push(secret);
    await stop();
  }
  expect([secrets[0], new Set(secrets).size]).toEqual([first.secret, 6]);
});

test("every call but the Fight view's is refused alike without the secret, and does nothing", async () => {
  const relay = await relayInUse();
  const answers = new Set();
  for (const name of [...Object.keys(CALLS), "addedLater", "constructor"].filter((name) => !OPEN_CALLS.includes(name)))
    for (const wrong of wrongOnes(relay)) {
      const response = await post(`${relay.url}/page/calls/${name}?key=${wrong ?? ""}`, wrong, { link: "sts2mcp" });
      answers.add(`${response.status} ${await response.text()}`);
    }
  expect([...answers]).toEqual([expect.stringMatching(/^401 .*`spirelink start`/)]);
  expect(relay.services.linkManager.choice).toBe("auto");

  for (const name of OPEN_CALLS) expect((await post(`${relay.url}/page/calls/${name}`)).status, name).toBe(200);
  const chosen = await post(`${relay.url}/page/calls/chooseLink`, relay.secret, { link: "communication-mod" });
  expect([chosen.status, relay.services.linkManager.choice]).toEqual([200, "communication-mod"]);
});

test("without the secret, the socket gives the fight and nothing of memories", async () => {
  const relay = await relayInUse();
  async function listen(secret) {
    const socket = new WebSocket(`${relay.url.replace("http", "ws")}/page/live`, secret ? ["spirelink", secret] : []);
    onTestFinished(() => socket.terminate());
    const frames = [];
    await once(
      socket.on("message", (frame) => frames.push(String(frame))),
      "message",
    );
    return frames;
  }
  const [own, ...others] = await Promise.all([relay.secret, ...wrongOnes(relay)].map(listen));
  relay.services.driver.permitPotions("useful");
  for (const frames of [own, ...others]) await expect.poll(() => JSON.parse(frames.at(-1)).potions).toBe("useful");
  for (const text of [LINE, NOTICE, "A fault in the fight."]) expect(own.at(-1)).toContain(text);
  for (const frames of others) {
    expect(JSON.parse(frames[0])).toMatchObject({ isLocked: true, fight: { player: { hp: 37 } } });
    expect(frames[0]).toContain("A fault in the fight.");
    expect(frames.join()).not.toMatch(/Wren|"visits"|"host"/);
  }
});

test("over HTTP, only the two tools of memories need the secret, and no other tells of them", async () => {
  const relay = await relayInUse();
  expect(Object.keys(TOOLS).filter(isPrivate)).toEqual(["sts2_talk", "sts2_memories"]);
  const [byAddress, byHeader] = [await relay.mcp(), await overHttp(`${relay.url}/mcp`, relay.secret)];
  const reading = Object.keys(TOOLS).filter((name) => TOOLS[name].reads && !isPrivate(name));
  for (const wrong of wrongOnes(relay)) {
    const { client, tool } = await overHttp(`${relay.url}/mcp?key=${wrong ?? ""}`, wrong);
    expect(await client.listTools()).toEqual(await byAddress.client.listTools());
    for (const name of ["sts2_talk", "sts2_memories"]) {
      const input = { npc: "Darv", line: "Forget me." };
      const { text, isError } = await tool(name, input);
      expect([isError, JSON.parse(text)]).toEqual([true, { error: expect.stringMatching(/spirelink start.*\?key=/) }]);
      expect(await (await post(`${relay.url}/tools/${name}`, wrong, input)).json()).toMatchObject({ text, isError });
    }
    for (const name of reading) expect((await tool(name, { at: "deck" })).text, name).not.toContain("Wren");
    expect(await tool("sts2_get_combat")).toMatchObject({ isError: false, fight: expect.any(Object) });
    expect((await tool("sts2_status")).notices).toEqual(["A fault in the fight."]);
  }
  for (const { tool } of [byAddress, byHeader]) {
    expect(await tool("sts2_talk", { npc: "Darv" })).toMatchObject({ linesLeft: 2 });
    expect((await tool("sts2_history")).text).toContain(NOTICE);
  }
  expect((await relay.get("/health")).problems).toEqual(["A fault in the fight."]);
});

test("`spirelink mcp` carries the secret to its folder's relay, named by port or not, and follows a new one", async () => {
  const first = await testRelay({ server: host.url });
  const [{ dataDir }, port] = [first, portOf(first)];
  const clients = [await overStdio("--data-dir", dataDir), await overStdio("--data-dir", dataDir, "--port", port)];
  for (const { tool } of clients) expect(await tool("sts2_memories")).toMatchObject({ isError: false });
  await first.stop();
  rmSync(join(dataDir, "access.json"));
  await testRelay({ dataDir, port: Number(port), server: host.url });
  for (const { tool } of clients) expect(await tool("sts2_memories")).toMatchObject({ isError: false });

  const { tool } = await overStdio("--data-dir", newFolder(), "--port", port);
  expect(await tool("sts2_status")).toMatchObject({ isError: false });
  expect(await tool("sts2_memories")).toMatchObject({ isError: true, text: expect.stringContaining("Assistants") });
});

test("a program that repeats a killed relay's /health is not taken for it, and is sent nothing private", async () => {
  const { dataDir, secret, stop, get, url } = await testRelay();
  const health = await get("/health?challenge=earlier");
  await stop();
  const { port, heard } = await otherProgram(Number(portOf({ url })), () => JSON.stringify(health));
  const ended = spirelink(["--version"]);
  await ended;
  await announceRelay(dataDir, { port, instance: health.instance, pid: ended.child.pid });
  expect(await findRelay(dataDir)).toBeUndefined();

  // Even if the process's id has been reused.
  await announceRelay(dataDir, { port, instance: health.instance, pid: process.pid });
  const { tool } = await overStdio("--data-dir", dataDir);
  expect(await tool("sts2_talk", { npc: "Darv", line: LINE })).toMatchObject({ isError: true });
  const { stderr } = await spirelink(["start", "--port", "0", "--data-dir", dataDir]);
  expect([heard(), stderr]).toEqual([expect.stringContaining("/tools/sts2_status"), expect.stringContaining(url)]);
  expect(heard() + stderr).not.toMatch(new RegExp(`${secret}|Wren`));
});

test("a proof that is passed on from the real relay does not hold for another port", async () => {
  const { url, dataDir, secret } = await testRelay();
  const { port, heard } = await otherProgram(0, async (path) => (await fetch(url + path)).text());
  const { tool } = await overStdio("--data-dir", dataDir, "--port", String(port));
  expect(await tool("sts2_memories")).toMatchObject({ isError: true });
  expect(heard()).toContain("/tools/sts2_status");
  expect(heard()).not.toContain(secret);
});

test("a relay whose secret's file is lost keeps its folder, and a second start says what to do", async () => {
  const { url, dataDir } = await testRelay();
  rmSync(join(dataDir, "access.json"));
  const { code, stderr } = await spirelink(["start", "--port", "0", "--data-dir", dataDir]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${url}\nIf that page is locked`)]);
});

test("a ticket works once, for its own use, and not for long", () => {
  const access = new Access(newToken());
  const [used, late, misused] = [0, 0, 0].map((now) => access.issueTicket("page", now));
  expect([used, used].map((ticket) => access.redeemTicket("page", ticket, TICKET_MS - 1))).toEqual([true, false]);
  expect(access.redeemTicket("page", undefined, 0)).toBe(false);
  expect(access.redeemTicket("page", late, TICKET_MS)).toBe(false);
  expect(access.redeemTicket("download", misused, 0)).toBe(false);
  expect(access.isSecret(access.issueTicket("page"))).toBe(false);
});

test("the secret is not in /health, the journal, an error, doctor's report or the MCP configuration", async () => {
  const relay = await relayInUse();
  const { dataDir, secret } = relay;
  const { tool } = await relay.mcp();
  const shown = [
    await relay.get(`/health?challenge=x&key=${secret}`),
    relay.services.journal.entries,
    await tool("sts2_talk", { npc: "Bob" }),
    await testRelay({ dataDir }).catch((error) => [error.stack, error]),
    await spirelink(["doctor", "--data-dir", dataDir]),
    await spirelink(["mcp", "--config", "--data-dir", dataDir]),
  ];
  expect(JSON.stringify(shown)).toMatch(/proof.*already running.*Running at.*mcpServers/);
  expect(JSON.stringify(shown)).not.toContain(secret);
});
