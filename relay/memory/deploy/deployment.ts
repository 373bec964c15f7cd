// What this data folder has deployed. Another folder may have changed the Worker since, so only a new one starts from it.
import { join } from "node:path";
import * as z from "zod";
import { OperatorModel } from "../../../worker/api/operator.ts";
import { Failure } from "../../basics/failure.ts";
import { recordsIn } from "../../basics/files/records.ts";
import { readWithSpare, writeWithSpare } from "../../basics/files/spares.ts";
import type { Client } from "../client.ts";
import { readHost } from "../servers.ts";

/** Those that the operator has set. */
export const ChosenCaps = z
  .object({ callsPerAccount: z.int(), callsInAll: z.int(), recordsPerAccount: z.int() })
  .partial();

export const Deployment = z.object({
  /** Absent in a folder that has only updated a Worker whose operator is elsewhere. */
  secret: z.string().optional(),
  url: z.string().optional(),
  model: OperatorModel.optional(),
  caps: ChosenCaps,
});
export type Deployment = z.infer<typeof Deployment>;

const fileOf = (dataDir: string, name: string): string => join(dataDir, "deployments", `${name}.json`);

export const readDeployment = (dataDir: string, name: string): Promise<Deployment | undefined> =>
  readWithSpare(fileOf(dataDir, name), Deployment);
export const writeDeployment = (dataDir: string, name: string, deployment: Deployment): Promise<void> =>
  writeWithSpare(fileOf(dataDir, name), deployment);

/** A secret goes only to the Worker that it was made for. */
export async function operatorSecret(dataDir: string, { url, isOwn }: Client): Promise<string> {
  const files = await recordsIn(join(dataDir, "deployments"));
  const deployments = await Promise.all(files.map((file) => readWithSpare(file, Deployment)));
  const own = isOwn ? await readHost(dataDir) : undefined;
  const secret = (own ?? deployments.find((deployment) => deployment?.url === url))?.secret;
  if (!secret)
    throw new Failure(`Only the operator of ${url} can do that, from the data folder that deployed or hosts it.`);
  return secret;
}
