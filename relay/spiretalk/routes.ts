// The relay as the SpireTalk mod's model. The work loads on first use, since many players never need it.
import { Hono } from "hono";
import type { RunTracker } from "../run/tracker.ts";
import type { Say } from "../terminal.ts";

export interface EndpointOptions {
  dataDir: string;
  run: RunTracker;
  tell: Say;
  warn: Say;
}

const MODELS = { object: "list", data: [{ id: "spirelink", object: "model", owned_by: "spirelink" }] };
const WRONG_ADDRESS = "spirelink serves GET /v1/models and POST /v1/chat/completions. The address must end in /v1.";
const UPDATED = "spirelink could not load its own files, as happens when it is updated while running. Restart it.";

export function spireTalkRoutes(options: EndpointOptions): Hono {
  let endpoint: Promise<(request: Request) => Promise<Response>> | undefined;
  return new Hono()
    .get("/models", (c) => c.json(MODELS))
    .post("/chat/completions", async (c) => {
      endpoint ??= import("./endpoint.ts").then(({ chatEndpoint }) => chatEndpoint(options));
      const answer = await endpoint.catch(() => undefined);
      return answer ? answer(c.req.raw) : c.json({ error: { message: UPDATED } }, 424);
    })
    .all("*", (c) => c.json({ error: { message: WRONG_ADDRESS } }, 404));
}
