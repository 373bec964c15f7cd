import { Failure } from "../../basics/failure.ts";
import { lastKnown, type Place, reach } from "../../memory/account.ts";
import type { Client } from "../../memory/client.ts";
import { homeOf } from "../../memory/servers.ts";
import { blankMirror, type Mirror } from "../../memory/sync/mirror.ts";

/** Before set-up there is no server to ask. */
export async function home({ dataDir }: Place): Promise<Place> {
  if (!(await homeOf(dataDir))) throw new Failure("Choose where memories live first, in Set-up.");
  return { dataDir };
}

export const reachHome = async (place: Place): Promise<Client> => reach(await home(place));

export const known = async (dataDir: string): Promise<Mirror> => (await lastKnown({ dataDir })) ?? blankMirror();
