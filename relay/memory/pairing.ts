// Codes: giving one out, and coming in with one.

import { Code, type CodeKind, Issued, newCode, type Recovery } from "../../worker/api/account.ts";
import { Done } from "../../worker/api/service.ts";
import { Failure, fullMessage } from "../basics/failure.ts";
import { type Message, sentences } from "../basics/message.ts";
import type { Say } from "../basics/terminal.ts";
import { argument } from "../basics/typed.ts";
import type { Place } from "./account.ts";
import { type Client, connect } from "./client.ts";
import { isDeclined } from "./errors.ts";
import { memberAt } from "./identity.ts";
import { chosenServer } from "./servers.ts";
import { exchange } from "./sync/deliver.ts";
import { settleAt } from "./transfer/moving-in.ts";

const issueCode = async (client: Client, kind: "pairing" | "recovery"): Promise<string> =>
  (await client.call("/account/codes", Issued, { kind })).code;

export const pairingCode = (client: Client): Promise<string> => issueCode(client, "pairing");

/** It works at once. The earlier one works too, until `endEarlierCodes`. */
export async function recoveryCode(client: Client): Promise<string> {
  if (client.isOutdated) return issueCode(client, "recovery");
  const code = newCode("recovery");
  await client.call("/account/recovery", Done, { code, isSeen: false } satisfies Recovery).catch((error: unknown) => {
    throw new Failure(fullMessage(error), "\nNo new recovery code was made, and any earlier one still works.");
  });
  return code;
}

/** For when the player has been shown the code. Gives a warning if it fails. */
export async function endEarlierCodes(client: Client, code: string): Promise<Message | undefined> {
  if (client.isOutdated) return undefined;
  return client.call("/account/recovery", Done, { code, isSeen: true } satisfies Recovery).then(
    () => undefined,
    (error: unknown) => sentences("This code works, and an earlier one may still work too.", fullMessage(error)),
  );
}

/** Earlier memories follow with `catchUp`. There is no `kind` when this machine was invited to where it has an account. */
export async function joinWith(typed: string, place: Place, warn: Say): Promise<{ client: Client; kind?: CodeKind }> {
  const code = argument(Code, typed);
  const client = await connect(place.dataDir, await chosenServer(place), warn, { isJoining: true });
  const isFirst = !(await memberAt(client.folder));
  // What waits belongs to the old account, whose deals it may settle. If it cannot go now, it follows the merge.
  if (!isFirst) await exchange(client, warn).catch(() => {});
  const joined = await client.join(code).catch((error: unknown) => {
    if (!isDeclined(error, "has_account")) throw error;
    warn(error.message);
  });
  await settleAt(client, isFirst, warn);
  return { client, kind: joined?.kind };
}
