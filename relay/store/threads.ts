// Starts threads, and keeps the process's memory in bounds while they run.
import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Reading fights would grow the main thread's heap by some 30 MB, and only a worker takes `resourceLimits`. So V8's own
 * flags keep every heap small. Starting a thread resets the growth factor, which is why that is set afterwards.
 */
export function startThread(script: string, options: WorkerOptions): Worker {
  setFlagsFromString("--min-semi-space-size=4");
  setFlagsFromString("--heap-growing-percent=30");
  return new Worker(script, { execArgv: [], ...options }).once("online", () =>
    setFlagsFromString("--semi-space-growth-factor=1"),
  );
}
