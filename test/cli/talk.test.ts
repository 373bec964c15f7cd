import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { announceRelay } from "../../relay/access/presence.ts";
import { holdVisit } from "../../relay/cli/talk.ts";
import { transcriber } from "../../relay/cli/transcript.ts";
import { usageToday } from "../../relay/memory/model/usage.ts";
import { openOutbox } from "../../relay/memory/sync/outbox.ts";
import { newFolder, runEvent, sharedHost, spirelink } from "../support/host.ts";
import { listen, spoken, startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";
import { combat, status } from "../support/pushes.ts";

const host = sharedHost();
const repliesIn = (stdout) => stdout.split("\n").slice(0, -1).map(JSON.parse);

function newPlayer() {
  const dataDir = newFolder();
  const run = (args, options) => spirelink([...args, "--server", host.url, "--data-dir", dataDir], options);
  return {
    dataDir,
    run,
    async talk(input, env) {
      const result = await run(["talk", " dArV", "--json"], { input, env });
      return { ...result, replies: repliesIn(result.stdout) };
    },
    memory: async () => JSON.parse((await run(["memory", "--json"])).stdout).characters,
  };
}

test("a visit with a model: three lines, picked or typed, whatever the line ends", async () => {
  const player = newPlayer();
  const model = await startModel(spoken("Hullo!\nSit.", 3));
  const { code, stderr, replies } = await player.talk("\uFEFF2\r\n\r\n  Nice lamp \r\nBye\r\nUnheard\r\n", model.env);
  expect([code, stderr]).toEqual([0, ""]);
  const same = { text: "Hullo!\nSit.", choices: ["Go on.", "Why is that?", "Farewell."], reward: null };
  expect(replies).toEqual([
    { ...same, affection: 2, affectionDelta: 0, linesLeft: 3 },
    { ...same, affection: 5, affectionDelta: 3, linesLeft: 2 },
    { ...same, affection: 8, affectionDelta: 3, linesLeft: 1 },
    { ...same, affection: 10, affectionDelta: 2, linesLeft: 0 },
  ]);
  expect(model.requests.slice(1).map(({ body }) => body.messages.at(-2).content)).toEqual([
    "Why is that?",
    "Nice lamp",
    "Bye",
  ]);
  const memory = await player.memory();
  expect(Object.keys(memory)).toHaveLength(9);
  const note = { id: expect.any(String), text: "The climber visited and said: “Why is that?” “Nice lamp” “Bye”" };
  expect(memory.DARV).toEqual({ affection: 10, tier: "stranger", talks: 1, notes: [note] });
});

test("a scripted visit takes a number, an answer's text or anything else, and ends with stdin still open", async () => {
  const player = newPlayer();
  const visit = player.run(["talk", "tanx", "--json"]);
  await vi.waitFor(() => expect(repliesIn(visit.output.stdout)).toHaveLength(1), { timeout: 30_000 });
  const [{ choices }] = repliesIn(visit.output.stdout);
  visit.child.stdin.write(
    ` ${choices[0].toUpperCase().replace(" ", "  ")}\n3\nI once wrestled a very large \u001b[31mgoose indeed\n`,
  );
  const { code, stdout } = await visit;
  const [, byText, byNumber, typed] = repliesIn(stdout).map((reply) => reply.affectionDelta);
  expect([code, typed, byText * byNumber === 0]).toEqual([0, 0, false]);

  // The script did not understand that line, so it is remembered but never quoted back.
  expect((await player.run(["memory"])).stdout).toContain("“I once wrestled a very large [31mgoose indeed”");
  expect((await player.run(["talk", "tanx"], { input: "" })).stdout).not.toContain("I once wrestled");
});

test("a failed call names its cause, costs no line and keeps what was said before", async () => {
  const player = newPlayer();
  const key = "sk-Zq81vWm4Tn07xKpL";
  const model = await startModel(spoken("Hi."), spoken("Ha.", 1), [401, { error: { message: `Bad key ${key}` } }]);
  const { code, stderr, replies } = await player.talk("Heard\nLost\nNever sent\n", {
    ...model.env,
    SPIRELINK_MODEL_KEY: key,
  });
  expect([code, replies.length, model.requests.length]).toEqual([1, 2, 3]);
  expect(stderr).toMatch(/^spirelink: The provider refused your key.*No line was spent.\n$/);
  expect(stderr).not.toContain(key);
  expect((await player.memory()).DARV).toMatchObject({
    affection: 3,
    notes: [{ text: expect.stringMatching(/: “Heard”$/) }],
  });
});

test("an answer to no offer is not speech", async () => {
  const player = newPlayer();
  const { code, stderr, replies } = await player.talk("/accept\n /DECLINE \n");
  expect([code, replies.length, stderr.match(/no open offer/g).length]).toEqual([0, 1, 2]);
  expect((await player.memory()).DARV.notes).toEqual([]);
});

test("the day's cap on affection is mentioned once in a visit", () => {
  const transcribe = transcriber("DARV");
  const reply = { text: "Hm.", choices: [], affection: 10, linesLeft: 1 };
  const shown = [true, undefined, true].map((capped) => transcribe({ reply, tier: "stranger", capped }));
  expect(shown.map((text) => text.includes("today"))).toEqual([true, false, false]);
});

test("a line that is too long is refused and costs nothing", async () => {
  const { code, stderr, replies } = await newPlayer().talk(`${"x".repeat(401)}\n1\n`);
  expect([code, replies.map((reply) => reply.linesLeft)]).toEqual([1, [3, 2]]);
  expect(stderr).toContain("at most 400 characters");
});

test("a visit killed between a turn's halves has its note, without the unanswered line", async () => {
  const player = newPlayer();
  const model = await startModel("Hi.", "Ha.", () => visit.child.kill("SIGKILL"));
  const visit = player.run(["talk", "darv"], { input: "Heard\nLost\n", env: model.env });
  await visit;
  expect((await player.memory()).DARV.notes).toMatchObject([{ text: expect.stringMatching(/: “Heard”$/) }]);
});

test("the outbox is sent first, so the character knows the run with no relay", async () => {
  const [player, model] = [newPlayer(), await startModel("Hi.")];
  await openOutbox(player.dataDir)(host.url, { event: runEvent({ runId: randomUUID(), character: "SILENT" }) });
  await player.talk("", model.env);
  expect(model.requests[0].body.messages.at(-1).content).toMatch(/last seen.*\ncharacter: The Silent/s);
});

test("in the character's room, talking again resumes: no second bonus and no fresh lines", async () => {
  const [player, model] = [newPlayer(), await startModel(spoken("Hm.", 1))];
  const run = { runId: randomUUID(), room: { key: "2:0", kind: "ancient", npc: "DARV" } };
  const relay = await listen((response) => response.end(JSON.stringify({ instance: "relay", run })));
  await announceRelay(player.dataDir, { port: relay.port, instance: "relay", pid: process.pid });
  const talk = async (input) =>
    (await player.talk(input, model.env)).replies.map((reply) => `${reply.affection}/${reply.linesLeft}`);

  expect(await talk("one\n")).toEqual(["2/3", "3/2"]);
  expect(await talk("two\nthree\nfour\n")).toEqual(["3/2", "4/1", "5/0"]);
  expect(await talk("five\n")).toEqual(["5/0"]);
  expect(model.requests).toHaveLength(4);
  run.room.key = "3:0";
  expect(await talk("")).toEqual(["7/3"]);
  expect(JSON.stringify(model.requests.at(-1).body)).toContain(
    "(this run) The climber visited and said: “one” “two” “three”",
  );
});

test("two first talks at once end with one account", async () => {
  const player = newPlayer();
  await Promise.all([player.talk(""), player.talk("")]);
  expect((await player.memory()).DARV).toMatchObject({ affection: 4, talks: 2 });
});

test("a run through the relay: who is waiting, the fight brought up, a deal kept, and the epilogue", async () => {
  const [player, model] = [newPlayer(), await startModel(spoken("Hm."), "Done!", spoken("Ha."), "So it went.")];
  const relay = player.run(["start", "--port", "0"]);
  onTestFinished(() => relay.child.kill() && relay);
  const shows = (text) => vi.waitFor(() => expect(relay.output.stdout).toContain(text), { timeout: 30_000 });
  await shows("Ctrl-C");
  async function push(...bodies) {
    const url = `${relay.output.stdout.match(/http:[\d/.:]+/)[0]}/update_state`;
    for (const body of bodies) await fetch(url, { method: "POST", body: JSON.stringify(body) });
  }
  const map = (Act, AllRooms) => ({ Trigger: "MapGenerated", Act, AllRooms });
  const against = (hp, turn) => combat({ hp, turn, enemies: [{ id: "BYRDONIS" }] });
  const darv = { Trigger: "Event", EventId: "DARV", Status: status(0) };
  await push(map(1, [1]), against(20, 1), against(3, 2), { Trigger: "Loot" }, map(2), darv);
  await shows("Darv is waiting");
  await vi.waitFor(async () => expect((await player.memory()).DARV.keepsake).toBeDefined(), { timeout: 30_000 });
  expect(model.requests).toEqual([]);

  const { replies } = await player.talk("/accept not\n /Accept\n/accept\nThanks\n", model.env);
  expect(replies.map(({ text, deal, linesLeft }) => `${text} ${deal.status} ${linesLeft}`)).toEqual([
    "Hm. offered 3",
    "Done! pending 3",
    "Ha. pending 2",
  ]);
  expect(replies[0].deal).toMatchObject({ gold: 0, prize: expect.not.stringContaining("gold") });
  expect(JSON.stringify(model.requests[0].body)).toContain("beat the elite Byrdonis, down to 3 HP");

  await push(map(3), map(1, [2]));
  const ended = /Darv, to reach the next act: kept\n.*spirelink epilogue 2/;
  await vi.waitFor(async () => expect((await player.run(["runs"])).stdout).toMatch(ended), { timeout: 30_000 });
  await shows("You kept your deal with Darv, to reach the next act: +6 affection");
  expect((await player.run(["epilogue"])).stderr).toContain("needs a model");
  expect((await player.run(["epilogue"], { env: model.env })).stdout).toContain("Darv: So it went.");
  expect((await player.run(["epilogue", "2"])).stdout).toContain("Darv: So it went.");
  const { env } = await startModel("null", "Or so they say.");
  expect((await player.run(["epilogue", "--retell"], { env })).stdout).toContain("Darv: Or so they say.");
  expect((await player.run(["runs"])).stdout).toContain("epilogue: Or so they say.");
});

test("notes and settings reach the prompt, and a mistake is named", async () => {
  const [player, model] = [newPlayer(), await startModel("Hm.")];
  const [id] = (await player.run(["note", "add", "Darv", "I", "fear", "geese"])).stdout.match(/\w{8}(?=\.)/);
  await player.run(["note", "edit", id.toUpperCase(), "I fear swans"]);
  await player.run(["settings", "--language", " German", "--temperament", "STRICT", "--cross-run-memory", "off"]);
  const [greeting] = (await player.talk("", model.env)).replies;
  expect([greeting.affection, greeting.choices[0]]).toEqual([1, "Was wartet da oben?"]);
  expect(JSON.stringify(model.requests[0].body)).toMatch(/Answer in German.*I fear swans/);
  await player.run(["note", "delete", id]);
  expect((await player.run(["note", "delete", id])).stderr).toContain("No note has the id");
  expect((await player.run(["settings", "--language", "elvish"])).stderr).toContain("kor for Korean");
});

test("a saved model: its key stays with its origin, its quirks are remembered, and its calls are counted and capped", async () => {
  const usage = { prompt_tokens: 70, completion_tokens: 9 };
  const reply = [200, { choices: [{ message: { content: "Hm." } }], usage }];
  const [player, model, other] = [
    newPlayer(),
    await startModel([400, { error: "no temperature" }], reply),
    await startModel("Hm."),
  ];
  const choose = (args, input) => spirelink(["model", ...args, "--data-dir", player.dataDir], { input });
  const chosen = await choose([`${model.url}/`, "parrot", "--key", "--cap", "3"], " sk-Zq81vWm4Tn07xKpL\r\n");
  expect([chosen.code, /Zq81/.test(chosen.stdout + chosen.stderr)]).toEqual([0, false]);
  await player.talk("");
  await player.talk("", other.env);
  const { code, stderr, replies } = await player.talk("Too many\n");
  expect([code, replies.length, stderr]).toEqual([1, 1, expect.stringMatching(/daily cap of 3.*No line was spent/)]);
  expect(model.requests.map(({ body }) => body.temperature)).toEqual([0.9, undefined, undefined]);
  expect([model, other].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    "Bearer sk-Zq81vWm4Tn07xKpL",
    undefined,
  ]);
  expect((await choose(["off"])).stdout).toMatch(/scripted lines.*3 model calls.*140 tokens in and 18 out/s);
});

test("a model that errs and talks nonsense costs no line", async () => {
  const [player, model] = [newPlayer(), await startModel("Hi.", [503, {}], "<think>[affection_delta: 3]")];
  const { code, stderr, replies } = await player.talk("Lost\n", model.env);
  expect([code, replies.length, model.requests.length, stderr]).toEqual([
    1,
    1,
    5,
    expect.stringMatching(/on reasoning.*another model. No line was spent/),
  ]);
  expect((await player.memory()).DARV).toMatchObject({ affection: 2, notes: [] });
});

test("a refusal is asked for again within the same call, and Enter then says the unanswered line", async () => {
  const refusal = [
    200,
    { choices: [{ message: { content: "I cannot fulfill this request." } }], usage: { prompt_tokens: 10 } },
  ];
  const [{ dataDir }, model] = [newPlayer(), await startModel("Hi.", refusal, refusal, "Ha.")];
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  await holdVisit("darv", { dataDir, server: host.url, atTerminal: true, lines: ["Nice lamp", "", ""] });
  expect(model.requests.slice(1).map(({ body }) => body.messages.at(-2).content)).toEqual(Array(3).fill("Nice lamp"));
  expect(await usageToday(dataDir)).toMatchObject({ calls: 3, input: 20 });
});

test("a finish whose answer is lost is sent again, and spends one line", async () => {
  const model = await startModel(spoken("Hm.", 2));
  let finishes = 0;
  const lossy = await networkTo(host.url, (path) =>
    path.endsWith("/finish") && ++finishes % 2 === 1 ? "mute" : "none",
  );
  const args = ["talk", "darv", "--json", "--server", lossy.url, "--data-dir", newFolder()];
  const { stdout } = await spirelink(args, { input: "one\ntwo\n", env: model.env });
  expect(repliesIn(stdout).map(({ affection, linesLeft }) => `${affection}/${linesLeft}`)).toEqual([
    "2/3",
    "4/2",
    "6/1",
  ]);
  expect([finishes, model.requests.length]).toEqual([6, 3]);
});
