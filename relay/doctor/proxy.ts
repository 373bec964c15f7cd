import { once } from "node:events";
import { connect } from "node:net";
import { messageOf } from "../basics/failure.ts";
import { type NamedProxy, proxyOf } from "../basics/proxy.ts";
import { ok, type Verdict, warning } from "./finding.ts";

const WAIT_MS = 3000;
const USUAL_PORTS: Record<string, number> = { "http:": 80, "https:": 443 };

/** Only opens a connection. The checks of the Worker and the model are what send something through it. */
async function knock({ url, name }: NamedProxy, schemes: string): Promise<Verdict> {
  const [used, signal] = [`Requests to ${schemes} addresses go through ${name}`, AbortSignal.timeout(WAIT_MS)];
  const socket = connect(Number(url.port) || (USUAL_PORTS[url.protocol] ?? 1080), url.hostname.replace(/[[\]]/g, ""));
  try {
    await once(socket, "connect", { signal });
    return ok(`${used}, but for this machine and what NO_PROXY lists.`);
  } catch (error) {
    const why = signal.aborted ? "no answer" : messageOf(error);
    return warning(`${used}, which cannot be reached (${why}).`, "Start the proxy, or unset that variable.");
  } finally {
    socket.destroy();
  }
}

/** Says nothing when none is set. */
export async function proxies(): Promise<Verdict[]> {
  const [https, http] = [proxyOf("https"), proxyOf("http")];
  if (https && https.name === http?.name) return [await knock(https, "https and http")];
  return Promise.all([...(https ? [knock(https, "https")] : []), ...(http ? [knock(http, "http")] : [])]);
}
