import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpServer } from "../mcp/server.ts";
import { ToolResult } from "../mcp/tools.ts";
import { findRelay, relayUrl } from "../presence.ts";

/** The relay is looked for at each call, so a client may be started first and outlive it. */
export function mcp({ dataDir, port, portGiven }: { dataDir: string; port: number; portGiven: boolean }): void {
  async function call(name: string, input: unknown): Promise<ToolResult> {
    const url = (!portGiven && (await findRelay(dataDir))) || relayUrl(port);
    try {
      // The status is also asked for at the start, when something else may hold the port. Other tools wait on the game.
      const signal = name === "sts2_status" ? AbortSignal.timeout(3000) : undefined;
      const response = await fetch(`${url}/tools/${name}`, { method: "POST", body: JSON.stringify(input), signal });
      return ToolResult.parse(await response.json());
    } catch {
      return { text: `No relay answers at ${url}. The player must start one with \`spirelink start\`.`, isError: true };
    }
  }
  serveStdio(() => mcpServer(call));
}
