// What the commands that speak to the Worker share.
import { Npc } from "../../worker/api/talk.ts";
import { type Client, connect } from "../cloud/client.ts";
import { deliver } from "../cloud/deliver.ts";
import { chosenServer } from "../cloud/servers.ts";
import { Failure, messageOf } from "../failure.ts";
import { warn } from "../terminal.ts";

export interface AccountOptions {
  dataDir: string;
  server?: string;
  json?: boolean;
}

/** Sends the outbox first, so that the Worker knows all that the relay has seen. */
export async function openAccount(options: AccountOptions): Promise<Client> {
  const client = await connect(options.dataDir, await chosenServer(options), warn);
  await deliver(options.dataDir, client, warn).catch((error: unknown) => {
    warn(`Run events are waiting in the outbox: ${messageOf(error)}`);
  });
  return client;
}

export function npcNamed(name: string): Npc {
  const npc = Npc.safeParse(
    name
      .trim()
      .toUpperCase()
      .replace(/^THE\s+/, ""),
  ).data;
  if (!npc) throw new Failure(`Unknown character "${name}". Choose one of ${Npc.options.join(", ")}.`);
  return npc;
}

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;
