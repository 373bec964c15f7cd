import { zValidator } from "@hono/zod-validator";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { CodeRequest, Deleting, DeviceId, Joining, Renaming, SignUp } from "./api/account.ts";
import { CardQuery, Choosing, Publishing, Rollback } from "./api/card.ts";
import { EpilogueFinish, EpilogueRequest } from "./api/memory.ts";
import { REQUESTS_PER_MINUTE } from "./api/operator.ts";
import { API, BODY_BYTES, EventBatch, type Health } from "./api/service.ts";
import { Scene, SceneFinish } from "./api/spiretalk.ts";
import { EditBatch, Importing, PullQuery, RecordsQuery } from "./api/sync.ts";
import { DealRequest, EventLineRequest, EventRequest, FinishRequest, Npc, TurnRequest } from "./api/talk.ts";
import { type Bindings, type Caller, callerOf, hashOf, modelIn } from "./caller.ts";
import { Refusal, refusalOf, unknownDevice } from "./refusal.ts";
import { deleteSome, describeAccount, renameDevice, revokeDevice } from "./services/account.ts";
import { chooseCard, listCards, publishCard, readCard, rollBack } from "./services/cards.ts";
import { invite, issueCode, join, signUp } from "./services/codes.ts";
import { answerOffer, eventLine, stageEvent } from "./services/events.ts";
import { beginEpilogue, finishEpilogue, spokenEpilogue, storeEvents } from "./services/runs.ts";
import { beginScene, finishScene, scriptScene, spokenScene } from "./services/spiretalk.ts";
import { pull, readHistory, storeEdits } from "./services/sync.ts";
import { exportRecords, importRecords, mergeSome } from "./services/transfer.ts";
import { beginTurn, finishTurn, scriptedTurn, spokenTurn } from "./services/turns.ts";

type Env = { Bindings: Bindings; Variables: { caller: Caller } };

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
const Nothing = z.object({});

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

function tooLarge(): never {
  throw new Refusal(413, "too_large", `A request has at most ${BODY_BYTES} bytes.`);
}

/** The token is looked up by each route's first batch, which saves a round trip to D1. */
const withToken: MiddlewareHandler<Env> = async (c, next) => {
  const token = c.req.header("authorization")?.match(/^Bearer (\S+)$/i)?.[1];
  if (!token) throw unknownDevice();
  const caller = await callerOf(c.env, token);
  if ((await c.env.RATE?.limit({ key: caller.tokenHash }))?.success === false)
    throw new Refusal(429, "slow_down", `A device may send ${REQUESTS_PER_MINUTE} requests a minute.`);
  c.set("caller", caller);
  await next();
};

/** Hashes are compared, so the time that it takes says nothing about the secret. */
const operatorOnly: MiddlewareHandler<Env> = async (c, next) => {
  const secret = c.env.OPERATOR_SECRET;
  if (!secret || (await hashOf(secret)) !== c.var.caller.tokenHash)
    throw new Refusal(401, "not_operator", "This needs the operator's secret. The latest `spirelink deploy` has it.");
  await next();
};

export default new Hono<Env>()
  .use((c, next) => {
    // Any web page can reach loopback, directly or by pointing its own name at it.
    if (c.env.HOST_ID && (c.req.header("origin") !== undefined || !LOOPBACK_HOST.test(c.req.header("host") ?? "")))
      throw new Refusal(403, "foreign_origin", "A local Worker answers only programs on its own machine.");
    return next();
  })
  .use(bodyLimit({ maxSize: BODY_BYTES, onError: tooLarge }))
  .get("/health", (c) =>
    c.json({ service: "spirelink-worker", hostId: c.env.HOST_ID, hasModel: modelIn(c.env) && true } satisfies Health),
  )
  .post(`${API}/accounts`, valid("json", SignUp), async (c) => {
    if (c.env.OPEN_SIGN_UP !== true)
      throw new Refusal(
        403,
        "sign_up_closed",
        "This Worker takes new players by invitation. With one, or with a code from your other machine, run `spirelink pair CODE --server URL`.",
      );
    const body = c.req.valid("json");
    return c.json(await signUp(await callerOf(c.env, body.token), body));
  })
  .post(`${API}/join`, valid("json", Joining), async (c) => {
    const body = c.req.valid("json");
    return c.json(await join(await callerOf(c.env, body.token), body, c.req.header("cf-connecting-ip") ?? ""));
  })
  .use(`${API}/*`, withToken)
  .use(`${API}/operator/*`, operatorOnly)
  .post(`${API}/operator/invitations`, ...serve("json", Nothing, invite))
  .post(`${API}/operator/cards`, ...serve("json", Publishing, publishCard))
  .post(`${API}/operator/rollbacks`, ...serve("json", Rollback, rollBack))
  .post(`${API}/turns/begin`, ...serve("json", TurnRequest, beginTurn))
  .post(`${API}/turns/finish`, ...serve("json", FinishRequest, finishTurn))
  .post(`${API}/turns/scripted`, ...serve("json", TurnRequest, scriptedTurn))
  .post(`${API}/turns/spoken`, ...serve("json", TurnRequest, spokenTurn))
  .post(`${API}/spiretalk/begin`, ...serve("json", Scene, beginScene))
  .post(`${API}/spiretalk/finish`, ...serve("json", SceneFinish, finishScene))
  .post(`${API}/spiretalk/scripted`, ...serve("json", Scene, scriptScene))
  .post(`${API}/spiretalk/spoken`, ...serve("json", Scene, spokenScene))
  .post(`${API}/deals`, ...serve("json", DealRequest, answerOffer))
  .post(`${API}/event-choices`, ...serve("json", EventRequest, stageEvent))
  .post(`${API}/event-lines`, ...serve("json", EventLineRequest, eventLine))
  .post(`${API}/epilogues/begin`, ...serve("json", EpilogueRequest, beginEpilogue))
  .post(`${API}/epilogues/finish`, ...serve("json", EpilogueFinish, finishEpilogue))
  .post(`${API}/epilogues/spoken`, ...serve("json", EpilogueRequest, spokenEpilogue))
  .post(`${API}/events`, ...serve("json", EventBatch, storeEvents))
  .post(`${API}/edits`, ...serve("json", EditBatch, storeEdits))
  .get(`${API}/changes`, ...serve("query", PullQuery, pull))
  .get(`${API}/history`, ...serve("query", z.object({ npc: Npc }), readHistory))
  .get(`${API}/records`, ...serve("query", RecordsQuery, exportRecords))
  .post(`${API}/records`, ...serve("json", Importing, importRecords))
  .get(`${API}/cards`, ...serve("query", Nothing, listCards))
  .get(`${API}/card`, ...serve("query", CardQuery, readCard))
  .post(`${API}/card`, ...serve("json", Choosing, chooseCard))
  .get(`${API}/account`, ...serve("query", Nothing, describeAccount))
  .post(`${API}/account/codes`, ...serve("json", CodeRequest, issueCode))
  .post(`${API}/account/rename`, ...serve("json", Renaming, renameDevice))
  .post(`${API}/account/revoke`, ...serve("json", z.object({ id: DeviceId }), revokeDevice))
  .post(`${API}/account/merge`, ...serve("json", Nothing, mergeSome))
  .post(`${API}/account/delete`, ...serve("json", Deleting, deleteSome))
  .all("*", () => {
    throw new Refusal(404, "not_found", "This Worker has no such route. It may be older than your spirelink.");
  })
  .onError((error, c) => {
    const { status, code, message } = refusalOf(error);
    return c.json({ error: { code, message } }, status);
  });
