// The demo's short run, in this process and with no pauses. `demo.test.ts` opens it as a player does.
import { expect, onTestFinished } from "vitest";
import { stageDemo } from "../../relay/demo/stage.ts";
import { screenId } from "../../relay/page/screen-scene.ts";
import { newFolder } from "../support/host.ts";
import { button, lookAt, openPage, test } from "../support/page.ts";
import { HASTY } from "../support/planner.ts";

async function openDemo(beatMs = 0) {
  const told = [];
  const relay = await stageDemo({ dataDir: newFolder(), beatMs, planner: HASTY, listen: (entry) => told.push(entry) });
  onTestFinished(relay.stop);
  void relay.begin();
  const page = await openPage(`${relay.link}#fight`);
  await page.getByRole("heading", { name: "Neow" }).waitFor();
  return { page, told, services: relay.services };
}

test("it is played to its end by clicking, with advice on each screen and autopilot in the fights", async () => {
  const { page, services } = await openDemo();
  const { driver } = services;
  await button(page, "Autopilot").click();
  const seen = new Set();
  for (;;) {
    await expect.poll(() => (driver.holding && driver.screenAdvice) || services.staging.outcome()).toBeTruthy();
    const { choice } = driver;
    if (!choice) break;
    const { kind, options } = choice.decision;
    await page
      .locator(`.ranking[data-screen="${screenId(choice)}"]`)
      .first()
      .waitFor();
    if (!seen.has(kind) || options.length === 3) await lookAt(page, `demo-${kind}`);
    seen.add(kind);
    // The rooms on the left lead past the shop, whichever way the planner would go.
    const isFork = kind === "map" && options.length > 1;
    await (isFork
      ? page.getByRole("button", { name: "on the left" })
      : page.locator("[data-mark=best] button")
    ).click();
    await expect.poll(() => driver.choice !== choice, { interval: 5 }).toBe(true);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["event", "map", "rewards", "card_reward", "shop", "rest"]));
  await page.getByText("That is the end of the demo's run.").waitFor();
}, 90_000);

test("Play the whole run wins it with no help, and then it can be started over", async () => {
  const { page, told } = await openDemo();
  await button(page, "Play the whole run").click();
  await page.getByRole("heading", { name: "The boss is beaten" }).waitFor();
  await page.getByRole("link", { name: "Talk to Darv" }).waitFor();
  await page.getByText("Advising.").waitFor();
  expect(told.filter(({ kind }) => kind === "stall" || kind === "problem")).toEqual([]);
  await lookAt(page, "demo-won");
  await button(page, "Start over").click();
  await page.getByRole("heading", { name: "Neow" }).waitFor();
});

test("Stop takes back a pick that autopilot is about to make, and the player's own takes no time", async () => {
  const { page, services } = await openDemo(600_000);
  await button(page, "Play the whole run").click();
  await page.getByText("The choice is on its way to the game").waitFor();
  await button(page, "Stop").click();
  await page.getByText("You can make the choice here.").waitFor();
  await page.locator(".ranking button").first().click();
  await page.getByRole("heading", { name: "Neow" }).waitFor({ state: "detached" });
  expect(services.driver.mode).toBe("advice");
});
