import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, vi } from "vitest";
import { reach, recall } from "../../relay/memory/account.ts";
import { tokenIn } from "../../relay/memory/identity.ts";
import { changeModel } from "../../relay/memory/model/setup.ts";
import { setConsent } from "../../relay/memory/spiretalk/profile/status.ts";
import { newFolder, sharedHost, spirelink } from "../support/host.ts";
import { spoken, startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";
import { hasFocus, lookAt, tabTo, test } from "../support/page.ts";
import { profileAt, slotIn, talk } from "../support/profile.ts";
import { MARKUP, openSettings } from "../support/settings.ts";
import { startWorker } from "../support/worker.ts";

const host = sharedHost();
const open = (section, options) => openSettings(section, { server: host.url, ...options });
async function cli({ relay }, ...args) {
  const { code, stdout, stderr } = await spirelink([...args, "--data-dir", relay.dataDir], {
    input: "Any lanterns?\n",
  });
  expect(code, stderr).toBe(0);
  return stdout;
}

async function joinWith({ page, field, press }, code, server) {
  if (!(await field("Code").isVisible())) await page.getByText("Join with a code").click();
  await field("Code").fill(code);
  if (server !== undefined) await field("Server address").fill(server);
  await press("Join");
}

test("language, temperament and memory are set by keyboard, and wait while the server is away", async ({
  onTestFinished,
}) => {
  const worker = await startWorker();
  onTestFinished(() => worker.stop().catch(() => {}));
  const { page, relay, sees, go, press } = await open("talking", { server: worker.url });
  await tabTo(page, page.getByLabel("Language"));
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Tab", "ArrowDown", "Tab", "Space"])
    await page.keyboard.press(key);
  await sees(/^Saved\.$/);
  expect((await recall(relay)).settings).toEqual({ language: "deu", temperament: "strict", crossRunMemory: false });
  await lookAt(page, "settings-talking");

  await worker.stop();
  await page.getByLabel("Lenient").check();
  await sees("Saved on this machine");
  await page.reload();
  expect(await page.getByLabel("Lenient").isChecked()).toBe(true);
  await go("sync");
  await sees("1 change, safe on this machine");
  await press("Sync now");
  await sees(`Not synced, and nothing is lost. No spirelink server answers at ${worker.url}`);
  await lookAt(page, "settings-sync-away");
  for (const section of ["cards", "cards/darv", "devices"]) {
    await go(section);
    await page.reload();
    await sees("Your memories cannot be reached");
    expect(await page.getByRole("link", { name: "See Set-up" }).getAttribute("href")).toBe("#setup");
  }
  await lookAt(page, "settings-devices-away");
});

test("before set-up, each section that needs memories points there", async () => {
  const view = await open("mcp", { server: undefined });
  const { page, relay, go, field, sees } = view;
  const { args } = JSON.parse(await field("MCP configuration").textContent()).mcpServers.spirelink;
  expect(args).toEqual(expect.arrayContaining(["mcp", relay.dataDir]));
  await lookAt(page, "settings-mcp");
  for (const section of ["talking", "cards", "sync", "spiretalk", "devices"]) {
    await go(section);
    await page.getByRole("heading", { name: section, level: 2 }).waitFor();
    expect(await page.getByRole("link", { name: "Choose one in Set-up" }).getAttribute("href")).toBe("#setup");
    await lookAt(page, `settings-${section}-empty`);
  }
  await joinWith(view, "7K2M-9QXD-4TPB");
  await sees("Give the server's address too");
});

test("two relays are paired, renamed and parted, and a recovery code lets one back in", async () => {
  const [desk, deck] = [await open("devices"), await open("devices", { server: undefined })];
  await cli(desk, "settings", "--language", "jpn");
  await desk.page.getByRole("button", { name: /^Rename/ }).click();
  await expect.poll(() => hasFocus(desk.field("Name"))).toBe(true);
  await desk.page.keyboard.type(" <b>Desk</b> \n");
  await desk.button("Rename <b>Desk</b>").waitFor();
  await desk.keepsFocus();
  await desk.press("Make one");
  const recovery = await desk.field("Your recovery code").textContent();
  await desk.press("Show a pairing code");
  const code = await desk.field("Pairing code").textContent();
  await desk.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await desk.press("Copy: Pairing code");
  await expect.poll(() => desk.page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  await lookAt(desk.page, "settings-devices-codes");

  await joinWith(deck, "7K2M", host.url);
  await deck.sees("A code is 12, 16 or 24");
  await joinWith(deck, ` ${code.toLowerCase().replaceAll("-", " ")} `, `  ${host.url}/ `);
  await deck.sees(`Joined. This machine's memories are now kept at ${host.url}.`);
  await deck.button("Revoke <b>Desk</b>").waitFor();
  await lookAt(deck.page, "settings-devices-joined");
  expect((await recall(deck.relay)).settings.language).toBe("jpn");
  await desk.sees("has joined");

  const revoke = desk.page.getByRole("button", { name: /^Revoke / });
  await revoke.click();
  await lookAt(desk.page, "settings-devices-question");
  await desk.button("Stop").click({ trial: true });
  await desk.page.keyboard.press("Escape");
  await desk.keepsFocus();
  await expect(recall(deck.relay)).resolves.toBeDefined();
  await desk.press(await revoke.getAttribute("aria-label"));
  await desk.answer("Revoke");
  await revoke.waitFor({ state: "detached" });
  await desk.keepsFocus();

  await deck.page.reload();
  await deck.sees("no longer knows this machine");
  await joinWith(deck, recovery, "");
  await deck.button("Revoke <b>Desk</b>").waitFor();
});

test("an invitation, pasted as its whole command, gives an account and a recovery code", async () => {
  const { stdout } = await spirelink(["invite", "--data-dir", host.dataDir]);
  const view = await open("devices", { server: undefined });
  await joinWith(view, stdout.split("\n")[1]);
  expect(await view.field("Your recovery code").textContent()).toMatch(/^(\w{4}-){5}\w{4}$/);
  await view.press("I have kept it");
  await view.sees("You have one.");
  await view.keepsFocus();
});

test("an export holds no secret, and is imported even when it is larger than a request", async () => {
  const [from, to] = [await open("sync"), await open("sync")];
  const model = await startModel(spoken(MARKUP, 1));
  await changeModel(from.relay.dataDir, { model: { provider: model.url, name: "parrot", key: "a-secret-key" } });
  await cli(from, "talk", "darv");
  await from.press("Sync now");
  await from.sees("Everything is in sync");
  await from.sees("1 talk and 0 runs");
  const [download] = await Promise.all([from.page.waitForEvent("download"), from.press("Export")]);
  expect(download.suggestedFilename()).toMatch(/^spirelink-[\d-]+\.json$/);
  const text = readFileSync(await download.path(), "utf8");
  const token = await tokenIn((await reach(from.relay)).folder);
  for (const secret of [token, "a-secret-key"]) expect(text + (await from.everything())).not.toContain(secret);
  await lookAt(from.page, "settings-sync");

  await to.upload("Import a file…", "half.json", text.slice(0, -20));
  await to.sees("half.json is not a whole spirelink export");
  const archive = JSON.parse(text);
  await to.upload("Import a file…", "new.json", JSON.stringify({ ...archive, version: 99 }));
  await to.sees("It is from a newer spirelink");

  const card = (at) => ({ id: "sts2-darv", entries: [{ content: `${at}${"茶".repeat(30_000)}` }], variables: [] });
  archive.records.cards = Array.from({ length: 14 }, (_, at) => ({ id: `card-${at}`, body: card(at) }));
  const large = `\uFEFF${JSON.stringify(archive, null, 1).replaceAll("\n", "\r\n")}`;
  expect(Buffer.byteLength(large)).toBeGreaterThan(1024 * 1024);
  for (const outcome of [/^Merged \d+ records/, "Nothing changed"]) {
    await to.upload("Import a file…", "large.json", large);
    await to.answer("Merge");
    await to.sees(outcome);
  }
  expect((await recall(to.relay)).characters.DARV).toEqual((await recall(from.relay)).characters.DARV);
});

test("a SpireTalk profile is shared only after consent, and the mod's cards come and go", async () => {
  const gameDir = newFolder();
  vi.stubEnv("SPIRELINK_GAME_DIR", gameDir);
  profileAt(slotIn(gameDir, 1)).play(talk(3, "DARV", MARKUP));
  profileAt(slotIn(gameDir, 2)).put('{"npcs": {');
  const { page, relay, press, answer, sees, field, button } = await open("spiretalk");
  expect(await field("Address for the mod").textContent()).toBe(`${relay.url}/v1`);
  const affection = async () => (await recall(relay)).characters.DARV?.affection ?? 0;

  await press("Sync Profile 1");
  await answer("Cancel");
  expect(await affection()).toBe(0);
  await press("Sync Profile 1");
  await answer("Sync it");
  await sees("Last synced");
  expect(await affection()).toBe(3);
  await press("Sync Profile 2");
  await answer("Sync it");
  await sees(/Could not read .*profile2/);

  await press("Install the cards");
  await sees("9 cards installed");
  expect(readFileSync(join(gameDir, "spiretalk", "cards", "zzz-spirelink-darv.json"), "utf8")).toContain(
    "You are Darv",
  );
  await lookAt(page, "settings-spiretalk");
  await press("Remove them");
  await sees("9 cards removed");
  await press("Stop syncing Profile 1");
  await button("Sync Profile 1").waitFor();
  expect(JSON.parse(await cli({ relay }, "spiretalk", "--json")).profiles.map(({ consent }) => consent)).toEqual([
    false,
    false,
  ]);
});

test("an import and a backup offer back what has been deleted since", async () => {
  const view = await open("sync");
  const notes = async () => (await recall(view.relay)).characters.DARV.notes;
  await cli(view, "note", "add", "darv", "I fear geese");
  await view.page.reload();
  const [download] = await Promise.all([view.page.waitForEvent("download"), view.press("Export")]);
  const text = readFileSync(await download.path(), "utf8");
  expect((await fetch(download.url())).status).toBe(401);

  const importFile = () => view.upload("Import a file…", "old.json", gzipSync(text)).then(() => view.answer("Merge"));
  async function mergeBackup() {
    await view.page.getByText("Automatic backups (1)").click();
    await view.page.getByRole("button", { name: "Merge the backup" }).click();
  }
  for (const merge of [importFile, mergeBackup]) {
    await cli(view, "note", "delete", (await notes())[0].id);
    await merge();
    await view.sees("Skipped 1 item");
    await lookAt(view.page, "settings-skipped");
    await view.press("Restore: I fear geese");
    await view.sees("Restored 1 item");
    expect(await notes()).toMatchObject([{ text: "I fear geese" }]);
  }
});

test("everything is in sync only when the profile is too", async () => {
  const view = await open("sync");
  const profile = profileAt(slotIn(newFolder()));
  await setConsent(view.relay.dataDir, profile.file, true);
  profile.put('{"npcs": {"DARV": {"affection": 1.5}}}');
  await view.press("Sync now");
  await view.button("Sync now").waitFor();
  await view.sees("profile is not in sync");
  expect(await view.page.getByText("Everything is in sync").count()).toBe(0);
  profile.put("{}");
  await view.press("Sync now");
  await view.sees("Everything is in sync");
});

test("a damaged database is repaired from the page, under the running relay", async () => {
  const view = await open("sync", { server: undefined, withHost: true });
  await cli(view, "note", "add", "darv", "I fear geese");
  await view.press("Sync now");
  await view.sees("Everything is in sync");
  writeFileSync(join(view.relay.dataDir, "host", "memories.sqlite"), "garbage".repeat(1000));
  await view.press("Sync now");
  await view.sees("“Repair”, under Sync in Settings, mends it");
  await view.press("Repair");
  await view.sees("Recovered your account");
  expect((await recall(view.relay)).characters.DARV.notes).toMatchObject([{ text: "I fear geese" }]);
});

test.each(["kind=marks", "kind=visits"])(
  "an export that fails at %s leaves no file and no stack trace",
  async (where) => {
    const network = await networkTo(host.url);
    const view = await open("sync", { server: network.url });
    await cli(view, "talk", "darv");
    network.meet = (path) => (path.includes(where) ? "drop" : "none");
    const printed = vi.spyOn(console, "error");
    onTestFinished(() => printed.mockRestore());
    const [download] = await Promise.all([view.page.waitForEvent("download"), view.press("Export")]);
    expect(await download.failure()).not.toBeNull();
    expect(view.relay.told("problem")).toEqual([expect.stringContaining("The export was not finished")]);
    expect(printed).not.toHaveBeenCalled();
  },
);
