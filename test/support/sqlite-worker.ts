// The Worker on SQLite, behind the meter. It has a process of its own, since the meter moves the clock.
import { serve } from "@hono/node-server";
import { d1On } from "../../relay/memory/database/d1.ts";
import { migrate } from "../../relay/memory/database/migrate.ts";
import { IN_MEMORY, Sqlite } from "../../relay/memory/database/sqlite.ts";
import app from "../../worker/index.ts";
import { meter } from "./meter.js";

// libsql never finishes a statement that is only explained, which would block every later commit.
const [db, forPlans] = [new Sqlite(IN_MEMORY), new Sqlite(IN_MEMORY)];
for (const each of [db, forPlans]) migrate(each);
const bindings = { ...JSON.parse(process.argv[2]), DB: d1On(db), EXPLAIN: (statement) => forPlans.all(...statement) };
const { fetch } = meter(app);
serve(
  { fetch: (request) => fetch(request, bindings), hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false },
  ({ port }) => process.send(`http://127.0.0.1:${port}`),
);
process.on("disconnect", process.exit);
