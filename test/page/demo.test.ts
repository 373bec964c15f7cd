import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { readAccess } from "../../relay/access/secret.ts";
import { startModel } from "../support/model.ts";
import { button, enterOn, lookAt, openPage, test } from "../support/page.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const answers = (url) =>
  fetch(`${url}/health`).then(
    () => true,
    () => false,
  );
const runIn = async (url) => (await (await fetch(`${url}/run`)).json()).run;

async function enterDemo(page) {
  await enterOn(page, button(page, "Try the demo"));
  await page.getByText("A short simulated run.").waitFor({ timeout: 40_000 });
  return new URL(page.url()).origin;
}

function filesIn(dataDir) {
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return paths
    .filter((path) => !path.startsWith(join(dataDir, "demo")))
    .map((path) => [path, readFileSync(path, "utf8")]);
}

test("by keyboard alone: a reserved potion, the run, Stop, a turn and a talk, with nothing of the player's touched", async () => {
  const model = await startModel("This costs money.");
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const relay = await testRelay();
  await relay.send(combat({ hand: "STRIKE:1", hp: 37 }));
  const page = await openPage(`${relay.link}#setup`);
  const demo = await enterDemo(page);
  const before = filesIn(relay.dataDir);
  expect(await page.locator(".bar nav a").allTextContents()).toEqual(["Fight", "Talk", "Memories", "Record"]);

  await enterOn(page, button(page, "Fire Potion"));
  await page.getByRole("button", { name: "Fire Potion", pressed: true }).waitFor();
  await page.getByLabel("Use my potions").selectOption("useful");
  await enterOn(page, button(page, "Play the whole run"));
  await page.getByRole("list", { name: "Turn 1" }).waitFor();
  await button(page, "Stop").press("Enter");
  await page.getByText("Advising.").waitFor();
  await lookAt(page, "demo-fight");
  await enterOn(page, button(page, "Play this turn"));
  await page.getByText("Playing one turn.").waitFor();
  await page.getByText("Advising.").waitFor();
  expect((await runIn(demo)).potions).toContain("FIRE_POTION");

  await enterOn(page, button(page, "Start over"));
  await enterOn(page, page.getByRole("link", { name: "Talk to Neow" }));
  const replies = page.getByRole("list", { name: "Suggested replies" }).getByRole("button");
  await page.locator(".begin").or(replies.first()).waitFor();
  if (await page.locator(".begin").count()) await enterOn(page, page.locator(".begin"));
  const line = await replies.first().textContent();
  await enterOn(page, replies.first());
  await page.getByRole("log").getByText(line).waitFor();
  await page.getByText("2 lines left").waitFor();
  await lookAt(page, "demo-talk");

  await enterOn(page, button(page, "Start over"));
  await page.getByRole("heading", { name: "Neow" }).waitFor();

  await enterOn(page, button(page, "Leave the demo"));
  await button(page, "Try the demo").waitFor();
  expect(page.url()).toBe(`${relay.url}/#setup`);
  await expect.poll(() => answers(demo)).toBe(false);
  expect(model.requests).toEqual([]);
  expect(filesIn(relay.dataDir)).toEqual(before);
  expect(relay.services.driver).toMatchObject({ mode: "advice", potions: "never", fight: { player: { hp: 37 } } });
}, 150_000);

test("the demo stops real play and so does its Stop, it has no settings, and it ends with the relay", async () => {
  const relay = await testRelay({ autopilot: true });
  const { driver } = relay.services;
  const page = await openPage(`${relay.link}#setup`);
  await page.getByText("Opening the demo stops that.").waitFor();
  const demo = await enterDemo(page);
  expect(driver.mode).toBe("advice");
  // As another page or an assistant may.
  driver.play("autopilot");
  await button(page, "Stop").click();
  await expect.poll(() => driver.mode).toBe("advice");

  await page.goto(`${demo}/#settings`);
  await page.getByText("The demo has no settings").waitFor();
  const { secret } = await readAccess(join(relay.dataDir, "demo", "page"));
  expect(secret).not.toBe(relay.secret);
  for (const name of ["changeModel", "joinAccount", "chooseLink", "startDemo"]) {
    const response = await fetch(`${demo}/page/calls/${name}?key=${secret}`, { method: "POST", body: "{}" });
    expect((await response.json()).error, name).toContain("The demo has no settings");
  }
  await relay.stop();
  expect(await answers(demo)).toBe(false);
  await page.getByText("It has ended.").waitFor();
});
