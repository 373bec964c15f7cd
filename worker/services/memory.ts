import type { History, Memory, NoteRequest } from "../api/memory.ts";
import type { Settings } from "../api/settings.ts";
import { Npc } from "../api/talk.ts";
import { tierOf } from "../dialogue/affection.ts";
import { bondWith, type Note } from "../dialogue/book.ts";
import { addNote, isOwn, LINES_KEPT, MOST_OWN_NOTES } from "../dialogue/notes.ts";
import { Refusal } from "../refusal.ts";
import type { Caller } from "../storage/accounts.ts";
import { changeBook, readBook } from "../storage/book.ts";
import { insertTombstone, tombstoneOf } from "../storage/notes.ts";
import { newestVisits, visitsIn } from "../storage/visits.ts";

const shown = (notes: Note[]): Memory["fights"] =>
  notes.map((note) => ({ id: note.id, text: note.text, own: isOwn(note) || undefined }));

export async function readMemory(caller: Caller): Promise<Memory> {
  const { book } = await readBook(caller, { npc: "all" });
  const characters = Npc.options.map((npc) => {
    const { affection, talks, notes, bestKeepsake: bestLevel, engravings, vowAt } = bondWith(book, npc);
    const keepsake = bestLevel || engravings ? { bestLevel, engravings, vowAt } : undefined;
    return [npc, { affection, tier: tierOf(affection), talks, notes: shown(notes), keepsake }] as const;
  });
  return { characters: Object.fromEntries(characters), fights: shown(book.fights.notes) };
}

export async function readHistory(caller: Caller, { npc }: { npc: Npc }): Promise<History> {
  const { results } = await readBook(caller, {
    queries: (account) => [newestVisits(caller, account, npc, LINES_KEPT)],
  });
  const turns = visitsIn(results[0])
    .reverse()
    .flatMap((visit) => visit.turns);
  const lines = turns.flatMap(({ line, text }): History["lines"] => [
    ...(line === undefined ? [] : [{ speaker: "player", text: line } as const]),
    { speaker: "character", text },
  ]);
  return { lines: lines.slice(-LINES_KEPT) };
}

export const writeNote = (caller: Caller, { id, npc, text }: NoteRequest): Promise<{ id: string }> =>
  changeBook(
    caller,
    { npc, queries: (account) => [tombstoneOf(caller, account, id)] },
    ({ book, results: [[isDeleted]], write }) => {
      const holder = npc ? bondWith(book, npc) : book.fights;
      const others = holder.notes.filter((note) => note.id !== id);
      if (text === null) {
        holder.notes = others;
        if (!isDeleted) write((stamp) => insertTombstone(caller, stamp, id));
        return { id };
      }
      if (isDeleted) throw new Refusal(409, "deleted", "That note has been deleted.");
      if (others.filter(isOwn).length >= MOST_OWN_NOTES)
        throw new Refusal(
          409,
          "too_many_notes",
          `A character keeps at most ${MOST_OWN_NOTES} notes of yours. Delete one first.`,
        );
      const note: Note = { id, text, source: "player" };
      if (others.length === holder.notes.length) addNote(holder, note);
      else holder.notes = holder.notes.map((old) => (old.id === id ? note : old));
      return { id };
    },
  );

export const changeSettings = (caller: Caller, changes: Partial<Settings>): Promise<Settings> =>
  changeBook(caller, {}, ({ book }) => Object.assign(book.settings, changes));
