// The built Worker, on workerd and local D1, behind a meter that counts what each request asks of the database.
import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Miniflare } from "miniflare";
import { beforeAll, expect, test } from "vitest";
import { COMPATIBILITY_DATE } from "../../relay/host/host.ts";
import { migrate } from "../../relay/host/migrate.ts";
import app from "../../worker/index.ts";
import { DIST, runEvent } from "../support/host.ts";
import { spoken } from "../support/model.ts";

// Its statements can only be bound and batched, so no query escapes the count.
const METER = `
  import app from "worker.js";
  export default { async fetch(request, env) {
    const cost = { trips: 0, read: 0, written: 0 };
    const prepare = (sql) => ({ bind: (...values) => env.DB.prepare(sql).bind(...values) });
    async function batch(statements) {
      const results = await env.DB.batch(statements);
      cost.trips++;
      for (const { meta } of results) { cost.read += meta.rows_read; cost.written += meta.rows_written; }
      return results;
    }
    const response = await app.fetch(request, { ...env, DB: { prepare, batch } });
    return Response.json({ status: response.status, body: await response.json(), cost });
  } };`;

let url;
let db;
beforeAll(async () => {
  const modules = Object.entries({ "meter.js": METER, "worker.js": readFileSync(join(DIST, "worker.js"), "utf8") });
  const runtime = new Miniflare({
    cf: false,
    compatibilityDate: COMPATIBILITY_DATE,
    modules: modules.map(([path, contents]) => ({ type: "ESModule", path, contents })),
    d1Databases: ["DB"],
    bindings: { OPEN_SIGN_UP: true },
  });
  url = (await runtime.ready).origin;
  db = await runtime.getD1Database("DB");
  await migrate(db, join(DIST, "migrations"));
  return () => runtime.dispose();
});

const newToken = () => randomBytes(32).toString("base64url");

async function call(token, path, body) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const init = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const answer = await (await fetch(`${url}/api/v1${path}`, { headers, ...init })).json();
  expect(answer.cost.trips).toBeLessThanOrEqual(2);
  return answer;
}

async function newPlayer() {
  const token = newToken();
  await call(undefined, "/accounts", { token });
  const turn = (visitId, line, more) => ({ id: randomUUID(), npc: "DARV", visitId, line, ...more });
  return {
    token,
    turn,
    call: (path, body) => call(token, path, body),
    finish: (visitId, index, line, content) => call(token, "/turns/finish", turn(visitId, line, { index, content })),
    prompt: async (...args) => JSON.stringify((await call(token, "/turns/begin", turn(...args))).body.prompt),
    darv: async () => (await call(token, "/memory")).body.characters.DARV,
  };
}

test("every route but health and sign-up needs a known token", async () => {
  const body = { id: randomUUID(), npc: "DARV", visitId: "v", index: 0, content: "Hi.", events: [] };
  const routes = app.routes.filter(({ method, path }) => method !== "ALL" && !/health|accounts/.test(path));
  expect(routes.length).toBeGreaterThan(0);
  for (const { method, path } of routes)
    for (const token of [undefined, newToken()])
      expect((await call(token, path.slice("/api/v1".length), method === "POST" && body)).status).toBe(401);
});

test("signing up twice at once makes one account, and stores no token", async () => {
  const token = newToken();
  const answers = await Promise.all([1, 2].map(() => call(undefined, "/accounts", { token })));
  expect(answers.map(({ body }) => body.created).sort()).toEqual([false, true]);
  const { results } = await db.prepare("select * from accounts left join devices on account_id = id").all();
  expect(results.filter((row) => !row.token_hash)).toEqual([]);
  expect(JSON.stringify(results)).not.toContain(token);
});

test("a Worker launched from wrangler.toml alone takes no accounts", async () => {
  const config = readFileSync(join(DIST, "../wrangler.toml"), "utf8");
  expect(config).toContain(`compatibility_date = "${COMPATIBILITY_DATE}"`);
  expect(config).not.toContain("OPEN_SIGN_UP");
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: `{"token":"${newToken()}"}` };
  expect((await app.request("/api/v1/accounts", init, {})).status).toBe(403);
});

test("the next visit's prompt has the note and none of the character's words, for that account alone", async () => {
  const [player, other] = await Promise.all([newPlayer(), newPlayer()]);
  await player.finish("a", 0, undefined, spoken("Behold my zither.", 3));
  await player.finish("a", 1, "My name is Wren", spoken("A fine quokka of a name.", 2));
  expect(await player.prompt("a", "Again")).toMatch(/zither.*Wren.*quokka.*lines_left: 1/);
  expect(await player.prompt("a", "Again")).not.toContain("visited and said");

  const next = await player.prompt("b");
  expect(next).toMatch(/“My name is Wren”.*talks: 2.*affection: 4/);
  expect(next).not.toMatch(/zither|quokka/);
  expect(await other.prompt("a")).not.toContain("Wren");
});

test("however finishes repeat and race, a place is spent once and the log adds up to the total", async () => {
  const race = fc.array(fc.record({ index: fc.nat(3), delta: fc.integer({ min: -9, max: 9 }) }), { minLength: 6 });
  await fc.assert(
    fc.asyncProperty(race, async (entries) => {
      const player = await newPlayer();
      const turns = entries.map(({ index, delta }, at) =>
        player.turn("v", index ? `line ${at}` : undefined, { index, content: spoken("Hm.", delta) }),
      );
      const greeting = player.turn("v", undefined, { index: 0, content: "Hm." });
      const won = new Map();
      for (const round of [[greeting], turns, turns, turns.toReversed()])
        await Promise.all(
          [...round, ...round].map(async (turn) => {
            const { status, body } = await player.call("/turns/finish", turn);
            expect([200, 409]).toContain(status);
            if (status === 200 && !body.resumed) won.set(turn, body.reply.affectionDelta);
          }),
        );
      const net = [...won.values()].reduce((sum, delta) => sum + delta);
      expect([...won.keys()].map(({ index }) => index)).toEqual([0, 1, 2, 3].slice(0, won.size));
      expect(await player.darv()).toMatchObject({ affection: 2 + net, talks: 1 });
      const logged = db.prepare(
        "select sum(delta) from affection_changes where id in (select value from json_each(?))",
      );
      expect(await logged.bind(JSON.stringify([greeting, ...turns].map(({ id }) => id))).raw()).toEqual([[2 + net]]);
    }),
    { seed: 2, numRuns: 4 },
  );
});

test("a bad turn is refused with its cause and costs nothing", async () => {
  const player = await newPlayer();
  const refusal = async (answer) => `${(await answer).status} ${Object.values((await answer).body.error).join(" ")}`;
  expect(await refusal(player.finish("v", 0, "Too soon", "Hm."))).toMatch(/^409 not_greeted/);
  await player.finish("v", 0, undefined, "Hm.");
  expect(await refusal(player.finish("v", 1, "Hi", "<think>[affection_delta: 3]"))).toMatch(/^422 empty_reply/);
  expect(await refusal(player.finish("v", 1, "x".repeat(401), "Hm."))).toMatch(/^400.*400 characters/);
  expect(await refusal(player.call("/turns/begin", "{"))).toMatch(/^400.*JSON/);
  expect(await player.darv()).toEqual({ affection: 2, tier: "stranger", talks: 1, notes: [] });
  for (const index of [1, 2, 3]) await player.finish("v", index, "🙂".repeat(400), "Hm.");
  expect(await refusal(player.call("/turns/scripted", player.turn("v", "More")))).toMatch(/^409 no_lines_left/);
});

test("run events are stored once, and only a recent run's newest state is told", async () => {
  const player = await newPlayer();
  const send = (ageMs, ...events) => player.call("/events", { events: events.map((event) => ({ event, ageMs })) });
  const [runId, older] = [randomUUID(), randomUUID()];
  const [early, late] = [runEvent({ runId, hp: 70 }, 1), runEvent({ runId, hp: 31 }, 2)];

  await send(13 * 3_600_000, runEvent({ runId: older, hp: 5 }));
  expect(await player.prompt("v")).toContain("\\nhp: unknown");
  await send(0, late, early);
  expect((await send(0, early, late, early)).cost.written).toBe(0);
  await send(0, runEvent({ runId, hp: 80 }, 0));
  await send(60_000, runEvent({ runId: older, hp: 4 }, 9));
  expect(await player.prompt("v")).toMatch(/run_status: last seen \(.*\\nhp: 31/);
  expect(await player.prompt("v", undefined, { run: { runId, hp: 12 } })).toMatch(/run_status: live \(.*\\nhp: 12/);
});

test("a visit writes few rows and reads no more as history grows; 12 notes are told and 30 shown", async () => {
  const player = await newPlayer();
  async function visit(name, lines) {
    const cost = { read: 0, written: 0 };
    for (const [index, line] of [undefined, ...lines].entries()) {
      const answer = await player.finish(name, index, line, spoken("Hm.", 1));
      cost.read += answer.cost.read;
      cost.written += answer.cost.written;
    }
    return cost;
  }
  const costs = [];
  for (let at = 0; at < 32; at++) {
    if (at === 15 || at === 29) costs.push(await visit(`v${at}`, [`topic ${at}.`, "two", "three"]));
    else await visit(`v${at}`, [`topic ${at}.`]);
    await player.call("/events", { events: [{ event: runEvent({ runId: randomUUID() }), ageMs: 0 }] });
  }
  // An index lookup reads one entry more when another follows it, as depends on the neighbours' random ids.
  expect(costs[1].read).toBeLessThanOrEqual(costs[0].read + 8);
  expect(costs[0].written).toBeLessThanOrEqual(22);
  expect((await player.prompt("next")).match(/topic \d+/g)).toEqual(
    Array.from({ length: 12 }, (_, at) => `topic ${at + 20}`),
  );
  const { notes, affection, talks } = await player.darv();
  expect([notes.length, affection, talks]).toEqual([30, 100, 32]);
});

test("migrating again keeps the data, and a database from a newer release is refused", async () => {
  const player = await newPlayer();
  await player.finish("v", 0, undefined, "Hm.");
  await migrate(db, join(DIST, "migrations"));
  expect((await player.darv()).talks).toBe(1);
  await db.exec("insert into d1_migrations (name) values ('9999_future.sql')");
  await expect(migrate(db, join(DIST, "migrations"))).rejects.toThrow(/newer spirelink/);
});
