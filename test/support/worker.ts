// The built Worker, on workerd and local D1, behind a meter that counts what each request costs.
import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { COMPATIBILITY_DATE } from "../../relay/host/host.ts";
import { migrate } from "../../relay/host/migrate.ts";

const DIST = join(import.meta.dirname, "../../dist");

// Its statements can only be bound and batched, so no query escapes the count. `ms` is the time not spent waiting on D1.
const METER = `
  import app from "worker.js";
  export default { async fetch(request, env) {
    const cost = { trips: 0, read: 0, written: 0, ms: 0 };
    const prepare = (sql) => ({ bind: (...values) => env.DB.prepare(sql).bind(...values) });
    async function batch(statements) {
      cost.trips++;
      cost.ms += performance.now();
      const results = await env.DB.batch(statements).finally(() => { cost.ms -= performance.now(); });
      for (const { meta } of results) { cost.read += meta.rows_read; cost.written += meta.rows_written; }
      return results;
    }
    const whole = new Request(request, { body: request.body && await request.text() });
    cost.ms -= performance.now();
    const response = await app.fetch(whole, { ...env, DB: { prepare, batch } });
    cost.ms += performance.now();
    return Response.json({ status: response.status, body: await response.json(), cost });
  } };`;

export const newToken = () => randomBytes(32).toString("base64url");

export async function startWorker() {
  const modules = Object.entries({ "meter.js": METER, "worker.js": readFileSync(join(DIST, "worker.js"), "utf8") });
  const runtime = new Miniflare({
    cf: false,
    compatibilityDate: COMPATIBILITY_DATE,
    modules: modules.map(([path, contents]) => ({ type: "ESModule", path, contents })),
    d1Databases: ["DB"],
    bindings: { OPEN_SIGN_UP: true },
  });
  const url = (await runtime.ready).origin;
  const db = await runtime.getD1Database("DB");
  await migrate(db, join(DIST, "migrations"));

  async function call(token, path, body) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const init = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
    return (await fetch(`${url}/api/v1${path}`, { headers, ...init })).json();
  }

  async function newPlayer() {
    const token = newToken();
    await call(undefined, "/accounts", { token });
    const turn = (visitId, line, more) => ({ id: randomUUID(), npc: "DARV", visitId, line, ...more });
    const memory = async () => (await call(token, "/memory")).body;
    return {
      turn,
      memory,
      call: (path, body) => call(token, path, body),
      finish: (visitId, index, line, content, more) =>
        call(token, "/turns/finish", turn(visitId, line, { index, content, ...more })),
      prompt: async (...args) => JSON.stringify((await call(token, "/turns/begin", turn(...args))).body.prompt),
      send: (...events) => call(token, "/events", { events: events.map((event) => ({ event, ageMs: 0 })) }),
      darv: async () => (await memory()).characters.DARV,
    };
  }
  return { url, db, call, newPlayer, stop: () => runtime.dispose() };
}
