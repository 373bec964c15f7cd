// The page's demo, run by the relay in a second process. There it cannot hold up a fight, its memory is given
// back when it ends, and it ends when the relay does, even if that is killed.
import { fork } from "node:child_process";
import { join } from "node:path";
import { DIST } from "../basics/dist.ts";
import { Failure } from "../basics/failure.ts";

interface Report {
  url?: string;
  failure?: string;
}

export interface Helper {
  /** Its address, once it is ready. */
  url: Promise<string>;
  stop(): Promise<unknown>;
}

export function runHelper(args: string[], env: NodeJS.ProcessEnv): Helper {
  const child = fork(join(DIST, "spirelink.js"), args, {
    env: { ...process.env, ...env, SPIRELINK_HELPER: "1" },
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const ended = new Promise<boolean>((resolve) => {
    child.on("error", () => resolve(true));
    child.on("exit", (code, signal) => resolve(code !== 0 && !["SIGINT", "SIGTERM", "SIGHUP"].includes(signal ?? "")));
  });
  function stop(): Promise<unknown> {
    // Unlike a signal, this lets it tidy up on Windows too.
    if (child.connected) child.disconnect();
    return ended;
  }
  const url = new Promise<string>((resolve, reject) => {
    let cause: string | undefined;
    child.on("message", ({ url, failure }: Report) => {
      cause ??= failure;
      if (url) resolve(url);
      else void stop();
    });
    void ended.then((crashed) => {
      cause ??= crashed ? "It could not start. spirelink's terminal says more." : undefined;
      reject(new Failure(cause ?? "It was stopped."));
    });
  });
  return { url, stop };
}

export const isHelper: boolean = process.env.SPIRELINK_HELPER === "1" && process.send !== undefined;

export const report = (news: Report): void => void process.send?.(news, () => {});

/** The helper's side. Losing the relay counts as a signal to stop. */
export async function help(work: () => Promise<void>): Promise<void> {
  if (!process.connected) return;
  const stop = (): boolean => process.emit("SIGTERM", "SIGTERM");
  process.on("disconnect", stop);
  await work().catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    if (!process.connected) return;
    // The relay hangs up once it has read this.
    report({ failure: error.message });
    return new Promise((resolve) => process.once("disconnect", resolve));
  });
  process.off("disconnect", stop);
}
