// Runs around the built Worker, in workerd or in Node. It counts what each request costs, and lets a test change its surroundings.
const realNow = Date.now;
let staged = {};
let costs = [];
/** Each statement's first values, until its plan has been asked for. */
const statements = new Map();

/** Its statements can only be bound and batched, so no query escapes the count. */
function metered(db, cost) {
  const prepare = (sql) => ({ bind: (...values) => ({ sql, values }) });
  async function batch(queries) {
    cost.trips++;
    const isWrite = queries.some(({ sql }) => !sql.startsWith("select"));
    if (isWrite && staged.writesLeft !== undefined && staged.writesLeft-- <= 0)
      throw new Error("D1_ERROR: Your account has exceeded D1's free tier daily row write limit.");
    cost.ms += performance.now();
    for (const { sql, values } of queries) {
      if (!statements.has(sql)) statements.set(sql, values);
      cost.parameters = Math.max(cost.parameters, values.length);
    }
    const results = await db.batch(queries.map(({ sql, values }) => db.prepare(sql).bind(...values))).finally(() => {
      cost.ms -= performance.now();
    });
    for (const { meta } of results) {
      // Only D1 counts rows that are read, and index entries.
      cost.read += meta.rows_read;
      cost.written += meta.rows_written ?? meta.changes;
    }
    return results;
  }
  return { prepare, batch };
}

export const meter = (app) => ({
  async fetch(request, env) {
    const run = async (...statements) =>
      (await env.DB.batch(statements.map(([sql, ...values]) => env.DB.prepare(sql).bind(...values)))).at(-1);
    const rowsOf = async (...statements) => (await run(...statements)).results;
    const { pathname } = new URL(request.url);
    if (pathname === "/meter/stage") {
      staged = await request.json();
      Date.now = () => realNow() + (staged.laterMs ?? 0);
      return Response.json({});
    }
    if (pathname === "/meter/sql") return Response.json(await rowsOf(...(await request.json())));
    if (pathname === "/meter/size") return Response.json((await run(["select 1"])).meta.size_after);
    if (pathname === "/meter/plans") {
      const plans = [];
      for (const [sql, values] of statements) {
        if (!values) continue;
        statements.set(sql, undefined);
        plans.push([sql, await (env.EXPLAIN ?? rowsOf)([`explain query plan ${sql}`, ...values])]);
      }
      return Response.json(plans);
    }
    if (pathname === "/meter/costs") {
      const taken = costs;
      costs = [];
      return Response.json(taken);
    }

    // `ms` is the time not spent waiting on D1.
    const cost = {
      route: `${request.method} ${pathname}`,
      trips: 0,
      parameters: 0,
      read: 0,
      written: 0,
      ms: 0,
    };
    const AI = {
      run: async (model, input) =>
        (await fetch(staged.aiUrl, { method: "POST", body: JSON.stringify({ model, input }) })).json(),
    };
    const { url, method, headers } = request;
    const whole = new Request(url, { method, headers, body: request.body && (await request.text()) });
    cost.ms -= performance.now();
    const response = await app.fetch(whole, { ...env, ...staged, AI, DB: metered(env.DB, cost) });
    cost.ms += performance.now();
    costs.push({ ...cost, status: response.status });
    response.headers.set("cost", JSON.stringify(cost));
    return response;
  },
});
