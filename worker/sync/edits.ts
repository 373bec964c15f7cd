// What the player changes by hand, and what the relay learns. Any of it may have waited offline.

import { MOST_REFUSALS } from "../api/limits.ts";
import { MOST_OWN_NOTES, TOO_MANY_NOTES } from "../api/memory.ts";
import { Settings } from "../api/settings.ts";
import type { Edit, LearnedRefusal } from "../api/sync.ts";
import type { Npc } from "../api/talk.ts";
import type { Note } from "../dialogue/book.ts";
import { addNote, isOwn } from "../dialogue/notes.ts";
import { holderOf, noteThing, putInBin, removeNotes, restore, restoredIdOf, rewriteNote } from "./bin.ts";
import { restoreEpilogue } from "./epilogues.ts";
import { forgetPlayer, forgottenIdOf, rememberPlayer } from "./forget.ts";
import { removeLine, restoreLines } from "./lines.ts";
import { tombstonesOf } from "./merge-notes.ts";
import { digest, type Ledger, ONLY, tombstoneOf } from "./records.ts";

interface Needs {
  marks: string[];
  npc?: Npc;
  card?: string;
  bin?: string;
  visits?: string[];
  run?: string;
}

/** The records that must be loaded for an edit. To remove a line, so must the visits in the character's history. */
export function needsOf(edit: Edit): Needs {
  const marksWith = (id: string): string[] => [edit.id, tombstoneOf(id)];
  if (edit.kind === "note") return { marks: marksWith(edit.noteId), npc: edit.npc };
  if (edit.kind === "remove_line") return { marks: [edit.id], npc: edit.npc };
  if (edit.kind === "forget_player") return { marks: [edit.id], npc: edit.npc, bin: forgottenIdOf(edit.npc) };
  if (edit.kind !== "restore") return { marks: marksWith(edit.id) };
  const { npc, note, card, lines, epilogue, isBond } = edit.item;
  const [bin, visits] = [npc && isBond ? forgottenIdOf(npc) : undefined, lines?.map(({ visit }) => visit)];
  return { marks: marksWith(restoredIdOf(note?.id ?? "")), npc, card, bin, visits, run: epilogue?.runId };
}

export const isSamePlay = (a: LearnedRefusal, b: LearnedRefusal): boolean =>
  a.card === b.card && a.cause === b.cause && a.situation === b.situation;

/** Gives the reason if the edit is refused. */
export function applyEdit(ledger: Ledger, edit: Edit): string | undefined {
  const { byKind, profile, book } = ledger;
  const mark = { at: book.now };
  const refusals = byKind.refusals[ONLY] ?? [];
  if (byKind.marks[edit.id]) return undefined;
  if (edit.kind === "note" || edit.kind === "restore") {
    const reason = edit.kind === "note" ? editNote(ledger, edit) : restoreAny(ledger, edit);
    if (reason) return reason;
  } else if (edit.kind === "remove_line") {
    if (!removeLine(ledger, edit.npc, edit.lineId)) return "That line is no longer in the history.";
  } else if (edit.kind === "forget_player") {
    forgetPlayer(ledger, edit.npc);
  } else if (edit.kind === "settings") {
    Object.assign(profile.settings, edit.settings);
    for (const name of Settings.keyof().options) if (name in edit.settings) profile.chosenAt[name] = book.now;
  } else if (edit.kind === "forget") {
    byKind.refusals[ONLY] = refusals.filter(({ id }) => id !== edit.refusalId);
    byKind.marks[tombstoneOf(edit.refusalId)] = mark;
  } else if (!byKind.marks[tombstoneOf(edit.id)]) {
    const { kind: _, ...learned } = edit;
    byKind.refusals[ONLY] = [...refusals.filter((old) => !isSamePlay(old, learned)), learned].slice(-MOST_REFUSALS);
  }
  byKind.marks[edit.id] = mark;
  return undefined;
}

function restoreAny(ledger: Ledger, { id, item }: Edit & { kind: "restore" }): string | undefined {
  const { npc, lines, epilogue, isBond } = item;
  if (epilogue) return restoreEpilogue(ledger, epilogue);
  if (npc && isBond) return rememberPlayer(ledger, npc);
  return npc && lines ? restoreLines(ledger, npc, id, lines) : restore(ledger, id, item);
}

/** Ends the id of a note that was split off from this one, because two machines had edited it. */
const splitFrom = (noteId: string): string => `~${digest(noteId, 8)}`;

/** The note that the player saw. Their earlier edit of it may have been split off, while they still know it by the old id. */
function noteMeant(notes: Note[], noteId: string, was: string | undefined): Note | undefined {
  const named = notes.find(({ id }) => id === noteId);
  if (was === undefined || named?.text === was) return named;
  return notes.find(({ id, text }) => text === was && id.endsWith(splitFrom(noteId))) ?? named;
}

function editNote(ledger: Ledger, { id, noteId, npc, text, was }: Edit & { kind: "note" }): string | undefined {
  const [{ byKind, book }, holder] = [ledger, holderOf(ledger, npc)];
  const old = noteMeant(holder.notes, noteId, was);
  const isChangedElsewhere = old && isOwn(old) && was !== undefined && old.text !== was && old.text !== text;
  if (text === null) {
    if (isChangedElsewhere) return "Another machine had changed that note, so it was not deleted.";
    removeNotes(ledger, npc, (note) => note === old);
    for (const mark of tombstonesOf(old ?? { id: noteId })) byKind.marks[mark] ??= { at: book.now };
    return undefined;
  }
  const note = {
    id: isChangedElsewhere ? id.slice(0, 80) + splitFrom(noteId) : noteId,
    text,
    source: "player",
  } as const;
  const isDeleted = !old && byKind.marks[tombstoneOf(noteId)];
  const isNewOwn = !old || !isOwn(old) || isChangedElsewhere;
  if (isDeleted || (isNewOwn && holder.notes.filter(isOwn).length >= MOST_OWN_NOTES)) {
    putInBin(ledger, noteThing(npc, note), "refused");
    return isDeleted ? "That note has been deleted." : TOO_MANY_NOTES;
  }
  if (old && !isChangedElsewhere) rewriteNote(ledger, npc, old, text);
  else addNote(holder, { ...note, editedAt: book.now }, book.now);
  return undefined;
}
