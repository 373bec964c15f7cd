// Brings the finished runs into the account. It keeps a note of each file, so that a later start need not open any.
import { basename, join } from "node:path";
import * as z from "zod";
import { version } from "../../../package.json";
import { PAST_LIMITS } from "../../../worker/api/past.ts";
import { Failure } from "../../basics/failure.ts";
import { readRecord, writeRecord } from "../../basics/files/records.ts";
import { MissingSave } from "../../links/saves/file.ts";
import { readFinishedRun } from "../../links/saves/finished.ts";
import { type Profile, runFilesOf } from "../../links/saves/places.ts";
import type { FinishedRun } from "../../links/saves/saved-run.ts";
import { stampOf } from "../../links/saves/stamp.ts";
import type { Place } from "../account.ts";
import { knownFolder } from "../identity.ts";
import { hasAsMuch, importPast, type PastProgress } from "../past/import.ts";
import { chosenServer } from "../servers.ts";
import { peekMirror } from "../sync/mirror.ts";
import { savesFolderIn } from "./consent.ts";
import { readInPart, shownName } from "./problems.ts";
import type { Problem } from "./saves.ts";

const Note = z.object({
  stamp: z.string(),
  run: z.object({ key: z.string(), floor: z.int(), isPlayerGuessed: z.boolean() }).optional(),
  problem: z.object({ file: z.string(), text: z.string() }).optional(),
});
type Note = z.infer<typeof Note>;
/** Another version may read more of a file. */
const Notes = z.object({ version: z.literal(version), files: z.record(z.string(), Note) });

export interface RunFile {
  id: string;
  path: string;
  stamp: string;
}

export interface Imported extends PastProgress {
  /** Of the files that had to be read. */
  done: number;
  total: number;
}

const notesFile = (dataDir: string): string => join(savesFolderIn(dataDir), "files.json");

/** The newest first. */
export async function runFilesIn(profiles: readonly Profile[]): Promise<RunFile[]> {
  const listed = profiles.map(async (profile) => {
    const files = (await runFilesOf(profile)).map(async (path) => ({
      ...{ id: `${profile.id}/${shownName(path)}`, path },
      stamp: (await stampOf(path))?.text ?? "",
    }));
    return Promise.all(files);
  });
  const startOf = ({ path }: RunFile): number => Number.parseInt(basename(path), 10) || 0;
  return (await Promise.all(listed)).flat().sort((a, b) => startOf(b) - startOf(a));
}

export class History {
  readonly #dataDir: string;
  readonly #notes: Map<string, Note>;
  readonly #tell: (problem: Problem) => void;

  private constructor(dataDir: string, notes: Map<string, Note>, tell: (problem: Problem) => void) {
    this.#dataDir = dataDir;
    this.#notes = notes;
    this.#tell = tell;
  }

  /** `tell` hears of each problem once. Notes that are lost cost only the time to read the files again. */
  static async open(dataDir: string, tell: (problem: Problem) => void = () => {}): Promise<History> {
    const { files = {} } = (await readRecord(notesFile(dataDir), Notes).catch(() => undefined)) ?? {};
    // A file may have been unreadable only because something had it locked.
    for (const note of Object.values(files)) if (!note.run) note.stamp = "to be tried again";
    return new History(dataDir, new Map(Object.entries(files)), tell);
  }

  get problems(): Problem[] {
    return [...this.#notes.values()].flatMap(({ problem }) => problem ?? []);
  }

  /** Reads the files that have changed, and those whose runs the account lacks. */
  async bringIn(files: readonly RunFile[], place: Place, onProgress: (progress: Imported) => void): Promise<Imported> {
    const listed = new Set(files.map(({ id }) => id));
    const gone = [...this.#notes.keys()].filter((id) => !listed.has(id) && this.#notes.delete(id));
    const folder = await knownFolder(this.#dataDir, await chosenServer(place));
    const past = (folder && (await peekMirror(folder).catch(() => undefined))?.past) || {};
    const due = files.filter((file) => {
      const note = this.#noteOf(file);
      return !note || (note.run && !hasAsMuch(past[note.run.key], note.run));
    });

    const count = { done: 0, total: due.length };
    const read = (file: RunFile): Promise<FinishedRun | undefined> => this.#read(file).finally(() => count.done++);
    async function* runs(first: FinishedRun): AsyncGenerator<FinishedRun> {
      for (let run: FinishedRun | undefined = first; run; run = await next()) yield run;
    }
    async function next(): Promise<FinishedRun | undefined> {
      for (const file of due.slice(count.done)) {
        place.signal?.throwIfAborted();
        const run = await read(file);
        if (run) return run;
      }
      return undefined;
    }
    try {
      // With nothing to send, no Worker is asked.
      const first = await next();
      if (!first) return { ...count, added: 0, known: 0 };
      onProgress({ ...count, added: 0, known: 0 });
      const progress = await importPast(runs(first), place, { onProgress: (now) => onProgress({ ...now, ...count }) });
      return { ...progress, ...count };
    } finally {
      if (due.length + gone.length > 0)
        await writeRecord(notesFile(this.#dataDir), { version, files: Object.fromEntries(this.#notes) });
    }
  }

  async runWith(key: string, files: readonly RunFile[]): Promise<FinishedRun> {
    const noted = files.filter((file) => this.#noteOf(file)?.run?.key === key);
    for (const file of [...noted, ...files.filter((file) => !this.#noteOf(file))]) {
      const run = await this.#read(file);
      if (run?.key === key) return run;
    }
    throw new Failure("That run's file is not among this machine's saves. Go through it where it was played.");
  }

  /** Unless the file has changed since. */
  #noteOf({ id, stamp }: RunFile): Note | undefined {
    const note = this.#notes.get(id);
    return note?.stamp === stamp ? note : undefined;
  }

  async #read({ id, path, stamp }: RunFile): Promise<FinishedRun | undefined> {
    const note = ({ run, problem }: Omit<Note, "stamp">): void => {
      if (problem && problem.text !== this.#notes.get(id)?.problem?.text) this.#tell(problem);
      this.#notes.set(id, { stamp, run, problem });
    };
    try {
      const run = await readFinishedRun(path);
      const { key, isPlayerGuessed, floors, warnings } = run;
      const floor = Math.min(floors.length, PAST_LIMITS.floors);
      note({ run: { key, floor, isPlayerGuessed }, problem: readInPart(path, warnings) });
      return run;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!(error instanceof MissingSave)) note({ problem: { file: shownName(path), text: error.message } });
      return undefined;
    }
  }
}
