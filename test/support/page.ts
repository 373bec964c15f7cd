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
const WINDOW = { viewport: DECK, locale: "en-GB" };
const NARROW = { width: 360, height: 760 };

// It starts while the file's servers do.
const browser = executablePath ? chromium.launch({ executablePath, args: FLAGS }) : undefined;
// One for the file, since a context is slow to make. Storage is still apart: each relay has an origin of its own.
const context = browser?.then((browser) => browser.newContext(WINDOW));
afterAll(async () => (await context)?.browser().close());

/**
 * A test fails if its page throws, shows a dialog, or asks anything of a host other than loopback. `prepare` is
 * given the page before it loads, in a context of its own, since a fake clock is the whole context's.
 */
export async function openPage(url, prepare) {
  const page = await (prepare ? (await browser).newPage(WINDOW) : (await context).newPage());
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.dismiss().then(() => faults.push(`a dialog: ${dialog.message()}`)));
  page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Checks that the view fits both windows with Stop in sight. With SPIRELINK_SHOTS set, leaves pictures in that folder. */
export async function lookAt(page, name) {
  for (const [size, viewport] of Object.entries({ narrow: NARROW, deck: DECK })) {
    await page.setViewportSize(viewport);
    const seen = await page.evaluate(() => {
      scrollTo(0, document.body.scrollHeight);
      const { top, right } = document.querySelector(".stop").getBoundingClientRect();
      scrollTo(0, 0);
      return { width: document.documentElement.scrollWidth, showsStop: top >= 0 && right > 0 && right <= innerWidth };
    });
    expect(seen, `${name}, ${size}`).toEqual({ width: viewport.width, showsStop: true });
    const folder = process.env.SPIRELINK_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size}.png`), fullPage: true });
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
/** As they read, with each run of spaces or line breaks as one space. */
export const textsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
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
