import type { Line } from "../switchboard.ts";

export const sts2mcpLine = (_port: number | undefined): Line => ({
  traits: { id: "sts2mcp", name: "STS2MCP", control: "direct", potions: true, choices: true, reads: [], observes: [] },
  open: () => ({ survey: async () => ({}), close: async () => {} }),
});
