// Looks for the mod. This runs on every start, so the link itself is loaded only once the mod has answered.
import { messageOf } from "../../basics/failure.ts";
import type { Link, LinkListener, Traits } from "../link.ts";
import type { LinkKind } from "../link-manager.ts";
import { Client } from "./client.ts";
import { PACES } from "./paces.ts";
import { greet } from "./probe.ts";

const TRAITS: Traits = {
  id: "sts2mcp",
  name: "STS2MCP",
  control: "direct",
  potions: true,
  choices: true,
  reads: ["map", "rewards", "shop", "deck"],
  // Left out: potions, since a used one looks like a discarded one; removals, since not every build shows the deck; and
  // purchases, since a shop is hardly read.
  observes: ["acts", "elites", "hp", "gold"],
};

function open(port: number | undefined, dataDir: string, listener: LinkListener): Link {
  const client = new Client(port);
  let link: Link | undefined;
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  async function look(): Promise<void> {
    const { found, text } = await greet(client);
    if (found === "mod") {
      const [{ Sts2mcp }, { Names }] = await Promise.all([import("./link.ts"), import("./names.ts")]);
      const names = await new Names().keepIn(dataDir);
      if (!closed) link = new Sts2mcp(client, listener, names);
    } else if (!closed) {
      listener.status({ state: found === "locked" ? "fault" : "waiting", text });
      timer = setTimeout(start, PACES.absent);
    }
  }
  function start(): void {
    look().catch((error) => listener.status({ state: "fault", text: `Restart spirelink. ${messageOf(error)}` }));
  }
  start();

  return {
    survey: async () => link?.survey() ?? {},
    async close() {
      closed = true;
      clearTimeout(timer);
      client.close();
      await link?.close();
    },
  };
}

export const sts2mcpKind = (port: number | undefined, dataDir: string): LinkKind => ({
  traits: TRAITS,
  open: (listener) => open(port, dataDir, listener),
});
