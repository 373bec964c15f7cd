import { zValidator } from "@hono/zod-validator";
import { drizzle } from "drizzle-orm/d1";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { sha256 } from "hono/utils/crypto";
import * as z from "zod";
import { API, BODY_BYTES, EventBatch, type Health, SignUp } from "./api/service.ts";
import { FinishRequest, TurnRequest } from "./api/talk.ts";
import { Refusal, unknownDevice } from "./refusal.ts";
import { type Caller, signUp } from "./storage/accounts.ts";
import { readMemory } from "./storage/memory.ts";
import { storeEvents } from "./storage/runs.ts";
import { beginTurn, finishTurn, scriptedTurn } from "./turns.ts";

interface Bindings {
  DB: D1Database;
  /** These two come from `spirelink host` at launch. They are never in wrangler.toml, so a deployed Worker is closed. */
  HOST_ID?: string;
  OPEN_SIGN_UP?: boolean;
}

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

const callerOf = async ({ DB }: Bindings, token: string): Promise<Caller> => ({
  db: drizzle(DB),
  tokenHash: String(await sha256(token)),
  now: Date.now(),
});

const json = <Schema extends z.ZodType>(schema: Schema) =>
  zValidator("json", schema, (result) => {
    if (!result.success) throw new Refusal(400, "bad_request", z.prettifyError(result.error));
  });

function tooLarge(): never {
  throw new Refusal(413, "too_large", `A request has at most ${BODY_BYTES} bytes.`);
}

function refusalOf(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException) return new Refusal(error.status, "bad_request", error.message);
  // Drizzle's own message lists the query's parameters; D1's, in the cause, does not.
  console.error(error.cause ?? error);
  return new Refusal(500, "internal", "The Worker failed. Its log has the cause.");
}

export default new Hono<{ Bindings: Bindings; Variables: { caller: Caller } }>()
  .use((c, next) => {
    // Any web page can reach loopback, directly or by pointing its own name at it.
    if (c.env.HOST_ID && (c.req.header("origin") !== undefined || !LOOPBACK_HOST.test(c.req.header("host") ?? "")))
      throw new Refusal(403, "foreign_origin", "A local Worker answers only programs on its own machine.");
    return next();
  })
  .use(bodyLimit({ maxSize: BODY_BYTES, onError: tooLarge }))
  .get("/health", (c) => c.json({ service: "spirelink-worker", hostId: c.env.HOST_ID } satisfies Health))
  .post(`${API}/accounts`, json(SignUp), async (c) => {
    if (c.env.OPEN_SIGN_UP !== true) throw new Refusal(403, "sign_up_closed", "This Worker takes no new accounts.");
    return c.json(await signUp(await callerOf(c.env, c.req.valid("json").token)));
  })
  .use(`${API}/*`, async (c, next) => {
    // The token is looked up by each route's first batch, which saves a round trip to D1.
    const token = c.req.header("authorization")?.match(/^Bearer (\S+)$/i)?.[1];
    if (!token) throw unknownDevice();
    c.set("caller", await callerOf(c.env, token));
    await next();
  })
  .post(`${API}/events`, json(EventBatch), async (c) => c.json(await storeEvents(c.var.caller, c.req.valid("json"))))
  .post(`${API}/turns/begin`, json(TurnRequest), async (c) =>
    c.json(await beginTurn(c.var.caller, c.req.valid("json"))),
  )
  .post(`${API}/turns/finish`, json(FinishRequest), async (c) =>
    c.json(await finishTurn(c.var.caller, c.req.valid("json"))),
  )
  .post(`${API}/turns/scripted`, json(TurnRequest), async (c) =>
    c.json(await scriptedTurn(c.var.caller, c.req.valid("json"))),
  )
  .get(`${API}/memory`, async (c) => c.json(await readMemory(c.var.caller)))
  .all("*", () => {
    throw new Refusal(404, "not_found", "This Worker has no such route. It may be older than your spirelink.");
  })
  .onError((error, c) => {
    const { status, code, message } = refusalOf(error);
    return c.json({ error: { code, message } }, status);
  });
