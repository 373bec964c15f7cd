// MCP over HTTP, and the plain route through which `spirelink mcp` calls the same tools.
// Both load on first use, since most players never need them.
import type { McpHttpHandler } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import type { Services } from "../services.ts";
import type { ToolResult } from "./tools.ts";

export function mcpRoutes(services: Services): Hono {
  const callFor =
    (request?: Request) =>
    async (name: string, input: unknown): Promise<ToolResult> =>
      (await import("./handlers.ts")).callTool(
        services,
        name,
        input,
        request !== undefined && services.access.admits(request),
      );
  let handler: Promise<McpHttpHandler> | undefined;
  return new Hono()
    .all("/mcp", async (c) => {
      handler ??= import("./server.ts").then(({ mcpHandler }) => mcpHandler(callFor));
      return (await handler).fetch(c.req.raw);
    })
    .post("/tools/:name", async (c) =>
      c.json(await callFor(c.req.raw)(c.req.param("name"), await c.req.json().catch(() => undefined))),
    );
}
