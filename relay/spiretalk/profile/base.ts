// Which checkpoint a character in a file has grown from. The mod drops any mark that we might leave in the file, and
// files get copied, restored and emptied, so the answer is read from the lines themselves.
import { isDeepStrictEqual } from "node:util";
import type { Checkpoint, Totals } from "../../../worker/api/profile-sync.ts";

export type Seen = Totals & Pick<Checkpoint, "lines" | "notes">;

export interface Lineage {
  now: Seen;
  /** The history is at the mod's cap, so its oldest lines may have gone. */
  isFull: boolean;
  /** How many of its visits the account has never heard of. */
  newVisits: number;
  /** Of every file, oldest first; then those of this file. */
  all: Checkpoint[];
  own: Checkpoint[];
  /** Every line that the account has counted. */
  known: Set<string>;
  /** Its last line is later than any of the account's. */
  isLatest: boolean;
}

const hasTotalsOf = (a: Totals, b: Totals): boolean =>
  a.affection === b.affection && a.talks === b.talks && a.engravings === b.engravings;
export const isSame = (a: Seen, b: Seen): boolean =>
  hasTotalsOf(a, b) && isDeepStrictEqual([a.lines, a.notes], [b.lines, b.notes]);

export const sharedLines = (a: Seen, b: Seen): number => a.lines.filter((line) => b.lines.includes(line)).length;
const lostNotes = (base: Seen, now: Seen): number =>
  Object.keys(base.notes).filter((key) => !(key in now.notes)).length;

/** The file has gone back: it was emptied, or replaced by an older copy. */
export function hasGoneBack({ now, own }: Lineage): boolean {
  const [last, before] = [own.at(-1), own.at(-2)];
  if (!last) return false;
  const isUnwritten = last.draft && before && isSame(before, now) && !hasTotalsOf(last, now);
  return now.talks < last.talks || now.engravings < last.engravings || Boolean(isUnwritten);
}

function hasGrownFrom(base: Seen, { now, isFull }: Lineage): boolean {
  const first = base.lines.findIndex((line) => now.lines.includes(line));
  const isWhole = (first === 0 || (first > 0 && isFull)) && sharedLines(base, now) === base.lines.length - first;
  return isWhole && base.talks <= now.talks && base.engravings <= now.engravings;
}

/** `isRewound` is about the whole file, since one that has gone back may not show it in every character. */
export function baseOf(lineage: Lineage, isRewound: boolean): Checkpoint | undefined {
  const { now, all, own, known, newVisits } = lineage;
  const last = own.at(-1);
  const twin = all.findLast((checkpoint) => isSame(checkpoint, now));
  if (last && isSame(last, now)) return last;
  // Two machines can reach the same number by themselves, but not the same new lines or notes.
  const isCopy = (): boolean =>
    !last || !isDeepStrictEqual(last.lines, now.lines) || (!hasTotalsOf(last, now) && lostNotes(now, last) > 0);
  if (twin && (isRewound || isCopy())) return twin;

  const isLast = (checkpoint: Checkpoint): number => Number(checkpoint === last && !isRewound);
  const nearest = all
    .filter((checkpoint) => hasGrownFrom(checkpoint, lineage))
    .sort(
      (a, b) =>
        sharedLines(a, now) - sharedLines(b, now) || isLast(a) - isLast(b) || lostNotes(b, now) - lostNotes(a, now),
    )
    .at(-1);
  // Lines can be gone while the totals went on: the player cleared them, or talked past the cap.
  const goesOn =
    last &&
    (last.lines.length === 0
      ? now.talks >= last.talks && !(isRewound && (last.talks === 0 || lostNotes(last, now) > 0))
      : !isRewound && now.talks - newVisits >= last.talks && (now.talks > last.talks || sharedLines(last, now) === 0));
  const base = nearest ?? (goesOn ? last : undefined);
  // A line since the base that is counted already means that the true base was never seen.
  return base && now.lines.every((line) => base.lines.includes(line) || !known.has(line)) ? base : undefined;
}

const NOTHING: Totals = { affection: 0, talks: 0, engravings: 0 };

const since = (base: Totals, now: Totals): Totals => ({
  affection: now.affection - base.affection,
  talks: now.talks - base.talks,
  engravings: Math.max(0, now.engravings - base.engravings),
});

/** What the file adds to the account's totals. */
export function addedBy({ now, own, known, isLatest }: Lineage, base: Totals | undefined, account: Totals): Totals {
  if (base) return since(base, now);
  const isRelated = now.lines.some((line) => known.has(line)) || (now.lines.length === 0 && own.length > 0);
  if (!isRelated) return since(NOTHING, now);
  // A tie goes by the lines, so that it does not matter which machine syncs first.
  const stands = now.talks > account.talks || (now.talks === account.talks && isLatest);
  return stands ? since(account, now) : { ...since(account, now), affection: 0, talks: 0 };
}
