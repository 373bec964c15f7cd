import { createMcpHandler, type McpHttpHandler, McpServer } from "@modelcontextprotocol/server";
import { version } from "../../package.json";
import { TOOLS, type ToolName, type ToolResult } from "./tools.ts";

type Call = (name: ToolName, input: unknown) => Promise<ToolResult>;

export const mcpHandler = (call: Call): McpHttpHandler => createMcpHandler(() => mcpServer(call));

/** One server for both transports. `call` runs a tool in this process, or asks the relay to. */
export function mcpServer(call: Call): McpServer {
  const server = new McpServer({ name: "spirelink", version });
  for (const [name, { about, input, reads }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      { description: about, inputSchema: input, annotations: { readOnlyHint: reads } },
      async (args: unknown) => {
        const { text, isError } = await call(name as ToolName, args);
        return { content: [{ type: "text" as const, text }], isError };
      },
    );
  }
  return server;
}
