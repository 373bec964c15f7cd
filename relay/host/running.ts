import { setTimeout as pause } from "node:timers/promises";
import { Health } from "../../worker/api/service.ts";
import { send } from "../memory/http.ts";
import { readHost } from "../memory/servers.ts";
import { greetRelay } from "../presence.ts";

const WAITS = { count: 100, ms: 200 };

/** The address of the host that runs on this folder now, whoever started it. */
export async function runningHost(dataDir: string): Promise<string | undefined> {
  const { url, hostId } = (await readHost(dataDir)) ?? {};
  if (!url) return undefined;
  const greeting = await send(`${url}/health`, { timeoutMs: 5000 }).catch(() => undefined);
  return Health.safeParse(greeting?.body).data?.hostId === hostId ? url : undefined;
}

/** The relay answers a second or two before its host does. A download takes too long to wait for. */
export async function letHostOpen(dataDir: string, signal?: AbortSignal): Promise<void> {
  for (let waits = 0; waits < WAITS.count && !signal?.aborted; waits++) {
    if ((await greetRelay(dataDir))?.host !== "opening" || (await runningHost(dataDir))) return;
    await pause(WAITS.ms);
  }
}
