// Asks the planner on its own thread, which keeps a search from holding up Stop, the page or the mod's socket.

import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { DIST } from "../../basics/dist.ts";
import { messageOf } from "../../basics/failure.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import { startThread } from "../../basics/threads.ts";
import { type Advice, buildHash, type Job, type Planner, type Question, type Settings } from "./questions.ts";

/** A search makes many short-lived objects and keeps few. Left to itself, V8 would let the garbage grow. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 64 };
/** A fault may have lain in the old thread, so a question is put once more to the new one. */
const TRIES = 2;

interface ThreadOptions {
  script?: string;
  /** A thread that takes longer over one question is taken to be stuck. */
  patienceMs?: number;
}

export class PlannerThread implements Planner {
  readonly #report: (problem: string) => void;
  readonly #script: string;
  readonly #patienceMs: number;
  #worker: Worker | undefined;
  /** Takes the outcome of the job that is under way. */
  #finish: ((advice?: Advice) => void) | undefined;
  readonly #questions = new TaskQueue();
  #closed = false;

  constructor(report: (problem: string) => void, options: ThreadOptions = {}) {
    this.#report = report;
    this.#script = options.script ?? join(DIST, "chunks", "planner.js");
    this.#patienceMs = options.patienceMs ?? 20_000;
  }

  start(): void {
    if (this.#worker || this.#closed) return;
    let cause = "it gave no answer";
    this.#worker = startThread(this.#script, { resourceLimits: RESOURCE_LIMITS, workerData: buildHash() })
      .on("message", (advice: Advice) => this.#finish?.(advice))
      .on("error", (error) => {
        cause = messageOf(error).split("\n")[0] ?? cause;
      })
      .on("exit", () => {
        this.#worker = undefined;
        if (!this.#closed) this.#report(`The planner stopped (${cause}). A new one takes its place.`);
        this.#finish?.();
      });
    this.#worker.unref();
  }

  ask(question: Question, settings: Settings, signal?: AbortSignal): Promise<Advice | undefined> {
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    signal?.addEventListener("abort", () => Atomics.store(cancelled, 0, 1));
    // One at a time, so that a crash is charged to the question that caused it.
    return this.#questions.add(async () => {
      let advice: Advice | undefined;
      for (let tries = 0; !advice && tries < TRIES && !signal?.aborted && !this.#closed; tries++)
        advice = await this.#run({ question, settings, cancelled });
      return advice;
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #run(job: Job): Promise<Advice | undefined> {
    this.start();
    this.#worker?.postMessage(job);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#worker?.terminate(), this.#patienceMs);
      this.#finish = (advice) => {
        clearTimeout(timer);
        resolve(advice);
      };
    });
  }
}
