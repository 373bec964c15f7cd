// Finds the mod by its greeting, which touches nothing in the game. It does not show that the mod can read a fight.
import { Client } from "./client.ts";

export interface Probe {
  /** `locked` wants a token, and `stranger` is some other program. */
  found: "mod" | "locked" | "stranger" | "nothing";
  port: number;
  version?: string;
  /** By its version, spirelink cannot read it. */
  isOutdated?: boolean;
  /** For the player. */
  text: string;
}

export const NO_MOD = "Waiting for the game, with the STS2MCP mod enabled.";
export const LOCKED =
  "The mod refuses spirelink. If your build of it has a token, put that in SPIRELINK_STS2MCP_TOKEN and restart spirelink.";

export async function greet(client: Client): Promise<Probe> {
  const { port } = client;
  const { status, body } = await client.get("/");
  if (status === "absent" || status === "silent") return { found: "nothing", port, text: NO_MOD };
  if (status === 401 || status === 403) return { found: "locked", port, text: LOCKED };
  const { message, status: health } = Object(body) as Record<string, unknown>;
  if (status !== 200 || health !== "ok" || typeof message !== "string")
    return { found: "stranger", port, text: `Another program is using the mod's port, ${port}.` };
  const version = /v(\d[\w.-]{0,20})/.exec(message)?.[1];
  const isOutdated = /^0\.[0-3](\D|$)/.test(version ?? "");
  return {
    found: "mod",
    port,
    version,
    isOutdated,
    text: `The mod${version ? ` (${version})` : ""} answers on port ${port}.`,
  };
}

/** `port` is undefined for the usual one. Never throws. */
export function probeSts2mcp(port: number | undefined): Promise<Probe> {
  const client = new Client(port);
  return greet(client).finally(() => client.close());
}
