// The built Worker, on workerd and local D1, behind a meter that counts what each request costs.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { COMPATIBILITY_DATE } from "../../relay/host/host.ts";
import { migrate, SQL_WORKER, sqlAt } from "../../relay/host/migrate.ts";
import { newSecret } from "../../relay/memory/identity.ts";
import { DIST } from "../../relay/store/dist.ts";
import { Kind } from "../../worker/api/sync.ts";

export const OPERATOR = "the-operator's-secret";

export async function startWorker({ isBlank = false, ...options } = {}) {
  const modules = {
    "meter.js": readFileSync(join(import.meta.dirname, "meter.js"), "utf8"),
    "worker.js": readFileSync(join(DIST, "worker.js"), "utf8"),
    "sql.js": SQL_WORKER,
  };
  const runtime = new Miniflare({
    cf: false,
    compatibilityDate: COMPATIBILITY_DATE,
    modules: Object.entries(modules).map(([path, contents]) => ({ type: "ESModule", path, contents })),
    d1Databases: ["DB"],
    bindings: { OPEN_SIGN_UP: true, OPERATOR_SECRET: OPERATOR },
    ...options,
  });
  const url = (await runtime.ready).origin;
  const sql = sqlAt(`${url}/meter/sql`, "meter");
  if (!isBlank) await migrate(sql, join(DIST, "migrations"));
  const meter = async (name, body) =>
    (await fetch(`${url}/meter/${name}`, body && { method: "POST", body: JSON.stringify(body) })).json();

  async function call(token, path, body, more) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...more };
    const init = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
    const response = await fetch(`${url}/api/v1${path}`, { headers, ...init });
    return { status: response.status, body: await response.json(), cost: JSON.parse(response.headers.get("cost")) };
  }

  function device(token = newSecret()) {
    const turn = (visitId, line, more) => ({ id: randomUUID(), npc: "DARV", visitId, line, ...more });
    const memory = async () => (await call(token, "/changes")).body;
    const edit = async (edit) =>
      (await call(token, "/edits", { edits: [{ id: randomUUID(), ...edit }] })).body.refused[0]?.message;
    return {
      token,
      turn,
      memory,
      edit,
      call: (path, body) => call(token, path, body),
      note: (noteId, text, more) => edit({ kind: "note", npc: "DARV", noteId, text, ...more }),
      finish: (visitId, index, line, content, more) =>
        call(token, "/turns/finish", turn(visitId, line, { index, content, ...more })),
      prompt: async (...args) => JSON.stringify((await call(token, "/turns/begin", turn(...args))).body.prompt),
      send: (...events) => call(token, "/events", { events: events.map((event) => ({ event, ageMs: 0 })) }),
      darv: async () => (await memory()).characters.DARV,
      code: async (kind = "pairing") => (await call(token, "/account/codes", { kind })).body.code,
      join: (code, address) => call(undefined, "/join", { token, code }, address && { "cf-connecting-ip": address }),
      /** Asks again while there is more. */
      async repeat(path, body = {}) {
        while ((await call(token, path, body)).body.more);
      },
      async records() {
        const all = Object.fromEntries(Kind.options.map((kind) => [kind, []]));
        for (const kind of Kind.options)
          for (let page = { cursor: 0 }; page.records?.length !== 0; all[kind].push(...page.records))
            page = (await call(token, `/records?kind=${kind}&after=${page.cursor}`)).body;
        return all;
      },
    };
  }

  async function newPlayer() {
    const player = device();
    await call(undefined, "/accounts", { token: player.token });
    return player;
  }

  /** The new statements whose plan reads a whole table. */
  async function scans() {
    const tables = (await sql(["select name from sqlite_schema where type = 'table'"])).map(({ name }) => name);
    const isScan = ({ detail }) => tables.includes(/^SCAN (\w+)/.exec(detail)?.[1]) || /AUTOMATIC/.test(detail);
    return (await meter("plans")).filter(([, plan]) => plan.some(isScan));
  }

  return {
    ...{ url, sql, call, device, newPlayer, scans, stop: () => runtime.dispose() },
    /** Replaces bindings. `laterMs` moves the clock, `writesLeft` is D1's quota, and `aiUrl` stands for Workers AI. */
    stage: (staged = {}) => meter("stage", staged),
    /** Of each request since the last call. */
    costs: () => meter("costs"),
    /** Of the database, in bytes. */
    size: () => meter("size"),
  };
}
