// Codes: giving one out, and coming in with one.
import { Code, type CodeKind, Issued } from "../../worker/api/account.ts";
import type { Say } from "../terminal.ts";
import { argument } from "../typed.ts";
import { type Place, reach } from "./account.ts";
import { type Client, isDeclined } from "./client.ts";
import { memberAt } from "./identity.ts";
import { deliver } from "./sync/deliver.ts";
import { settleAt } from "./transfer/moving-in.ts";

export const issueCode = async (client: Client, kind: "pairing" | "recovery"): Promise<string> =>
  (await client.call("/account/codes", Issued, { kind })).code;

/** Earlier memories follow with `catchUp`. There is no `kind` when this machine was invited to where it has an account. */
export async function joinWith(typed: string, place: Place, warn: Say): Promise<{ client: Client; kind?: CodeKind }> {
  const code = argument(Code, typed);
  const client = await reach(place);
  const isFirst = !(await memberAt(client.folder));
  // What waits belongs to the old account, whose deals it may settle. If it cannot go now, it follows the merge.
  if (!isFirst) await deliver(place.dataDir, client, warn).catch(() => {});
  const joined = await client.join(code).catch((error: unknown) => {
    if (!isDeclined(error, "has_account")) throw error;
    warn(error.message);
  });
  await settleAt(client, place.dataDir, isFirst, warn);
  return { client, kind: joined?.kind };
}
