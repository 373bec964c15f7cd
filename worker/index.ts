import { zValidator } from "@hono/zod-validator";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { etag } from "hono/etag";
import * as z from "zod";
import type { SignUp } from "./api/account.ts";
import { REQUESTS_PER_MINUTE } from "./api/operator.ts";
import { API, BODY_BYTES, type Health, REVISION } from "./api/service.ts";
import { type Bindings, type Caller, callerOf, hashOf, modelIn } from "./caller.ts";
import { Refusal, refusalOf, unknownDevice } from "./refusal.ts";
import { DEVICE_ROUTES, NEWCOMER_ROUTES, OPERATOR_ROUTES, PUBLIC_ROUTES, type Routes } from "./routes.ts";

type Env = { Bindings: Bindings; Variables: { caller: Caller } };

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** A route parses, calls one service and answers. */
function serve(routes: Routes, callerIn: (c: Context<Env>, input: never) => Caller | Promise<Caller>): Hono<Env> {
  const app = new Hono<Env>();
  for (const [name, { takes, service }] of Object.entries(routes)) {
    const [method = "", path = ""] = name.split(" ");
    const target = method === "GET" ? "query" : "json";
    const valid = zValidator(target, takes, (result) => {
      if (!result.success) throw new Refusal(400, "bad_request", z.prettifyError(result.error));
    });
    app.on(method, path, valid, async (c) => {
      const input = c.req.valid(target) as never;
      const address = c.req.header("cf-connecting-ip") ?? "";
      const { followed } = input as Pick<Caller, "followed">;
      return c.json(await service({ ...(await callerIn(c, input)), address, followed }, input));
    });
  }
  return app;
}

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

const withNoToken: MiddlewareHandler<Env> = async (c, next) => {
  if ((await c.env.RATE?.limit({ key: `public/${c.req.header("cf-connecting-ip")}` }))?.success === false)
    throw new Refusal(429, "slow_down", `An address may send ${REQUESTS_PER_MINUTE} requests a minute.`);
  await next();
};

/** Hashes are compared, so the time that it takes says nothing about the secret. */
const operatorOnly: MiddlewareHandler<Env> = async (c, next) => {
  const secret = c.env.OPERATOR_SECRET;
  if (!secret || (await hashOf(secret)) !== c.var.caller.tokenHash)
    throw new Refusal(
      401,
      "not_operator",
      "This needs the operator's secret. `spirelink deploy --new-secret` makes this data folder the operator.",
    );
  await next();
};

const openSignUpOnly: MiddlewareHandler<Env> = (c, next) => {
  if (c.env.OPEN_SIGN_UP === true) return next();
  throw new Refusal(
    403,
    "sign_up_closed",
    "This server takes new players by invitation. Join with one, or with a code from your other machine.",
  );
};

export default new Hono<Env>()
  .use((c, next) => {
    // Any web page can reach loopback, directly or by pointing its own name at it.
    if (c.env.HOST_ID && (c.req.header("origin") !== undefined || !LOOPBACK_HOST.test(c.req.header("host") ?? "")))
      throw new Refusal(403, "foreign_origin", "A local server answers only programs on its own machine.");
    return next();
  })
  .use(bodyLimit({ maxSize: BODY_BYTES, onError: tooLarge }))
  .get("/health", (c) =>
    c.json({
      service: "spirelink-worker",
      revision: REVISION,
      hostId: c.env.HOST_ID,
      hasModel: modelIn(c.env) && true,
    } satisfies Health),
  )
  .post(`${API}/accounts`, openSignUpOnly)
  .route(
    API,
    serve(NEWCOMER_ROUTES, (c, { token }: SignUp) => callerOf(c.env, token)),
  )
  .use(`${API}/public/*`, withNoToken)
  .use(`${API}/public/cards`, etag())
  .route(
    API,
    serve(PUBLIC_ROUTES, (c) => callerOf(c.env, "")),
  )
  .use(`${API}/*`, withToken)
  .use(`${API}/operator/*`, operatorOnly)
  .route(
    API,
    serve({ ...OPERATOR_ROUTES, ...DEVICE_ROUTES }, (c) => c.var.caller),
  )
  .all("*", () => {
    throw new Refusal(404, "not_found", "This server has no such route. It may be older than your spirelink.");
  })
  .onError((error, c) => {
    const { status, code, message } = refusalOf(error, c.env.ON_FAULT);
    return c.json({ error: { code, message } }, status);
  });
