// The relay as the SpireTalk mod's model. The work loads on first use, since many players never need it.
import { Hono } from "hono";
import type { Say } from "../basics/terminal.ts";
import type { Watch } from "../memory/watch.ts";

export interface EndpointOptions {
  dataDir: string;
  watch: Watch;
  tell: Say;
  warn: Say;
}

const MODELS = { object: "list", data: [{ id: "spirelink", object: "model", owned_by: "spirelink" }] };
const WRONG_ADDRESS = "spirelink serves GET /v1/models and POST /v1/chat/completions. The address must end in /v1.";

export function spireTalkRoutes(options: EndpointOptions): Hono {
  let endpoint: Promise<(request: Request) => Promise<Response>> | undefined;
  return new Hono().all("*", async (c) => {
    // An address that was typed with a slash at its end comes with two.
    const call = `${c.req.method} ${c.req.path.split("/").filter(Boolean).slice(1).join("/")}`;
    if (call === "GET models") return c.json(MODELS);
    if (call !== "POST chat/completions") return c.json({ error: { message: WRONG_ADDRESS } }, 404);
    endpoint ??= import("./endpoint.ts").then(({ chatEndpoint }) => chatEndpoint(options));
    return (await endpoint)(c.req.raw);
  });
}
