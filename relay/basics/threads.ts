// Starts threads, and keeps the process's memory in bounds while they run.
import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** The last bounds the optimising compiler, whose memory the system does not get back. */
const SMALL_HEAP_FLAGS = [
  "--min-semi-space-size=4",
  "--heap-growing-percent=10",
  "--max-inlined-bytecode-size-cumulative=400",
];

const stopGrowth = (): void => setFlagsFromString("--semi-space-growth-factor=1");

/**
 * Reading fights would grow the main thread's heap by some 30 MB, and only a worker takes `resourceLimits`. So V8's own
 * flags keep every heap small. Starting a thread resets the growth factor, which is why that is set afterwards.
 */
export function startThread(script: string, options: WorkerOptions): Worker {
  for (const flag of SMALL_HEAP_FLAGS) setFlagsFromString(flag);
  const worker = new Worker(script, { execArgv: [], ...options });
  // The reset comes at some moment before the thread is online, and a busy heap can double in a few ms.
  const timer = setInterval(stopGrowth, 1);
  const settle = (): void => {
    clearInterval(timer);
    stopGrowth();
  };
  return worker.once("online", settle).once("exit", settle);
}
