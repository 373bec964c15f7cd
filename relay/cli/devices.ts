// `spirelink account`: its devices, and its end.
import { DeviceName } from "../../worker/api/account.ts";
import { Failure } from "../basics/failure.ts";
import { oneLine, say, warn } from "../basics/terminal.ts";
import { argument } from "../basics/typed.ts";
import { reach } from "../memory/account.ts";
import { type Client, whereIs } from "../memory/client.ts";
import { deleteAccount } from "../memory/deletion.ts";
import { accountAt, rename, revoke } from "../memory/devices.ts";
import { memberAt, otherServers } from "../memory/identity.ts";
import { askAtTerminal } from "./ask.ts";
import type { AccountOptions } from "./options.ts";
import { sayRecoveryCode } from "./pair.ts";

export async function showAccount(options: AccountOptions): Promise<void> {
  const client = await reach(options);
  const account = await accountAt(client);
  if (options.json) return say(JSON.stringify(account));
  say(`Your memories are kept ${whereIs(client)}, for these devices:`);
  for (const { id, name, createdAt, isThis } of account.devices)
    say(`  ${id}  ${oneLine(name)}, since ${new Date(createdAt).toDateString()}${isThis ? " (this one)" : ""}`);
  if (account.model) say(`Calls to this Worker's model today: ${account.model.calls} of ${account.model.cap}.`);
  say(
    account.hasRecoveryCode
      ? "You have a recovery code."
      : "You have no recovery code. `spirelink account recovery` makes one.",
  );
}

export async function renameDevice(text: string, given: string | undefined, options: AccountOptions): Promise<void> {
  const name = argument(DeviceName, text);
  say(`Device ${await rename(await reach(options), name, given)} is now called ${name}.`);
}

export async function revokeDevice(given: string, options: AccountOptions): Promise<void> {
  const client = await reach(options);
  const { id, name, endedRecoveryCode } = await revoke(client, given);
  const advice = endedRecoveryCode
    ? "Your recovery code may have been made on it, so that has ended too."
    : "If your recovery code was ever typed or kept there, replace it: `spirelink account recovery`.";
  say(`Revoked ${oneLine(name)} (${id}). ${advice}`);
  if (endedRecoveryCode) await sayRecoveryCode(client);
}

async function isConfirmed(client: Client): Promise<boolean> {
  warn(
    `This deletes every memory ${whereIs(client)}, for all of your devices, with this machine's backups of them. It cannot be undone. \`spirelink export\` saves a copy.`,
  );
  return (await askAtTerminal('Type "delete" to go on: ')) === "delete";
}

export async function deleteCommand(options: AccountOptions & { confirm?: boolean }): Promise<void> {
  const [{ dataDir }, client] = [options, await reach(options)];
  if (!(await memberAt(client.folder))) throw new Failure(`This data folder has no account ${whereIs(client)}.`);
  if (!options.confirm && !(await isConfirmed(client)))
    throw new Failure('Nothing was deleted. To confirm, type "delete" at a terminal, or add --confirm.');
  say(
    (await deleteAccount(client))
      ? `Your account ${whereIs(client)} is deleted, with this machine's copy and backups of it.`
      : `The Worker ${whereIs(client)} has no account for this machine any more, and its copy and backups here are deleted. Any account that it was revoked from is untouched.`,
  );
  // A move keeps its source, which is easily forgotten by now.
  for (const other of await otherServers(dataDir, client.folder))
    warn(
      `You still have an account at another Worker. \`spirelink account delete --server ${other}\` deletes that one.`,
    );
}
