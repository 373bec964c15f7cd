import { spawn } from "node:child_process";
import { readAccess, writeAccess } from "../access/secret.ts";
import type { Relay } from "../relay.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  // explorer.exe splits an address at its "=".
  win32: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["open"],
};

/** Once for each secret, which the browser then keeps. The banner has the link, so one that does not open is no fault. */
export async function openOnce({ url, services: { dataDir, access } }: Relay): Promise<void> {
  if ((await readAccess(dataDir))?.openedBrowser) return;
  await writeAccess(dataDir, { secret: access.secret, openedBrowser: true });
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  // A ticket, because other users can read a command line.
  const address = `${url}/?ticket=${access.issueTicket("page")}`;
  // Detached, so that Ctrl-C does not close the browser.
  spawn(program, [...args, address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
