// The small files without which an account cannot be reached.
import { statSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import { pathsIn } from "../basics/files/records.ts";
import { renewSpare, SPARE } from "../basics/files/spares.ts";
import { Deployment } from "./deploy/deployment.ts";
import { Identity, identityIn, Membership, membershipIn } from "./identity.ts";
import { Choice, choiceFile, HostRecord, hostFile, OWN_HOST, parseServer } from "./servers.ts";

export const accountFolders = async (dataDir: string): Promise<string[]> =>
  (await pathsIn(join(dataDir, "accounts"))).filter(
    (path) => !path.includes(".draft-") && statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );

/** Some may not exist. */
export async function vitalFiles(dataDir: string): Promise<[file: string, schema: z.ZodType][]> {
  const deployments = (await pathsIn(join(dataDir, "deployments"))).map((path) =>
    path.endsWith(SPARE) ? path.slice(0, -SPARE.length) : path,
  );
  return [
    [hostFile(dataDir), HostRecord],
    ...(await accountFolders(dataDir)).flatMap((folder): [string, z.ZodType][] => [
      [identityIn(folder), Identity],
      [membershipIn(folder), Membership],
    ]),
    [choiceFile(dataDir), Choice.refine(({ server }) => server === OWN_HOST || parseServer(server))],
    ...[...new Set(deployments)].flatMap((file): [string, z.ZodType][] =>
      file.endsWith(".json") ? [[file, Deployment]] : [],
    ),
  ];
}

/** One that cannot be renewed now is tried again at the next sync. */
export async function renewSpares(dataDir: string): Promise<void> {
  for (const [file, schema] of await vitalFiles(dataDir)) await renewSpare(file, schema).catch(() => {});
}
