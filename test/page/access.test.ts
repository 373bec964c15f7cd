import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { newToken } from "../../relay/access/secret.ts";
import { button, lookAt, openPage, test } from "../support/page.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const ASSISTANTS = "#settings/mcp";
const wayIn = (page) => page.getByText("To get in, open the link").waitFor();
const unlocked = (page) => page.getByLabel("MCP configuration", { exact: true }).waitFor();
const portOf = ({ url }) => Number(new URL(url).port);

test("without the secret the fight and Stop work, and every view says how to get in", async () => {
  const relay = await testRelay();
  await relay.send(combat({ hand: "STRIKE:1", hp: 37 }));
  const page = await openPage(relay.url);
  await page.getByRole("list", { name: "Turn 1" }).waitFor();
  await button(page, "Autopilot").click();
  await page.getByText(/(Playing|Set to play) every fight/).waitFor();
  await button(page, "Stop").click();
  await page.getByText("Advising.").waitFor();
  for (const name of ["Talk", "Memories", "Record", "Settings", "Set-up", "Fight"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("[aria-current=page]", { hasText: name }).waitFor();
    await wayIn(page);
    expect(await page.getByRole("alert").count(), name).toBe(0);
    if (["Talk", "Fight"].includes(name)) await lookAt(page, `locked-${name.toLowerCase()}`);
  }
});

test("a reload while the link is being checked does not lose it", async () => {
  const relay = await testRelay();
  const page = await openPage(relay.link + ASSISTANTS, (page) => page.route("**/health?*", () => {}, { times: 1 }));
  await page.reload();
  await unlocked(page);
  expect(page.url()).toBe(`${relay.url}/${ASSISTANTS}`);
});

test("the link unlocks this tab, other tabs and later visits, and a wrong link undoes nothing", async () => {
  const relay = await testRelay();
  const earlier = await openPage(`${relay.url}/${ASSISTANTS}`);
  await wayIn(earlier);
  const page = await openPage(relay.link + ASSISTANTS);
  await Promise.all([unlocked(page), unlocked(earlier)]);
  expect(page.url()).toBe(`${relay.url}/${ASSISTANTS}`);
  expect(await page.context().cookies()).toEqual([]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"], { origin: relay.url });
  await button(page, "Copy: MCP address").click();
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${relay.url}/mcp?key=${relay.secret}`);
  expect(await page.content()).not.toContain(relay.secret);

  for (const query of ["", `?key=${newToken()}`, "?key=%0A%C3%A9", `?ticket=${newToken()}`])
    await unlocked(await openPage(`${relay.url}/${query}${ASSISTANTS}`));
});

test("a ticket unlocks one browser", async () => {
  const { url, services } = await testRelay();
  const address = `${url}/?ticket=${services.access.issueTicket("page")}${ASSISTANTS}`;
  const page = await openPage(address);
  await unlocked(page);
  expect(page.url()).toBe(`${url}/${ASSISTANTS}`);
  await page.evaluate(() => localStorage.clear());
  await wayIn(await openPage(address));
});

test("an open tab stays unlocked through a restart, and a new secret locks it until the new link is opened", async () => {
  const first = await testRelay();
  const again = { dataDir: first.dataDir, port: portOf(first) };
  const page = await openPage(first.link + ASSISTANTS);
  await unlocked(page);
  await first.stop();
  await page.getByText("spirelink is not running").waitFor();
  const second = await testRelay(again);
  await page.getByText("spirelink is not running").waitFor({ state: "detached" });
  await unlocked(page);

  await second.stop();
  rmSync(join(first.dataDir, "access.json"));
  const third = await testRelay(again);
  await wayIn(page);
  await openPage(third.link);
  await unlocked(page);
});

test("a tab that outlives the relay gives nothing to the next program on its port", async () => {
  const relay = await testRelay();
  const health = JSON.stringify(await relay.get("/health?challenge=earlier"));
  const page = await openPage(relay.link + ASSISTANTS);
  await unlocked(page);
  await relay.stop();

  const heard = [];
  const server = createServer(({ url, rawHeaders }, response) => {
    heard.push(url, ...rawHeaders);
    if (url === "/") response.setHeader("Content-Type", "text/html").end("<h1>Another program</h1>");
    else response.end(health);
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket, { url, rawHeaders }) => {
    heard.push(url, ...rawHeaders);
    // A page reloads when the version changes.
    socket.send(JSON.stringify({ version: "another" }));
  });
  await once(server.listen(portOf(relay), "127.0.0.1"), "listening");
  onTestFinished(() => {
    sockets.close();
    server.close().closeAllConnections();
  });
  await page.getByRole("heading", { name: "Another program" }).waitFor();
  expect(heard.join() + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toContain(relay.secret);
});
