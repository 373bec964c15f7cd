import { zValidator } from "@hono/zod-validator";
import { drizzle } from "drizzle-orm/d1";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { sha256 } from "hono/utils/crypto";
import * as z from "zod";
import { EpilogueFinish, EpilogueRequest, NoteRequest } from "./api/memory.ts";
import { API, BODY_BYTES, EventBatch, type Health, SignUp } from "./api/service.ts";
import { Settings } from "./api/settings.ts";
import { DealRequest, EventLineRequest, EventRequest, FinishRequest, Npc, TurnRequest } from "./api/talk.ts";
import { Refusal, unknownDevice } from "./refusal.ts";
import { answerOffer, eventLine, stageEvent } from "./services/events.ts";
import { changeSettings, readHistory, readMemory, writeNote } from "./services/memory.ts";
import { beginEpilogue, finishEpilogue, readRuns, storeEvents } from "./services/runs.ts";
import { beginTurn, finishTurn, scriptedTurn } from "./services/turns.ts";
import { type Caller, signUp } from "./storage/accounts.ts";

interface Bindings {
  DB: D1Database;
  /** These two come from `spirelink host` at launch. They are never in wrangler.toml, so a deployed Worker is closed. */
  HOST_ID?: string;
  OPEN_SIGN_UP?: boolean;
}

type Env = { Bindings: Bindings; Variables: { caller: Caller } };

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

const callerOf = async ({ DB }: Bindings, token: string): Promise<Caller> => ({
  db: drizzle(DB),
  tokenHash: String(await sha256(token)),
  now: Date.now(),
});

const valid = <Target extends "json" | "query", Schema extends z.ZodType>(target: Target, schema: Schema) =>
  zValidator(target, schema, (result) => {
    if (!result.success) throw new Refusal(400, "bad_request", z.prettifyError(result.error));
  });

/** A route parses, calls one service and answers. */
const serve = <T>(
  target: "json" | "query",
  schema: z.ZodType<T>,
  service: (caller: Caller, input: T) => Promise<object>,
) =>
  [
    valid(target, schema),
    async (c: Context<Env>): Promise<Response> => c.json(await service(c.var.caller, c.req.valid(target as never))),
  ] as const;

const Page = z.object({ page: z.coerce.number().int().min(1).max(1000).default(1) });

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

export default new Hono<Env>()
  .use((c, next) => {
    // Any web page can reach loopback, directly or by pointing its own name at it.
    if (c.env.HOST_ID && (c.req.header("origin") !== undefined || !LOOPBACK_HOST.test(c.req.header("host") ?? "")))
      throw new Refusal(403, "foreign_origin", "A local Worker answers only programs on its own machine.");
    return next();
  })
  .use(bodyLimit({ maxSize: BODY_BYTES, onError: tooLarge }))
  .get("/health", (c) => c.json({ service: "spirelink-worker", hostId: c.env.HOST_ID } satisfies Health))
  .post(`${API}/accounts`, valid("json", SignUp), async (c) => {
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
  .post(`${API}/events`, ...serve("json", EventBatch, storeEvents))
  .post(`${API}/turns/begin`, ...serve("json", TurnRequest, beginTurn))
  .post(`${API}/turns/finish`, ...serve("json", FinishRequest, finishTurn))
  .post(`${API}/turns/scripted`, ...serve("json", TurnRequest, scriptedTurn))
  .post(`${API}/deals`, ...serve("json", DealRequest, answerOffer))
  .post(`${API}/event-choices`, ...serve("json", EventRequest, stageEvent))
  .post(`${API}/event-lines`, ...serve("json", EventLineRequest, eventLine))
  .post(`${API}/epilogues/begin`, ...serve("json", EpilogueRequest, beginEpilogue))
  .post(`${API}/epilogues/finish`, ...serve("json", EpilogueFinish, finishEpilogue))
  .post(`${API}/notes`, ...serve("json", NoteRequest, writeNote))
  .post(`${API}/settings`, ...serve("json", Settings.partial(), changeSettings))
  .get(`${API}/memory`, async (c) => c.json(await readMemory(c.var.caller)))
  .get(`${API}/history`, ...serve("query", z.object({ npc: Npc }), readHistory))
  .get(`${API}/runs`, ...serve("query", Page, readRuns))
  .all("*", () => {
    throw new Refusal(404, "not_found", "This Worker has no such route. It may be older than your spirelink.");
  })
  .onError((error, c) => {
    const { status, code, message } = refusalOf(error);
    return c.json({ error: { code, message } }, status);
  });
