// Where memories live, found without asking any server.
import { knownFolder } from "./identity.ts";
import { OWN_HOST, readHost, rememberedServer } from "./servers.ts";

/** Undefined until the player has chosen a place. */
export async function homeOf(dataDir: string): Promise<string | undefined> {
  const server = await rememberedServer(dataDir);
  const isChosen = server !== OWN_HOST || (await readHost(dataDir)) || (await knownFolder(dataDir, server));
  return isChosen ? server : undefined;
}
