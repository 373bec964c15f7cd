// The other half of the merge: the file as it should be, once the account has all of its changes. Pure.
import { isDeepStrictEqual } from "node:util";
import { isForgotten } from "../../../../worker/api/forgetting.ts";
import {
  epilogueKey,
  interleave,
  isRemoved,
  MOD_LINES,
  type ModLine,
  mergeDeals,
  msOf,
  proseOf,
} from "../../../../worker/api/profile-sync.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import type { Account, Remembered } from "./account.ts";
import { type Character, digest, type FileNote, newCharacter, type Profile, utcOf } from "./format.ts";
import { deletedKeys, fileDeals, fileEpilogues, fileLines, fileNote, keyInFile } from "./incoming.ts";
import { isOurs, isVisitNote, lineMark, noteKey, notesOf, textMark } from "./outgoing.ts";

/** The mod's caps. */
export const AUTO_NOTES = 30;
const [DEALS, EPILOGUES, LAST_LINE] = [60, 20, 300];

function mergedNotes(character: Character, { bond }: Remembered, deleted: Set<string>): FileNote[] {
  const [ours, theirs] = [notesOf(character), new Map(bond.notes.map((note) => [keyInFile(note), note]))];
  const kept = character.memories.flatMap((note) => {
    const key = noteKey(note);
    // A visit's note that is taken out comes back at the next visit. A blank one does not.
    if (deleted.has(key)) return isVisitNote(note) ? { ...note, text: "" } : [];
    const other = ours.get(key) === note ? theirs.get(key) : undefined;
    return other && textMark(other) !== textMark(note) ? { ...note, text: other.text } : note;
  });
  const notes = interleave(kept, bond.notes.map(fileNote), noteKey);
  const blanks = character.history.flatMap(({ visit, run, utc }) => {
    const isHandled = visit && (deleted.has(visit) || isOurs({ run }));
    return isHandled ? { id: digest(`blank/${visit}`), text: "", source: "auto", utc, run, visit } : [];
  });
  const all = interleave(notes, blanks, (note) => `${note.source}/${noteKey(note)}`);
  const surplus = all.filter(({ source }) => source === "auto").slice(0, -AUTO_NOTES);
  return all.filter((note) => !surplus.includes(note));
}

/** Takes out what the character has forgotten, and the lines that the player has removed. */
function cleared(character: Character, { bond }: Remembered, isKept: (line: ModLine) => boolean): Character {
  const [held, history] = [new Set(bond.notes.map(keyInFile)), character.history.filter(isKept)];
  const memories = character.memories.filter((note) => held.has(noteKey(note)) || !isForgotten(bond, msOf(note)));
  const after = { ...character, history, memories };
  if (history.length < character.history.length) {
    const reply = history.findLast(({ role }) => role === "npc");
    Object.assign(after, { lastLine: reply ? lastLineOf(reply) : null, lastTalkUtc: reply?.utc ?? null });
  }
  if (character.vowUtc && isForgotten(bond, msOf({ utc: character.vowUtc }))) after.vowUtc = null;
  return after;
}

const lastLineOf = (reply: ModLine): string => [...proseOf(reply)].slice(0, LAST_LINE).join("");

function mergedCharacter(inFile: Character, remembered: Remembered, deleted: Set<string>): Character {
  const { affection, talks, engravings, bestKeepsake, vowAt } = remembered.bond;
  const lines = fileLines(remembered);
  const removed = new Set(lines.filter((line) => line.utc && isRemoved(line)).map(lineMark));
  const isKept = (line: ModLine): boolean => !isForgotten(remembered.bond, msOf(line)) && !removed.has(lineMark(line));
  const before = cleared(inFile, remembered, isKept);
  const history = interleave<Character["history"][number]>(before.history, lines.filter(isKept), lineMark);
  const character = { ...before, affection, talks, engravings, bestKeepsake, history: history.slice(-MOD_LINES) };
  character.memories = mergedNotes(character, remembered, deleted);
  if (vowAt && vowAt !== msOf({ utc: before.vowUtc })) character.vowUtc = utcOf(vowAt);
  const reply = history.findLast(({ role }) => role === "npc");
  if (reply && !before.history.includes(reply)) {
    character.lastLine = lastLineOf(reply);
    character.lastTalkUtc = reply.utc ?? before.lastTalkUtc;
  }
  return character;
}

export function mergedProfile(file: Profile, account: Account): Profile {
  const deals = mergeDeals<Profile["deals"][number]>(file.deals, fileDeals(account)).slice(-DEALS);
  const known = fileEpilogues(account);
  // One of spirelink's may have been retold since it was written here.
  const written = file.epilogues.map((told) =>
    isOurs(told) ? { ...told, text: known.find(({ run }) => run === told.run)?.text ?? told.text } : told,
  );
  const epilogues = interleave<Profile["epilogues"][number]>(written, known, epilogueKey);
  const [npcs, runs, deleted] = [{ ...file.npcs }, { ...file.runs }, deletedKeys(account)];
  for (const npc of Npc.options) {
    const before = npcs[npc] ?? newCharacter();
    const character = mergedCharacter(before, account.characters[npc], deleted);
    const deal = deals.findLast((deal) => deal.npc === npc);
    if (deal && !file.deals.some(({ id }) => id === deal.id)) character.lastDeal = deal.type;
    if (!isDeepStrictEqual(character, before)) npcs[npc] = character;
  }
  // A run that was begun here and ended elsewhere has had its epilogue.
  for (const [key, run] of Object.entries(runs))
    if (epilogues.some((told) => told.run === key && !file.epilogues.includes(told)))
      runs[key] = { ...run, epilogueDone: true };
  return { ...file, npcs, runs, deals, epilogues: epilogues.slice(-EPILOGUES) };
}
