// `spirelink account`: its devices, and its end.
import { rm } from "node:fs/promises";
import { createInterface } from "node:readline/promises";
import { DeviceName, Progress } from "../../worker/api/account.ts";
import { Failure } from "../failure.ts";
import { reach } from "../memory/account.ts";
import { isDeclined } from "../memory/client.ts";
import { accountAt, rename, revoke } from "../memory/devices.ts";
import { memberAt, otherServers } from "../memory/identity.ts";
import { chooseServer, isLoopback, OWN_HOST, rememberedServer } from "../memory/servers.ts";
import { outboxOf } from "../memory/sync/outbox.ts";
import { say, warn } from "../terminal.ts";
import { argument } from "../typed.ts";
import type { AccountOptions } from "./options.ts";

export async function showAccount(options: AccountOptions): Promise<void> {
  const account = await accountAt(await reach(options));
  if (options.json) return say(JSON.stringify(account));
  say(`Your memories are kept at ${account.server}, for these devices:`);
  for (const { id, name, createdAt, isThis } of account.devices)
    say(`  ${id}  ${name}, since ${new Date(createdAt).toDateString()}${isThis ? " (this one)" : ""}`);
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
  const { id, name } = await revoke(await reach(options), given);
  say(`Revoked ${name} (${id}). If it was stolen, also replace your recovery code: \`spirelink account recovery\`.`);
}

async function isConfirmed(url: string): Promise<boolean> {
  warn(
    `This deletes every memory at ${url}, for all of your devices, and cannot be undone. \`spirelink export\` saves a copy.`,
  );
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Type "delete" to go on: ').catch(() => "");
  terminal.close();
  return answer.trim().toLowerCase() === "delete";
}

export async function deleteAccount(options: AccountOptions & { confirm?: boolean }): Promise<void> {
  const [{ dataDir }, client] = [options, await reach(options)];
  if (!(await memberAt(client.folder))) throw new Failure(`This data folder has no account at ${client.url}.`);
  if (!options.confirm && !(await isConfirmed(client.url)))
    throw new Failure('Nothing was deleted. To confirm, type "delete" at a terminal, or add --confirm.');
  try {
    while ((await client.call("/account/delete", Progress, { confirm: "delete" })).more);
    say(`Your account at ${client.url} is deleted.`);
  } catch (error) {
    if (!isDeclined(error, "shut_out")) throw error;
    say(`${client.url} has no account for this machine any more. Any that it was revoked from is untouched.`);
  }
  for (const folder of [client.folder, ...client.servers.map((server) => outboxOf(dataDir, server))])
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  if ((await rememberedServer(dataDir)) === client.url && !isLoopback(client.url))
    await chooseServer(dataDir, OWN_HOST);
  // A move keeps its source, which is easily forgotten by now.
  for (const other of await otherServers(dataDir, client.folder))
    warn(
      `You still have an account at another Worker. \`spirelink account delete --server ${other}\` deletes that one.`,
    );
}
