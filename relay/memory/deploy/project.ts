// The folder that wrangler deploys: the built Worker, its migrations, a configuration and its secrets.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { type OperatorModel, REQUESTS_PER_MINUTE } from "../../../worker/api/operator.ts";
import { DIST } from "../../basics/dist.ts";
import { writeRecord } from "../../basics/files/records.ts";
import type { Deployment } from "./deployment.ts";
import { COMPATIBILITY_DATE } from "./wrangler.ts";

export const [CONFIG, SECRETS] = ["wrangler.json", "secrets.json"];

/** Cloudflare keeps a secret that an upload leaves out, and replaces every other binding. */
export interface Upload {
  /** The operator's. */
  secret?: string;
  /** Null turns it off. */
  model?: OperatorModel | null;
  caps: Deployment["caps"];
  usesWorkersAi: boolean;
}

export async function writeProject(
  folder: string,
  name: string,
  { secret, model, caps, usesWorkersAi }: Upload,
  databaseId?: string,
): Promise<void> {
  // In a folder of its own, since wrangler uploads any .sql file that it finds beside the code.
  await cp(join(DIST, "worker.js"), join(folder, "code", "worker.js"));
  await cp(join(DIST, "migrations"), join(folder, "migrations"), { recursive: true });
  const MODEL = model === undefined ? undefined : JSON.stringify(model);
  await writeRecord(join(folder, SECRETS), { OPERATOR_SECRET: secret, MODEL });
  await writeRecord(join(folder, CONFIG), {
    name,
    main: "code/worker.js",
    no_bundle: true,
    compatibility_date: COMPATIBILITY_DATE,
    send_metrics: false,
    workers_dev: true,
    preview_urls: false,
    d1_databases: [{ binding: "DB", database_name: name, database_id: databaseId, migrations_dir: "migrations" }],
    ratelimits: [{ name: "RATE", namespace_id: "1", simple: { limit: REQUESTS_PER_MINUTE, period: 60 } }],
    vars: { CAPS: caps },
    ai: usesWorkersAi ? { binding: "AI" } : undefined,
  });
}
