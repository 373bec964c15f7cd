import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import * as z from "zod";
import { reach, recall } from "../../relay/memory/account.ts";
import { writeNote } from "../../relay/memory/notes.ts";
import { writeMirror } from "../../relay/memory/sync/mirror.ts";
import { sharedHost } from "../support/host.ts";
import { startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";
import { button, enterOn, hasFocus, lookAt, openPage, tabTo, test } from "../support/page.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";
import {
  ancientPush,
  chooseModel,
  injected,
  LONG_WORD,
  MARKUP,
  mapPush,
  stalling,
  talkingRelay,
} from "../support/talks.ts";

const host = sharedHost();

const HP = [80, 74, 74, 61, 67, 48, 72, 66, 66, 41, 47, 30, 54, 52, 39, 63, 22, 70, 61, 61, 44, 50, 27, 51, 33, 12];
const notesOn = (page) => page.locator(".notes li > p > span:first-child").allTextContents();
const placeOf = ({ dataDir }) => ({ dataDir });
const storedNotes = async (relay) => (await recall(placeOf(relay))).characters.DARV.notes.map(({ text }) => text);

/** A run in which Darv's greeting gives 2, each line its delta, and a deal that is kept 6. */
async function playRun(relay, { deltas = [3], outcome = "death", keepsDeal = false } = {}) {
  const client = await reach({ dataDir: relay.dataDir });
  const call = (path, body) => client.call(path, z.unknown(), body);
  const base = { runId: randomUUID(), character: "IRONCLAD", maxHp: 80 };
  const event = (step, kind, run, more) => ({
    ageMs: 0,
    event: { id: randomUUID(), step, kind, run: { ...base, ...run }, ...more },
  });
  const climb = HP.map((hp, at) => event(at + 1, "room_entered", { hp, floor: at + 1, act: at < 17 ? 1 : 2 }));
  await call("/events", { events: climb.slice(0, 1) });

  const run = { ...base, act: 1, room: { key: "room", kind: "ancient", npc: "DARV" } };
  const room = { npc: "DARV", run, visitId: `${base.runId}/room`, step: 1, observes: ["acts"] };
  await call("/turns/finish", { ...room, id: randomUUID(), index: 0, content: "Hullo! Mind the anvil." });
  for (const [at, delta] of deltas.entries()) {
    const line = ["What is that kettle?", "May I hold it?", "Thank you, Darv."][at];
    const content = `${["A bishop's, I think.", "Not that end!", "Any time."][at]} [affection_delta: ${delta}]`;
    await call("/turns/finish", { ...room, id: randomUUID(), index: at + 1, line, content });
  }
  if (keepsDeal) await call("/deals", { ...room, accept: true });
  const fight = { enemy: "ENTOMANCER", rank: "elite", lowestHp: 0, flawless: false };
  const last = { act: 2, floor: HP.length, hp: outcome === "death" ? 0 : 12 };
  const ending = [event(50, "act_entered", last), event(51, "run_ended", last, { outcome, fight })];
  await call("/events", { events: [...climb.slice(1), ...ending] });
}

test("with nothing remembered, each part says what will come", async () => {
  const page = await openPage(`${(await talkingRelay(host.url)).link}#memories`);
  await page.getByText("The chart begins with your first talk.").waitFor();
  await page.getByLabel("Add a note").waitFor();
  await lookAt(page, "memories-empty");
  await page.getByRole("link", { name: "Record" }).click();
  await page.getByRole("link", { name: "Past runs" }).click();
  await page.getByText("No runs yet").waitFor();
  await lookAt(page, "runs-empty");

  await page.goto(`${(await testRelay({ server: undefined })).link}#memories`);
  await page.getByRole("link", { name: "Choose a place in Set-up" }).waitFor();
});

test("the chart has a point for each run, which the keyboard reads out", async () => {
  const relay = await talkingRelay(host.url);
  await playRun(relay, { deltas: [-3, -3] });
  await playRun(relay, { deltas: [3] });
  await playRun(relay, { deltas: [3, 3, 2], keepsDeal: true });
  await playRun(relay, { deltas: [3, 3], keepsDeal: true });
  await playRun(relay, { deltas: [3, 3, 2], keepsDeal: true, outcome: "victory" });
  const page = await openPage(`${relay.link}#memories/darv`);
  await page.getByText("3 kept of 3.").waitFor();
  await page.getByText("At its best: level II. 3 engravings.").waitFor();
  await lookAt(page, "memories-full");

  await tabTo(page, page.getByRole("slider"));
  const readings = [
    "affection 47 (+16), friendly. The Ironclad won.",
    "affection 31 (+14), stranger",
    "affection 17 (+16), stranger",
    "affection 1 (+5), stranger",
    "affection -4 (−4), hostile",
  ];
  for (const reading of [...readings, "Before you met"]) {
    await expect.poll(() => page.locator(".reading").textContent()).toContain(reading);
    await page.keyboard.press("ArrowLeft");
  }
  await button(page, "Show the last 27").click();
  await expect.poll(() => page.locator(".speech").count()).toBe(27);

  await page.getByRole("link", { name: "Fights" }).click();
  await expect.poll(() => notesOn(page)).toEqual(Array(4).fill(expect.stringContaining("Entomancer")));
  await lookAt(page, "memories-fights");
});

test("notes are added, edited and deleted by keyboard, and a slip loses none", async () => {
  const relay = await talkingRelay(host.url);
  const page = await openPage(`${relay.link}#memories/darv`);
  const odd = `${MARKUP} 我怕鹅。${LONG_WORD}`;
  await tabTo(page, page.getByLabel("Add a note"));
  for (const text of [odd, "I fear geese"]) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
    await expect.poll(() => page.getByLabel("Add a note").inputValue()).toBe("");
  }
  expect([await notesOn(page), await injected(page)]).toEqual([["I fear geese", odd], 0]);

  await enterOn(page, button(page, "Edit: I fear geese"));
  const editor = page.getByLabel("The note's text");
  await expect.poll(() => hasFocus(editor)).toBe(true);
  await editor.fill(" ");
  await page.keyboard.press("Enter");
  await editor.fill("I fear swans");
  await page.reload();
  await editor.waitFor();
  await lookAt(page, "memories-editing");
  await editor.press("Enter");
  await expect.poll(() => hasFocus(button(page, "Edit: I fear swans"))).toBe(true);

  const remove = button(page, "Delete: I fear swans");
  await remove.dblclick();
  await expect.poll(() => hasFocus(button(page, "Keep it"))).toBe(true);
  await page.keyboard.press("Enter");
  expect(await storedNotes(relay)).toEqual([odd, "I fear swans"]);
  await remove.press("Enter");
  await button(page, "Delete it").press("Enter");
  await expect.poll(() => notesOn(page)).toEqual([odd]);
  expect(await storedNotes(relay)).toEqual([odd]);
  expect(await hasFocus(page.getByRole("heading", { name: "Notes" }))).toBe(true);
});

test("a note that is deleted elsewhere while it is being edited keeps the new words", async () => {
  const relay = await talkingRelay(host.url);
  const place = { dataDir: relay.dataDir };
  const id = await writeNote(await recall(place), { npc: "DARV", text: "Old" }, place);
  const page = await openPage(`${relay.link}#memories/darv`);
  await button(page, "Edit: Old").click();
  await page.getByLabel("The note's text").fill("New");
  await writeNote(await recall(place), { npc: "DARV", old: { id, text: "Old" }, text: null }, place);
  await page.reload();
  await button(page, "Save").click();
  await expect.poll(() => notesOn(page)).toEqual(["New"]);
  expect(await storedNotes(relay)).toEqual(["New"]);
});

test("an open view follows the game, and keeps what is being typed", async () => {
  const relay = await talkingRelay(host.url);
  await playRun(relay);
  await writeNote(await recall(placeOf(relay)), { npc: "DARV", text: "Old" }, placeOf(relay));
  const page = await openPage(`${relay.link}#memories/darv`);
  await button(page, "Edit: Old").click();
  await page.getByLabel("The note's text").fill("Half edi");
  await page.getByLabel("Add a note").fill("Half writ");

  await relay.send(mapPush(1));
  await relay.send(ancientPush("DARV"));
  await writeNote(await recall(placeOf(relay)), { npc: "DARV", text: "From a terminal" }, placeOf(relay));
  await expect.poll(() => notesOn(page)).toContain("From a terminal");
  await page.keyboard.type("ten");
  const typed = ["Add a note", "The note's text"].map((label) => page.getByLabel(label).inputValue());
  expect(await Promise.all(typed)).toEqual(["Half written", "Half edi"]);

  // No act or run has ended, so the outbox would wait most of a minute.
  await page.goto(`${relay.url}/#record/runs`);
  await page.getByText("is climbing").waitFor();
  await relay.send(combat({ hand: "STRIKE:1", hp: 37 }));
  await page.locator(".run").first().getByText("last 37").waitFor({ timeout: 8000 });
});

test("a run has its HP, outcome and deals, and its epilogue is told once, when asked for", async () => {
  const relay = await talkingRelay(host.url);
  await playRun(relay, { outcome: "victory" });
  await playRun(relay, { keepsDeal: true });
  const page = await openPage(`${relay.link}#record/runs`);
  const newest = page.locator(".run").first();
  await newest.getByText("HP over 26 rooms: first 74, lowest 0, last 0").waitFor();
  await newest.getByRole("link", { name: "once you choose a model" }).waitFor();
  expect(await page.locator(".outcome").allTextContents()).toEqual(["Died", "Victory"]);
  expect(await newest.locator(".deals li").allTextContents()).toEqual(["Darv: reach the next act kept"]);

  const [stall, story] = [stalling(), `They kept their word, and the bees had them anyway. ${MARKUP} 可惜。`];
  const model = await startModel(stall, story, "null", "null", "The bees tell it otherwise.");
  await chooseModel(relay.dataDir, model);
  await page.reload();
  await button(newest, "Hear Darv's epilogue").click();
  await expect.poll(() => stall.response).toBeDefined();
  await button(newest, "Cancel").click();
  await expect.poll(() => stall.isClosed).toBe(true);
  await button(newest, "Hear Darv's epilogue").click();
  await newest.getByText(story).waitFor();
  await page.reload();
  await newest.getByText(story).waitFor();
  expect([model.requests.length, await injected(page)]).toEqual([2, 0]);
  await lookAt(page, "runs-full");

  await button(newest, "Retell").click();
  await newest.getByText("The epilogue is unchanged.").waitFor();
  await newest.getByText(story).waitFor();
  await button(newest, "Retell").click();
  await newest.getByText("The bees tell it otherwise.").waitFor();
  await page.goto(`${relay.link}#memories/deleted`);
  await button(page, `Restore: The epilogue “${story}”`).click();
  await button(page, "Restore: The epilogue “The bees tell it otherwise.”").waitFor();
});

test("offline, all is still shown, and a note is sent when memories are back", async () => {
  const network = await networkTo(host.url);
  const relay = await talkingRelay(network.url);
  await playRun(relay);
  await recall({ dataDir: relay.dataDir });
  network.isDown = true;

  const page = await openPage(`${relay.link}#memories/darv`);
  await page.getByText("this is what was last known").waitFor();
  await page.getByText("affection 5 (+5), stranger").waitFor();
  await page.getByText("A bishop's, I think.").waitFor();
  await page.getByLabel("Add a note").fill("Written on a train");
  await button(page, "Add").click();
  await expect.poll(() => notesOn(page)).toContain("Written on a train");
  await page.getByRole("link", { name: "Record" }).click();
  await page.getByRole("link", { name: "Past runs" }).click();
  await page.getByText("HP over 26 rooms").waitFor();

  network.isDown = false;
  await page.getByText("this is what was last known").waitFor({ state: "detached" });
  expect(await storedNotes(relay)).toContain("Written on a train");
});

test("5,000 runs come ten to a page, and their chart is thinned", async () => {
  const relay = await talkingRelay(host.url);
  await playRun(relay, { keepsDeal: true });
  const mirror = await recall({ dataDir: relay.dataDir });
  const [run] = Object.values(mirror.runs);
  const ids = Array.from({ length: 5000 }, (_, at) => `r${at}`);
  const seenAt = (at) => run.seenAt - (5000 - at) * 3_600_000;
  mirror.runs = Object.fromEntries(
    ids.map((id, at) => [id, { ...run, id, seenAt: seenAt(at), summary: `Run ${at + 1}.` }]),
  );
  const delta = (at) => Math.round(250 * Math.sin((at + 1) / 700) ** 2) - Math.round(250 * Math.sin(at / 700) ** 2);
  mirror.affection.MERCHANT = Object.fromEntries(
    ids.map((id, at) => [`run ${id}`, { at: seenAt(at), delta: delta(at) }]),
  );
  await writeMirror((await reach({ dataDir: relay.dataDir })).folder, mirror);

  const page = await openPage(`${relay.link}#record/runs`);
  const titles = () => page.locator(".run h3").allTextContents();
  const ten = (from) => Array.from({ length: 10 }, (_, at) => `Run ${from - at}.`);
  await expect.poll(titles).toEqual(ten(5000));
  await button(page, "Older").press("Enter");
  await expect.poll(titles).toEqual(ten(4990));
  expect(await hasFocus(button(page, "Older"))).toBe(true);
  await page.getByRole("spinbutton").fill("9999");
  await page.keyboard.press("Enter");
  await expect.poll(titles).toEqual(ten(10));
  await lookAt(page, "runs-many");
  await page.goto(`${relay.url}/#memories/merchant`);
  await page.getByText("200 of 5,000 are shown").waitFor();
  await lookAt(page, "memories-many");
});

test("a deleted note and a replaced text are restored from Recently deleted", async () => {
  const relay = await talkingRelay(host.url);
  const write = async (old, text) =>
    writeNote(await recall(placeOf(relay)), { npc: "DARV", old, text }, placeOf(relay));
  await write({ id: await write(undefined, MARKUP), text: MARKUP }, null);
  await write({ id: await write(undefined, "Before"), text: "Before" }, "After");

  const page = await openPage(`${relay.link}#memories/deleted`);
  await button(page, "Restore: Before").waitFor();
  await lookAt(page, "memories-deleted");
  expect(await injected(page)).toBe(0);
  await enterOn(page, button(page, `Restore: ${MARKUP}`));
  await button(page, `Restore: ${MARKUP}`).waitFor({ state: "detached" });
  await button(page, "Restore: Before").click();
  await button(page, "Restore: After").waitFor();
  expect(await storedNotes(relay)).toEqual(["Before", MARKUP]);
});

test("a line is removed, and Darv made to forget, by keyboard; each says what it does, and is undone", async () => {
  const relay = await talkingRelay(host.url);
  await playRun(relay, { deltas: [3, 3] });
  const page = await openPage(`${relay.link}#memories/darv`);
  const said = () => page.locator(".speech").count();
  await enterOn(page, button(page, "Remove: May I hold it?"));
  await expect.poll(() => hasFocus(button(page, "Keep it"))).toBe(true);
  await lookAt(page, "memories-removing");
  await button(page, "Remove it").press("Enter");
  await expect.poll(said).toBe(3);
  expect(await notesOn(page)).toEqual(["The Ironclad visited and said: “What is that kettle?”"]);

  await enterOn(page, button(page, "Make Darv forget you…"));
  await page.getByText(/Darv will meet you as a stranger.*Affection goes back to 0/).waitFor();
  await expect.poll(() => hasFocus(button(page, "Keep it all"))).toBe(true);
  await lookAt(page, "memories-forgetting");
  await button(page, "Forget me").press("Enter");
  await page.getByText("Nothing has been said yet.").waitFor();
  expect(await storedNotes(relay)).toEqual([]);

  await page.getByRole("status").getByRole("link", { name: "Recently deleted" }).click();
  for (const what of ["All that Darv knew of you", "Your line “May I hold it?”, and its reply"]) {
    await button(page, `Restore: ${what}`).click();
    await button(page, `Restore: ${what}`).waitFor({ state: "detached" });
  }
  await page.getByRole("link", { name: "Characters" }).click();
  await page.goto(`${relay.link}#memories/darv`);
  await expect.poll(said).toBe(5);
});
