import { randomUUID } from "node:crypto";
import * as z from "zod";
import { Memory, type NoteRequest, NoteText } from "../../worker/api/memory.ts";
import { Npc, titleOf } from "../../worker/api/talk.ts";
import type { Client } from "../cloud/client.ts";
import { Failure } from "../failure.ts";
import { say } from "../terminal.ts";
import { type AccountOptions, npcNamed, openAccount } from "./account.ts";
import { shortId } from "./memory.ts";

const write = (client: Client, note: NoteRequest): Promise<unknown> =>
  client.call("/notes", z.object({ id: z.string() }), note);

function textOf(words: string[]): string {
  const text = NoteText.safeParse(words.join(" ").replace(/\s+/g, " "));
  if (!text.success) throw new Failure(`${text.error.issues[0]?.message}.`);
  return text.data;
}

export async function addNote(name: string, words: string[], options: AccountOptions): Promise<void> {
  const note = { id: randomUUID(), npc: npcNamed(name), text: textOf(words) };
  await write(await openAccount(options), note);
  say(`${titleOf(note.npc)} will remember that, as note ${shortId(note.id)}.`);
}

/** With no words, the note is deleted. */
export async function changeNote(given: string, words: string[] | undefined, options: AccountOptions): Promise<void> {
  const [start, text] = [given.trim().toLowerCase(), words ? textOf(words) : null];
  const client = await openAccount(options);
  const { characters, fights } = await client.call("/memory", Memory);
  const all = [
    ...Npc.options.flatMap((npc) => characters[npc]?.notes.map((note) => ({ ...note, npc })) ?? []),
    ...fights.map((note) => ({ ...note, npc: undefined })),
  ];
  const [note, ...others] = all.filter(({ id }) => start.length >= shortId(id).length && id.startsWith(start));
  if (!note) throw new Failure(`No note has the id "${given}". \`spirelink memory\` lists them.`);
  if (others.length > 0)
    throw new Failure(`Several notes start with ${start}. \`spirelink memory --json\` has the whole ids.`);
  await write(client, { id: note.id, npc: note.npc, text });
  say(`${text === null ? "Deleted" : "Replaced"}: ${note.text}`);
}
