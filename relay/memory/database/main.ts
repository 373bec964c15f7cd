// The thread that holds every database. SQLite blocks while it reads, writes or waits, and a fight must not.

import { parentPort } from "node:worker_threads";
import { Failure, FileFailure, messageOf } from "../../basics/failure.ts";
import { Damaged } from "../../basics/files/damaged.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import { copyState, readCopy, takeRows } from "./copy.ts";
import { isSound, makeWhole } from "./files.ts";
import { admit, askHost, hashesOf, isBehind, knowsToken, putMembers } from "./host.ts";
import { askOnceCounted, changedBy, foresee, tryOffline } from "./offline.ts";

const JOBS = {
  ...{ askHost, hashesOf, isBehind, knowsToken, putMembers, admit },
  ...{ copyState, takeRows, readCopy, tryOffline, changedBy, foresee, askOnceCounted, isSound, makeWhole },
};
export type Jobs = typeof JOBS;

/** An error loses its class on the way to another thread. */
export type Outcome =
  | { result: unknown }
  | { damaged: [string, string] }
  | { unusable: [string, string] }
  | { failure: string }
  | { error: unknown };

async function outcomeOf(name: keyof Jobs, args: unknown[]): Promise<Outcome> {
  try {
    return { result: await (JOBS[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    if (error instanceof Damaged) return { damaged: [error.file, error.why] };
    if (error instanceof FileFailure) return { unusable: [error.file, error.why] };
    const { message, stack } = error as Error;
    const isPlain = error instanceof Failure || "syscall" in (error as Error);
    return isPlain ? { failure: messageOf(error) } : { error: Object.assign(new Error(message), { stack }) };
  }
}

// One at a time, and answered in order: a job may hold a transaction while it waits.
const jobs = new TaskQueue();
parentPort?.on("message", ([name, args]: [keyof Jobs, unknown[]]) => {
  void jobs.add(async () => parentPort?.postMessage(await outcomeOf(name, args)));
});
