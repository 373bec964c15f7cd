// Starts threads, and keeps the process's memory in bounds while they run.
import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Only a worker can be given limits, and reading fights would grow the main thread's heap by some 30 MB. So old
 * generations grow in small steps, a new thread's young one starts at its limit, and from then on no young one grows.
 * V8 undoes that last flag each time a thread starts.
 */
export function startThread(script: string, options: WorkerOptions): Worker {
  setFlagsFromString("--min-semi-space-size=4");
  setFlagsFromString("--heap-growing-percent=30");
  return new Worker(script, { execArgv: [], ...options }).once("online", () =>
    setFlagsFromString("--semi-space-growth-factor=1"),
  );
}
