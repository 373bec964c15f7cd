import { randomUUID } from "node:crypto";
import { MOST_OWN_NOTES, NoteText, TOO_MANY_NOTES } from "../../worker/api/memory.ts";
import { Npc, titleOf } from "../../worker/api/talk.ts";
import { recall } from "../cloud/account.ts";
import { makeEdit } from "../cloud/edit.ts";
import { Failure } from "../failure.ts";
import { say } from "../terminal.ts";
import { argument, npcNamed } from "../typed.ts";
import { shortId } from "./memory.ts";
import type { AccountOptions } from "./options.ts";

const textOf = (words: string[]): string => argument(NoteText, words.join(" ").replace(/\s+/g, " "));

export async function addNote(name: string, words: string[], options: AccountOptions): Promise<void> {
  const [npc, text, noteId] = [npcNamed(name), textOf(words), randomUUID()];
  // The Worker checks too, but offline it could only refuse the note later.
  const notes = (await recall(options)).characters[npc]?.notes ?? [];
  if (notes.filter(({ own }) => own).length >= MOST_OWN_NOTES) throw new Failure(TOO_MANY_NOTES);
  await makeEdit({ id: randomUUID(), kind: "note", noteId, npc, text }, options);
  say(`${titleOf(npc)} will remember that, as note ${shortId(noteId)}.`);
}

/** With no words, the note is deleted. */
export async function changeNote(given: string, words: string[] | undefined, options: AccountOptions): Promise<void> {
  const [start, text] = [given.trim().toLowerCase(), words ? textOf(words) : null];
  const { characters, fights } = await recall(options);
  const all = [
    ...Npc.options.flatMap((npc) => characters[npc]?.notes.map((note) => ({ ...note, npc })) ?? []),
    ...fights.map((note) => ({ ...note, npc: undefined })),
  ];
  const [note, ...others] = all.filter(({ id }) => start.length >= shortId(id).length && id.startsWith(start));
  if (!note) throw new Failure(`No note has the id "${given}". \`spirelink memory\` lists them.`);
  if (others.length > 0)
    throw new Failure(`Several notes start with ${start}. \`spirelink memory --json\` has the whole ids.`);
  await makeEdit({ id: randomUUID(), kind: "note", noteId: note.id, npc: note.npc, text, was: note.text }, options);
  say(`${text === null ? "Deleted" : "Replaced"}: ${note.text}`);
}
