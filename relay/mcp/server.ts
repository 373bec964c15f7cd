import { createMcpHandler, type McpHttpHandler, McpServer } from "@modelcontextprotocol/server";
import { version } from "../../package.json";
import { TOOLS, type ToolName, type ToolResult } from "./tools.ts";

type Call = (name: ToolName, input: unknown) => Promise<ToolResult>;

/** Each request gets a server of its own, so one caller's secret never serves another. */
export const mcpHandler = (callFor: (request?: Request) => Call): McpHttpHandler =>
  createMcpHandler(({ requestInfo }) => mcpServer(callFor(requestInfo)));

/** One server for both transports. `call` runs a tool in this process, or asks the relay to. */
export async function mcpServer(call: Call): Promise<McpServer> {
  const server = new McpServer({ name: "spirelink", version });
  const tools = Object.entries(TOOLS).map(([name, { about, input, reads }]) => {
    const config = { description: about, inputSchema: input, annotations: { readOnlyHint: reads } };
    const tool = server.registerTool(name, config, async (args: unknown) => {
      const { text, isError, offered } = await call(name as ToolName, args);
      offer(offered);
      return { content: [{ type: "text" as const, text }], isError };
    });
    return { name, tool };
  });
  function offer(offered: string[] | undefined): void {
    for (const { name, tool } of offered ? tools : []) {
      if (tool.enabled !== offered?.includes(name)) tool.update({ enabled: !tool.enabled });
    }
  }
  offer((await call("sts2_status", {})).offered);
  return server;
}
