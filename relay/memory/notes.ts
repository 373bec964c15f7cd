// The player's changes to what the characters remember.
import { randomUUID } from "node:crypto";
import { type Memory, MOST_OWN_NOTES, TOO_MANY_NOTES, textInPlaceOf } from "../../worker/api/memory.ts";
import type { Npc } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { argument } from "../basics/typed.ts";
import type { Place } from "./account.ts";
import { makeEdits } from "./sync/edit.ts";

interface NoteChange {
  /** Absent for a note on a fight. */
  npc?: Npc;
  /** The note as the player saw it. Absent for a new one. */
  old?: { id: string; text: string };
  /** Null deletes it. */
  text: string | null;
}

/** `was` is the text that it replaces. */
export const noteTextOf = (typed: string, was?: string): string =>
  argument(textInPlaceOf(was), typed.replace(/\s+/g, " "));

/** Gives the note's id. */
export async function writeNote(known: Memory, { npc, old, text }: NoteChange, options: Place): Promise<string> {
  const notes = (npc ? known.characters[npc]?.notes : known.fights) ?? [];
  const stored = notes.find(({ id }) => id === old?.id);
  // The Worker checks too, but offline it could only refuse the note later.
  if (text !== null && !stored?.own && notes.filter(({ own }) => own).length >= MOST_OWN_NOTES)
    throw new Failure(TOO_MANY_NOTES);
  // A note that has gone while it was being edited comes back as a new one, so the words are not lost.
  const noteId = old && (stored || text === null) ? old.id : randomUUID();
  await makeEdits([{ id: randomUUID(), kind: "note", noteId, npc, text, was: old?.text }], options);
  return noteId;
}
