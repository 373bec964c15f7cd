// Runs the page's demo beside the player's own relay.

import { findRelay } from "../access/presence.ts";
import { Failure } from "../basics/failure.ts";
import { type Helper, runHelper } from "./helper.ts";

export interface DemoLauncher {
  /** Gives the link to a new demo, with the demo's own secret. It replaces any other. */
  launch(): Promise<string>;
  close(): Promise<void>;
}

export function demoLauncher(dataDir: string): DemoLauncher {
  let helper: Helper | undefined;
  let launching: Promise<string> | undefined;
  let isClosed = false;

  async function launch(): Promise<string> {
    const [home] = await Promise.all([findRelay(dataDir), helper?.stop()]);
    if (isClosed || !home) throw new Failure("spirelink is stopping.");
    helper = runHelper(["demo", "--data-dir", dataDir], { SPIRELINK_DEMO_OF: home });
    return helper.url;
  }

  return {
    launch() {
      launching ??= launch().finally(() => {
        launching = undefined;
      });
      return launching;
    },
    async close() {
      isClosed = true;
      await helper?.stop();
    },
  };
}
