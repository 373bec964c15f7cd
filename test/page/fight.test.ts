import { expect } from "vitest";
import { lookAt, openPage, tabTo, test } from "../support/page.ts";
import { combat, playCard } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const KILL = { hand: "WOUND:1 STRIKE:2 BASH:3 DEFEND:4", draw: "STRIKE:5", enemies: [{ hp: 17 }] };
const steps = (page) => page.locator(".step b").allTextContents();
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the plan appears by itself, as cards in order with their targets", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.url}/#fight`);
  await page.getByText("Waiting for the game").waitFor();
  await lookAt(page, "fight-empty");

  await relay.send(combat(KILL));
  // Bash deals 8, and then Strike 9 against Vulnerable.
  await expect.poll(() => steps(page)).toEqual(["Bash", "Strike"]);
  expect(await page.locator(".step").first().textContent()).toContain("→ Mawler");
  expect(await page.locator(".forecast dd").allTextContents()).toEqual(["17", "1", "0", "0"]);
  await page.getByText("Wins the fight this turn.").waitFor();
  // This mod cannot use a potion.
  expect(await page.getByLabel("Use my potions").count()).toBe(0);
  await lookAt(page, "fight-kill");
});

test("by keyboard alone: autopilot, then Stop before the next command", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.url}/#fight`);
  await tabTo(page, button(page, "Autopilot"));
  await page.keyboard.press("Enter");
  await page.getByText("Playing every fight").waitFor();
  expect(await relay.send(combat(KILL))).toEqual(playCard(2, 0));

  await tabTo(page, button(page, "Stop"));
  await page.keyboard.press("Space");
  await page.getByText("Advising.").waitFor();
  expect(await relay.send(combat(KILL))).toBe("OK");
});

test("the page reconnects when the relay comes back", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.url}/#fight`);
  await page.getByText("Waiting for the game").waitFor();
  await relay.stop();
  await page.getByText("will reconnect by itself").waitFor();
  const again = await testRelay({ port: Number(new URL(relay.url).port), dataDir: relay.dataDir });
  await again.send(combat(KILL));
  await expect.poll(() => steps(page)).toEqual(["Bash", "Strike"]);
  expect(await page.getByText("will reconnect by itself").count()).toBe(0);
});
