import { CODES, DeviceName, Issued } from "../../worker/api/account.ts";
import { say, warn } from "../basics/terminal.ts";
import { argument } from "../basics/typed.ts";
import { openAccount, reach } from "../memory/account.ts";
import { type Client, whereIs } from "../memory/client.ts";
import { operatorSecret } from "../memory/deploy/deployment.ts";
import { rename } from "../memory/devices.ts";
import { endEarlierCodes, joinWith, pairingCode, recoveryCode } from "../memory/pairing.ts";
import { isLoopback } from "../memory/servers.ts";
import { catchUp } from "../memory/transfer/moving-in.ts";
import type { AccountOptions } from "./options.ts";

const useOf = (code: string, { url }: Client): string => `  spirelink pair ${code} --server ${url}`;

async function offerPairing(name: string | undefined, options: AccountOptions): Promise<void> {
  const client = await openAccount(options);
  if (name) await rename(client, name);
  const code = await pairingCode(client);
  if (options.json) return say(JSON.stringify({ code, server: client.url }));
  if (isLoopback(client.url))
    say(
      "This Worker answers only on this machine, while `spirelink host` runs. For another machine, `spirelink deploy` first.",
    );
  say(`Within ${CODES.pairing.lastsMinutes} minutes, run this on the other machine. The code works once.`);
  say(`${useOf(code, client)}\n${code}`);
}

export async function sayRecoveryCode(client: Client, json = false): Promise<void> {
  const code = await recoveryCode(client);
  if (!json)
    say("Keep this somewhere safe. It restores your account if every machine is lost, and replaces any earlier one:");
  say(json ? JSON.stringify({ code, server: client.url }) : useOf(code, client));
  const doubt = await endEarlierCodes(client, code);
  if (doubt) warn(doubt);
}

export const recovery = async (options: AccountOptions): Promise<void> =>
  sayRecoveryCode(await reach(options), options.json);

export async function pair(words: string[], options: AccountOptions & { name?: string }): Promise<void> {
  const name = options.name === undefined ? undefined : argument(DeviceName, options.name);
  if (words.length === 0) return offerPairing(name, options);
  const { client, kind } = await joinWith(words.join(""), options, warn);
  if (name) await rename(client, name);
  say(
    options.json ? JSON.stringify({ server: client.url }) : `This machine's memories are now kept ${whereIs(client)}.`,
  );
  if (kind === "invitation" && !options.json) await sayRecoveryCode(client);
  await catchUp(client);
}

export async function invite(options: AccountOptions): Promise<void> {
  const client = await reach(options);
  const { code } = await client.operate(await operatorSecret(options.dataDir, client), "/invitations", Issued, {});
  if (options.json) return say(JSON.stringify({ code, server: client.url }));
  say(
    `Send this to one friend. It makes them an account of their own, within ${CODES.invitation.lastsMinutes / 1440} days.`,
  );
  say(`${useOf(code, client)}\n${code}`);
}
