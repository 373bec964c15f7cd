// The proxy that the environment names for an address, read as curl reads it. Its password goes to that proxy alone.
import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { Failure, messageOf } from "./failure.ts";

export interface NamedProxy {
  /** May hold a password. */
  url: URL;
  /** Safe to show. */
  name: string;
}

interface Way {
  agent: Agent;
  /** Rejects, in the proxy's name, for whatever is the proxy's fault. */
  watch(outgoing: ClientRequest, reject: (error: unknown) => void): void;
}

/** To connect a request, however long its answer may take. */
const MOST_MS = 15_000;
const LOOPBACK = "localhost,127.0.0.0/8,::1,0.0.0.0";

function setting(name: string, env: NodeJS.ProcessEnv): { variable: string; value: string } | undefined {
  return [name.toLowerCase(), name]
    .map((variable) => ({ variable, value: env[variable]?.trim().replace(/^(["'])(.*)\1$/, "$2") ?? "" }))
    .find(({ value }) => value);
}

const bare = (host: string): string => host.replace(/^\[|\]$/g, "");
const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** An entry is `*`, a domain with all below it, an address or a range. A domain or an address may have a port. */
function isListed({ hostname, port, protocol }: URL, entry: string): boolean {
  const [, name = entry, onlyPort] = /^(\[.+\]|[^:]+):(\d+)$/.exec(entry) ?? [];
  if (onlyPort && onlyPort !== (port || (protocol === "https:" ? "443" : "80"))) return false;
  const [host, [address = "", bits]] = [bare(hostname), bare(name).split("/")];
  if (!isIP(address)) return name === "*" || `.${host}`.endsWith(name.replace(/^\*?\.?/, "."));
  const [range, most] = [new BlockList(), isIP(address) === 6 ? 128 : 32];
  range.addSubnet(address, /^\d+$/.test(bits ?? "") ? Math.min(Number(bits), most) : most, familyOf(address));
  return range.check(host, familyOf(host));
}

/** For every address of this scheme that NO_PROXY does not list. The value is never quoted back. */
export function proxyOf(scheme: string, env = process.env): NamedProxy | undefined {
  const found = setting(`${scheme.toUpperCase()}_PROXY`, env) ?? setting("ALL_PROXY", env);
  if (!found) return undefined;
  // A network that needs a proxy often cannot look names up, so a SOCKS 5 proxy is always asked to.
  const text = found.value.includes("://") ? found.value.replace(/^socks5:/i, "socks5h:") : `http://${found.value}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // A password with a bare / or # would be read as part of the host, and one with a bare % cannot be decoded.
  if (!url || !/^(https?|socks(4a?|5h)?):\/\/[^/?#]+\/?$/.test(url.href) || /%(?![\da-f]{2})/i.test(url.href))
    throw new Failure(
      `${found.variable} is not a proxy's address, such as http://127.0.0.1:7890. In a password, write / as %2F, # as %23, ? as %3F and % as %25`,
    );
  return { url, name: `${url.protocol}//${url.host}, from ${found.variable}` };
}

export function proxyFor(address: string, env = process.env): NamedProxy | undefined {
  const url = new URL(address);
  const direct = `${LOOPBACK},${setting("NO_PROXY", env)?.value ?? ""}`.toLowerCase().match(/[^\s,;]+/g) ?? [];
  return direct.some((entry) => isListed(url, entry)) ? undefined : proxyOf(url.protocol.slice(0, -1), env);
}

/** `why` is the proxy's own HTTP status, or the error on the way to it. */
function proxyFailure({ name }: NamedProxy, why: unknown): Error {
  // The SOCKS client passes on a system's error as its text alone.
  const code = why instanceof Error ? /^\w+ (E[A-Z_]+)\b/.exec(why.message)?.[1] : undefined;
  const cause =
    typeof why === "number"
      ? `${why === 407 ? "it needs the right name and password" : "it would not connect there"}, HTTP ${why}`
      : messageOf(code ? Object.assign(new Error(code), { code }) : why);
  // Only the code is kept, since the SOCKS client's errors hold its options.
  const isLate = (why as NodeJS.ErrnoException).code === "ETIMEDOUT";
  return new Error(`the proxy ${name}, failed: ${cause}`, { cause: isLate ? { code: "ETIMEDOUT" } : undefined });
}

/** For one request. Undefined when it goes direct. */
export async function throughProxy(address: string, timeoutMs: number, cancel?: AbortSignal): Promise<Way | undefined> {
  const proxy = proxyFor(address);
  if (!proxy) return undefined;
  // With DEBUG set, the library prints the proxy's whole address.
  delete process.env.DEBUG;
  const { ProxyAgent } = await import("proxy-agent");
  // Until the proxy has connected it, a request has no socket, so it can neither time out nor be cancelled by itself.
  const failed = new AbortController();
  const signal = cancel ? AbortSignal.any([failed.signal, cancel]) : failed.signal;
  return {
    agent: new ProxyAgent({ getProxyForUrl: () => proxy.url.href, signal, socketOptions: { signal } as object }),
    watch(outgoing, reject) {
      const late = Object.assign(new Error("timed out"), { code: "ETIMEDOUT" });
      const timer = setTimeout(() => fail(late), Math.min(timeoutMs, MOST_MS));
      const fail = (why: unknown): void => {
        clearTimeout(timer);
        reject(cancel?.aborted ? cancel.reason : proxyFailure(proxy, why));
        failed.abort();
      };
      outgoing
        .on("error", fail)
        // Plain HTTP needs no tunnel, so there is no status until its answer.
        .on("proxyConnect", ({ statusCode = 200 }: IncomingMessage) => statusCode !== 200 && fail(statusCode))
        .prependListener("response", ({ statusCode }) => statusCode === 407 && fail(statusCode))
        .on("socket", () => {
          clearTimeout(timer);
          outgoing.off("error", fail);
        });
    },
  };
}
