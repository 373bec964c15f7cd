// Real Chromium, for the page's tests.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test as plainTest } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--disable-software-rasterizer",
];

const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.SPIRELINK_CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
if (!executablePath) console.warn("The page's tests are skipped: install Chromium, or name it in SPIRELINK_CHROMIUM.");

export const test = plainTest.skipIf(!executablePath);

const DECK = { width: 1280, height: 800 };
const NARROW = { width: 360, height: 760 };

// It starts while the file's servers do.
const browser = executablePath ? chromium.launch({ executablePath, args: FLAGS }) : undefined;
afterAll(async () => (await browser)?.close());

/** A test fails if its page throws, shows a dialog, or asks anything of a host other than loopback. */
export async function openPage(url, viewport = DECK) {
  const context = await (await browser).newContext({ viewport, locale: "en-GB" });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.dismiss().then(() => faults.push(`a dialog: ${dialog.message()}`)));
  page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Checks that the view fits both windows with Stop in sight. With SPIRELINK_SHOTS set, leaves pictures in that folder. */
export async function lookAt(page, name) {
  for (const [size, viewport] of Object.entries({ narrow: NARROW, deck: DECK })) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), `${name}, ${size}`).toBe(viewport.width);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const stop = await button(page, "Stop").boundingBox();
    expect(stop.y >= 0 && stop.x + stop.width <= viewport.width, `Stop in ${name}, ${size}`).toBe(true);
    await page.evaluate(() => scrollTo(0, 0));
    const folder = process.env.SPIRELINK_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size}.png`), fullPage: true });
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Presses Tab until the locator has the focus. */
export async function tabTo(page, locator) {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    expect(presses, "Tab never reaches it").toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
}

export async function enterOn(page, locator) {
  await tabTo(page, locator);
  await page.keyboard.press("Enter");
}
