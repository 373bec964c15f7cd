import { setTimeout as pause } from "node:timers/promises";
import { type Host, startHost } from "../host/host.ts";
import { say } from "../terminal.ts";
import { stopRequested } from "./stop.ts";

/** Gives undefined if the start was cut short by a request to stop. */
export const hostUnless = (stopped: Promise<void>, dataDir: string, port: number): Promise<Host | undefined> =>
  startHost({ dataDir, port, say }).catch(async (error: unknown) => {
    // Ctrl-C reaches workerd too, and its death may be noticed just before our own signal is.
    if (await Promise.race([stopped, pause(100, "failed")])) throw error;
    return undefined;
  });

export async function host(options: { dataDir: string; port: number }): Promise<void> {
  const stopped = stopRequested();
  const running = await hostUnless(stopped, options.dataDir, options.port);
  if (!running) return;
  say(`The Worker is running at ${running.url}, with its memories in ${options.dataDir}.`);
  say("In another terminal, try `spirelink talk darv`. Ctrl-C stops the Worker.");
  await stopped;
  await running.stop();
}
