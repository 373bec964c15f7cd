import { startHost } from "../host/host.ts";
import { say } from "../terminal.ts";
import { stopRequested } from "./stop.ts";

export async function host(options: { dataDir: string; port: number }): Promise<void> {
  const stopped = stopRequested();
  const { url, stop } = await startHost({ ...options, say });
  say(`The Worker is running at ${url}, with its memories in ${options.dataDir}.`);
  say("In another terminal, try `spirelink talk darv`. Ctrl-C stops the Worker.");
  await stopped;
  await stop();
}
