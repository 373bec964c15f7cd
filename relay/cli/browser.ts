import { spawn } from "node:child_process";
import { changePreferences, readPreferences } from "../store/preferences.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer.exe", darwin: "open" };

/** On a data folder's first run only. The banner has the address, so a browser that does not open is no fault. */
export async function openOnce(dataDir: string, url: string): Promise<void> {
  if ((await readPreferences(dataDir)).openedBrowser) return;
  await changePreferences(dataDir, { openedBrowser: true });
  // Detached, so that Ctrl-C does not close the browser.
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
