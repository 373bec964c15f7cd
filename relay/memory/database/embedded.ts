// The Worker itself, on a SQLite database.
import type { Bindings } from "../../../worker/caller.ts";
import app from "../../../worker/index.ts";
import type { Answered } from "../../basics/http.ts";
import { d1On } from "./d1.ts";
import type { Sqlite } from "./sqlite.ts";

export interface Asking {
  /** With its query. */
  path: string;
  /** JSON. It makes the request a POST. */
  body?: string;
  headers: Record<string, string>;
}

/** A disk has no daily quota to share. */
const CAPS = { recordsPerAccount: Number.MAX_SAFE_INTEGER };

/** A fault is thrown, where a deployed Worker would log it. */
export async function answer(db: Sqlite, { path, body, headers }: Asking, more?: Partial<Bindings>): Promise<Answered> {
  const faults: unknown[] = [];
  const bindings: Bindings = { DB: d1On(db), CAPS, ON_FAULT: (cause) => faults.push(cause), ...more };
  const init = { method: body === undefined ? "GET" : "POST", body, headers };
  const response = await app.fetch(new Request(`http://127.0.0.1${path}`, init), bindings);
  if (faults.length > 0) throw faults[0];
  return { status: response.status, body: await response.json() };
}
