// The notes that a file has gained, changed and lost since its base. Pure.
import { MOST_MERGED_NOTES } from "../../../../worker/api/memory.ts";
import { isStageNote, msOf } from "../../../../worker/api/profile-sync.ts";
import type { Note } from "./account.ts";
import { digest } from "./format.ts";
import { fileNote } from "./incoming.ts";
import { isEarlierText, type Lineage } from "./lineage.ts";
import { notesOf, type Seen, sentNote, sentText, textMark } from "./outgoing.ts";
import { AUTO_NOTES } from "./pull.ts";

type Marks = Seen["notes"];

/** The account refuses a merge that would overfill it, so the surplus stays in the file. */
function fitting(notes: Note[], { remembered }: Lineage): Note[] {
  const own = new Set(remembered.bond.notes.flatMap(({ id, source }) => (source === "player" ? id : [])));
  const added = notes.filter(({ id, source }) => source === "player" && !own.has(id));
  const surplus = added.slice(Math.max(0, MOST_MERGED_NOTES - own.size));
  return notes.filter((note) => !surplus.includes(note));
}

/** Notes that are new or edited in the file. */
export function writtenNotes(lineage: Lineage, had: Marks, deleted: Set<string>, isRewound: boolean): Note[] {
  const written = [...notesOf(lineage.character)].flatMap(([key, note]): Note[] => {
    const [text, mark, was, theirs] = [sentText(note), textMark(note), had[key], lineage.notes.get(key)];
    if (!text || mark === was || (theirs && textMark(theirs) === mark)) return [];
    const [spiretalk, at] = [sentNote(note), msOf(note)];
    const source = note.source === "auto" ? "visit" : note.source === "player" ? "player" : "event";
    if (!theirs && !(was && deleted.has(key)))
      return [{ id: key, text, source, at, runId: spiretalk.run ?? undefined, spiretalk }];
    if (theirs && textMark(theirs) === was && !isRewound)
      return [{ ...theirs, text, source: "player", editedAt: (theirs.editedAt ?? 0) + 1 }];
    // With no base to trust, this is another machine's wording of a visit's note, or a text that has since been replaced.
    if ((!was || isRewound) && (source === "visit" || isEarlierText(lineage, key, mark))) return [];
    // Edited here, and edited or deleted in the account, so this text becomes a note of its own.
    const id = digest(key + text);
    return [{ id, text, source: "player", at, spiretalk: { ...spiretalk, id, source: "player", visit: null } }];
  });
  return fitting(
    written.filter(({ id }) => !deleted.has(id)),
    lineage,
  );
}

/** The account's notes that the file had and now lacks, by key, but for the oldest if the mod's cap may have taken them. */
export function absentNotes({ character, now, notes }: Lineage, had: Marks): Map<string, Note> {
  const absent = [...notes].filter(([key]) => had[key] && !(key in now.notes));
  const isAuto = (note: Note): boolean => fileNote(note).source === "auto";
  const autos = character.memories.filter(({ source }) => source === "auto");
  const wasOverCap = autos.length + absent.filter(([, note]) => isAuto(note)).length > AUTO_NOTES;
  const oldestKept = msOf(autos[0] ?? {}) || Infinity;
  return new Map(absent.filter(([, note]) => !(wasOverCap && isAuto(note) && note.at <= oldestKept)));
}

/**
 * The keys of notes that the player has deleted. `held` are those whose absence can be trusted.
 * A note that the account has edited meanwhile stays.
 */
export function removedNotes(lineage: Lineage, had: Marks, held: Marks): string[] {
  const { character, now, notes } = lineage;
  // The mod also leaves a blank for a visit in which the player said nothing.
  const spokeIn = (key: string): boolean =>
    character.history.some((line) => line.visit === key && line.role === "player" && !isStageNote(line));
  const blanked = Object.keys(now.notes).filter((key) => !now.notes[key] && (had[key] ?? spokeIn(key)));
  return [...absentNotes(lineage, held).keys(), ...blanked].filter((key) => {
    const theirs = notes.get(key);
    return !theirs || (had[key] ? textMark(theirs) === had[key] : theirs.source !== "player");
  });
}
