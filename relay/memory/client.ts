// This device's account at one Worker.

import { hostname } from "node:os";
import type * as z from "zod";
import { Account, Joined, SignedUp } from "../../worker/api/account.ts";
import { fullMessage } from "../basics/failure.ts";
import type { Sending } from "../basics/http.ts";
import { sentences } from "../basics/message.ts";
import type { Say } from "../basics/terminal.ts";
import { type Connecting, type Connection, openConnection, readAnswer } from "./connection.ts";
import { isDeclined, ShutOut, UnknownAccount } from "./errors.ts";
import { databaseIn } from "./host/own.ts";
import {
  accountsIn,
  knownFolder,
  membershipAt,
  nextToken,
  noteMember,
  otherServers,
  replaceToken,
  tokenIn,
} from "./identity.ts";
import { OWN_HOST, workerNamed } from "./servers.ts";
import { sendCopyIfOfAnother } from "./sync/copy.ts";
import { readdress } from "./sync/outbox.ts";

export interface Caller {
  /** A POST when there is a body. Where sign-up is open, the account is made on first use. */
  call<T>(path: string, answer: z.ZodType<T>, body?: unknown, sending?: Pick<Sending, "timeoutMs">): Promise<T>;
}

export interface Client extends Caller, Omit<Connection, "request" | "hostKey"> {
  dataDir: string;
  /** As `--server` names it. */
  server: string;
  /** The names under which things for this Worker may be waiting. */
  servers: string[];
  operate<T>(secret: string, path: string, answer: z.ZodType<T>, body: unknown): Promise<T>;
  join(code: string): Promise<z.infer<typeof Joined>>;
}

export const whereIs = ({ isOwn, url }: Client): string => (isOwn ? "on this machine" : `at ${url}`);

export const stayBehind = (from: string, to: string): string =>
  `Your earlier memories stay with ${workerNamed(from)}; \`spirelink sync --from ${from} --server ${to}\` copies them here.`;

export const machineName = (): string => hostname().slice(0, 64) || "unnamed";

export async function connect(dataDir: string, given: string, warn: Say, options: Connecting = {}): Promise<Client> {
  const { request, hostKey, ...connection } = await openConnection(dataDir, given, options);
  const { url, folder, isOwn } = connection;
  const server = isOwn ? OWN_HOST : url;
  let [token, member] = [await tokenIn(folder), await membershipAt(folder)];
  // A local host that comes back on another port must still get what was waiting for the old port.
  if (member && member.url !== url) {
    const sharers = (await accountsIn(dataDir)).filter((account) => account.url === member?.url);
    if (sharers.length === 1) await readdress(dataDir, member.url, server);
  }

  async function note(isShutOut?: true): Promise<void> {
    const now = { url, hostKey, isShutOut };
    if (JSON.stringify(now) !== JSON.stringify(member)) await noteMember(folder, now);
    member = now;
  }

  async function signUp(): Promise<void> {
    if (member && isOwn) throw new UnknownAccount(databaseIn(dataDir));
    if (member) {
      await note(true);
      throw new ShutOut(url);
    }
    const { created } = readAnswer(
      url,
      SignedUp,
      await request("/accounts", { body: { token, name: machineName() } }),
      token,
    );
    for (const other of created ? await otherServers(dataDir, folder) : [])
      warn(`This is a new account ${whereIs(client)}. ${stayBehind(other, server)}`);
  }

  const client: Client = {
    ...{ ...connection, dataDir, server },
    servers: isOwn && (await knownFolder(dataDir, url)) === folder ? [server, url] : [server],
    async call(path, schema, body, sending) {
      let response = await request(path, { ...sending, body, token });
      if (response.status === 401) {
        await signUp();
        response = await request(path, { ...sending, body, token });
      }
      const answer = readAnswer(url, schema, response, token);
      await note();
      return answer;
    },
    operate: async (secret, path, answer, body) =>
      readAnswer(url, answer, await request(`/operator${path}`, { body, token: secret }), secret),
    async join(code) {
      const standing = member && (await client.call("/account", Account).catch((error: unknown) => error));
      // The old token stays until the code has worked, so that a mistyped one leaves this machine as it was.
      const used = isDeclined(standing, "shut_out") ? await nextToken(folder) : token;
      const joined = readAnswer(
        url,
        Joined,
        await request("/join", { body: { token: used, code, name: machineName() } }),
        used,
      );
      const wasShutOut = used !== token;
      if (wasShutOut) token = await replaceToken(folder, used);
      await note();
      // The code is spent, so the join stands. The copy is backed up before it follows the new account.
      if (wasShutOut)
        await sendCopyIfOfAnother(client).catch((error: unknown) =>
          warn(
            sentences("Some earlier memories were not sent. Import the newest backup for them.", fullMessage(error)),
          ),
        );
      return joined;
    },
  };
  return client;
}
