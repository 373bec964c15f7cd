// What the player changes by hand, and what the relay learns. Any of it may have waited offline.

import { MOST_REFUSALS } from "../api/limits.ts";
import { MOST_OWN_NOTES, TOO_MANY_NOTES } from "../api/memory.ts";
import { Settings } from "../api/settings.ts";
import type { Edit, LearnedRefusal } from "../api/sync.ts";
import { bondWith } from "../dialogue/book.ts";
import { addNote, isOwn } from "../dialogue/notes.ts";
import { type Ledger, ONLY, tombstoneOf } from "./records.ts";

/** The marks that must be loaded for an edit. */
export const marksFor = (edit: Edit): string[] => [edit.id, tombstoneOf(edit.kind === "note" ? edit.noteId : edit.id)];

export const isSamePlay = (a: LearnedRefusal, b: LearnedRefusal): boolean =>
  a.card === b.card && a.cause === b.cause && a.situation === b.situation;

/** Gives the reason if the edit is refused. */
export function applyEdit(ledger: Ledger, edit: Edit): string | undefined {
  const { shelves, profile, book } = ledger;
  const mark = { at: book.now };
  const refusals = shelves.refusals[ONLY] ?? [];
  if (shelves.marks[edit.id]) return undefined;
  if (edit.kind === "note") {
    const reason = editNote(ledger, edit);
    if (reason) return reason;
  } else if (edit.kind === "settings") {
    Object.assign(profile.settings, edit.settings);
    for (const name of Settings.keyof().options) if (name in edit.settings) profile.chosenAt[name] = book.now;
  } else if (edit.kind === "forget") {
    shelves.refusals[ONLY] = refusals.filter(({ id }) => id !== edit.refusalId);
    shelves.marks[tombstoneOf(edit.refusalId)] = mark;
  } else if (!shelves.marks[tombstoneOf(edit.id)]) {
    const { kind: _, ...learned } = edit;
    shelves.refusals[ONLY] = [...refusals.filter((old) => !isSamePlay(old, learned)), learned].slice(-MOST_REFUSALS);
  }
  shelves.marks[edit.id] = mark;
  return undefined;
}

function editNote(
  { shelves, book }: Ledger,
  { id, noteId, npc, text, was }: Edit & { kind: "note" },
): string | undefined {
  const holder = npc ? bondWith(book, npc) : book.fights;
  if (text === null) {
    holder.notes = holder.notes.filter((note) => note.id !== noteId);
    shelves.marks[tombstoneOf(noteId)] ??= { at: book.now };
    return undefined;
  }
  if (shelves.marks[tombstoneOf(noteId)]) return "That note has been deleted.";
  const old = holder.notes.find((note) => note.id === noteId);
  const isRival = old && isOwn(old) && was !== undefined && old.text !== was && old.text !== text;
  const isNewOwn = !old || !isOwn(old) || isRival;
  if (isNewOwn && holder.notes.filter(isOwn).length >= MOST_OWN_NOTES) return TOO_MANY_NOTES;
  const written = { text, source: "player", editedAt: book.now } as const;
  if (old && !isRival) Object.assign(old, written, { feat: undefined });
  else addNote(holder, { id: isRival ? id : noteId, ...written }, book.now);
  return undefined;
}
