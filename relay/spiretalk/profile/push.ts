// One half of the merge: what a file has that the account lacks. Pure.
import { MOST_MERGED_NOTES } from "../../../worker/api/memory.ts";
import {
  type Checkpoint,
  epilogueKey,
  isStageNote,
  MOD_LINES,
  mergeDeals,
  msOf,
  type Report,
  SHARED,
  timeOf,
} from "../../../worker/api/profile-sync.ts";
import { type Carried, DELETED, type Kind } from "../../../worker/api/sync.ts";
import { Npc } from "../../../worker/api/talk.ts";
import type { Account, Note, Remembered } from "./account.ts";
import { addedBy, baseOf, hasGoneBack, isSame, type Lineage, type Seen, sharedLines } from "./base.ts";
import { type Character, digest, newCharacter, type Profile, UNLISTED } from "./format.ts";
import { deletedKeys, fileLines, fileNote, keyInFile } from "./incoming.ts";
import * as out from "./outgoing.ts";
import { AUTO_NOTES } from "./pull.ts";
import type { Age } from "./versions.ts";

export interface FileIdentity extends Age {
  profile: string;
  /** Every file that this data folder has synced. */
  local: (string | undefined)[];
  /** Drafts that never replaced the file. */
  abandoned: string[];
}

type Batches = [Kind, Carried[]][];

const BLANK = out.seenIn(newCharacter());

function lineageOf(character: Character, remembered: Remembered, { profile, abandoned }: FileIdentity): Lineage {
  const { checkpoints, opening } = remembered.ledger;
  const all = checkpoints.filter(({ draft = "" }) => !abandoned.includes(draft));
  const counted = [...checkpoints, opening ?? BLANK].flatMap(({ lines }) => lines);
  const [stored, latest] = [fileLines(remembered), timeOf(character.history.at(-1) ?? {})];
  const known = new Set([...counted, ...stored.map(out.lineMark)]);
  const fresh = character.history.filter((line) => line.role === "player" && !known.has(out.lineMark(line)));
  return {
    ...{ now: out.seenIn(character), isFull: character.history.length >= MOD_LINES, all, known },
    isLatest: stored.length > 0 && stored.every((line) => timeOf(line) < latest),
    newVisits: new Set(fresh.map(({ visit }) => visit)).size,
    own: all.filter((checkpoint) => checkpoint.profile === profile),
  };
}

/** Notes that are new or edited in the file. */
function writtenNotes(
  character: Character,
  { bond }: Remembered,
  { all }: Lineage,
  isRewound: boolean,
  base?: Checkpoint,
): Note[] {
  return [...out.notesOf(character)].flatMap(([key, note]): Note[] => {
    const [text, mark, was] = [out.sentText(note), out.textMark(note), base?.notes[key]];
    const theirs = bond.notes.find((other) => keyInFile(other) === key);
    if (!text || mark === was || (theirs && out.textMark(theirs) === mark)) return [];
    const [spiretalk, at] = [out.sentNote(note), msOf(note)];
    const source = note.source === "auto" ? "visit" : note.source === "player" ? "player" : "event";
    if (!theirs) return [{ id: key, text, source, at, runId: spiretalk.run ?? undefined, spiretalk }];
    if (out.textMark(theirs) === was && !isRewound)
      return [{ ...theirs, text, source: "player", editedAt: (theirs.editedAt ?? 0) + 1 }];
    // With no base to trust, this is another machine's wording of a visit's note, or a text that has since been replaced.
    if ((!was || isRewound) && (source === "visit" || all.some(({ notes }) => notes[key] === mark))) return [];
    // Edited on both sides, so both texts are kept.
    const id = digest(key + text);
    return [{ id, text, source: "player", at, spiretalk: { ...spiretalk, id, source: "player", visit: null } }];
  });
}

/** The account refuses a merge that would overfill it, so the surplus stays in the file. */
function fitting(notes: Note[], { bond }: Remembered): Note[] {
  const own = new Set(bond.notes.flatMap(({ id, source }) => (source === "player" ? id : [])));
  const added = notes.filter(({ id, source }) => source === "player" && !own.has(id));
  const surplus = added.slice(Math.max(0, MOST_MERGED_NOTES - own.size));
  return notes.filter((note) => !surplus.includes(note));
}

/** The keys of notes that the player has deleted. `held` are the checkpoints against which an absence can be trusted. */
function removedNotes(character: Character, { bond }: Remembered, held: Checkpoint[], base?: Checkpoint): string[] {
  const notes = out.notesOf(character);
  const isAtCap = character.memories.filter(({ source }) => source === "auto").length >= AUTO_NOTES;
  const absent = bond.notes.filter((note) => {
    const key = keyInFile(note);
    const wasHeld = base?.notes[key] && held.some((checkpoint) => checkpoint.notes[key]);
    return wasHeld && !notes.has(key) && !(isAtCap && fileNote(note).source === "auto");
  });
  // The mod also leaves a blank for a visit in which the player said nothing.
  const spokeIn = (key: string): boolean =>
    character.history.some((line) => line.visit === key && line.role === "player" && !isStageNote(line));
  const blanked = [...notes].filter(([key, note]) => !out.sentText(note) && (base?.notes[key] ?? spokeIn(key)));
  return [...absent.map(keyInFile), ...blanked.map(([key]) => key)];
}

function newVisits(npc: Npc, { history }: Character, remembered: Remembered): Carried[] {
  const stored = new Set(fileLines(remembered).map(out.lineMark));
  const lines = history.filter((line) => !out.isOurs(line) && !stored.has(out.lineMark(line))).map(out.sentLine);
  return [...new Set(lines.map((line) => out.visitRecordId(npc, line)))].map((id) => {
    const own = lines.filter((line) => out.visitRecordId(npc, line) === id).slice(-MOD_LINES);
    return { id, body: { at: msOf(own[0] ?? {}), turns: [], lines: own } };
  });
}

function newOutcomes(file: Profile, { outcomes }: Account): Carried[] {
  const [deals, told] = [out.sentDeals(file), new Set(outcomes.epilogues.map(epilogueKey))];
  const epilogues = out.sentEpilogues(file).filter((epilogue) => !told.has(epilogueKey(epilogue)));
  const isNew = JSON.stringify(mergeDeals(outcomes.deals, deals)) !== JSON.stringify(outcomes.deals);
  return isNew || epilogues.length > 0 ? [{ id: SHARED, body: { deals, epilogues } }] : [];
}

const hasNewLines = ({ now, known }: Lineage): boolean => now.lines.some((line) => !known.has(line));
const noteCount = (seen: (Seen | undefined)[]): number =>
  seen.flatMap((each) => Object.values(each?.notes ?? {})).filter(Boolean).length;

function reportOn(npc: Npc, account: Account, profile: string, report: Omit<Report, "turn" | "source">): Carried {
  const { turn } = account.characters[npc].ledger;
  return { id: npc, body: { report: { ...report, turn, source: digest(profile + account.id, 16) } } };
}

/**
 * In the order of sending, which makes it safe to stop anywhere: a checkpoint says that its notes have arrived, and a
 * stored line says that its totals have been counted.
 */
export function changesIn(file: Profile, account: Account, identity: FileIdentity): Batches {
  const sides = Npc.options.map((npc) => {
    const [character, remembered] = [file.npcs[npc] ?? newCharacter(), account.characters[npc]];
    return { npc, character, remembered, lineage: lineageOf(character, remembered, identity) };
  });
  const lineages = sides.map(({ lineage }) => lineage);
  const isOlder = identity.isRestored || (identity.isStale && !lineages.some(hasNewLines));
  const isRewound = isOlder || lineages.some(hasGoneBack) || lineages.every(({ now }) => isSame(now, BLANK));
  // A file that has lost every note at once is suddenly empty, whatever else it has kept.
  const isWiped =
    noteCount(lineages.map(({ now }) => now)) === 0 && noteCount(lineages.map(({ own }) => own.at(-1))) > 1;
  const [{ profile, local }, deleted] = [identity, deletedKeys(account)];
  const [marks, bonds, reports, visits]: [Carried[], Carried[], Carried[], Carried[]] = [[], [], [], []];

  for (const { npc, character, remembered, lineage } of sides) {
    const [{ now, all, own }, { bond }] = [lineage, remembered];
    const [base, last] = [baseOf(lineage, isRewound), own.at(-1)];
    const isIntact = base && (base.lines.length === 0 || sharedLines(base, now) > 0);
    const isLater = base === last || hasNewLines(lineage);
    const isTrusted = isIntact && isLater && !isRewound && !isWiped && character.memories !== UNLISTED;
    // Another machine's copy may have been taken before the note was written.
    const held = isTrusted ? all.filter((checkpoint) => local.includes(checkpoint.profile)) : [];
    for (const key of removedNotes(character, remembered, held, base)) {
      const id = bond.notes.find((note) => keyInFile(note) === key)?.id ?? key;
      if (!deleted.has(key)) marks.push({ id: DELETED + id, body: { at: 0 } });
    }

    const written = writtenNotes(character, remembered, lineage, isRewound, base).filter(({ id }) => !deleted.has(id));
    const notes = fitting(written, remembered);
    const [bestKeepsake, vowAt] = [Math.min(4, character.bestKeepsake), msOf({ utc: character.vowUtc }) || undefined];
    if (notes.length > 0 || bestKeepsake > bond.bestKeepsake || (vowAt ?? Infinity) < (bond.vowAt ?? Infinity)) {
      const counts = { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0 };
      bonds.push({ id: npc, body: { ...counts, news: [], notes, bestKeepsake, vowAt } });
    }
    if (!isSame(last ?? BLANK, now))
      reports.push(
        reportOn(npc, account, profile, { added: addedBy(lineage, base, bond), checkpoints: [{ ...now, profile }] }),
      );
    visits.push(...newVisits(npc, character, remembered));
  }
  return [
    ["marks", marks],
    ["bonds", bonds],
    ["spiretalk", [...reports, ...newOutcomes(file, account)]],
    ["visits", visits],
  ];
}

/** Tells the account of a draft before it replaces the file, so that what we write is never taken for play. */
export function noticeOf(draft: string, file: Profile, merged: Profile, account: Account, profile: string): Batches {
  const reports = Npc.options.flatMap((npc) => {
    const [read, written] = [
      out.seenIn(file.npcs[npc] ?? newCharacter()),
      out.seenIn(merged.npcs[npc] ?? newCharacter()),
    ];
    const checkpoints = [
      { ...read, profile },
      { ...written, profile, draft },
    ];
    const added = { affection: 0, talks: 0, engravings: 0 };
    return isSame(read, written) ? [] : reportOn(npc, account, profile, { added, checkpoints });
  });
  return [["spiretalk", reports]];
}
