import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { mcpServer } from "../mcp/server.ts";
import type { ToolResult } from "../mcp/tools.ts";
import { findRelay, relayUrl } from "../presence.ts";

const Result = z.object({ text: z.string(), isError: z.boolean() });

/** The relay is looked for at each call, so a client may be started first and outlive it. */
export function mcp({ dataDir, port, portGiven }: { dataDir: string; port: number; portGiven: boolean }): void {
  async function call(name: string, input: unknown): Promise<ToolResult> {
    const url = (!portGiven && (await findRelay(dataDir))) || relayUrl(port);
    try {
      const response = await fetch(`${url}/tools/${name}`, { method: "POST", body: JSON.stringify(input) });
      return Result.parse(await response.json());
    } catch {
      return { text: `No relay answers at ${url}. The player must start one with \`spirelink start\`.`, isError: true };
    }
  }
  serveStdio(() => mcpServer(call));
}
