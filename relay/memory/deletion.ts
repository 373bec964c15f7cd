// Deleting an account, at its Worker and wherever this data folder has a part of it.
import { rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { Progress } from "../../worker/api/account.ts";
import { pathsIn } from "../basics/files/records.ts";
import { setAsideIn } from "../basics/files/set-aside.ts";
import type { Client } from "./client.ts";
import { closeDatabases } from "./database/thread.ts";
import { isDeclined, UnknownAccount } from "./errors.ts";
import { savesFolderIn } from "./saves/consent.ts";
import { chooseServer, isLoopback, OWN_HOST, rememberedServer } from "./servers.ts";
import { stateFoldersIn } from "./spiretalk/profile/places.ts";
import { outboxOf } from "./sync/outbox.ts";
import { backupsOf } from "./transfer/backups.ts";

/** Gives whether the Worker still had an account for this machine. */
export async function deleteAccount(client: Client): Promise<boolean> {
  const { dataDir, folder, servers, isOwn } = client;
  let wasThere = true;
  try {
    while ((await client.call("/account/delete", Progress, { confirm: "delete" })).more);
  } catch (error) {
    if (!isDeclined(error, "shut_out") && !(error instanceof UnknownAccount)) throw error;
    wasThere = false;
  }
  const isHome = servers.includes(await rememberedServer(dataDir));
  // With their consent, a profile or the saves would fill a new account with the same memories.
  const profiles = isHome ? await pathsIn(stateFoldersIn(dataDir)) : [];
  const paths = [
    ...profiles.flatMap((stateFolder) => [join(stateFolder, "consent.json"), join(stateFolder, "backups")]),
    ...(isHome ? [savesFolderIn(dataDir)] : []),
    ...[folder, ...(isOwn ? [join(dataDir, "host")] : [])].map((path) =>
      join(setAsideIn(dataDir), relative(dataDir, path)),
    ),
    ...servers.map((server) => outboxOf(dataDir, server)),
    backupsOf(dataDir, folder),
    folder,
  ];
  await closeDatabases();
  for (const path of paths) await rm(path, { recursive: true, force: true, maxRetries: 5 });
  if (isHome && !isLoopback(client.url)) await chooseServer(dataDir, OWN_HOST);
  return wasThere;
}
