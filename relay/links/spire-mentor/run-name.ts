// Names the run. Seeds can be replayed, so the name needs the run's start time, which has to be asked for. Sightings
// and requests wait for it, or they would be counted to the run before.
import { runKey } from "../run-key.ts";
import type { Sighting } from "../sighting.ts";

export class RunName {
  readonly #tell: (sighting: Sighting) => void;
  readonly #ask: () => void;
  readonly #patienceMs: number;
  #seed = "";
  #startTime: number | undefined;
  #inDoubt = true;
  #held: { tasks: (() => void)[]; timer: NodeJS.Timeout } | undefined;

  constructor(tell: (sighting: Sighting) => void, ask: () => void, patienceMs: number) {
    this.#tell = tell;
    this.#ask = ask;
    this.#patienceMs = patienceMs;
  }

  /** The next seed seen may be another run's, even if it is the same. */
  doubt(): void {
    this.#inDoubt = true;
  }

  seedSeen(seed: string): void {
    if (seed === this.#seed && !this.#inDoubt) return;
    this.release();
    this.#seed = seed;
    this.#startTime = undefined;
    this.#inDoubt = false;
    this.#held = { tasks: [], timer: setTimeout(() => this.release(), this.#patienceMs) };
    this.#ask();
  }

  startSeen(time: number | undefined): void {
    const known = this.#startTime;
    this.#startTime = time ?? known;
    if (this.#held) this.release();
    else if (known === this.#startTime || this.#inDoubt) return;
    else if (known === undefined) this.#name();
    else this.doubt();
  }

  sighted(sighting: Sighting): void {
    this.onceNamed(() => this.#tell(sighting));
  }

  onceNamed(task: () => void): void {
    if (this.#held) this.#held.tasks.push(task);
    else task();
  }

  release(): void {
    const held = this.#held;
    if (!held) return;
    clearTimeout(held.timer);
    this.#held = undefined;
    this.#name();
    for (const task of held.tasks) task();
  }

  #name(): void {
    const [name, start] = [this.#seed, this.#startTime];
    this.#tell({ kind: "run", name, start, key: start === undefined ? undefined : runKey(name, start) });
  }
}
