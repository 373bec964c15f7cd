import { stopRequested } from "../basics/signals.ts";
import { say } from "../basics/terminal.ts";
import { startHost } from "../memory/host/host.ts";

export async function host({ dataDir, port }: { dataDir: string; port: number }): Promise<void> {
  const stopped = stopRequested();
  const { url, stop } = await startHost({ dataDir, port });
  say(`The Worker is running at ${url}, with its memories in ${dataDir}.`);
  say("Another data folder on this machine gets an account here with --server. Ctrl-C stops the Worker.");
  await stopped;
  await stop();
}
