import open from "open";
import { readAccess, writeAccess } from "../access/secret.ts";
import type { Relay } from "../relay.ts";

/** Once for each secret, which the browser then keeps. The banner has the link, so one that does not open is no fault. */
export async function openOnce({ url, services: { dataDir, access } }: Relay): Promise<void> {
  if ((await readAccess(dataDir))?.openedBrowser) return;
  await writeAccess(dataDir, { secret: access.secret, openedBrowser: true });
  // A ticket, because other users can read a command line.
  await open(`${url}/?ticket=${access.issueTicket("page")}`).catch(() => {});
}
