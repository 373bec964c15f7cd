// One half of the merge: what a file has that the account lacks. Pure.
import { epilogueKey, MOD_LINES, mergeDeals, msOf, type Report, SHARED } from "../../../../worker/api/profile-sync.ts";
import { type Carried, DELETED, type MergedKind } from "../../../../worker/api/sync.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import type { Account, Remembered } from "./account.ts";
import { addedBy, baseOf } from "./base.ts";
import { type Character, digest, newCharacter, type Profile, UNLISTED } from "./format.ts";
import { hasGoneBack } from "./going-back.ts";
import { deletedKeys, fileLines, holdsForgotten } from "./incoming.ts";
import { type FileIdentity, type Lineage, lineageOf, sharedLines } from "./lineage.ts";
import { absentNotes, removedNotes, writtenNotes } from "./notes.ts";
import * as out from "./outgoing.ts";
import type { Unfinished } from "./unfinished.ts";
import type { Age } from "./versions.ts";

type Batches = [MergedKind, Carried[]][];

const BLANK = out.seenIn(newCharacter());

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

/** The notes whose absence from a file that has not gone back means that the player deleted them. */
function heldNotes(lineage: Lineage, base: out.Seen | undefined, { local }: FileIdentity): out.Seen["notes"] {
  const { character, now, all, last, newLines, unconfirmed } = lineage;
  if (character.memories === UNLISTED) return {};
  const isIntact = base && (base.lines.length === 0 || sharedLines(base, now) > 0);
  const isLater = base === last || newLines.length > 0;
  // Another machine's copy may have been taken before the note was written.
  const here = all.filter((checkpoint) => checkpoint === last || local.includes(checkpoint.profile));
  const inBase = Object.entries(isIntact && isLater ? base.notes : {});
  return { ...Object.fromEntries(inBase.filter(([key]) => here.some(({ notes }) => notes[key]))), ...unconfirmed };
}

function reportOn(npc: Npc, account: Account, profile: string, report: Omit<Report, "turn" | "source">): Carried {
  const { turn } = account.characters[npc].ledger;
  return { id: npc, body: { report: { ...report, turn, source: digest(profile + account.id, 16) } } };
}

/**
 * In the order of sending, which makes it safe to stop anywhere: a checkpoint says that its notes have arrived, and a
 * stored line says that its totals have been counted.
 */
export function changesIn(
  file: Profile,
  account: Account,
  identity: FileIdentity,
  age: Age,
): Unfinished & { batches: Batches } {
  const lineages = Npc.options.map((npc) => lineageOf(npc, file, account, identity));
  const goneBack = hasGoneBack(lineages, age);
  const isRewound = goneBack !== "no";
  const [{ profile }, deleted] = [identity, deletedKeys(account)];
  const [marks, bonds, reports, visits]: [Carried[], Carried[], Carried[], Carried[]] = [[], [], [], []];
  const outcome: Unfinished = { sending: {}, deleted: [], kept: [], refilled: false };

  for (const lineage of lineages) {
    const { npc, character, remembered, now, last, unconfirmed } = lineage;
    const [base, { bond }] = [baseOf(lineage, isRewound), remembered];
    const had = { ...base?.notes, ...unconfirmed };
    const lacksNotes = Object.entries(had).some(([key, mark]) => now.notes[key] !== mark);
    outcome.refilled ||= isRewound && last !== undefined && (base !== last || lacksNotes);
    if (goneBack === "maybe")
      for (const { id } of absentNotes(lineage, { ...last?.notes, ...unconfirmed }).values()) outcome.kept.push(id);

    for (const key of removedNotes(lineage, had, isRewound ? {} : heldNotes(lineage, base, identity))) {
      const note = lineage.notes.get(key);
      if (!deleted.has(key)) marks.push({ id: DELETED + (note?.id ?? key), body: { at: 0 } });
      if (note) outcome.deleted.push(note.id);
    }

    const notes = writtenNotes(lineage, had, deleted, isRewound);
    for (const note of notes) outcome.sending[note.id] = out.textMark(note);
    const [bestKeepsake, vowAt] = [Math.min(4, character.bestKeepsake), msOf({ utc: character.vowUtc }) || undefined];
    if (notes.length > 0 || bestKeepsake > bond.bestKeepsake || (vowAt ?? Infinity) < (bond.vowAt ?? Infinity)) {
      const forgot = holdsForgotten(character, remembered) ? undefined : bond.forgot;
      const counts = { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0 };
      bonds.push({ id: npc, body: { ...counts, news: [], notes, bestKeepsake, vowAt, forgot } });
    }
    if (!out.isSame(last ?? BLANK, now))
      reports.push(
        reportOn(npc, account, profile, { added: addedBy(lineage, base), checkpoints: [{ ...now, profile }] }),
      );
    visits.push(...newVisits(npc, character, remembered));
  }
  const batches: Batches = [
    ["marks", marks],
    ["bonds", bonds],
    ["spiretalk", [...reports, ...newOutcomes(file, account)]],
    ["visits", visits],
  ];
  return { ...outcome, batches };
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
    return out.isSame(read, written) ? [] : reportOn(npc, account, profile, { added, checkpoints });
  });
  return [["spiretalk", reports]];
}
