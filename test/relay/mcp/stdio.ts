import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { DIST } from "../../support/host.ts";
import { connectMcp } from "../../support/relay.ts";

export const overStdio = (...args) =>
  connectMcp(
    new StdioClientTransport({ command: process.execPath, args: [join(DIST, "spirelink.js"), "mcp", ...args] }),
  );
