import { expect, onTestFinished } from "vitest";
import { recall } from "../../relay/memory/account.ts";
import { chooseServer } from "../../relay/memory/servers.ts";
import { noteSpireTalkUse } from "../../relay/memory/spiretalk/use.ts";
import { waitingFiles } from "../../relay/memory/sync/outbox.ts";
import { sharedHost } from "../support/host.ts";
import { machine } from "../support/machine.ts";
import { spoken, startModel } from "../support/model.ts";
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
import { startWorker } from "../support/worker.ts";

const host = sharedHost();

const box = (page) => page.getByLabel("Say something");
const bubbles = (page) => page.locator(".bubble").allTextContents();
const darv = async (relay) => (await recall({ dataDir: relay.dataDir })).characters.DARV;

async function greeted(relay) {
  const page = await openPage(`${relay.link}#talk/darv`);
  await button(page, "Talk to Darv").click();
  await page.getByText("3 lines left").waitFor();
  return page;
}

async function say(page, line) {
  await box(page).fill(line);
  await box(page).press("Enter");
}

test("a whole visit by keyboard alone, with a deal, and nothing is called or counted before it is asked for", async () => {
  const model = await startModel(
    spoken("Hullo! Mind the anvil, it bites.\nI have a bargain for you, if I can find where I put it.", 0, [
      "What is all this?",
      "Can I help you look?",
      "I am in a hurry.",
    ]),
    "Splendid! I shall write it on a saucer.",
    spoken("Treasures, every one. That kettle was a bishop's.", 3),
    spoken("Junk? Junk! Put that down.", -2),
    spoken("Off you go, then.", 0),
  );
  const relay = await talkingRelay(host.url, model);
  for (const push of [mapPush(1), mapPush(2), ancientPush("DARV")]) await relay.send(push);
  const page = await openPage(`${relay.link}#talk`);
  await button(page, "Talk to Darv").waitFor();
  expect(await page.locator(".cast a").first().textContent()).toBe("Darv in this room");
  await lookAt(page, "talk-empty");
  expect([model.requests.length, (await darv(relay)).talks]).toEqual([0, 0]);

  async function press(name) {
    await enterOn(page, button(page, name));
  }
  await press("Talk to Darv");
  await page.getByText("A deal: reach the next act").waitFor();
  await page.getByText("+2 affection, now 2 (stranger)").waitFor();
  await page.getByText("Keepsake: level I").waitFor();
  expect(await hasFocus(page.getByRole("log"))).toBe(true);
  await lookAt(page, "talk-offer");

  await press("Accept");
  await page.getByText("Deal accepted: reach the next act").waitFor();
  await page.getByText("3 lines left").waitFor();
  await press("What is all this?");
  await page.getByText("+3 affection, now 5 (stranger)").waitFor();
  await tabTo(page, box(page));
  await page.keyboard.type("It looks like junk.");
  await page.keyboard.press("Enter");
  await page.getByText("−2 affection, now 3 (stranger)").waitFor();
  await expect.poll(() => box(page).inputValue()).toBe("");
  await lookAt(page, "talk-full");
  await page.keyboard.type("Goodbye.");
  await page.keyboard.press("Enter");
  await page.getByText("You have said all you can to Darv in this room.").waitFor();
  expect(await hasFocus(page.getByRole("log"))).toBe(true);
  expect(await button(page, "Begin a new visit").count()).toBe(0);
  expect(await darv(relay)).toMatchObject({ talks: 1, affection: 3 });

  await relay.send(combat({ hand: "STRIKE:1" }));
  await press("Begin a new visit");
  await page.getByText("3 lines left").waitFor();
  expect(await bubbles(page)).toEqual(["Off you go, then."]);
});

/** The second click of a double click, which a slow hand lands after the page has changed. */
async function secondClick(page, target) {
  await target.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("the second click of a double click accepts no deal, cancels no line and says no other", async () => {
  const stall = stalling();
  const relay = await talkingRelay(host.url, await startModel(spoken("Hullo."), "So be it.", stall, spoken("Bye.")));
  for (const push of [mapPush(1), mapPush(2), ancientPush("DARV")]) await relay.send(push);
  const page = await greeted(relay);
  await secondClick(page, button(page, "Accept"));
  await button(page, "Decline").click();
  await page.getByText("Deal declined").waitFor();
  await secondClick(page, button(page, "Why is that?"));
  await button(page, "Go on.").click();
  await expect.poll(() => stall.response).toBeDefined();
  await secondClick(page, button(page, "Cancel"));
  stall.answer(spoken("Where was I?"));
  await page.getByText("2 lines left").waitFor();
  await secondClick(page, button(page, "Go on."));
  await button(page, "Farewell.").click();
  await expect
    .poll(() => bubbles(page))
    .toEqual(["Hullo.", "So be it.", "Go on.", "Where was I?", "Farewell.", "Bye."]);
});

test("a number is said as it stands, whether typed or suggested", async () => {
  const model = await startModel(
    spoken("How many?", 0, ["None.", "3", "Lots."]),
    spoken("Only?", 0, ["No.", "3", "Yes."]),
  );
  const page = await greeted(await talkingRelay(host.url, model));
  await say(page, "1");
  await page.getByText("2 lines left").waitFor();
  await button(page, "3").click();
  await page.getByText("1 line left").waitFor();
  expect((await bubbles(page)).slice(0, 4)).toEqual(["How many?", "1", "Only?", "3"]);
});

test("a visit that was begun elsewhere promises only the lines that it has left", async () => {
  const relay = await talkingRelay(host.url);
  for (const push of [mapPush(1), mapPush(2), ancientPush("DARV")]) await relay.send(push);
  const page = await openPage(`${relay.link}#talk/darv`);
  await page.getByText("then you have 3 lines").waitFor();
  await machine(host.url, relay.dataDir).run(["talk", "darv"], { input: "1\n2\n" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.getByText("You have spoken in this room already, and have 1 line to go.").waitFor();
  await button(page, "Talk to Darv").click();
  await page.getByText("1 line left").waitFor();
});

test("markup, long words and Chinese stay text, and fit", async () => {
  const chinese = "这把勺子可是位国王的，不对，等等，是一锅汤的。帮我拿着，别拿那头！";
  const choices = ["<script async>alert(3)</script x>", "<img src=x onerror=alert(4)>", "那是什么东西？"];
  const model = await startModel(
    spoken(`${MARKUP}\n${LONG_WORD}\n${chinese}`, 0, choices),
    spoken("<b>Hm.</b><script></script>", 0, choices),
  );
  const page = await greeted(await talkingRelay(host.url, model));
  expect(await page.locator(".choices button").allTextContents()).toEqual(choices);
  await say(page, MARKUP + LONG_WORD);
  await expect.poll(() => bubbles(page)).toEqual([MARKUP, LONG_WORD, chinese, MARKUP + LONG_WORD, "Hm."]);
  expect(await injected(page)).toBe(0);
  await lookAt(page, "talk-odd");
});

test("an input method's Enter and a line of 401 characters send nothing, and 400 go once", async () => {
  const model = await startModel(spoken("Hullo."), spoken("My word."));
  const page = await greeted(await talkingRelay(host.url, model));
  await box(page).fill("nihao");
  await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await say(page, "𠮷".repeat(401));
  await page.getByText("401 of 400 characters: cut 1").waitFor();
  await say(page, "𠮷".repeat(400));
  await page.keyboard.press("Enter");
  await expect.poll(() => bubbles(page)).toEqual(["Hullo.", "𠮷".repeat(400), "My word."]);
  expect(model.requests).toHaveLength(2);
});

test.each(["the player's", "the operator's"])(
  "with %s model, Cancel and a failure keep the line and the draft",
  async (whose) => {
    const stall = stalling();
    const model = await startModel(spoken("Hullo."), stall, [401, { error: MARKUP }], spoken("At last.", 1));
    const worker = whose === "the operator's" && (await startWorker());
    if (worker) onTestFinished(worker.stop);
    if (worker) await worker.stage({ MODEL: JSON.stringify({ url: model.url, name: "parrot" }) });
    const relay = await (worker ? talkingRelay(worker.url) : talkingRelay(host.url, model));
    const page = await greeted(relay);
    await say(page, "Are you there?");
    await page.getByText("Darv is thinking").waitFor();
    await expect.poll(() => stall.response).toBeDefined();
    await lookAt(page, "talk-waiting");
    await button(page, "Cancel").click();
    await page.getByText("Cancelled. No line was spent.").waitFor();
    // Local workerd does not tell a Worker that its client has hung up, so that model answers after all.
    if (worker) {
      stall.answer(spoken("Too late."));
      const ended = async () => (await worker.costs()).map(({ route, status }) => `${route} ${status}`);
      await expect.poll(ended).toContain("POST /api/v1/turns/spoken 409");
    } else await expect.poll(() => stall.isClosed).toBe(true);

    await box(page).press("Enter");
    await page.getByRole("alert").getByText("No line was spent").waitFor();
    await page.reload();
    await page.getByText("3 lines left").waitFor();
    expect([await box(page).inputValue(), await injected(page)]).toEqual(["Are you there?", 0]);
    await box(page).press("Enter");
    await page.getByText("2 lines left").waitFor();
    expect(await bubbles(page)).toEqual(["Hullo.", "Are you there?", "At last."]);
    // The visit is left unfinished, and has its note.
    expect((await darv(relay)).notes).toMatchObject([{ text: "The climber visited and said: “Are you there?”" }]);
  },
);

test("a visit and its awaited answer outlast a reload and a change of tab, and show on a second page", async () => {
  const stall = stalling();
  const relay = await talkingRelay(host.url, await startModel(spoken("Hullo."), stall, spoken("Quite so.")));
  const page = await greeted(relay);
  await say(page, "Take your time.");
  await expect.poll(() => stall.response).toBeDefined();
  await page.reload();
  await page.getByRole("link", { name: "Fight" }).click();
  await page.getByRole("link", { name: "Talk", exact: true }).click();
  const second = await openPage(`${relay.link}#talk/DARV`);
  for (const each of [page, second]) await each.getByText("Darv is thinking").waitFor();

  const calls = [];
  page.on("request", (request) => calls.push(request.url().split("/").at(-1)));
  stall.answer(spoken("Found it!"));
  await button(second, "Go on.").click();
  const all = ["Hullo.", "Take your time.", "Found it!", "Go on.", "Quite so."];
  for (const each of [page, second]) await expect.poll(() => bubbles(each)).toEqual(all);
  expect([await box(page).inputValue(), (await darv(relay)).talks]).toEqual(["", 1]);
  // The visit came over the socket. These two follow each answer.
  expect(calls.filter((name) => name !== "standing" && name !== "affections")).toEqual([]);
});

test("scripted lines say so, and a model, a cap and a server hold from the next line", async () => {
  const relay = await talkingRelay(host.url);
  for (const push of [mapPush(1), mapPush(2), ancientPush("DARV")]) await relay.send(push);
  const page = await greeted(relay);
  expect(await page.getByRole("link", { name: "Choose a model" }).getAttribute("href")).toBe("#settings");
  await page.locator(".choices button").first().click();
  await page.getByText("2 lines left").waitFor();
  await lookAt(page, "talk-scripted");

  const model = await startModel(spoken("A voice of my own!"), spoken("Who are you?"), spoken("Fancy that."));
  await chooseModel(relay.dataDir, model, 1);
  await say(page, "Hello.");
  await page.getByText("A voice of my own!").waitFor();
  await page.getByText("Today's cap of 1 model call is reached").waitFor();
  expect(await page.getByText("scripted lines").count()).toBe(0);

  await say(page, "I have moved.");
  await expect.poll(async () => (await relay.services.conversations()).scene("DARV").setback).toBeDefined();
  await page.getByText("Darv is thinking").waitFor({ state: "detached" });

  const worker = await startWorker();
  onTestFinished(worker.stop);
  await chooseModel(relay.dataDir, model);
  await chooseServer(relay.dataDir, worker.url);
  await page.getByText("is reached").waitFor({ state: "detached" });
  await box(page).press("Enter");
  await expect.poll(() => bubbles(page)).toEqual(["Who are you?", "I have moved.", "Fancy that."]);
  expect(await darv(relay)).toMatchObject({ talks: 1, notes: [{ text: expect.stringContaining("I have moved.") }] });
});

test.each([
  ["nowhere", { server: undefined }, "nowhere to keep their memories", "#setup"],
  ["away", {}, "Your memories cannot be reached", "#setup"],
  ["spiretalk", undefined, /The SpireTalk mod is in use.*again at \d\d:\d\d\./],
])("when nobody can talk (%s), the page says why", async (name, options, words, link) => {
  const relay = await testRelay(options ?? { server: host.url });
  if (!options) await noteSpireTalkUse(relay.dataDir);
  const page = await openPage(`${relay.link}#talk/merchant`);
  await page.getByText(words).waitFor();
  expect(await page.locator(".visit a").evaluateAll((links) => links.map(({ hash }) => hash))).toEqual(
    link ? [link] : [],
  );
  expect(await page.locator(".visit button").count()).toBe(0);
  await lookAt(page, `talk-${name}`);
});

test("a visit goes on when the network fails, and is sent by itself when that returns", async () => {
  const network = await networkTo(host.url);
  const relay = await talkingRelay(network.url, await startModel(spoken("Hm.", 1)));
  const page = await greeted(relay);
  network.isDown = true;
  await say(page, "From the train");
  await page.getByText("2 lines left").waitFor();
  await page.reload();
  await page.getByText("characters go by what was last synced").waitFor();
  await say(page, "Still in the tunnel");
  await page.getByText("1 line left").waitFor();
  await lookAt(page, "talk-offline");
  await page.close();

  network.isDown = false;
  await expect.poll(() => waitingFiles(relay.dataDir, network.url), { timeout: 50_000 }).toEqual([]);
  expect(await darv(relay)).toMatchObject({
    talks: 1,
    affection: 4,
    notes: [{ text: expect.stringMatching(/train.*tunnel/) }],
  });
});

test("a model's refusal is not shown as speech, and the line stays in the box", async () => {
  const model = await startModel(spoken("Hullo."), "I'm sorry, but I can't help with that.");
  const page = await greeted(await talkingRelay(host.url, model));
  await say(page, "Nice lamp");
  await page.getByRole("alert").getByText("The model declined to answer").waitFor();
  await page.getByText("3 lines left").waitFor();
  expect([await box(page).inputValue(), await bubbles(page), model.requests.length]).toEqual([
    "Nice lamp",
    ["Hullo."],
    3,
  ]);
});
