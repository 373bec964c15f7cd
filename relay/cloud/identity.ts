// This device's token for each Worker that it has used.
import { randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { type Health, Token } from "../../worker/api/service.ts";
import { Failure, messageOf } from "../failure.ts";
import { readRecord, writeRecord } from "../store/records.ts";
import { createOnce } from "./create-once.ts";
import { isLoopback } from "./servers.ts";

const Identity = z.object({ url: z.string(), token: Token });
const FILE = "identity.json";

export async function tokenFor(dataDir: string, url: string, { hostId }: Health): Promise<string> {
  // A local host is known by its database, whatever its port. A remote one cannot claim to be one.
  const folder = join(dataDir, "accounts", hostId && isLoopback(url) ? hostId : encodeURIComponent(url));
  const fresh = { url, token: randomBytes(32).toString("base64url") };
  await createOnce(folder, (draft) => writeRecord(join(draft, FILE), fresh)).catch((error: unknown) => {
    throw new Failure(`Could not create ${folder}: ${messageOf(error)}`);
  });
  const identity = await readRecord(join(folder, FILE), Identity);
  if (!identity) throw new Failure(`${join(folder, FILE)} is missing. Restore it, or delete its folder to start anew.`);
  return identity.token;
}

/** Where this folder's other accounts were made. */
export async function otherServers(dataDir: string, token: string): Promise<string[]> {
  const folders = (await readdir(join(dataDir, "accounts"))).filter((name) => !name.includes(".draft-"));
  const identities = await Promise.all(
    folders.map((name) => readRecord(join(dataDir, "accounts", name, FILE), Identity).catch(() => undefined)),
  );
  return identities.flatMap((identity) => (identity && identity.token !== token ? identity.url : []));
}
