import { join, resolve } from "node:path";
import { DIST } from "../basics/dist.ts";

/**
 * What a player pastes into an MCP client's settings. A client starts us in a folder of its own and with few of the
 * shell's variables, so every path is whole, and the data folder is named even when it is the usual one.
 * With no `port`, the relay is found through that folder, wherever it listens.
 */
export function mcpConfig(dataDir: string, port?: number): string {
  const args = [join(DIST, "spirelink.js"), "mcp", "--data-dir", resolve(dataDir)];
  if (port !== undefined) args.push("--port", String(port));
  return JSON.stringify({ mcpServers: { spirelink: { command: process.execPath, args } } }, null, 2);
}
