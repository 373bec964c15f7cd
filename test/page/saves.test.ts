// The page with no mod, on saves that are written as the game writes them.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { title } from "../../relay/game/index.ts";
import { offerCalls } from "../../relay/page/calls/offers.ts";
import { recordCalls } from "../../relay/page/calls/record.ts";
import { savesCalls } from "../../relay/page/calls/settings/saves.ts";
import { newFolder, sharedHost } from "../support/host.ts";
import { networkTo } from "../support/network.ts";
import { button, enterOn, hasFocus, lookAt, openPage, test, textsOf } from "../support/page.ts";
import { HASTY } from "../support/planner.ts";
import { testRelay } from "../support/relay.ts";
import { newProfile, SavedGame, SECRET, STEAM_IDS } from "../support/saves.ts";

const host = sharedHost();

const done = (page) => page.locator(".task.done > summary p").allTextContents();
const region = (page, name) => page.getByRole("region", { name, exact: true });
const ranked = async (page, name) => (await textsOf(region(page, name).locator(".ranking .name b"))).sort();
const currentView = (page) => page.locator(".bar [aria-current]").textContent();

/** A game's folder with that many runs, each lost in its first fight. */
function gameWith(runs) {
  const gameDir = newFolder();
  const saves = newProfile(gameDir);
  for (let seed = 1; seed <= runs; seed++) new SavedGame(saves, { seed, start: 1_770_000_000 + seed * 86_400 }).die();
  return { gameDir, saves };
}

async function following({ gameDir }, options) {
  const relay = await testRelay({ server: host.url, gameDir, planner: HASTY, ...options });
  await relay.services.saves.follow();
  await relay.services.saves.look();
  return relay;
}

/** All that the relay has sent to the page. */
function overhear(page) {
  const heard = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  const textOf = async (request) => (await request.response()).text();
  page.on("requestfinished", (request) => request.method() === "POST" && heard.push(textOf(request).catch(() => "")));
  return async () => (await Promise.all(heard)).join();
}

test("a first minute by keyboard: the saves are found, read after one yes, and Neow knows the player", async () => {
  const { gameDir, saves } = gameWith(6);
  writeFileSync(join(saves, "history", "1770000001.run"), '{"players": [');
  const relay = await testRelay({ server: undefined, gameDir });
  const page = await openPage(relay.link);
  const heard = overhear(page);
  await page.reload();
  await page.getByText("Profile 1: 7 finished runs").waitFor();
  await page.getByText("kept with your memories, on this machine").waitFor();
  expect([await done(page), relay.services.saves.status.problems]).toEqual([[], []]);
  await lookAt(page, "saves-found");

  await enterOn(page, button(page, "Read my saves"));
  await page.locator(".greeting", { hasText: /six|6/i }).waitFor({ timeout: 40_000 });
  await page.getByRole("listitem").getByText("1770000001.run").waitFor();
  await page.getByText("You are ready to climb").waitFor();
  await lookAt(page, "saves-read");
  await enterOn(page, button(page, "Answer Neow"));
  await page.locator(".speech", { hasText: /six|6/i }).waitFor();
  await lookAt(page, "saves-neow");

  await page.goto(relay.url);
  expect(await currentView(page)).toBe("Fight");
  await page.getByRole("link", { name: "Record" }).click();
  await page.getByText("6 lost").waitFor();
  expect(await heard()).toContain("Profile 1");
  expect(await heard()).not.toContain(STEAM_IDS[0]);
});

test("an import shows how far it is, and why it waits, and Neow waits for it", async () => {
  let goOn;
  const held = new Promise((resolve) => (goOn = resolve));
  const network = await networkTo(host.url, (path) => (path.endsWith("/past") ? held : "none"));
  const page = await openPage((await testRelay({ server: network.url, gameDir: gameWith(3).gameDir })).link);
  await button(page, "Read my saves").click();
  await page.getByRole("progressbar", { name: /Reading your runs: \d of 3/ }).waitFor();
  await lookAt(page, "saves-importing");
  goOn("drop");
  await page.getByText("Some runs have to wait").waitFor();
  await lookAt(page, "saves-paused");
  expect(await page.locator(".greeting").count()).toBe(0);
});

test("no is remembered, and Settings names a folder and switches it off again", async () => {
  const [usual, other] = [gameWith(1), gameWith(2)];
  const relay = await testRelay({ server: host.url, gameDir: usual.gameDir });
  const page = await openPage(relay.link);
  await enterOn(page, button(page, "No, thanks"));
  await page.getByText("Switched off").waitFor();
  await page.reload();
  await page.getByText("Switched off").waitFor();
  expect(await button(page, "Read my saves").isVisible()).toBe(false);

  await page.goto(`${relay.url}/#settings/saves`);
  await enterOn(page, page.getByText("My saves are in another folder"));
  for (const [folder, answer] of [
    [join(other.gameDir, "nowhere"), "There is no folder"],
    [relay.dataDir, "That folder holds no saves."],
    [` "${other.gameDir}" `, "2 finished runs"],
  ]) {
    await page.getByLabel("Folder").fill(folder);
    await page.keyboard.press("Enter");
    await page.getByText(answer).waitFor();
  }
  await page.getByText(`kept with your memories, at ${host.url}`).waitFor();
  await button(page, "Read my saves").click();
  await expect.poll(() => relay.services.saves.status.added).toBe(2);
  await lookAt(page, "settings-saves");

  await enterOn(page, button(page, "Stop reading them"));
  await expect.poll(() => hasFocus(page.getByRole("heading", { name: "Your saves are not being read" }))).toBe(true);
  expect(relay.services.saves.status.consent).toBe("refused");
});

test("a run in progress: Neow waits, typed gifts and cards are ranked, and a rest site is advised", async () => {
  const folders = gameWith(0);
  const game = new SavedGame(folders.saves);
  const relay = await following(folders);
  const page = await openPage(`${relay.link}#fight`);
  const heard = overhear(page);
  await page.reload();
  await page.getByRole("heading", { name: "Neow is waiting" }).waitFor();
  await page.getByRole("img", { name: "(someone is waiting)" }).waitFor();
  await page.getByText("to beat").waitFor();

  // With the focus nowhere, and no pause for the suggestions.
  const gifts = game.decision.options.map(({ relic }) => title(relic));
  await page.keyboard.type(gifts.map((name) => `${name.slice(0, -1)}\n`).join(""));
  await expect.poll(() => ranked(page, "On offer")).toEqual(gifts.toSorted());
  await lookAt(page, "saved-neow");

  game.playUntil(({ encounter }) => encounter).fight(9);
  await page.getByRole("heading", { name: "The fight is won" }).waitFor();
  await page.getByText(`${game.run.hp}/${game.run.maxHp} HP`).waitFor();
  expect(await ranked(page, "On offer")).toEqual([]);
  const box = page.getByRole("combobox", { name: "Cards on offer" });
  await page.keyboard.type("zzz\n");
  await page.getByText("Nothing matches “zzz”.").waitFor();
  await page.keyboard.type("anger\ninflame+\nhav\n");
  await expect.poll(() => ranked(page, "On offer")).toEqual(["Anger", "Havoc", "Inflame+", "Skip"]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("strike");
  await page.getByRole("option").nth(2).waitFor();
  await expect.poll(() => page.getByRole("option").first().textContent()).toContain("Strike");
  await page.keyboard.press("ArrowDown");
  const marked = page.getByRole("option", { selected: true });
  await expect
    .poll(() => box.getAttribute("aria-activedescendant"))
    .toBe(await page.getByRole("option").nth(1).getAttribute("id"));
  const third = (await marked.textContent()).replace(/ card$/, "");
  await lookAt(page, "saved-typing");
  await page.keyboard.press("Enter");
  await expect.poll(() => ranked(page, "On offer")).toEqual(["Anger", "Inflame+", "Skip", third].sort());

  game.playUntil(({ decision }) => decision?.kind === "rest");
  await page.getByRole("heading", { name: "Rest site" }).waitFor();
  await expect.poll(() => ranked(page, "Rest or smith")).toEqual(expect.arrayContaining(["Smith"]));
  await region(page, "If you smith").getByText("Best", { exact: true }).waitFor();
  await page.getByRole("img", { name: /You are here: Rest site\. The route: .*Boss/ }).waitFor();
  await page.getByText(`${game.run.deck.length} cards`).waitFor();
  await lookAt(page, "saved-rest");
  for (const hidden of [STEAM_IDS[0], SECRET, game.seed]) expect(await heard()).not.toContain(hidden);

  game.die();
  const last = page.getByRole("list", { name: "Your last run" });
  await last.getByText(`on floor ${game.run.floor}.`).waitFor();
  await lookAt(page, "saved-ended");
  await last.getByRole("link", { name: "Deck, gifts and review" }).click();
  await page.getByText("Killer:").waitFor();
  await page.getByText("Keepsakes: Neow").waitFor();
});

test("without the secret, nothing from the saves is sent", async () => {
  const folders = gameWith(1);
  new SavedGame(folders.saves, { character: "SILENT", parts: { potions: ["FIRE_POTION"] } });
  const relay = await following(folders);
  expect(relay.services.run.live().character).toBe("SILENT");
  const page = await openPage(`${relay.url}/#fight`);
  const heard = overhear(page);
  await page.reload();
  await page.getByText("Waiting for the game").waitFor();
  expect(await heard()).toContain('"isLocked":true');
  expect(await heard()).not.toMatch(/silent|neow|fire.potion|profile/i);

  for (const name of Object.keys({ ...savesCalls, ...offerCalls, ...recordCalls }))
    expect((await fetch(`${relay.url}/page/calls/${name}`, { method: "POST", body: "{}" })).status, name).toBe(401);
});

test("a finished run is gone through with progress, until its file is gone", async () => {
  const folders = gameWith(0);
  const game = new SavedGame(folders.saves, { seed: 3 }).playUntil(({ run }) => run.floor === 12).die();
  const real = HASTY();
  let [asked, goOn, signal] = [0];
  const held = new Promise((resolve) => (goOn = resolve));
  async function ask(question, ...rest) {
    if (question.kind === "review" && ++asked === 3) {
      signal = rest[1];
      await held;
    }
    return real.ask(question, ...rest);
  }
  const relay = await following(folders, { planner: () => ({ ...real, ask }) });
  const page = await openPage(`${relay.link}#record/runs`);
  await page.getByRole("link", { name: "The Ironclad died" }).click();
  await page.getByText(/Going through your decisions: 2 of \d+/).waitFor();
  await page.getByText("This is spirelink's estimate, and it can be wrong.").waitFor();
  // Leaving breaks it off, which is no fault.
  await page.goBack();
  await expect.poll(() => signal.aborted).toBe(true);
  goOn();
  await page.goForward();

  const { decisions, matteredMost } = await relay.services.saves.review(page.url().split("/").at(-1));
  expect(matteredMost.length).toBeGreaterThan(0);
  await page.getByText(`Of ${decisions.length} decisions`).waitFor();
  const floorsOf = (texts) => texts.map((text) => Number(/\d+/.exec(text)));
  expect(floorsOf(await textsOf(page.locator(".mattered h4")))).toEqual(matteredMost.map((at) => decisions[at].floor));
  const floors = page.locator(".floors .plain > li");
  expect(await floors.count()).toBe(game.run.floor);
  const gift = game.history[0][0].stats.ancient_choice.find(({ was_chosen }) => was_chosen).TextKey;
  await enterOn(page, floors.first().locator("summary", { hasText: title(gift) }));
  await expect.poll(() => floors.first().locator("li:visible").count()).toBe(3);
  await lookAt(page, "record-review");
  expect(relay.told("problem")).toEqual([]);

  rmSync(game.runFile);
  await relay.services.saves.look();
  await page.reload();
  await region(page, "Review").getByText("this machine").waitFor();
  expect([await floors.count(), await page.locator(".decision").count()]).toEqual([game.run.floor, 0]);
  await lookAt(page, "record-file-gone");
});
