import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { inTerminalWords } from "../../relay/basics/terminal-words.ts";
import { startRelay } from "../../relay/relay.ts";
import { post } from "../arena/communication-mod.ts";
import { newFolder } from "./host.ts";
import { inProcess } from "./planner.ts";

export async function connectMcp(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function tool(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content;
    return { ...(text.startsWith("{") ? JSON.parse(text) : {}), text, isError };
  }
  return { client, tool };
}

/**
 * A relay on a real socket, for one test. Its Worker's address is one where nothing listens. With
 * `planner: undefined` it plans on the real thread, from the built files.
 */
export async function testRelay(options = {}) {
  const told = [];
  const dataDir = options.dataDir ?? newFolder();
  const relay = await startRelay({
    dataDir,
    port: 0,
    mentorPort: "off",
    sts2mcpPort: "off",
    server: "http://127.0.0.1:1",
    planner: inProcess(),
    listen: (entry) => told.push(entry),
    ...options,
  });
  let stopping;
  const stop = () => (stopping ??= relay.stop());
  onTestFinished(stop);
  const send = async (body, route) => {
    const answer = await post(relay.url, body, route);
    return answer === "OK" ? answer : JSON.parse(answer);
  };
  return {
    url: relay.url,
    link: relay.link,
    secret: relay.services.access.secret,
    moved: relay.moved,
    services: relay.services,
    httpServer: relay.server,
    dataDir,
    stop,
    send,
    told: (kind) => told.filter((entry) => entry.kind === kind).map((entry) => inTerminalWords(entry.text)),
    get: async (route) => (await fetch(relay.url + route)).json(),
    mcp: () =>
      connectMcp(new StreamableHTTPClientTransport(new URL(`${relay.url}/mcp?key=${relay.services.access.secret}`))),
  };
}
