// Which earlier state a character in a file has grown from. The mod drops any mark that we might leave in the file, and
// files get copied, restored and emptied, so the answer is read from the lines themselves. Pure.
import { isDeepStrictEqual } from "node:util";
import type { Totals } from "../../../../worker/api/profile-sync.ts";
import { hasLostPlay } from "./going-back.ts";
import { hasLinesOf, type Lineage, sharedLines } from "./lineage.ts";
import { hasTotalsOf, isSame, type Seen } from "./outgoing.ts";
import type { Milestone } from "./versions.ts";

const notesOnlyIn = (a: Seen, b: Seen): number =>
  Object.keys(a.notes).filter((key) => a.notes[key] !== b.notes[key]).length;

function fits(
  { talks, engravings, lineCount, lastLine }: Milestone,
  { now, fresh, oldLines, isFull }: Lineage,
): boolean {
  const talksBefore = now.talks - fresh.talks;
  if (engravings > now.engravings) return false;
  if (oldLines.length === 0) return talks === talksBefore && (lineCount === 0 || isFull || now.lines.length === 0);
  // A greeting that fails is a talk with no line.
  return talks <= talksBefore && lastLine === oldLines.at(-1) && (isFull || lineCount === oldLines.length);
}

export function baseOf(lineage: Lineage, isRewound: boolean): Seen | undefined {
  const { now, all, last, known, oldLines, fresh, milestones } = lineage;
  if (last && isSame(last, now)) return last;
  // Two machines can reach the same number by themselves, but not the same new lines or notes.
  const isCopy =
    !last ||
    !isDeepStrictEqual(last.lines, now.lines) ||
    (!hasTotalsOf(last, now) && Object.keys(now.notes).some((key) => !(key in last.notes)));
  const twin = all.findLast((checkpoint) => isSame(checkpoint, now));
  if (twin && (isRewound || isCopy)) return twin;

  // A line since the base that is counted already means that the true base is a later one.
  const lacksNoOldLine = (base: Seen): boolean =>
    now.lines.every((line) => base.lines.includes(line) || !known.has(line));
  const continued = last && !hasLostPlay(lineage) && lacksNoOldLine(last) ? [last] : [];
  const unexplained = (base: Seen): number => Math.abs(now.affection - fresh.affection - base.affection);
  if (continued.some((base) => !isRewound || unexplained(base) === 0)) return last;

  const checkpoints = all.filter(
    (base) =>
      hasLinesOf(base, lineage) && lacksNoOldLine(base) && base.talks <= now.talks && base.engravings <= now.engravings,
  );
  // This account has counted a version only if it has some of its lines, or has met the file.
  const isCounted = last || now.lines.some((line) => known.has(line));
  const versions = [...new Set(milestones)].filter((milestone) => isCounted && fits(milestone, lineage));
  const distances = [
    (base: Seen): number => -sharedLines(base, now),
    (base: Seen): number => Math.abs(now.talks - fresh.talks - base.talks),
    (base: Seen): number => notesOnlyIn(base, now) + notesOnlyIn(now, base),
    unexplained,
  ];
  return [...versions.map((milestone) => ({ ...milestone, lines: oldLines })), ...checkpoints, ...continued]
    .sort((a, b) => distances.map((distance) => distance(b) - distance(a)).find(Boolean) ?? 0)
    .at(-1);
}

const NOTHING: Totals = { affection: 0, talks: 0, engravings: 0 };

const since = (base: Totals, now: Totals): Totals => ({
  affection: now.affection - base.affection,
  talks: now.talks - base.talks,
  engravings: Math.max(0, now.engravings - base.engravings),
});

/** What the file adds to the account's totals. */
export function addedBy(
  { now, last, known, fresh, oldLines, isFull, isLatest, remembered }: Lineage,
  base?: Totals,
): Totals {
  if (base) return since(base, now);
  const lead = since(remembered.bond, now);
  if (last) {
    const isBegunAgain = oldLines.length === 0 && now.lines.length > 0 && (!isFull || now.talks <= fresh.talks);
    if (isBegunAgain) return since(NOTHING, now);
    return lead.talks > fresh.talks ? lead : { ...lead, ...fresh };
  }
  if (!now.lines.some((line) => known.has(line))) return since(NOTHING, now);
  // A first sync with no common base. A tie goes by the lines, so that it does not matter which machine syncs first.
  return lead.talks > 0 || (lead.talks === 0 && isLatest) ? lead : { ...lead, affection: 0, talks: 0 };
}
