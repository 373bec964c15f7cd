// Whether a file has gone back: it was emptied, or replaced by an older copy. Such a file deletes nothing. Pure.
import { msOf } from "../../../../worker/api/profile-sync.ts";
import { hasLinesOf, isEarlierText, type Lineage, sharedLines } from "./lineage.ts";
import { absentNotes } from "./notes.ts";
import { hasTotalsOf, isSame, lineMark, notesOf, type Seen } from "./outgoing.ts";
import type { Age, Milestone } from "./versions.ts";

/** One character's talks, engravings or lines are behind its last checkpoint. */
export function hasLostPlay(lineage: Lineage): boolean {
  const { now, last, beforeLast, fresh } = lineage;
  if (!last) return false;
  if (now.talks < last.talks || now.engravings < last.engravings) return true;
  const isUnwritten = last.draft && beforeLast && isSame(beforeLast, now) && !hasTotalsOf(last, now);
  // Lines can also be gone while the totals went on: the player cleared them, or talked past the cap.
  const lacksVisits = !hasLinesOf(last, lineage) && last.lines.length > 0 && now.talks - fresh.talks < last.talks;
  const endsEarlier = sharedLines(last, now) > 0 && !now.lines.includes(last.lines.at(-1) ?? "");
  return Boolean(isUnwritten) || lacksVisits || endsEarlier;
}

/** Something that the file held at its last sync. */
interface Change {
  /** The version that brought it, and its own time, which orders the changes of one version. */
  version: number;
  at: number;
  isUndone: boolean;
}

function changesOf(lineage: Lineage): Change[] {
  const { now, last, character, milestones, unconfirmed } = lineage;
  const since = (holds: (milestone: Milestone) => boolean): number =>
    milestones.findLastIndex((each) => !holds(each)) + 1;
  const had = { ...last?.notes, ...unconfirmed };
  const [inFile, absent] = [notesOf(character), absentNotes(lineage, had)];
  const changes = Object.entries(had).flatMap(([key, mark]): Change[] => {
    const [version, markNow] = [since(({ notes }) => notes[key] === mark), now.notes[key]];
    if (!mark) return [];
    if (markNow === mark) return [{ version, at: msOf(inFile.get(key) ?? {}), isUndone: false }];
    // An edit has no time, so it may be the latest change of its version.
    const isReverted = markNow && isEarlierText(lineage, key, markNow);
    return isReverted || absent.has(key) ? [{ version, at: absent.get(key)?.at || Infinity, isUndone: true }] : [];
  });
  if (!last) return changes;
  const line = character.history.findLast((line) => lineMark(line) === last.lines.at(-1));
  if (line)
    changes.push({ version: since(({ lastLine }) => lastLine === lineMark(line)), at: msOf(line), isUndone: false });
  if (now.affection === last.affection)
    changes.push({ version: since(({ affection }) => affection === last.affection), at: 0, isUndone: false });
  return changes;
}

/** A player deletes single notes. A restored copy lacks all that came after some moment, and nothing else. */
function lacksNewestNotes(lineages: Lineage[]): boolean {
  const changes = lineages.flatMap(changesOf);
  const [undone, kept] = [changes.filter(({ isUndone }) => isUndone), changes.filter(({ isUndone }) => !isUndone)];
  const isLater = (a: Change, b: Change): boolean => a.version > b.version || (a.version === b.version && a.at > b.at);
  return undone.length > 1 && !kept.some((change) => undone.some((other) => isLater(change, other)));
}

const noteCount = (seen: (Seen | undefined)[]): number =>
  seen.flatMap((each) => Object.values(each?.notes ?? {})).filter(Boolean).length;

const isBlank = (lineages: Lineage[]): boolean =>
  noteCount(lineages.map(({ now }) => now)) === 0 &&
  lineages.every(({ now }) => now.talks === 0 && now.affection === 0 && now.lines.length === 0);

const lacksAllNotes = (lineages: Lineage[]): boolean =>
  noteCount(lineages.map(({ now }) => now)) === 0 && noteCount(lineages.map(({ last }) => last)) > 1;

/** New lines from before that touch show a clock that was set back, which says nothing of the file's age. */
function hasLostTouch(lineages: Lineage[], { lostTouchAt }: Age): boolean {
  return Boolean(lostTouchAt && lineages.every(({ newLines }) => newLines.every((line) => msOf(line) >= lostTouchAt)));
}

/**
 * It is asked of the whole file, since a restored copy may not show it in every character. `maybe` goes by its notes alone:
 * the mod marks no deletion and rewrites the whole file, so a player who deleted them leaves the same bytes and date.
 */
export function hasGoneBack(lineages: Lineage[], age: Age): "yes" | "maybe" | "no" {
  if (age.isEarlierVersion || hasLostTouch(lineages, age) || lineages.some(hasLostPlay) || isBlank(lineages))
    return "yes";
  return lacksAllNotes(lineages) || lacksNewestNotes(lineages) ? "maybe" : "no";
}
