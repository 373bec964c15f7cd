// The Worker behind a meter that counts what each request costs: on workerd and local D1 or, in the suite's second
// project, on SQLite.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { DIST } from "../../relay/basics/dist.ts";
import { COMPATIBILITY_DATE } from "../../relay/memory/deploy/wrangler.ts";
import { newSecret } from "../../relay/memory/identity.ts";
import { MergedKind } from "../../worker/api/sync.ts";

export const OPERATOR = "the-operator's-secret";
export const IS_D1 = process.env.WORKER_DATABASE !== "sqlite";

const BINDINGS = { OPEN_SIGN_UP: true, OPERATOR_SECRET: OPERATOR };

async function onD1(options) {
  const modules = {
    "main.js": 'import app from "worker.js"; import { meter } from "meter.js"; export default meter(app);',
    "meter.js": readFileSync(join(import.meta.dirname, "meter.js"), "utf8"),
    "worker.js": readFileSync(join(DIST, "worker.js"), "utf8"),
  };
  const runtime = new Miniflare({
    cf: false,
    compatibilityDate: COMPATIBILITY_DATE,
    modules: Object.entries(modules).map(([path, contents]) => ({ type: "ESModule", path, contents })),
    d1Databases: ["DB"],
    bindings: BINDINGS,
    ...options,
  });
  return { url: (await runtime.ready).origin, stop: () => runtime.dispose() };
}

async function onSqlite({ bindings = BINDINGS }) {
  const script = join(import.meta.dirname, "sqlite-worker.ts");
  const child = fork(script, [JSON.stringify(bindings)], { execArgv: ["--import", "tsx"] });
  const [url] = await once(child, "message");
  return { url, stop: async () => child.disconnect() };
}

const migrations = () =>
  readdirSync(join(DIST, "migrations"))
    .sort()
    .flatMap((name) => readFileSync(join(DIST, "migrations", name), "utf8").split("--> statement-breakpoint"))
    .map((statement) => [statement.trim()]);

export async function startWorker({ isBlank = false, ...options } = {}) {
  const { url, stop } = await (IS_D1 ? onD1 : onSqlite)(options);
  const meter = async (name, body) =>
    (await fetch(`${url}/meter/${name}`, body && { method: "POST", body: JSON.stringify(body) })).json();

  /** Runs them as one batch, and gives the last one's rows. */
  const sql = (...statements) => meter("sql", statements);
  if (IS_D1 && !isBlank) await sql(...migrations());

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
        const all = Object.fromEntries(MergedKind.options.map((kind) => [kind, []]));
        for (const kind of MergedKind.options)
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
    ...{ url, sql, call, device, newPlayer, scans, stop },
    /** Replaces bindings. `laterMs` moves the clock, `writesLeft` is D1's quota, and `aiUrl` stands for Workers AI. */
    stage: (staged = {}) => meter("stage", staged),
    /** Of each request since the last call. */
    costs: () => meter("costs"),
    /** Of the database, in bytes. */
    size: () => meter("size"),
  };
}
