// What holds for every view on a Steam Deck's screen, with the browser's text at its usual size and at twice that.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { expect } from "vitest";
import { sharedHost } from "../support/host.ts";
import { button, hasFocus, openPage, test } from "../support/page.ts";
import { testRelay } from "../support/relay.ts";
import { tourWithDarv, tourWithMod, tourWithSaves } from "../support/views.ts";

const host = sharedHost();
const PROBES = readFileSync(join(import.meta.dirname, "../support/usable.js"), "utf8");

/** As the browser's own setting does. Unlike a style on the root, it moves the breakpoints too. */
async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await page.waitForFunction((size) => getComputedStyle(document.body).fontSize === size, `${pixels}px`);
}

/** To the last control, and back to the first. It starts over if controls were still loading. */
async function walk(page) {
  const stops = await page.evaluate("usable.startWalk()");
  for (const key of ["Tab", "Shift+Tab"]) for (let at = 1; at < stops; at++) await page.keyboard.press(key);
  return (await page.evaluate("usable.walkFaults()")) ?? walk(page);
}

/** Names, roles and contrast. */
async function wcagFaults(page) {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await page.evaluate((options) => window.axe.run(options), { runOnly, resultTypes: [] });
  return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}

/** In a tall window, since a full-page screenshot resets the text size. */
async function keepPicture(page, name) {
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, height: await page.evaluate("document.body.scrollHeight") });
  await page.screenshot({ path: join(process.env.SPIRELINK_SHOTS, name) });
  await page.setViewportSize(size);
}

async function examine(page, name) {
  const isNewPage = await page.evaluate("!window.usable");
  if (isNewPage) await page.evaluate(`${axe.source};${PROBES}`);
  // The last walk left the focus on the page, and the tour has used only keys since.
  const faults = [...(isNewPage ? [] : await page.evaluate("usable.focusFaults()")), ...(await wcagFaults(page))];
  for (const pixels of [32, 16]) {
    await setTextSize(page, pixels);
    const found = [...(await walk(page)), ...(await page.evaluate("usable.layoutFaults()"))];
    faults.push(...found.map((fault) => `with ${pixels} px text, ${fault}`));
    if (process.env.SPIRELINK_SHOTS) await keepPicture(page, `${name}-${pixels}px.png`);
  }
  expect.soft([...new Set(faults)], name).toEqual([]);
}

test.each([
  ["with a mod", () => tourWithMod(examine)],
  ["from the saves, and of Settings", () => tourWithSaves(examine)],
  ["of Talk and Memories", () => tourWithDarv(host.url, examine)],
])("each view %s can be read, touched and walked with Tab", (_name, tour) => tour(), 180_000);

test("Escape backs out of an edit or a question, and the focus goes back", async () => {
  const page = await openPage(`${(await testRelay({ server: host.url })).link}#memories/darv`);
  await page.getByLabel("Add a note").fill("Hi");
  await page.keyboard.press("Enter");
  for (const [opener, inside, home] of [
    ["Edit: Hi", "Save", "Edit: Hi"],
    ["Delete: Hi", "Delete it", "Edit: Hi"],
    ["Make Darv forget you…", "Forget me", "Make Darv forget you…"],
  ]) {
    await button(page, opener).press("Space");
    await button(page, inside).waitFor();
    await page.keyboard.press("Escape");
    expect(await hasFocus(button(page, home))).toBe(true);
  }
});

test("a question is left by Escape or by Tab, and nothing is lost", async () => {
  const page = await openPage(`${(await testRelay({ server: host.url })).link}#settings/cards/darv`);
  const [persona, discard] = [page.getByLabel("Persona"), page.locator("footer").getByText("Discard")];
  await persona.fill("A tidy collector.");
  for (const key of ["Escape", "Shift+Tab"]) {
    await discard.and(page.locator("[aria-disabled=false]")).press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  expect(await persona.inputValue()).toBe("A tidy collector.");
});
