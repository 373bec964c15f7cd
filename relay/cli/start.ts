import { Failure } from "../failure.ts";
import type { Host } from "../host/host.ts";
import { type RelayOptions, startRelay } from "../relay.ts";
import { say, warn } from "../terminal.ts";
import { narrator } from "./narrate.ts";
import { stopRequested } from "./stop.ts";

interface StartOptions extends Omit<RelayOptions, "listen" | "saveDir"> {
  withHost?: boolean;
  hostPort: number;
}

/** Fights need no Worker, so the relay goes on without one. */
async function tryHost({ dataDir, hostPort }: StartOptions, stopped: Promise<void>): Promise<Host | undefined> {
  const { hostUnless } = await import("./host.ts");
  return hostUnless(stopped, dataDir, hostPort).catch((error) => {
    if (!(error instanceof Failure)) throw error;
    warn(`! ${error.message}`);
    return undefined;
  });
}

export async function start(options: StartOptions): Promise<void> {
  const stopped = stopRequested();
  const host = options.withHost ? await tryHost(options, stopped) : undefined;
  try {
    const relay = await startRelay({ ...options, saveDir: process.env.STS2_SAVE_DIR?.trim(), listen: narrator() });
    // In a checkout the command is not on the PATH.
    const command = process.env.npm_lifecycle_event === "start" ? "node dist/spirelink.js" : "spirelink";
    const talk = `\`${command} talk darv\` in another terminal`;
    say(
      [
        `spirelink is running at ${relay.url}, ${options.autopilot ? "on autopilot" : "giving advice"}. Ctrl-C stops it.`,
        "  Fight:  start Slay the Spire 2 with the Communication Mod. Each plan appears here.",
        host || relay.services.courier.server.startsWith("https:")
          ? `  Talk:   run ${talk}. The Worker is at ${relay.services.courier.server}.`
          : `  Talk:   with a Worker at ${relay.services.courier.server} (\`${command} host\` runs one here), run ${talk}.`,
        `  MCP:    point your client at ${relay.url}/mcp`,
        `  No game at hand? Try \`${command} demo\`.`,
      ].join("\n"),
    );
    await stopped;
    await relay.stop();
  } finally {
    await host?.stop();
  }
}
