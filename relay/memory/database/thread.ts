// Sends jobs to the database thread. It starts at the first job, and ends when idle, which gives its memory back.
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { DIST } from "../../basics/dist.ts";
import { Failure, FileFailure } from "../../basics/failure.ts";
import { Damaged } from "../../basics/files/damaged.ts";
import { startThread } from "../../basics/threads.ts";
import type { Jobs, Outcome } from "./main.ts";

/** Longer than the pause between deliveries during a run. */
const IDLE_MS = 60_000;
/** Its jobs are small, and more room for their garbage would only take memory. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 };
const SCRIPT = join(DIST, "chunks", "database.js");

interface Thread {
  worker: Worker;
  waiting: ((outcome: Outcome) => void)[];
  last: Promise<unknown>;
}

let thread: Thread | undefined;
let idle: NodeJS.Timeout | undefined;

function start(): Thread {
  const started: Thread = {
    worker: startThread(SCRIPT, { resourceLimits: RESOURCE_LIMITS }),
    waiting: [],
    last: Promise.resolve(),
  };
  const { worker, waiting } = started;
  worker.on("message", (outcome: Outcome) => {
    waiting.shift()?.(outcome);
    if (waiting.length > 0 || thread !== started) return;
    worker.unref();
    idle = setTimeout(closeDatabases, IDLE_MS).unref();
  });
  worker.on("error", ({ message }: Error) => {
    if (thread === started) thread = undefined;
    const failure = `Memories cannot be opened, because SQLite does not run here: ${message.split("\n")[0]}`;
    for (const tell of waiting.splice(0)) tell({ failure });
  });
  return started;
}

export async function inDatabase<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  clearTimeout(idle);
  thread ??= start();
  const { worker, waiting } = thread;
  worker.ref();
  worker.postMessage([name, args]);
  const answered = new Promise<Outcome>((tell) => waiting.push(tell));
  thread.last = answered;
  const outcome = await answered;
  if ("result" in outcome) return outcome.result as Awaited<ReturnType<Jobs[Name]>>;
  if ("damaged" in outcome) throw new Damaged(...outcome.damaged);
  if ("unusable" in outcome) throw new FileFailure("use", ...outcome.unusable);
  throw "failure" in outcome ? new Failure(outcome.failure) : outcome.error;
}

/** Lets go of every file, once the jobs under way are done. libsql does so only when its thread ends. */
export async function closeDatabases(): Promise<void> {
  const closing = thread;
  thread = undefined;
  clearTimeout(idle);
  await closing?.last;
  await closing?.worker.terminate();
}
