import { randomUUID } from "node:crypto";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { newCode } from "../../worker/api/account.ts";
import app from "../../worker/index.ts";
import { cardFor, live, playRun, refusalOf } from "../support/life.ts";
import { startModel } from "../support/model.ts";
import { IS_D1, OPERATOR, startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});
afterEach(async () => {
  await worker.stage();
  expect(await worker.scans()).toEqual([]);
  // The free plan's limit of 50 queries counts a batch once.
  for (const { route, trips, parameters } of await worker.costs())
    expect([route, trips <= 50, parameters <= 100]).toEqual([route, true, true]);
});

const MINUTE = 60_000;
const players = (count) => Promise.all(Array.from({ length: count }, worker.newPlayer));
const outcome = async (answer) => (await answer).body.error?.code ?? "ok";
const operate = (path, body = {}) => worker.call(OPERATOR, `/operator${path}`, { id: randomUUID(), ...body });
const textsOf = ({ notes }) => notes.map(({ text }) => text);

async function rowsOf(accountId) {
  const owned = "select name from sqlite_schema where type = 'table' and sql like '%account_id%'";
  const tables = (await worker.sql([owned])).map(({ name }) => [name, "account_id"]);
  const rows = {};
  for (const [name, column] of [...tables, ["accounts", "id"]])
    rows[name] = await worker.sql([`select * from ${name} where ${column} = ?`, accountId]);
  return rows;
}

async function importInto(player, records) {
  const changes = [];
  for (const [kind, list] of Object.entries(records))
    changes.push((await player.call("/records", { version: 1, kind, records: list })).body.changed);
  return changes;
}

describe("codes", () => {
  test("of machines that race for a code one gets in, and only it can repeat the request", async () => {
    const [owner, rivals] = [await worker.newPlayer(), [1, 2, 3, 4].map(() => worker.device())];
    await owner.note("n", "Shared");
    const code = await owner.code();
    const typed = ` ${code.toLowerCase().replaceAll("0", "o").replaceAll("-", " ")}/`;
    const outcomes = await Promise.all(rivals.map((rival) => outcome(rival.join(typed))));
    expect(outcomes.toSorted()).toEqual(["bad_code", "bad_code", "bad_code", "ok"]);
    expect(await Promise.all(rivals.map((rival) => outcome(rival.join(code))))).toEqual(outcomes);
    expect(textsOf(await rivals[outcomes.indexOf("ok")].darv())).toEqual(["Shared"]);
    expect(JSON.stringify(await rowsOf((await owner.memory()).account))).not.toContain(code.replaceAll("-", ""));
  });

  test("a pairing code lasts ten minutes and an invitation a week; a recovery code lasts until it is replaced", async () => {
    const owner = await worker.newPlayer();
    const [old, recovery, pairing] = [await owner.code("recovery"), await owner.code("recovery"), await owner.code()];
    const invitations = [(await operate("/invitations")).body.code, (await operate("/invitations")).body.code];
    const tries = (...codes) => Promise.all(codes.map((code) => outcome(worker.device().join(code))));
    await worker.stage({ laterMs: 11 * MINUTE, OPEN_SIGN_UP: false });
    expect(await tries(pairing, invitations[0], recovery, old)).toEqual(["bad_code", "ok", "ok", "bad_code"]);
    expect(await tries(invitations[0])).toEqual(["bad_code"]);
    await worker.stage({ laterMs: 8 * 24 * 60 * MINUTE });
    expect(await tries(invitations[1], recovery)).toEqual(["bad_code", "ok"]);
    expect((await owner.call("/account")).body.devices).toHaveLength(3);
  });

  test("an address gets 20 wrong guesses, even all at once, and then not even a right one", async () => {
    // Early in a period, so that the guesses cannot straddle two.
    const laterMs = 30 * 24 * 60 * MINUTE - (Date.now() % (10 * MINUTE));
    await worker.stage({ laterMs });
    const [code, guesser] = [await (await worker.newPlayer()).code("recovery"), worker.device()];
    const outcomes = await Promise.all(
      Array.from({ length: 25 }, () => outcome(guesser.join("0000-0000-0000", "192.0.2.1"))),
    );
    expect(outcomes.filter((code) => code === "bad_code")).toHaveLength(20);
    expect(await outcome(guesser.join(code, "192.0.2.1"))).toBe("too_many_guesses");
    expect(await outcome(worker.device().join(code, "192.0.2.2"))).toBe("ok");
    await worker.stage({ laterMs: laterMs + 10 * MINUTE });
    expect(await outcome(guesser.join(code, "192.0.2.1"))).toBe("ok");
  });

  test("a revoked device is out at once, and so are the codes that it could come back with", async () => {
    const [owner, lost] = [await worker.newPlayer(), worker.device()];
    const used = await owner.code();
    await lost.join(used);
    const spare = await lost.code();
    const [own, { id }] = (await owner.call("/account")).body.devices;
    expect(await outcome(owner.call("/account/revoke", { id: own.id }))).toBe("own_device");
    await owner.call("/account/revoke", { id });
    expect(await Promise.all([lost.call("/changes"), lost.join(used), lost.join(spare)].map(outcome))).toEqual([
      "unauthorized",
      "bad_code",
      "bad_code",
    ]);
  });
});

describe("recovery codes", () => {
  const step = (player, code, isSeen) => player.call("/account/recovery", { code, isSeen });
  const work = (...codes) =>
    Promise.all(codes.map(async (code) => (await outcome(worker.device().join(code))) === "ok"));

  test("the old one works until the new one is seen, and no late repeat of either step changes which", async () => {
    const owner = await worker.newPlayer();
    const [first, unseen, second] = [1, 2, 3].map(() => newCode("recovery"));
    await step(owner, first, false);
    expect((await owner.call("/account")).body.hasRecoveryCode).toBe(false);
    await step(owner, first, true);
    for (const code of [unseen, second, second]) await step(owner, code, false);
    await step(owner, first, true);
    expect(await work(first, second)).toEqual([true, true]);
    await step(owner, second, true);
    for (const isSeen of [false, true]) await step(owner, first, isSeen);
    expect(await work(first, unseen, second)).toEqual([false, false, true]);
  });

  test("revoking a device ends the one that it made, and no other device's", async () => {
    const [owner, lost, other] = [await worker.newPlayer(), worker.device(), worker.device()];
    for (const device of [lost, other]) await device.join(await owner.code());
    const ids = (await owner.call("/account")).body.devices.map(({ id }) => id);
    const [owners, hidden] = [newCode("recovery"), newCode("recovery")];
    await step(owner, owners, true);
    await step(other, hidden, false);
    expect((await owner.call("/account/revoke", { id: ids[2] })).body).toEqual({ endedRecoveryCode: false });
    expect(await work(owners, hidden)).toEqual([true, false]);

    const its = await lost.code("recovery");
    for (const _repeat of [1, 2])
      expect((await owner.call("/account/revoke", { id: ids[1] })).body).toEqual({ endedRecoveryCode: true });
    expect(await work(its)).toEqual([false]);
  });
});

describe("merging", () => {
  test("pairing brings a machine's memories, its other devices and its recovery code, and leaves no row behind", async () => {
    const [[home, laptop], deck] = [await players(2), worker.device()];
    await live(home, "kettles");
    await live(laptop, "geese");
    await deck.join(await laptop.code());
    const [recovery, { account }] = [await laptop.code("recovery"), await laptop.memory()];
    await laptop.join(await home.code());
    // Before the merge has begun, and of a note that is still in the old account.
    await deck.note("geese-kept", null);
    expect((await deck.memory()).isMerging).toBe(true);
    await Promise.all([home, deck].map((player) => player.repeat("/account/merge")));

    const restored = worker.device();
    await restored.join(recovery);
    const { characters, runs, refusals, fights, isMerging } = await restored.memory();
    expect(characters.DARV).toMatchObject({ affection: 22, talks: 2, keepsake: { engravings: 2 } });
    expect(textsOf(characters.DARV).join()).toMatch(/“kettles”.*I like kettles.*“geese”/);
    expect(textsOf(characters.DARV).join()).not.toMatch(/like geese|Soon/);
    expect([runs.length, refusals.length, fights.length, isMerging]).toEqual([2, 2, 2, false]);
    expect(await home.prompt("next")).toMatch(/visits: 2 .*ancient_losses: 2/);
    expect(await home.prompt("next", undefined, { npc: "PAEL" })).toContain("Dream of geese");
    await playRun(home, "again");
    await home.repeat("/stats/count");
    expect((await home.records()).profiles[0].body.fights.falls).toEqual([["VANTOM", 3]]);
    expect((await home.call("/stats")).body).toMatchObject({ runs: 5, killers: [{ id: "VANTOM", runs: 5 }] });
    expect(Object.values(await rowsOf(account)).flat()).toEqual([]);
  });

  test("two machines that use each other's codes at once end in one account", async () => {
    const pair = await players(2);
    await Promise.all(pair.map((player) => playRun(player, "hello")));
    const codes = await Promise.all(pair.map((player) => player.code()));
    await Promise.all(pair.map((player, at) => player.join(codes[1 - at])));
    await pair[0].repeat("/account/merge");
    for (const player of pair) expect(await player.darv()).toMatchObject({ affection: 22, talks: 2 });
  });

  test("records round-trip exactly, count once however they come back, and bring no deleted note with them", async () => {
    const [source, target] = await players(2);
    await live(source, "geese");
    // Up to the clamp and down from it, so that the order of the log matters.
    for (let at = 0; at < 9; at++) await playRun(source, `run ${at}`);
    await source.finish("v", 0, undefined, "Hm.");
    await source.finish("v", 1, "Junk!", "Oh. [affection_delta: -3]");
    const records = await source.records();
    await importInto(target, records);
    const byId = (all) => Object.values(all).map((list) => Object.fromEntries(list.map(({ id, body }) => [id, body])));
    expect(byId(await target.records())).toEqual(byId(records));
    expect((await target.darv()).affection).toBe(97);
    for (const player of [source, target]) expect(await importInto(player, records)).toEqual(Array(11).fill(false));

    await target.note("geese-kept", null);
    await target.finish("w", 0, undefined, "Hm.");
    await importInto(target, records);
    await importInto(source, await target.records());
    expect(await source.darv()).toEqual(await target.darv());
    expect(await source.darv()).toMatchObject({ affection: 99, talks: 12 });
    expect(textsOf(await source.darv())).not.toContain("I like geese");
  });

  test("a bad record is named and changes nothing, and newer records are refused", async () => {
    const player = await worker.newPlayer();
    const change = (id, delta) => ({ id, body: { npc: "DARV", delta, reason: "line", at: 0 } });
    const send = (version, ...records) => player.call("/records", { version, kind: "affection", records });
    expect((await send(1, change("a", 3), change("b", "3"))).body.error.message).toMatch(
      /affection.*"b".*number.*body\.delta/s,
    );
    expect(await outcome(send(3, change("a", 3)))).toBe("too_new");
    await send(1, change("__proto__", 3), change("__proto__", 3));
    expect((await player.darv()).affection).toBe(3);
  });
});

describe("sync", () => {
  test("an edit that comes again undoes nothing, and two machines' edits of one note are both kept", async () => {
    const player = await worker.newPlayer();
    await player.note("n", "One", { id: "first" });
    await player.note("n", "Two", { was: "One" });
    await player.note("n", "One", { id: "first" });
    await player.note("n", "Deux", { was: "One" });
    expect(textsOf(await player.darv())).toEqual(["Two", "Deux"]);
  });

  test("a pull is paged, then gives only what has changed, and starts again for another account's cursor", async () => {
    const player = await worker.newPlayer();
    const events = Array.from({ length: 90 }, () => ({
      id: randomUUID(),
      step: 0,
      kind: "run_started",
      run: { runId: randomUUID() },
    }));
    for (const batch of [events.slice(0, 45), events.slice(45)]) await player.send(...batch);
    const next = async ({ account, cursor }) => (await player.call(`/changes?account=${account}&after=${cursor}`)).body;
    const first = await player.memory();
    const second = await next(first);
    expect([first.more, second.more, [...first.runs, ...second.runs].map(({ id }) => id)]).toEqual([
      true,
      false,
      events.map(({ run }) => run.runId),
    ]);
    await player.note("n", "New");
    const third = await next(second);
    expect([Object.keys(third.characters), third.runs, third.settings]).toEqual([["DARV"], [], undefined]);
    expect((await next({ ...third, account: "another" })).after).toBe(0);
  });

  test("an account's writes stop at its daily cap, its reads go on, and the next day is new", async () => {
    const [player, CAPS] = [await worker.newPlayer(), { recordsPerAccount: 2 }];
    await worker.stage({ CAPS, laterMs: -(Date.now() % (24 * 60 * MINUTE)) });
    await player.note("n", "Fits");
    expect(await outcome(player.finish("v", 0, undefined, "Hm."))).toBe("quota");
    expect(textsOf(await player.darv())).toEqual(["Fits"]);
    await worker.stage({ CAPS, laterMs: 24 * 60 * MINUTE });
    expect(await outcome(player.finish("v", 0, undefined, "Hm."))).toBe("ok");
  });
});

describe("ownership", () => {
  test("every route refuses a missing or unknown token, and shows and changes nothing of another account", async () => {
    const model = await startModel("Hm.");
    await worker.stage({ MODEL: JSON.stringify({ url: model.url, name: "parrot" }) });
    const victim = await worker.newPlayer();
    const room = await live(victim, "quokka");
    await Promise.all([victim.code(), victim.code("recovery")]);
    const [{ account }, [device]] = [await victim.memory(), (await victim.call("/account")).body.devices];
    const before = await rowsOf(account);

    // Each body names the victim's own ids.
    const common = {
      ...room,
      id: randomUUID(),
      runId: room.run.runId,
      index: 0,
      content: "Hi.",
      accept: true,
      choice: "sit",
      version: 0,
      card: cardFor("Mine."),
      ...{ kind: "line", said: "Hello.", turns: [], facts: [], notes: [] },
    };
    const edits = [
      { id: "e", kind: "note", npc: "DARV", noteId: "quokka-kept", text: null },
      { id: "f", ...refusalOf("x") },
    ];
    const bodies = {
      "/events": { events: [{ event: { id: randomUUID(), step: 9, kind: "run_ended", run: room.run }, ageMs: 0 }] },
      "/edits": { edits },
      "/past": { runs: (await victim.records()).past },
      "/records": { version: 1, kind: "marks", records: [{ id: "deleted/quokka-kept", body: { at: 0 } }] },
      "/turns/finish": { ...common, card: { own: (await victim.records()).cards[0].id } },
      "/account/codes": { kind: "recovery" },
      "/account/recovery": { code: "0".repeat(24), isSeen: true },
      "/account/rename": { id: device.id, name: "Taken" },
      "/account/revoke": { id: device.id },
      "/account/delete": { confirm: "delete" },
    };
    const routes = app.routes.filter(({ method, path }) => method !== "ALL" && !/(health|accounts|join)$/.test(path));
    expect(routes.length).toBeGreaterThan(25);
    for (const { method, path: whole } of routes) {
      const path = whole.slice("/api/v1".length);
      const ask = (token) =>
        worker.call(
          token,
          `${path}?npc=PAEL&kind=visits&account=${account}&after=1&id=${common.id}`,
          method === "POST" && (bodies[path] ?? common),
        );
      // Public cards take no token, and until the operator opens them there are none.
      const refusal = { "/public/cards": 403, "/public/card": 404 }[path] ?? 401;
      for (const token of [undefined, worker.device().token])
        expect([path, (await ask(token)).status]).toEqual([path, refusal]);
      const { status, body } = await ask((await worker.newPlayer()).token);
      const allowed = /^\/(operator|public)/.test(path) ? [refusal] : [200, 404, 409];
      expect([path, allowed]).toEqual([path, expect.arrayContaining([status])]);
      expect(JSON.stringify(body)).not.toMatch(new RegExp(`quokka|${account}`));
    }
    expect(JSON.stringify(model.requests)).not.toContain("quokka");
    expect(await rowsOf(account)).toEqual(before);
  });

  test("deleting removes every row, those of a merge under way included, and nobody else's", async () => {
    const [leaver, joiner, stayer] = await players(3);
    await Promise.all([leaver, joiner, stayer].map((player) => live(player, "geese")));
    for (let page = 0; page < 6; page++) {
      const records = Array.from({ length: 200 }, (_, at) => ({ id: `${page}/${at}`, body: { at: 0 } }));
      await leaver.call("/records", { version: 1, kind: "marks", records });
    }
    const ids = await Promise.all([leaver, joiner, stayer].map(async (player) => (await player.memory()).account));
    await joiner.join(await leaver.code());
    const [full, kept] = [await rowsOf(ids[0]), await rowsOf(ids[2])];
    expect(Object.values(full).filter((rows) => rows.length === 0)).toEqual([]);

    expect(await outcome(leaver.call("/account/delete", {}))).toBe("bad_request");
    await leaver.call("/account/delete", { confirm: "delete" });
    expect(await Promise.all([leaver, joiner].map((player) => outcome(player.call("/changes"))))).toEqual([
      "closing",
      "unauthorized",
    ]);
    await leaver.repeat("/account/delete", { confirm: "delete" });
    for (const id of ids.slice(0, 2)) expect(Object.values(await rowsOf(id)).flat()).toEqual([]);
    expect(await rowsOf(ids[2])).toEqual(kept);
  });
});

describe("cards", () => {
  test("a new version reaches the next visit and not one in progress; pins, overrides and rollbacks hold", async () => {
    const [player, pinner] = await players(2);
    const tanx = { npc: "TANX" };
    const publish = async (persona) => (await operate("/cards", { card: cardFor(persona, "tanx") })).body.version;
    const persona = async (who, ...turn) => /Mark \w+|You are Tanx/.exec(await who.prompt(turn[0], turn[1], tanx))[0];
    await player.finish("old", 0, undefined, "Hm.", tanx);
    expect([await publish("Mark one"), await publish("Mark one")]).toEqual([1, 1]);
    const { card } = (await player.call("/turns/begin", player.turn("mid", undefined, tanx))).body;
    await pinner.call("/card", { ...tanx, version: 1 });
    await publish("Mark two");
    await player.finish("mid", 0, undefined, "Hm.", { ...tanx, card });
    expect([
      await persona(player, "old", "Hi"),
      await persona(player, "mid", "Hi"),
      await persona(player, "new"),
      await persona(pinner, "new"),
    ]).toEqual(["You are Tanx", "Mark one", "Mark two", "Mark one"]);

    await pinner.call("/card", { ...tanx, card: cardFor("Mark mine", "tanx") });
    await pinner.finish("own", 0, undefined, "Hm.", tanx);
    await pinner.call("/card", tanx);
    expect([await persona(pinner, "own", "Hi"), await persona(pinner, "new")]).toEqual(["Mark mine", "Mark two"]);

    expect(await outcome(operate("/cards", { card: { ...cardFor("Mark bad", "tanx"), entries: 3 } }))).toBe(
      "bad_request",
    );
    expect(await outcome(operate("/rollbacks", { ...tanx, version: 3 }))).toBe("not_found");
    expect(await outcome(pinner.call("/card", { ...tanx, version: 3 }))).toBe("not_found");
    await operate("/rollbacks", { ...tanx, version: 1 });
    expect(await persona(player, "new")).toBe("Mark one");
    await operate("/rollbacks", { ...tanx, version: 0 });
    expect(await persona(player, "new")).toBe("You are Tanx");
    expect((await player.call("/cards")).body.characters.TANX.versions.map(({ restores }) => restores)).toEqual([
      0,
      1,
      null,
      null,
    ]);
  });

  test.each([
    [{ conditions: [{ variableId: "talks", operator: "gt", value: 0 }] }, true],
    [{ conditions: [{ variableId: "talks", operator: "gt", value: 1 }] }, false],
    [{ conditions: [1, 2].map((value) => ({ variableId: "talks", operator: "eq", value })) }, false],
    [
      { conditions: [1, 2].map((value) => ({ variableId: "talks", operator: "eq", value })), conditionLogic: "any" },
      true,
    ],
    [{ keywords: ["lamp"] }, false],
    [{ keywords: ["lamp"], alwaysSend: true }, true],
    [{ enabled: false }, false],
    [{ role: "greeting" }, false],
  ])("an entry with %j is sent: %s", async (entry, isSent) => {
    const player = await worker.newPlayer();
    const card = { ...cardFor("Darv."), variables: [{ id: "talks", type: "number" }] };
    card.entries.push({ content: "Talk {{talks}}.", ...entry });
    await player.call("/card", { npc: "DARV", card });
    expect((await player.prompt("v")).includes("Talk 1.")).toBe(isSent);
  });
});

describe("the operator's model", () => {
  let day = 100;
  /** Each test has a day of its own, from its start. */
  const withModel = (model, more) =>
    worker.stage({
      MODEL: JSON.stringify({ name: "parrot", ...model }),
      laterMs: ++day * 24 * 60 * MINUTE - (Date.now() % (24 * 60 * MINUTE)),
      ...more,
    });
  const speak = (player, ...turn) => player.call("/turns/spoken", player.turn(...turn));

  test("calls that race pass neither cap, and a turn that is answered or refused is not counted", async () => {
    const [model, [first, ...others]] = [await startModel("Hm."), await players(4)];
    await withModel({ url: model.url, key: "sk-operator-key" }, { CAPS: { callsPerAccount: 3, callsInAll: 7 } });
    const line = first.turn("v", "Hello");
    await speak(first, "v");
    expect((await first.call("/turns/spoken", line)).cost.trips).toBe(2);
    expect(
      await Promise.all(
        [speak(first, "v"), first.call("/turns/spoken", line), speak(first, "w", "Too soon")].map(outcome),
      ),
    ).toEqual(["ok", "ok", "not_greeted"]);

    const rush = (player) => Promise.all([1, 2, 3, 4, 5].map((at) => outcome(speak(player, `rush ${at}`))));
    expect((await rush(first)).toSorted()).toEqual([...Array(4).fill("model_cap"), "ok"]);
    const outcomes = (await Promise.all(others.map(rush))).flat();
    expect([outcomes.filter((code) => code === "ok").length, model.requests.length]).toEqual([4, 7]);
    expect(model.requests[0].headers.authorization).toBe("Bearer sk-operator-key");
    await withModel({ url: model.url });
    expect(await outcome(speak(first, "tomorrow"))).toBe("ok");
  });

  test.each([
    ["stalls", () => {}, /timed out/],
    ["stalls in the middle of its answer", (response) => response.writeHead(200).write('{"choices": ['), /timed out/],
    ["refuses the key", [401, { error: { message: "Bad key sk-operator-key" } }], /refused your key.*operator/],
    ["talks nonsense", "<think>[affection_delta: 3]", /said nothing/],
  ])("one that %s costs no line", async (name, answer, cause) => {
    const [model, player] = [await startModel(answer), await worker.newPlayer()];
    await withModel({ url: model.url, key: "sk-operator-key", timeoutMs: name.startsWith("stalls") ? 300 : undefined });
    await player.finish("v", 0, undefined, "Hm.");
    const { message } = (await speak(player, "v", "Hello")).body.error;
    expect([message, message.includes("sk-operator")]).toEqual([expect.stringMatching(cause), false]);
    expect((await player.finish("v", 1, "Again", "Ha.")).body.reply).toMatchObject({ linesLeft: 2, affection: 2 });
  });

  test("a stalled call that ends after its retry has been answered spends no second line", async () => {
    let release;
    const model = await startModel(
      (response) =>
        (release = () => response.end('{"choices": [{"message": {"content": "Late. [affection_delta: 3]"}}]}')),
      "Soon. [affection_delta: 1]",
    );
    const player = await worker.newPlayer();
    await withModel({ url: model.url });
    await player.finish("v", 0, undefined, "Hm.");
    const turn = player.turn("v", "Hello");
    const stalled = player.call("/turns/spoken", turn);
    await expect.poll(() => release, { timeout: 30_000 }).toBeDefined();
    await player.call("/turns/spoken", turn);
    release();
    expect((await stalled).body.reply).toMatchObject({ text: "Soon.", affection: 3, linesLeft: 2 });
  });

  test("Workers AI speaks a greeting, a deal's answer and an epilogue", async () => {
    const [ai, player] = [await startModel([200, { response: "Well." }]), await worker.newPlayer()];
    await withModel({}, { aiUrl: ai.url });
    const run = { runId: randomUUID(), act: 1, room: { key: "r", kind: "ancient", npc: "DARV" } };
    const room = { npc: "DARV", run, visitId: `${run.runId}/r`, observes: ["acts"] };
    const replies = [
      await speak(player, "", undefined, room),
      await player.call("/deals", { ...room, accept: true, spoken: true }),
    ];
    await player.send({ id: randomUUID(), step: 1, kind: "run_ended", run });
    expect(
      [...replies.map(({ body }) => body.reply), (await player.call("/epilogues/spoken", run)).body].map(
        ({ text }) => text,
      ),
    ).toEqual(Array(3).fill("Well."));
    expect(ai.requests[0].body).toMatchObject({ model: "parrot", input: { max_tokens: 1500 } });
    expect((await player.call("/account")).body.model).toEqual({ calls: 3, cap: 100 });
  });
});

// The limiter is Cloudflare's.
test.runIf(IS_D1)("a device that sends too fast is told to slow down, before D1 is asked", async () => {
  const limited = await startWorker({ ratelimits: { RATE: { simple: { limit: 2, period: 60 } } } });
  const player = await limited.newPlayer();
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => player.call("/changes"))).finally(limited.stop);
  expect(answers.find(({ status }) => status === 429)).toMatchObject({
    body: { error: { code: "slow_down" } },
    cost: { trips: 0 },
  });
});
