// `start --open`, which is what a double click runs. There may be no terminal, so all that it has to say is opened.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import open from "open";
import * as z from "zod";
import { greetRelay } from "../access/presence.ts";
import { writeAccess } from "../access/secret.ts";
import { CACHE_DIR } from "../basics/files/folders.ts";
import { send } from "../basics/http.ts";
import type { Relay } from "../relay.ts";

const Ticket = z.object({ result: z.string().regex(/^\w+$/) });

/** A ticket stands for the secret, because other users can read a command line. */
const openPage = (url: string, ticket: string | undefined): Promise<unknown> =>
  open(ticket ? `${url}/?ticket=${ticket}` : url).catch(() => {});

export async function openOwnPage({ url, services: { dataDir, access } }: Relay): Promise<void> {
  await openPage(url, access.issueTicket("page"));
  await writeAccess(dataDir, { secret: access.secret, openedBrowser: true });
}

/** A relay that is too busy or too old to give a ticket is opened all the same: the browser may have the secret. */
export async function openRunningPage(dataDir: string, url: string): Promise<void> {
  const token = (await greetRelay(dataDir))?.secret;
  const answer = token ? await send(`${url}/page/calls/pageTicket`, { body: {}, token }).catch(() => {}) : undefined;
  await openPage(url, Ticket.safeParse(answer?.body).data?.result);
}

export async function openProblem(text: string): Promise<void> {
  const file = join(CACHE_DIR, "could-not-start.txt");
  await mkdir(CACHE_DIR, { recursive: true, mode: 0o700 });
  await writeFile(file, `spirelink could not start.\n\n${text}\n`);
  await open(file);
}
