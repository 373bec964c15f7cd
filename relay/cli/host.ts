import { setTimeout as pause } from "node:timers/promises";
import { help, isHelper, report } from "../host/helper.ts";
import { startHost } from "../host/host.ts";
import { stopRequested } from "../signals.ts";
import { say } from "../terminal.ts";

interface Options {
  dataDir: string;
  port: number;
}

async function serve({ dataDir, port }: Options): Promise<void> {
  const stopped = stopRequested();
  const downloaded = isHelper ? (megabytes: number): void => report({ megabytes }) : undefined;
  const running = await startHost({ dataDir, port, orAnother: isHelper, say, downloaded }).catch(
    async (error: unknown) => {
      // Ctrl-C reaches workerd too, and its death may be noticed just before our own signal is.
      if (await Promise.race([stopped, pause(100, "failed")])) throw error;
    },
  );
  if (!running) return;
  if (isHelper) report({ url: running.url });
  say(`The Worker is running at ${running.url}, with its memories in ${dataDir}.`);
  say("In another terminal, try `spirelink talk darv`. Ctrl-C stops the Worker.");
  await stopped;
  await running.stop();
}

export const host = (options: Options): Promise<void> => (isHelper ? help(() => serve(options)) : serve(options));
