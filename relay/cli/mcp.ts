import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { greetPort, greetRelay, relayUrl } from "../access/presence.ts";
import { mcpServer } from "../mcp/server.ts";
import { isPrivate, ToolResult } from "../mcp/tools.ts";

const refusal = (text: string): ToolResult => ({ text, isError: true });
const unproved = (url: string, dataDir: string): ToolResult =>
  refusal(
    `Memories need the secret in ${dataDir}, and the program at ${url} has not shown that it knows it. The player must restart spirelink, or copy the MCP configuration again from Settings, Assistants on its page.`,
  );

/** The relay and its secret are looked for at each call, so a client may be started first and outlive it. */
export function mcp({ dataDir, port, portGiven }: { dataDir: string; port: number; portGiven: boolean }): void {
  async function call(name: string, input: unknown): Promise<ToolResult> {
    const relay =
      (!portGiven && (await greetRelay(dataDir))) || (await greetPort(dataDir, port).catch(() => undefined));
    const { url = relayUrl(port), secret } = relay ?? {};
    const noRelay = refusal(`No relay answers at ${url}. The player must start one with \`spirelink start\`.`);
    // A program that has not proved itself must not get the player's words either.
    if (!secret && isPrivate(name)) return relay ? unproved(url, dataDir) : noRelay;
    try {
      // The status is also asked for at the start, when something else may hold the port. Other tools wait on the game.
      const signal = name === "sts2_status" ? AbortSignal.timeout(3000) : undefined;
      const headers = secret ? { Authorization: `Bearer ${secret}` } : undefined;
      const response = await fetch(`${url}/tools/${name}`, {
        method: "POST",
        body: JSON.stringify(input),
        headers,
        signal,
      });
      return ToolResult.parse(await response.json());
    } catch {
      return noRelay;
    }
  }
  serveStdio(() => mcpServer(call));
}
