// The planner's thread. An error ends it, and `thread.ts` then starts another.
import { parentPort, workerData } from "node:worker_threads";
import { Answers } from "./answers.ts";
import { buildHash, type Job } from "./questions.ts";

if (workerData !== buildHash()) throw new Error("spirelink was updated while it was running, so restart it");

const answers = new Answers();
parentPort?.on("message", ({ question, settings, cancelled }: Job) =>
  parentPort?.postMessage(answers.to(question, settings, () => Atomics.load(cancelled, 0) === 1)),
);
