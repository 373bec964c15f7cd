// Notes from another account, or from a SpireTalk profile. The text that loses goes to the bin.
import { MOST_MERGED_NOTES } from "../api/memory.ts";
import { Npc, titleOf } from "../api/talk.ts";
import type { Note } from "../dialogue/book.ts";
import { isOwn, pruned } from "../dialogue/notes.ts";
import { Refusal } from "../refusal.ts";
import { holderOf, noteThing, putInBin, removeNotes, skip } from "./bin.ts";
import { digest, type Ledger, tombstoneOf } from "./records.ts";

const idInProfiles = (id: string): string => digest(id, 10);
const isFromProfile = (note: object): boolean => "spiretalk" in note;

/** A note of ours has a shorter id in SpireTalk's profiles. Another account may know it by that one alone. */
const keyOf = (note: { id: string }): string => (isFromProfile(note) ? note.id : idInProfiles(note.id));

/** The marks that say that a note is deleted. */
export const tombstonesOf = (note: { id: string }): string[] => [...new Set([note.id, keyOf(note)])].map(tombstoneOf);

const isNewer = (a: Note, b: Note): boolean =>
  (Number(isOwn(a)) - Number(isOwn(b)) || (a.editedAt ?? 0) - (b.editedAt ?? 0)) > 0;

export function mergeNotes(ledger: Ledger, npc: Npc | undefined, theirs: Note[]): void {
  const holder = holderOf(ledger, npc);
  const notes = new Map<string, Note>();
  const left: [Note, "deleted" | "replaced"][] = [];
  const all = [...holder.notes, ...theirs];
  // A salvaged note has a profile's id without saying so.
  const profiles = new Map(all.filter(isFromProfile).map((note) => [note.id, note]));
  // Ours take part, since one account may already hold a note under both of its ids.
  for (const [at, given] of all.entries()) {
    const note = isFromProfile(given) ? given : { ...profiles.get(given.id), ...given };
    const key = keyOf(note);
    const [ours, isTheirs] = [notes.get(key), at >= holder.notes.length];
    if (isTheirs && tombstonesOf(note).some((id) => ledger.byKind.marks[id])) left.push([note, "deleted"]);
    else if (!ours) notes.set(key, note);
    else {
      const [winner, loser] = isNewer(note, ours) ? [note, ours] : [ours, note];
      const original = [winner, loser].find((each) => !isFromProfile(each)) ?? winner;
      notes.set(key, { ...original, text: winner.text, source: winner.source, editedAt: winner.editedAt });
      // Each line of a visit rewrites its note, which loses nothing.
      if (!isOwn(winner) || winner.text === loser.text) continue;
      if (loser === ours) putInBin(ledger, noteThing(npc, { ...ours, id: original.id }), "replaced");
      else left.push([{ ...note, id: original.id }, "replaced"]);
    }
  }
  holder.notes = pruned([...notes.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)));
  for (const [note, why] of left) skip(ledger, noteThing(npc, note), why);
  if (holder.notes.filter(isOwn).length > MOST_MERGED_NOTES)
    throw new Refusal(
      409,
      "too_many_notes",
      `${npc ? titleOf(npc) : "Your fights"} would have over ${MOST_MERGED_NOTES} notes of yours. Delete some, then try again.`,
    );
}

/** Removes the notes that these ids name, whoever holds them. */
export function removeDeleted(ledger: Ledger, ids: string[]): void {
  if (ids.length === 0) return;
  const gone = new Set(ids.flatMap((id) => [id, idInProfiles(id)]));
  for (const npc of [undefined, ...Npc.options]) removeNotes(ledger, npc, (note) => gone.has(keyOf(note)));
}
