// A relay that is linked to the stand-in for STS2MCP, for one test.
import { onTestFinished } from "vitest";
import { testRelay } from "../support/relay.ts";
import { hurry, startMod } from "./sts2mcp.ts";

/** `paces` change the link's waits, and `token` locks the mod. The other options are the relay's. */
export async function linkedRelay({ paces, token, ...options } = {}) {
  hurry(paces);
  const mod = await startMod({ token });
  onTestFinished(mod.close);
  const events = [];
  const relay = await testRelay({ sts2mcpPort: mod.port, onRunEvent: (event) => events.push(event), ...options });
  const { driver, linkManager } = relay.services;
  return {
    mod,
    relay,
    driver,
    events,
    status: () => linkManager.links.find(({ traits }) => traits.id === "sts2mcp").status,
    survey: () => linkManager.survey(),
    /** Resolves once the link has had time to take the state in. */
    async show(state) {
      mod.show(state);
      await mod.readAgain();
    },
  };
}
