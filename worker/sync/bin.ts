// Whatever removes or replaces a note or a card puts it in the bin. It has one entry for each text of each character.
import { BIN_MS, type Binned } from "../api/bin.ts";
import { MOST_MERGED_NOTES } from "../api/memory.ts";
import type { Npc } from "../api/talk.ts";
import { type Bond, bondWith, type Note } from "../dialogue/book.ts";
import { addNote, isOwn } from "../dialogue/notes.ts";
import { digest, type Ledger, tombstoneOf } from "./records.ts";

export type Thing = Pick<Binned, "npc" | "note" | "card">;

export const noteThing = (npc: Npc | undefined, { id, text, source }: NonNullable<Binned["note"]>): Thing => ({
  npc,
  note: { id, text, source },
});
export const binIdOf = ({ npc, note, card }: Thing): string => digest(JSON.stringify([npc, note?.text, card]), 20);

/** With no character, the notes on fights. */
export const holderOf = ({ book }: Ledger, npc: Npc | undefined): { notes: Note[] } =>
  npc ? bondWith(book, npc) : book.fights;

/** Such an entry has been restored, and is not listed. */
export const isInUse = (ledger: Ledger, { npc, note, card }: Thing): boolean =>
  note
    ? holderOf(ledger, npc).notes.some(({ text }) => text === note.text)
    : ledger.book.bonds[npc as Npc]?.card?.own === card;

export function putInBin({ byKind, book }: Ledger, thing: Thing, why: Binned["why"]): void {
  byKind.bin[binIdOf(thing)] = { ...thing, why, at: book.now };
}

/** For what a merge leaves out. Merging it again does not start its 30 days anew. */
export function skip(ledger: Ledger, thing: Thing, why: Binned["why"]): void {
  const [{ byKind, book, skipped }, id] = [ledger, binIdOf(thing)];
  if (isInUse(ledger, thing)) return;
  if ((byKind.bin[id]?.at ?? -Infinity) <= book.now - BIN_MS) putInBin(ledger, thing, why);
  skipped.push({ ...(byKind.bin[id] as Binned), id });
}

export function removeNotes(ledger: Ledger, npc: Npc | undefined, isGone: (note: Note) => boolean): void {
  const holder = holderOf(ledger, npc);
  const gone = holder.notes.filter(isGone);
  for (const note of gone) putInBin(ledger, noteThing(npc, note), "deleted");
  holder.notes = holder.notes.filter((note) => !gone.includes(note));
}

export function rewriteNote(ledger: Ledger, npc: Npc | undefined, note: Note, text: string): void {
  if (note.text !== text) putInBin(ledger, noteThing(npc, note), "replaced");
  const editedAt = Math.max(ledger.book.now, (note.editedAt ?? 0) + 1);
  Object.assign(note, { text, source: "player", editedAt, feat: undefined });
}

export function setCard(ledger: Ledger, npc: Npc, choice: NonNullable<Bond["card"]>): void {
  const bond = bondWith(ledger.book, npc);
  const card = bond.card?.own;
  if (card && card !== choice.own) putInBin(ledger, { npc, card }, "replaced");
  bond.card = choice;
}

/** A deletion's mark stays for good, so the note comes back under another id: the same one from every machine. */
export const restoredIdOf = (noteId: string): string => digest(`restored/${noteId}`, 32);

/** Gives the reason if it is refused. */
export function restore(ledger: Ledger, editId: string, thing: Thing): string | undefined {
  const [{ byKind, book }, { npc, note, card }] = [ledger, thing];
  if (isInUse(ledger, thing)) return undefined;
  if (!note) {
    if (!npc || !card || !byKind.cards[card]) return "This account has no such card.";
    setCard(ledger, npc, { own: card, at: book.now });
    return undefined;
  }
  const holder = holderOf(ledger, npc);
  const current = holder.notes.find(({ id }) => id === note.id);
  if (!(current && isOwn(current)) && holder.notes.filter(isOwn).length >= MOST_MERGED_NOTES)
    return `A character keeps at most ${MOST_MERGED_NOTES} notes of yours. Delete one first.`;
  const usual = restoredIdOf(note.id);
  const isTaken = byKind.marks[tombstoneOf(usual)] || holder.notes.some(({ id }) => id === usual);
  if (current) rewriteNote(ledger, npc, current, note.text);
  else addNote(holder, { ...note, id: isTaken ? editId : usual }, book.now);
  return undefined;
}
