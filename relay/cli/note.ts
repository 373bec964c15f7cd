import { BIN_DAYS } from "../../worker/api/limits.ts";
import { Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../failure.ts";
import { recall } from "../memory/account.ts";
import { isRestorable } from "../memory/bin.ts";
import { noteTextOf, writeNote } from "../memory/notes.ts";
import { oneLine, say } from "../terminal.ts";
import { npcNamed } from "../typed.ts";
import { shortId } from "./memory.ts";
import type { AccountOptions } from "./options.ts";

export async function addNote(name: string, words: string[], options: AccountOptions): Promise<void> {
  const [npc, text] = [npcNamed(name), noteTextOf(words.join(" "))];
  const noteId = await writeNote(await recall(options), { npc, text }, options);
  say(`${titleOf(npc)} will remember that, as note ${shortId(noteId)}.`);
}

/** With no words, the note is deleted. */
export async function changeNote(given: string, words: string[] | undefined, options: AccountOptions): Promise<void> {
  const [start, text] = [given.trim().toLowerCase(), words ? noteTextOf(words.join(" ")) : null];
  const memory = await recall(options);
  const { characters, fights } = memory;
  const all = [
    ...Npc.options.flatMap((npc) => characters[npc]?.notes.map((note) => ({ ...note, npc })) ?? []),
    ...fights.map((note) => ({ ...note, npc: undefined })),
  ];
  const [note, ...others] = all.filter(({ id }) => start.length >= shortId(id).length && id.startsWith(start));
  if (!note) throw new Failure(`No note has the id "${given}". \`spirelink memory\` lists them.`);
  if (others.length > 0)
    throw new Failure(`Several notes start with ${start}. \`spirelink memory --json\` has the whole ids.`);
  await writeNote(memory, { npc: note.npc, old: note, text }, options);
  say(`${text === null ? "Deleted" : "Replaced"}: ${oneLine(note.text)}`);
  if (await isRestorable(options)) say(`\`spirelink restore\` brings it back, for ${BIN_DAYS} days.`);
}
