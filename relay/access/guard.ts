import type { MiddlewareHandler } from "hono";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** A web page can reach loopback too: directly, which shows in Origin, or by rebinding its name, which shows in Host. */
export function refusalOf(host = "", origin?: string): string | undefined {
  if (!LOOPBACK.test(host)) return "Refused: the Host is not this machine's loopback address.";
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`)
    return "Refused: the request comes from another origin.";
  return undefined;
}

export const loopbackOnly: MiddlewareHandler = async (c, next) => {
  const refusal = refusalOf(c.req.header("Host"), c.req.header("Origin"));
  if (refusal) return c.text(refusal, 403);
  // A script or image tag sends no Origin. Another site may link to the page, and nothing more.
  const isForeign = /^(cross|same)-site$/.test(c.req.header("Sec-Fetch-Site") ?? "");
  if (isForeign && !(c.req.path === "/" && c.req.header("Sec-Fetch-Dest") === "document"))
    return c.text("Refused: the request comes from another site.", 403);
  return next();
};
