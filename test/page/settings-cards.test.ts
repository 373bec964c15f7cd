import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { reach } from "../../relay/memory/account.ts";
import { cardText, chooseCard } from "../../relay/memory/cards.ts";
import { fileWith, sharedHost } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { machine } from "../support/machine.ts";
import { lookAt, test } from "../support/page.ts";
import { MARKUP, openSettings } from "../support/settings.ts";

const host = sharedHost();
const inUse = async ({ relay }) => JSON.parse(await cardText(await reach(relay), "DARV"));

test("a card is edited in plain fields, outlasts a reload, is saved, and gives way to the hosted one", async () => {
  const view = await openSettings("cards", { server: host.url });
  const { page, field, press, answer, sees, keepsFocus } = view;
  const hosted = await inUse(view);
  const darv = page.getByRole("link", { name: /Darv/ });
  await darv.click();
  expect(await field("Persona").inputValue()).toBe(hosted.entries[0].content);
  await keepsFocus();
  await lookAt(page, "settings-card");

  await field("Persona").fill(`You are {{nobody}}. ${MARKUP}`);
  await sees(/Line \d+: The text “Persona” has {{nobody}}, which is not one of the card's variables./);
  await page.getByRole("link", { name: "All characters" }).click();
  await darv.getByText("Unsaved changes").waitFor();
  await lookAt(page, "settings-cards");
  await page.reload();
  await darv.click();
  expect(await field("Persona").inputValue()).toContain(MARKUP);
  expect(await inUse(view)).toEqual(hosted);

  await field("Persona").fill(MARKUP);
  await press("Save as my card");
  await sees("Saved. Darv uses your card");
  await sees("Your own card");
  expect(await inUse(view)).toEqual({
    ...hosted,
    entries: hosted.entries.with(0, { ...hosted.entries[0], content: MARKUP }),
  });

  await field("Persona").fill("A slip.");
  await press("Discard");
  await page.keyboard.press("Enter");
  expect(await field("Persona").inputValue()).toBe("A slip.");
  await press("Discard");
  await answer("Discard");
  await expect.poll(() => field("Persona").inputValue()).toBe(MARKUP);

  await press("Go back to the hosted card");
  await answer("Go back");
  await sees("uses the hosted card again");
  await keepsFocus();
  expect([await inUse(view), await field("Persona").inputValue()]).toEqual([hosted, hosted.entries[0].content]);
});

test("a card's JSON is checked as it is typed or loaded, and a bad one is not saved", async () => {
  const view = await openSettings("cards/Darv/", { server: host.url });
  const { page, field, press, answer, sees } = view;
  const hosted = await inUse(view);
  await page.getByLabel("Edit as JSON").check();
  const json = field("The card's JSON");
  // Filling in a whole card takes Chromium a layout for each of its lines.
  async function typeOver(old, text) {
    await json.focus();
    await json.evaluate((area, old) => {
      const at = area.value.indexOf(old);
      area.setSelectionRange(at, at + old.length);
    }, old);
    await page.keyboard.insertText(text);
  }
  await typeOver('"author": "spirelink"', '"author": spirelink');
  await page.getByRole("button", { name: /^Show line \d+$/ }).click();
  const { selected, scrollTop } = await json.evaluate(({ value, selectionStart, selectionEnd, scrollTop }) => ({
    selected: value.slice(selectionStart, selectionEnd),
    scrollTop,
  }));
  expect([selected, scrollTop < 500]).toEqual(['  "author": spirelink,', true]);
  await typeOver('"author": spirelink', '"author": "spirelink"');
  await typeOver('"position": 1,', '"position": "second",');
  await sees(/Line \d+: “position” in the text “.+” is "second", but must be a number/);
  await page.getByRole("button", { name: /^Show line \d+$/ }).click();
  const selection = () => json.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  await expect.poll(selection).toContain('"position": "second"');
  await lookAt(page, "settings-card-json");
  await press("Save as my card");
  await sees("Not saved.");
  expect(await inUse(view)).toEqual(hosted);

  await view.upload("Load a file…", "wide.json", Buffer.from("\uFEFF{}", "utf16le"));
  await sees("wide.json could not be read as UTF-8");
  const card = { id: "sts2-darv", entries: [{ content: "You are Darv." }], variables: [], mine: true };
  await view.upload("Load a file…", "darv.json", `\uFEFF${JSON.stringify(card, null, 2).replaceAll("\n", "\r\n")}`);
  await answer("Replace");
  await sees("affection may never move");
  await page.getByLabel("Edit as JSON").uncheck();
  expect(await field("Text 1").inputValue()).toBe("You are Darv.");
  await press("Save as my card");
  await sees("Saved. Darv");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download")]);
  for (const kept of [await inUse(view), JSON.parse(readFileSync(await download.path(), "utf8"))])
    expect(kept).toMatchObject(card);
});

test("a draft does not replace a card that was saved after it was begun, unless the player says so", async () => {
  const view = await openSettings("cards/darv", { server: host.url });
  const { page, field, press, answer, sees } = view;
  await field("Persona").fill("An old draft.");
  await chooseCard(await reach(view.relay), "DARV", { card: cardFor("Saved elsewhere.") });
  await page.reload();
  await field("Persona").fill("An old draft, gone on with.");
  for (const [choice, persona] of [
    ["Cancel", "Saved elsewhere."],
    ["Replace it", "An old draft, gone on with."],
  ]) {
    await press("Save as my card");
    await sees("Another card has been saved for Darv");
    await answer(choice);
    await expect.poll(async () => (await inUse(view)).entries[0].content).toBe(persona);
  }
});

test("another server's cards are followed, rolled back, resumed and dropped, and an operator opens their own", async () => {
  const operator = machine(undefined, host.dataDir);
  for (const persona of ["Mark one", "Mark two"]) {
    await operator.ok("characters", "publish", fileWith(JSON.stringify(cardFor(persona, "neow"))));
  }
  const view = await openSettings("cards", { server: "host" });
  const { page, field, press, sees } = view;
  const neow = () => reach(view.relay).then((client) => cardText(client, "NEOW"));
  expect(await neow()).not.toContain("Mark");
  await page.reload();
  await field("Address to follow").fill(host.url);
  await press("Follow");
  await sees("its cards are not public");

  await operator.ok("characters", "public", "on");
  await press("Follow");
  await sees("The followed card, version 2");
  expect(await neow()).toContain("Mark two");
  await press("Roll back Neow");
  await sees("Rolled back; the latest is version 2");
  await lookAt(page, "settings-cards-followed");
  expect(await neow()).not.toContain("Mark");
  await press("Resume updates for Neow");
  await sees("The followed card, version 2");
  await press("Stop following");
  await sees("no longer follows");
  expect(await neow()).not.toContain("Mark");

  await press("Make them public");
  await sees("The cards published on this server are public.");
});
