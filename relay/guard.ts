import type { MiddlewareHandler } from "hono";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** A web page can reach loopback too: directly, which shows in Origin, or by rebinding its name, which shows in Host. */
export const loopbackOnly: MiddlewareHandler = async (c, next) => {
  const [host = "", origin] = [c.req.header("Host"), c.req.header("Origin")];
  if (!LOOPBACK.test(host)) return c.text("Refused: the Host is not this machine's loopback address.", 403);
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`)
    return c.text("Refused: the request comes from another origin.", 403);
  return next();
};
