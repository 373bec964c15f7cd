// Serves the page's files, and answers its calls.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { DIST } from "../basics/dist.ts";
import { Failure } from "../basics/failure.ts";
import type { Services } from "../services.ts";
import type { Call } from "./calls/call.ts";
import { CALLS, isOpen } from "./calls/index.ts";
import { settingsCalls } from "./calls/settings.ts";
import { checklistCalls } from "./calls/setup.ts";
import { exportResponse } from "./download.ts";
import { errorOnPage } from "./words.ts";

const FILES = {
  "/": ["index.html", "text/html"],
  "/page/main.js": ["main.js", "text/javascript"],
  "/page/main.css": ["main.css", "text/css"],
  "/page/icon.svg": ["icon.svg", "image/svg+xml"],
} as const;

const OWN = ["'self'"];
const NONE = ["'none'"];
/** Even if text were ever taken for markup, it could run nothing and send nothing. */
const POLICY = {
  ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
  ...{ scriptSrc: OWN, styleSrc: OWN, imgSrc: OWN, connectSrc: OWN },
};

const LOCKED =
  "This needs spirelink's secret. Open the link at the top of its window, or run `spirelink start` again to print it.";

const NOT_IN_DEMO = { ...settingsCalls, ...checklistCalls };

export type PageApp = Hono<{ Bindings: HttpBindings }>;

export function pageApp(services: Services): PageApp {
  const { access } = services;
  const app: PageApp = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }));
  for (const [path, [name, type]] of Object.entries(FILES)) {
    const headers = { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" };
    app.get(path, async (c) => c.body(await readFile(join(DIST, "page", name), "utf8"), 200, headers));
  }
  // The relay's own handler tells of it.
  app.onError((error) => Promise.reject(error));
  app.post("/page/ticket", (c) =>
    access.redeemTicket("page", c.req.query("ticket"))
      ? c.json({ secret: access.secret })
      : c.json({ error: LOCKED }, 401),
  );
  app.get("/page/export", (c) =>
    access.redeemTicket("download", c.req.query("ticket"))
      ? exportResponse(services, c.req.query("name"), () => c.env.outgoing.destroy())
      : c.text("That download has been used. Press Export again.", 401),
  );
  const calls = new Map(Object.entries(CALLS) as [string, Call<z.ZodType, unknown>][]);
  return app.post("/page/calls/:name", async (c) => {
    if (!isOpen(c.req.param("name")) && !access.admits(c.req.raw)) return c.json({ error: LOCKED }, 401);
    try {
      const call = calls.get(c.req.param("name"));
      if (!call) throw new Failure("spirelink has been updated. Reload this page.");
      if (services.staging && Object.hasOwn(NOT_IN_DEMO, c.req.param("name")))
        throw new Failure("The demo has no settings. Leave it to change your own.");
      const input = call.input.parse(await c.req.json().catch(() => undefined));
      return c.json({ result: await call.run(services, input, c.req.raw.signal) });
    } catch (error) {
      if (error instanceof z.ZodError) return c.json({ error: `${error.issues[0]?.message}.` });
      if (error instanceof Failure) return c.json({ error: errorOnPage(error) });
      // The page has gone, and the call was broken off.
      if (c.req.raw.signal.aborted && error === c.req.raw.signal.reason) return c.json({});
      throw error;
    }
  });
}
