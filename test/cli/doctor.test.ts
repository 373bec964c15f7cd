import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { announceRelay } from "../../relay/access/presence.ts";
import { redact } from "../../relay/doctor/redact.ts";
import { changePreferences } from "../../relay/driver/preferences.ts";
import { chooseServer } from "../../relay/memory/servers.ts";
import { noteAttempt, setConsent } from "../../relay/memory/spiretalk/profile/status.ts";
import { openOutbox } from "../../relay/memory/sync/outbox.ts";
import { mentorRelay, testMod } from "../arena/spire-mentor-relay.ts";
import { startMod } from "../arena/sts2mcp.ts";
import { newFolder, runEvent, sharedHost, spirelink } from "../support/host.ts";
import { listen, startModel } from "../support/model.ts";
import { STEAM_ID } from "../support/profile.ts";
import { testRelay } from "../support/relay.ts";

const host = sharedHost();
const NOBODY = "http://127.0.0.1:1";

/** `of(check)` gives that check's findings as lines of text. */
async function doctor(dataDir, args = [], env = {}) {
  const { code, stdout, stderr } = await spirelink(
    ["doctor", "--json", "--port", "0", "--host-port", "0", "--data-dir", dataDir, ...args.map(String)],
    // Spire Mentor's settings are looked for there.
    { env: { LOCALAPPDATA: newFolder(), ...env } },
  );
  expect(stderr).toBe("");
  const { ok, findings } = JSON.parse(stdout);
  expect(code).toBe(ok ? 0 : 1);
  for (const { state, fix } of findings) if (["warning", "broken"].includes(state)) expect(fix).toBeTruthy();
  const of = (name) =>
    findings
      .flatMap(({ check, state, text, fix = "" }) => (check === name ? `${state}: ${text} ${fix}` : []))
      .join("\n");
  return { ok, of, stdout };
}

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

test("on a new machine nothing is broken, and nothing is made", async () => {
  const dataDir = newFolder();
  const { ok, of } = await doctor(dataDir);
  expect(ok).toBe(true);
  for (const check of ["Relay", "Spire Mentor", "STS2MCP", "Communication Mod", "SpireTalk", "Memories", "Model"])
    expect(of(check)).toMatch(/^off: /);
  expect((await doctor(dataDir, ["--server", host.url])).of("Memories")).toMatch(/^off: .*no account there yet/);
  expect(existsSync(dataDir)).toBe(false);
});

test("an account is checked without a change, until it is shut out or its Worker is gone", async () => {
  const [dataDir, other] = [newFolder(), newFolder()];
  await chooseServer(dataDir, host.url);
  const { code } = JSON.parse((await spirelink(["pair", "--json", "--name", "old", "--data-dir", dataDir])).stdout);
  const before = contentsOf(dataDir);
  expect((await doctor(dataDir)).of("Memories")).toMatch(/^ok: .*knows this machine/);
  expect(contentsOf(dataDir)).toEqual(before);
  write(join(dataDir, "accounts", ".DS_Store"), "");
  expect((await doctor(dataDir)).ok).toBe(true);

  await spirelink(["pair", code, "--server", host.url, "--data-dir", other]);
  await spirelink(["account", "revoke", "old", "--data-dir", other]);
  expect((await doctor(dataDir)).of("Memories")).toMatch(/^broken: .*revoked.*spirelink pair CODE/);
  expect((await doctor(dataDir, ["--server", NOBODY])).of("Memories")).toMatch(/^broken: .*nothing is listening there/);
});

test("memories on this machine need nothing to be running, and a mod is called by its name", async () => {
  const dataDir = newFolder();
  await spirelink(["note", "add", "darv", "Geese", "--data-dir", dataDir]);
  await changePreferences(dataDir, { link: "spire-mentor" });
  const before = contentsOf(dataDir);
  const { ok, of } = await doctor(dataDir);
  expect([ok, of("Memories"), contentsOf(dataDir)]).toEqual([
    true,
    expect.stringMatching(/^ok: .*this machine/),
    before,
  ]);
  expect(of("STS2MCP")).toContain("you have chosen Spire Mentor");
});

test("a taken port is broken only for the player who has chosen the Communication Mod", async () => {
  const [dataDir, { port }] = [newFolder(), await listen((response) => response.writeHead(403).end())];
  const unchosen = await doctor(dataDir, ["--port", port]);
  expect([unchosen.ok, unchosen.of("Relay")]).toEqual([true, expect.stringMatching(/^warning: Port \d+ is taken/)]);
  const moved = await doctor((await testRelay({ port })).dataDir);
  expect(moved.of("Relay")).toMatch(/^warning: Running at .* has moved/);
  expect(moved.of("Communication Mod")).toMatch(/^off: It cannot reach/);
  await changePreferences(dataDir, { link: "communication-mod" });
  expect((await doctor(dataDir, ["--port", port])).of("Communication Mod")).toMatch(/^broken: /);
});

test("Spire Mentor is connected to only if it is chosen, and no relay runs", async () => {
  const [dataDir, mod, settings] = [newFolder(), await testMod(), newFolder()];
  write(join(settings, "SpireMentor", "SpireMentor.conf"), '{"auto_start": true}');
  const ask = async (...args) =>
    (await doctor(dataDir, ["--mentor-port", mod.port, ...args], { LOCALAPPDATA: settings })).of("Spire Mentor");
  expect(await ask()).toMatch(/^off: Installed, and not chosen/);
  await changePreferences(dataDir, { link: "spire-mentor" });
  expect(await ask("--port", new URL((await testRelay()).url).port)).toMatch(/^off: Not asked/);
  expect(mod.received).toEqual([]);
  expect(await ask()).toMatch(/^ok: .*\nwarning: .*"auto_start" to false/);

  const { relay } = await mentorRelay();
  const { of } = await doctor(relay.dataDir, ["--mentor-port", mod.port]);
  expect([of("Relay"), of("Spire Mentor")]).toEqual([`ok: Running at ${relay.url}. `, expect.stringMatching(/^ok: /)]);
  expect(mod.received).toEqual([{ action: "ping" }]);
});

test("STS2MCP is found, and a wrong token is broken", async () => {
  const mod = await startMod({ token: "right" });
  onTestFinished(mod.close);
  const ask = async (token) =>
    (await doctor(newFolder(), ["--sts2mcp-port", mod.port], { SPIRELINK_STS2MCP_TOKEN: token })).of("STS2MCP");
  expect(await ask("right")).toMatch(/^ok: /);
  expect(await ask("wrong")).toMatch(/^broken: .*SPIRELINK_STS2MCP_TOKEN/);
});

test("an STS2MCP from before 0.4.0 is broken, and the builds to install are named", async () => {
  const mod = await startMod({ version: "0.3.2" });
  onTestFinished(mod.close);
  const { of } = await doctor(newFolder(), ["--sts2mcp-port", mod.port]);
  expect(of("STS2MCP")).toMatch(/^broken: .*older than 0\.4\.0.*Zephreo.*cat12079801/s);
});

test("it ends though the relay, a mod and the Worker never answer", async () => {
  const [dataDir, silent, mod] = [newFolder(), await listen(() => {}), await testMod()];
  await announceRelay(dataDir, { port: silent.port, instance: "hung", pid: process.pid });
  await changePreferences(dataDir, { link: "spire-mentor" });
  const [hung, slowMod] = await Promise.all([
    doctor(dataDir, ["--server", silent.url, "--mentor-port", mod.port]),
    doctor(newFolder(), ["--sts2mcp-port", silent.port]),
  ]);
  expect(hung.of("Relay")).toMatch(/^broken: It does not answer/);
  expect(hung.of("Memories")).toMatch(/^broken: .*no answer/);
  expect([slowMod.ok, mod.received]).toEqual([true, []]);
});

test("the model is called only when asked, and its key is never shown", async () => {
  const key = "a-key-of-mine";
  const model = await startModel("ready", [401, { error: { message: `Bad key ${key}` } }]);
  const [dataDir, env] = [newFolder(), { ...model.env, SPIRELINK_MODEL_KEY: key }];
  expect([(await doctor(dataDir, [], env)).of("Model"), model.requests]).toEqual([expect.stringMatching(/^ok: /), []]);
  expect((await doctor(dataDir, ["--test-model"], env)).of("Model")).toMatch(/^ok: parrot .* answered/);
  const refused = await doctor(dataDir, ["--test-model"], env);
  expect(refused.of("Model")).toMatch(/^broken: /);
  expect(refused.stdout).not.toContain(key);
  expect((await doctor(dataDir, [], { SPIRELINK_MODEL: "parrot" })).of("Model")).toMatch(/^broken: .*_URL is not set/);
});

test("each damaged file is named, and none is quoted", async () => {
  const dataDir = newFolder();
  const files = ["preferences.json", "server.json", "model/settings.json", "host/host.json", "deployments/mine.json"];
  for (const file of [...files, "accounts/https%3A%2F%2Fspirelink.wren.example/identity.json"])
    write(join(dataDir, file), '{"key": hush');
  const { ok, of, stdout } = await doctor(dataDir);
  expect([ok, of("Data folder").split("\n").length]).toEqual([false, 6]);
  for (const file of files) expect(of("Data folder")).toContain(`${join(file)} is damaged`);
  expect(stdout).not.toMatch(/hush|wren/);
  expect((await doctor(join(dataDir, "server.json", "data"))).of("Data folder")).toMatch(/^broken: .*is a file/);
});

test("an outbox is stuck only if a relay has been failing to send it", async () => {
  const dataDir = newFolder();
  await chooseServer(dataDir, NOBODY);
  const file = await openOutbox(dataDir)(NOBODY, { event: runEvent({ runId: crypto.randomUUID() }) }, 1000);
  write(`${file}.damaged`, "");
  write(`${file}.refused`, "");
  expect((await doctor(dataDir)).of("Outbox")).toMatch(/^warning: 1 change .*spirelink sync.*\nwarning: 1 damaged/);
  await testRelay({ dataDir });
  expect((await doctor(dataDir)).of("Outbox")).toMatch(/^broken: 1 change/);
  expect(readFileSync(file, "utf8")).toContain("room_entered");
});

test("the report names neither the player nor their Steam account", async () => {
  const home = join(newFolder(), "Wren Oakes");
  const [dataDir, gameDir] = [join(home, "data"), join(home, "game")];
  const file = join(gameDir, "steam", STEAM_ID, "modded", "profile1", "spiretalk.json");
  write(file, "{}");
  await setConsent(dataDir, file, true);
  await noteAttempt(dataDir, file, { problem: `Could not read ${file}` });
  const { of, stdout } = await doctor(dataDir, [], { HOME: home, USERPROFILE: home, SPIRELINK_GAME_DIR: gameDir });
  expect(of("SpireTalk")).toMatch(/^ok: .*1 profile here and 0 in sync.*\nwarning: Profile 1 failed/);
  expect(of("Data folder")).toBe(`ok: ${join("~", "data")} `);
  expect(stdout).not.toMatch(new RegExp(`Wren|${STEAM_ID}`));
});

test.each([
  ["C:\\Users\\Zoë (2)", "c:\\users\\zoë (2)\\AppData\\x.conf.", "~\\AppData\\x.conf."],
  ["/home/wren", "/run/media/wren/card and /home/wrench/a", "/run/media/***/card and /home/***/a"],
  ["/", "D:\\Users\\Wren Oakes\\data", "D:\\Users\\***\\data"],
  ["/", `steam/${STEAM_ID}/modded`, "steam/***/modded"],
  ["/", "at https://spirelink.wren.workers.dev. Or http://127.0.0.1:1.", "at https://***. Or http://127.0.0.1:1."],
  ["/", "Incorrect key sk-proj-ab****yz for 7K2M-9QXD-4TPB", "Incorrect key *** for ***"],
  ["/", "deepseek-r1-distill-llama-70b", "deepseek-r1-distill-llama-70b"],
])("with the home %s, %s is redacted", (home, text, shown) => {
  expect(redact(text, home)).toBe(shown);
});
