// The day's model calls, one numbered file each. Creating one is exclusive, so two processes cannot share a place.
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { Failure, FileFailure, messageOf } from "../../basics/failure.ts";
import { readRecord, recordsIn, writeRecord } from "../../basics/files/records.ts";

const Tokens = z.object({ input: z.int(), output: z.int() });
type Tokens = z.infer<typeof Tokens>;
export type Usage = Tokens & { calls: number };

const DAYS_KEPT = 31;

const root = (dataDir: string): string => join(dataDir, "model", "usage");
/** The player's own date. */
const dayOf = (now: Date): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Counts a call before it is made, since one that fails may still be billed. Gives a function to add its tokens. */
export async function countCall(
  dataDir: string,
  cap: number | null,
  now = new Date(),
): Promise<(tokens: Tokens) => Promise<void>> {
  const folder = join(root(dataDir), dayOf(now));
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) {
    const old = (await readdir(root(dataDir)))
      .filter((day) => day < dayOf(now))
      .sort()
      .slice(0, -DAYS_KEPT);
    await Promise.all(old.map((day) => rm(join(root(dataDir), day), { recursive: true, force: true })));
  }
  for (let place = (await recordsIn(folder)).length + 1; place <= (cap ?? Infinity); place++) {
    const file = join(folder, `${place}.json`);
    try {
      await writeFile(file, "", { flag: "wx" });
      let sum: Tokens = { input: 0, output: 0 };
      return ({ input, output }) => {
        sum = { input: sum.input + input, output: sum.output + output };
        return writeRecord(file, sum);
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw new FileFailure("write", file, messageOf(error));
    }
  }
  throw new Failure(`The daily cap of ${cap} model calls is reached.`, { code: "raise_cap" });
}

export async function usageToday(dataDir: string, now = new Date()): Promise<Usage> {
  const folder = join(root(dataDir), dayOf(now));
  const usage = { calls: 0, input: 0, output: 0 };
  for (const file of await recordsIn(folder)) {
    // A call that failed leaves its file empty.
    const tokens = await readRecord(file, Tokens).catch(() => undefined);
    usage.calls++;
    usage.input += tokens?.input ?? 0;
    usage.output += tokens?.output ?? 0;
  }
  return usage;
}
