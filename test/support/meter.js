// Runs in workerd, around the built Worker. It counts what each request costs, and lets a test change its surroundings.
import sql from "sql.js";
import app from "worker.js";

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
    cost.statements += queries.length;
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
      cost.read += meta.rows_read;
      cost.written += meta.rows_written;
    }
    return results;
  }
  return { prepare, batch };
}

export default {
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    if (pathname === "/meter/stage") {
      staged = await request.json();
      Date.now = () => realNow() + (staged.laterMs ?? 0);
      return Response.json({});
    }
    if (pathname === "/meter/sql") return sql.fetch(request, { DB: env.DB, KEY: "meter" });
    if (pathname === "/meter/size") return Response.json((await env.DB.prepare("select 1").run()).meta.size_after);
    if (pathname === "/meter/plans") {
      const plans = [];
      for (const [sql, values] of statements) {
        if (!values) continue;
        statements.set(sql, undefined);
        plans.push([
          sql,
          (
            await env.DB.prepare(`explain query plan ${sql}`)
              .bind(...values)
              .all()
          ).results,
        ]);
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
      statements: 0,
      parameters: 0,
      read: 0,
      written: 0,
      ms: 0,
    };
    const AI = {
      run: async (model, input) =>
        (await fetch(staged.aiUrl, { method: "POST", body: JSON.stringify({ model, input }) })).json(),
    };
    const whole = new Request(request, { body: request.body && (await request.text()) });
    cost.ms -= performance.now();
    const response = await app.fetch(whole, { ...env, ...staged, AI, DB: metered(env.DB, cost) });
    cost.ms += performance.now();
    costs.push({ ...cost, status: response.status });
    response.headers.set("cost", JSON.stringify(cost));
    return response;
  },
};
