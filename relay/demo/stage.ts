// A relay that uses nothing of the player's: no mod, no saves, no model and no server but its own.
import { join } from "node:path";
import { send } from "../basics/http.ts";
import { type Relay, startRelay } from "../relay.ts";
import type { ServiceOptions } from "../services.ts";
import { demoLink, type Ending } from "./link-kind.ts";

interface StageOptions extends Pick<ServiceOptions, "dataDir" | "potions" | "planner" | "listen"> {
  beatMs: number;
  home?: string;
  leave?(): void;
}

/** It needs a process of its own, since it forgets the model that the environment names. */
export async function stageDemo(options: StageOptions): Promise<Relay & { begin(): Promise<Ending> }> {
  const { dataDir, beatMs, home = "", leave = () => {} } = options;
  for (const name of ["SPIRELINK_MODEL_URL", "SPIRELINK_MODEL", "SPIRELINK_MODEL_KEY"]) delete process.env[name];
  const link = demoLink(beatMs);
  async function begin(): Promise<Ending> {
    const { driver } = relay.services;
    driver.onlyAdvise();
    const ending = await link.begin();
    driver.onlyAdvise();
    return ending;
  }
  // If that relay has gone, it is playing nothing.
  const stopHome = (): Promise<unknown> =>
    send(`${home}/page/calls/stop`, { body: { isFromDemo: true } }).catch(() => {});
  const relay = await startRelay({
    potions: "never",
    ...options,
    ...{ port: 0, link: "auto", gameDir: join(dataDir, "no-game") },
    staging: { link, home, replay: () => void begin(), outcome: link.outcome, stopHome, leave },
  });
  return { ...relay, begin };
}
