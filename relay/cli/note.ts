import { BIN_DAYS } from "../../worker/api/limits.ts";
import type { Memory } from "../../worker/api/memory.ts";
import { Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { oneLine, say, shortId } from "../basics/terminal.ts";
import { npcNamed } from "../basics/typed.ts";
import { recall } from "../memory/account.ts";
import { isRestorable } from "../memory/bin.ts";
import { noteTextOf, writeNote } from "../memory/notes.ts";
import type { AccountOptions } from "./options.ts";

export async function addNote(name: string, words: string[], options: AccountOptions): Promise<void> {
  const [npc, text] = [npcNamed(name), noteTextOf(words.join(" "))];
  const noteId = await writeNote(await recall(options), { npc, text }, options);
  say(`${titleOf(npc)} will remember that, as note ${shortId(noteId)}.`);
}

function noteNamed(given: string, { characters, fights }: Memory): Memory["fights"][number] & { npc?: Npc } {
  const start = given.trim().toLowerCase();
  const all = [
    ...Npc.options.flatMap((npc) => characters[npc]?.notes.map((note) => ({ ...note, npc })) ?? []),
    ...fights,
  ];
  const [note, ...others] = all.filter(({ id }) => start.length >= shortId(id).length && id.startsWith(start));
  if (!note) throw new Failure(`No note has the id "${given}". \`spirelink memory\` lists them.`);
  if (others.length > 0)
    throw new Failure(`Several notes start with ${start}. \`spirelink memory --json\` has the whole ids.`);
  return note;
}

/** With no words, the notes are deleted. One wrong id changes none of them. */
export async function changeNotes(ids: string[], words: string[] | undefined, options: AccountOptions): Promise<void> {
  const memory = await recall(options);
  const notes = ids.map((id) => noteNamed(id, memory));
  for (const note of notes) {
    const text = words ? noteTextOf(words.join(" "), note.text) : null;
    await writeNote(memory, { npc: note.npc, old: note, text }, options);
    say(`${text === null ? "Deleted" : "Replaced"}: ${oneLine(note.text)}`);
  }
  if (await isRestorable(options))
    say(`\`spirelink restore\` brings ${notes.length === 1 ? "it" : "them"} back, for ${BIN_DAYS} days.`);
}
