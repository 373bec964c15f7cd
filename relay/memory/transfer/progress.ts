import { counted, warn } from "../../basics/terminal.ts";

/** Told of each page of records. */
export type Tally = (count: number) => void;

/** Counts records, and says how far long work has come every few seconds. */
export function progress(verb: string): { tally: Tally; total(): string } {
  let [records, toldAt] = [0, performance.now()];
  const total = (): string => counted(records, "record");
  function tally(count: number): void {
    records += count;
    if (performance.now() - toldAt < 3000) return;
    toldAt = performance.now();
    warn(`${verb} ${total()}...`);
  }
  return { tally, total };
}
