import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterEach, beforeEach, expect, onTestFinished } from "vitest";
import { readPreferences } from "../../relay/driver/preferences.ts";
import { startHost } from "../../relay/memory/host/host.ts";
import { chooseServer, readHost, rememberedServer } from "../../relay/memory/servers.ts";
import { testMod } from "../arena/spire-mentor-relay.ts";
import { newFolder, sharedHost, spirelink } from "../support/host.ts";
import { machine } from "../support/machine.ts";
import { listen, startModel } from "../support/model.ts";
import { button, enterOn, hasFocus, lookAt, openPage, test } from "../support/page.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const other = sharedHost();
const fold = (page, text) => page.locator("summary", { hasText: text });
const openPlaces = (page) => fold(page, "where memories live").click();
const done = (page) => page.locator(".task.done > summary p").allTextContents();
const currentView = (page) => page.locator(".bar [aria-current]").textContent();
/** No place has been chosen for its memories. */
const newRelay = (options) => testRelay({ server: undefined, ...options });
const notesOf = async (dataDir) =>
  JSON.parse((await spirelink(["memory", "--json", "--data-dir", dataDir])).stdout).characters.DARV.notes.map(
    ({ text }) => text,
  );

let asked;
const note = ({ request }) => asked.push(request.getHeader("host"));
beforeEach(() => {
  asked = [];
  subscribe("http.client.request.start", note);
});
afterEach(() => {
  unsubscribe("http.client.request.start", note);
  expect(asked).not.toContain("127.0.0.1:8787");
});

test("a first run by keyboard alone: each step turns green, and the page then opens on Fight", async () => {
  const [mod, model] = [await testMod(), await startModel("Hello.")];
  const relay = await newRelay({ mentorPort: mod.port });
  const page = await openPage(relay.link);
  await page.getByText("Welcome to spirelink").waitFor();
  expect(await currentView(page)).toBe("Set-up");
  await page.getByText("No saves were found.").waitFor();
  expect(await done(page)).toEqual([]);
  await lookAt(page, "setup-empty");
  expect(mod.received).toEqual([]);

  await enterOn(page, fold(page, "Add a mod,"));
  expect(await page.locator(".task").nth(2).innerText()).toMatch(/its own saves.*Spire Mentor\s+Recommended.*STS2MCP/s);
  await enterOn(page, button(page, "Use Spire Mentor"));
  await expect.poll(() => done(page)).toEqual(["Connected through Spire Mentor"]);
  expect(await hasFocus(button(page, "Look for another mod"))).toBe(true);
  expect((await readPreferences(relay.dataDir)).link).toBe("spire-mentor");

  await enterOn(page, button(page, "Keep them on this machine"));
  await page.getByText("You are ready to climb").waitFor({ timeout: 40_000 });
  expect(await hasFocus(button(page, "In use"))).toBe(true);

  await enterOn(page, fold(page, "Add a model"));
  await page.getByLabel("Provider").selectOption("other");
  await page.getByLabel("Address", { exact: true }).fill(model.url);
  await page.getByLabel("Model name").fill("<b>parrot</b>");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => done(page))
    .toEqual(["Kept on this machine", "Connected through Spire Mentor", "Characters speak through <b>parrot</b>"]);
  await lookAt(page, "setup-full");

  await mod.close();
  await page.goto(relay.url);
  expect(await currentView(page)).toBe("Fight");
  await page.getByRole("link", { name: "Set-up", exact: true }).click();
  await expect.poll(() => done(page)).toContain("Spire Mentor is set up, and waiting for the game");
  await lookAt(page, "setup-done");

  // The host stops with the relay, and starts with it from then on.
  const { url } = await readHost(relay.dataDir);
  await relay.stop();
  await expect(fetch(`${url}/health`)).rejects.toThrow();
  const again = await newRelay({ dataDir: relay.dataDir, mentorPort: mod.port });
  expect(again.services.host.status.state).toBe("starting");
  await expect.poll(() => again.services.host.status.state, { timeout: 40_000 }).toBe("running");
  await again.stop();

  const moved = await testRelay({ dataDir: relay.dataDir, server: other.url });
  expect(moved.services.host.status.state).toBe("off");
}, 120_000);

test("once it is skipped, the page opens on Fight", async () => {
  const page = await openPage((await newRelay()).link);
  await enterOn(page, button(page, "Skip for now"));
  await page.getByText("Waiting for the game").waitFor();
  await expect.poll(() => hasFocus(page.getByRole("main"))).toBe(true);
  await page.goto(new URL(page.url()).origin);
  expect(await currentView(page)).toBe("Fight");
});

test("another mod is found by itself, and can be gone back to", async () => {
  const relay = await testRelay({ mentorPort: (await testMod()).port, link: "spire-mentor" });
  const page = await openPage(`${relay.link}#setup`);
  await expect.poll(() => done(page)).toContain("Connected through Spire Mentor");
  await page.reload();
  await fold(page, "Add a mod,").click();
  expect(await fold(page, "Communication Mod").textContent()).toContain("Not in use");
  await button(page, "Look for another mod").click();
  await fold(page, "Communication Mod").getByText("Waiting").waitFor();
  await relay.send(combat({ hand: "STRIKE:1" }));
  await expect.poll(() => done(page)).toContain("Connected through Communication Mod");
});

test("taken ports: the Communication Mod says why it is lost, and memories need none", async () => {
  const squatter = await listen((response) => response.end());
  const relay = await newRelay({ port: squatter.port });
  const page = await openPage(relay.link);
  await fold(page, "Add a mod,").click();
  await fold(page, "Communication Mod").getByText("Not in use").click();
  await page.getByRole("status").getByText(`Port ${squatter.port} is in use by another program`).waitFor();
  await openPlaces(page);
  await button(page, "Keep them on this machine").click();
  await expect.poll(() => done(page), { timeout: 40_000 }).toEqual(["Kept on this machine"]);
  await lookAt(page, "setup-moved");
  expect(squatter.requests).toEqual([]);
});

test("a revoked machine is not green, and keeps what it had with one click", async () => {
  const [relay, owner] = [await testRelay({ server: other.url }), machine(other.url)];
  const here = machine(undefined, relay.dataDir);
  await owner.ok("note", "add", "darv", "I fear geese");
  await here.ok("pair", await owner.code(), "--name", "old");
  await owner.ok("account", "revoke", "old");

  const page = await openPage(`${relay.link}#setup`);
  await page.getByText("no longer lets this machine in").waitFor();
  expect(await done(page)).toEqual([]);
  if (!(await button(page, "Keep them on this machine").isVisible())) await openPlaces(page);
  await lookAt(page, "setup-revoked");
  await button(page, "Keep them on this machine").click();
  await expect.poll(() => done(page)).toEqual(["Kept on this machine"]);
  expect(await notesOf(relay.dataDir)).toEqual(["I fear geese"]);
});

test("memories follow from another server, and one that is away is named and tried again", async () => {
  const far = newFolder();
  let host = await startHost({ dataDir: far, port: 0 });
  onTestFinished(() => host.stop());
  const relay = await testRelay({ server: host.url });
  await spirelink(["note", "add", "darv", "I fear geese", "--data-dir", relay.dataDir]);
  await host.stop();

  const page = await openPage(`${relay.link}#setup`);
  await fold(page, `Kept at ${host.url}`).click();
  await fold(page, "One click").click();
  await button(page, "Keep them on this machine").click();
  await page.getByRole("alert").getByText("have not all been copied").waitFor({ timeout: 40_000 });
  await page.getByText("Show why").click();
  await page.getByText(`The move from ${host.url} is paused`).waitFor();
  expect(await done(page)).toEqual([]);
  await lookAt(page, "setup-paused");

  host = await startHost({ dataDir: far, port: Number(new URL(host.url).port) });
  await button(page, "Try again").click();
  await expect.poll(() => done(page)).toEqual(["Kept on this machine"]);
  expect(await rememberedServer(relay.dataDir)).toBe("host");
  expect(await page.locator("main").innerText()).not.toContain("stay with");
  expect(await notesOf(relay.dataDir)).toEqual(["I fear geese"]);
}, 120_000);

test("deploying gives the command, and the step turns green only once the new server has answered", async () => {
  const relay = await newRelay();
  const page = await openPage(relay.link);
  await openPlaces(page);
  await fold(page, "Your own server").click();
  expect(await page.getByLabel("The command to run", { exact: true }).textContent()).toMatch(
    new RegExp(` deploy --data-dir ".*${relay.dataDir.slice(-10)}"$`),
  );
  await lookAt(page, "setup-deploy");
  // What `deploy` ends with, in another process.
  const spare = await listen((response) => response.end());
  await chooseServer(relay.dataDir, spare.url);
  await page.getByRole("alert").getByText(`No spirelink server answers at ${spare.url}`).waitFor();
  expect(await done(page)).toEqual([]);
  await lookAt(page, "setup-unreached");
  await chooseServer(relay.dataDir, other.url);
  await expect.poll(() => done(page)).toEqual([`Kept at ${other.url}`]);
});

test("joining with a code turns the step green", async () => {
  const { stdout } = await spirelink(["pair", "--json", "--server", other.url, "--data-dir", newFolder()]);
  const page = await openPage((await newRelay()).link);
  await openPlaces(page);
  await fold(page, "Join with a code").click();
  await page.getByLabel("Code", { exact: true }).fill(JSON.parse(stdout).code);
  await page.getByLabel("Server address").fill(other.url);
  await page.keyboard.press("Enter");
  await expect.poll(() => done(page)).toEqual([`Kept at ${other.url}`]);
  await lookAt(page, "setup-joined");
});
