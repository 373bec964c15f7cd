// A character forgets the player by starting a new bond. The old one waits in the bin, and no visit or run is rewritten.
import { BIN_MS } from "../api/bin.ts";
import { withinRange } from "../api/bond.ts";
import { isForgotten, remembersFrom } from "../api/forgetting.ts";
import { BIN_DAYS } from "../api/limits.ts";
import { MOST_MERGED_NOTES } from "../api/memory.ts";
import type { ProfileLedger } from "../api/profile-sync.ts";
import { SALVAGED } from "../api/sync.ts";
import { type Npc, titleOf } from "../api/talk.ts";
import { changeAffection } from "../dialogue/affection.ts";
import { type Bond, bondWith, type Forgetting, newBond, type Sums } from "../dialogue/book.ts";
import { MOST_ENGRAVINGS } from "../dialogue/keepsakes.ts";
import { isOwn } from "../dialogue/notes.ts";
import { mergeSpoken } from "../dialogue/spoken.ts";
import { mergeNotes } from "./merge-notes.ts";
import { type Body, digest, type Ledger } from "./records.ts";

/** The id of the bin's entry. */
export const forgottenIdOf = (npc: Npc): string => digest(`forgotten/${npc}`, 20);

const noSums = (): Sums => ({ affection: 0, talks: 0, engravings: 0, visits: 0, wins: 0, losses: 0 });

function added(npc: Npc, a: Sums, b: Sums): Sums {
  const sums = noSums();
  for (const name of Object.keys(sums) as (keyof Sums)[]) sums[name] = a[name] + b[name];
  return {
    ...sums,
    affection: withinRange(npc, sums.affection),
    engravings: Math.min(MOST_ENGRAVINGS, sums.engravings),
  };
}

/** The sums that a record of that date counts in. A forgotten one counts only towards what undoing would bring back. */
export function sumsAt(bond: Bond, at: number): Sums {
  const undo = bond.forgot?.undo;
  if (!isForgotten(bond, at)) return bond;
  return undo && at >= undo.at ? undo.sums : noSums();
}

export function addedByProfiles(ledger: ProfileLedger | undefined): NonNullable<Forgetting["fromProfiles"]> {
  const sum = (name: "talks" | "engravings"): number =>
    Object.values(ledger?.counts ?? {}).reduce((total, count) => total + count[name], 0);
  return { talks: sum("talks"), engravings: sum("engravings") };
}

/** Two bonds with one character, but for their sums. */
export function together(earlier: Bond, later: Bond): Bond {
  const notes = [...earlier.notes.filter(({ id }) => !later.notes.some((note) => note.id === id)), ...later.notes];
  const bestKeepsake = Math.max(earlier.bestKeepsake, later.bestKeepsake);
  const both = { ...earlier, ...later, notes, bestKeepsake, vowAt: earlier.vowAt ?? later.vowAt };
  mergeSpoken(both, earlier);
  return both;
}

/** Each account logs for itself what a forgetting takes away and gives back, so these entries are never merged. */
const entryIdOf = (npc: Npc, { turn, at }: Forgetting): string => `${SALVAGED}forgot/${npc}/${turn}/${at}`;

/** The player's choice of card, and the day's limit on affection, are nothing that the character knows. */
const keptOf = ({ card, idle, lineEdits }: Bond): Partial<Bond> => ({ card, idle, lineEdits });

function forgetUpTo({ byKind, book }: Ledger, npc: Npc, forgetting: Omit<Forgetting, "undo">, isMerged = false): void {
  const [old, binId] = [bondWith(book, npc), forgottenIdOf(npc)];
  const entry = byKind.bin[binId];
  // Forgetting again must not take away the way back from the first time, so one undoing serves both.
  const earlier = old.forgot?.undo && entry && entry.at > book.now - BIN_MS ? entry.bond : undefined;
  const before = (earlier && old.forgot?.undo) || { at: remembersFrom(old), sums: noSums() };
  const forgot = { ...forgetting, undo: { at: before.at, sums: added(npc, before.sums, old) } };
  const [notes, later] = [old.notes.filter(({ at }) => at < forgot.at), old.notes.filter(({ at }) => at >= forgot.at)];
  const bond = { ...old, notes };
  // An account that is being moved here brings its own entry, after its bonds.
  if (!isMerged || old.talks + old.visits + old.bestKeepsake + notes.length > 0 || old.affection !== 0)
    byKind.bin[binId] = {
      npc,
      why: "deleted",
      at: book.now,
      isBond: true,
      bond: earlier ? together(earlier, bond) : bond,
    };
  changeAffection(book, { id: entryIdOf(npc, forgot), npc, delta: -old.affection, reason: "event" });
  book.bonds[npc] = { ...newBond(), ...keptOf(old), notes: later, forgot };
}

export function forgetPlayer(ledger: Ledger, npc: Npc): void {
  const { forgot, notes } = bondWith(ledger.book, npc);
  // A note from SpireTalk is dated by a machine's clock, which may be ahead.
  const at = Math.max(ledger.book.now + 1, (forgot?.at ?? 0) + 1);
  for (const note of notes) note.at = Math.min(note.at, at - 1);
  forgetUpTo(ledger, npc, {
    turn: (forgot?.turn ?? 0) + 1,
    at,
    fromProfiles: addedByProfiles(ledger.byKind.spiretalk[npc]),
  });
}

function undoTo(ledger: Ledger, npc: Npc, forgot: Forgetting): void {
  const { byKind, book } = ledger;
  const [now, entry] = [bondWith(book, npc), byKind.bin[forgottenIdOf(npc)]];
  const { affection, ...counts } = added(npc, now, now.forgot?.undo?.sums ?? noSums());
  const old = entry?.bond ?? newBond();
  book.bonds[npc] = { ...together(old, now), ...counts, notes: now.notes, news: [...old.news, ...now.news], forgot };
  changeAffection(book, { id: entryIdOf(npc, forgot), npc, delta: affection - now.affection, reason: "event" });
  mergeNotes(ledger, npc, old.notes);
  if (entry) entry.bond = undefined;
}

/** What has happened since stays too. Gives the reason if it is refused. */
export function rememberPlayer(ledger: Ledger, npc: Npc): string | undefined {
  const [{ forgot, notes }, entry] = [bondWith(ledger.book, npc), ledger.byKind.bin[forgottenIdOf(npc)]];
  if (!forgot?.undo) return undefined;
  if (!entry?.bond || entry.at <= ledger.book.now - BIN_MS)
    return `${titleOf(npc)} forgot you over ${BIN_DAYS} days ago, so that cannot be undone.`;
  if ([...notes, ...entry.bond.notes].filter(isOwn).length > MOST_MERGED_NOTES)
    return `A character keeps at most ${MOST_MERGED_NOTES} notes of yours. Delete some first.`;
  const fromProfiles = forgot.undo.at ? entry.bond.forgot?.fromProfiles : undefined;
  undoTo(ledger, npc, { turn: forgot.turn + 1, at: forgot.undo.at, fromProfiles });
  return undefined;
}

/** Follows the other bond if it has forgotten, or remembered, since ours did. Gives what of it is not forgotten here. */
export function mergeForgetting(ledger: Ledger, npc: Npc, theirs: Bond): Bond {
  const [mine, yours] = [bondWith(ledger.book, npc), theirs.forgot];
  if (yours && (yours.turn - (mine.forgot?.turn ?? 0) || yours.at - remembersFrom(mine)) > 0) {
    const { undo, ...forgot } = yours;
    if (forgot.at > remembersFrom(mine)) forgetUpTo(ledger, npc, forgot, true);
    else if (forgot.at < remembersFrom(mine)) undoTo(ledger, npc, forgot);
    else mine.forgot = { ...mine.forgot, ...forgot };
    const own = ledger.book.bonds[npc]?.forgot?.undo;
    if (own && undo) own.at = undo.at;
  }
  const ours = bondWith(ledger.book, npc);
  if (remembersFrom(theirs) >= remembersFrom(ours)) return theirs;
  const notes = theirs.notes.filter(({ at }) => !isForgotten(ours, at));
  const salvaged = isForgotten(ours, theirs.salvaged?.at ?? 0) ? undefined : theirs.salvaged;
  return { ...newBond(), ...keptOf(theirs), notes, salvaged };
}

/** A change from before the forgetting is logged as it was. One more entry takes back all such changes in its page. */
export function logForgotten({ byKind, book }: Ledger, id: string, change: Body<"affection">): void {
  const [{ npc, at, delta }, bond] = [change, bondWith(book, change.npc)];
  const sums = sumsAt(bond, at);
  sums.affection = withinRange(npc, sums.affection + delta);
  byKind.affection[id] = change;
  const start = `${SALVAGED}forgotten/${npc}/`;
  const key = Object.keys(byKind.affection).find((each) => each.startsWith(start)) ?? start + digest(id, 32);
  byKind.affection[key] = {
    npc,
    at: remembersFrom(bond),
    delta: (byKind.affection[key]?.delta ?? 0) - delta,
    reason: "event",
  };
}
