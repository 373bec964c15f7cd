import { Hono } from "hono";
import type { RunTracker } from "../run/tracker.ts";
import type { Say } from "../terminal.ts";

export function spireTalkRoutes(_options: { dataDir: string; run: RunTracker; tell: Say; warn: Say }): Hono {
  return new Hono();
}
