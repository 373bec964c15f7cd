import { healthOf } from "../cloud/http.ts";
import { readHost } from "../cloud/servers.ts";

/** The address of the host that runs on this folder now, whoever started it. */
export async function runningHost(dataDir: string): Promise<string | undefined> {
  const { url, hostId } = (await readHost(dataDir)) ?? {};
  return url && (await healthOf(url).catch(() => undefined))?.hostId === hostId ? url : undefined;
}
