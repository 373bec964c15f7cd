// Takes another account's records into this one: pairing, moving and importing all come here.
// Totals are never copied. They grow by what each new visit, run or change adds, so a record counts once.

import { MOST_REFUSALS } from "../api/limits.ts";
import { MOST_MERGED_NOTES } from "../api/memory.ts";
import { interleave, lineKey, MOD_LINES, ProfileLedger, proseOf, SHARED } from "../api/profile-sync.ts";
import { Settings } from "../api/settings.ts";
import { DELETED, type Kind } from "../api/sync.ts";
import { Npc, titleOf } from "../api/talk.ts";
import { changeAffection } from "../dialogue/affection.ts";
import { bondWith, type Note } from "../dialogue/book.ts";
import { isOwn, pruned } from "../dialogue/notes.ts";
import { Refusal } from "../refusal.ts";
import { isSamePlay } from "./edits.ts";
import { mergeLedger, mergeOutcomes, takeReport } from "./merge-profile.ts";
import { mergeRun } from "./merge-run.ts";
import { type Body, type Ledger, ONLY, tombstoneOf } from "./records.ts";

interface Merger<K extends Kind> {
  /** What in the record may have been deleted here. */
  holds?(body: Body<K>): { id: string }[];
  merge(ledger: Ledger, id: string, body: Body<K>): void;
}

const isKept = ({ shelves }: Ledger, { id }: { id: string }): boolean => !shelves.marks[tombstoneOf(id)];
const isNewer = (a: Note, b: Note): boolean =>
  (Number(isOwn(a)) - Number(isOwn(b)) || (a.editedAt ?? 0) - (b.editedAt ?? 0)) > 0;

function mergeNotes(ledger: Ledger, holder: { notes: Note[] }, theirs: Note[], who: string): void {
  const notes = new Map(holder.notes.map((note) => [note.id, note]));
  for (const note of theirs) {
    const ours = notes.get(note.id);
    if (isKept(ledger, note) && (!ours || isNewer(note, ours))) notes.set(note.id, note);
  }
  holder.notes = pruned([...notes.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)));
  if (holder.notes.filter(isOwn).length > MOST_MERGED_NOTES)
    throw new Refusal(
      409,
      "too_many_notes",
      `${who} would have over ${MOST_MERGED_NOTES} notes of yours. Delete some, then try again.`,
    );
}

export const MERGERS: { [K in Kind]: Merger<K> } = {
  marks: {
    merge(ledger, id, mark) {
      const { shelves, book } = ledger;
      shelves.marks[id] ??= mark;
      if (!id.startsWith(DELETED)) return;
      const gone = id.slice(DELETED.length);
      for (const holder of [book.fights, ...Object.values(book.bonds)])
        holder.notes = holder.notes.filter((note) => note.id !== gone);
      shelves.refusals[ONLY] &&= shelves.refusals[ONLY].filter((refusal) => refusal.id !== gone);
    },
  },
  cards: {
    merge({ shelves }, id, card) {
      shelves.cards[id] ??= card;
    },
  },
  bonds: {
    holds: ({ notes }) => notes,
    merge(ledger, npc, theirs) {
      const ours = bondWith(ledger.book, npc as Npc);
      mergeNotes(ledger, ours, theirs.notes, titleOf(npc as Npc));
      ours.bestKeepsake = Math.max(ours.bestKeepsake, theirs.bestKeepsake);
      if (theirs.vowAt !== undefined) ours.vowAt = Math.min(ours.vowAt ?? Infinity, theirs.vowAt);
      if (theirs.card && theirs.card.at > (ours.card?.at ?? -1)) ours.card = theirs.card;
      if (theirs.idle && theirs.idle.day > (ours.idle?.day ?? -1)) ours.idle = theirs.idle;
      // What the next greeting brings up is ours to say, unless the two have never talked here.
      if (ours.talks === 0)
        Object.assign(ours, { news: theirs.news, lastDeal: theirs.lastDeal, lastFeat: theirs.lastFeat });
    },
  },
  profiles: {
    holds: ({ fights }) => fights.notes,
    merge(ledger, _id, { settings, chosenAt, fights }) {
      const { profile } = ledger;
      mergeNotes(ledger, profile.fights, fights.notes, "Your fights");
      for (const name of Settings.keyof().options) {
        if ((chosenAt[name] ?? -1) <= (profile.chosenAt[name] ?? -1)) continue;
        Object.assign(profile.settings, { [name]: settings[name] });
        profile.chosenAt[name] = chosenAt[name];
      }
    },
  },
  refusals: {
    holds: (refusals) => refusals,
    merge(ledger, _id, theirs) {
      const ours = ledger.shelves.refusals[ONLY] ?? [];
      const fresh = theirs.filter(
        (refusal) => isKept(ledger, refusal) && !ours.some((old) => isSamePlay(old, refusal)),
      );
      ledger.shelves.refusals[ONLY] = [...fresh, ...ours].slice(-MOST_REFUSALS);
    },
  },
  spiretalk: {
    merge({ shelves, book }, id, theirs) {
      const ours = shelves.spiretalk[id] ?? ProfileLedger.parse({});
      shelves.spiretalk[id] = ours;
      if (id === SHARED) mergeOutcomes(ours, theirs);
      else if (theirs.report) takeReport(book, id as Npc, ours, theirs.report);
      else mergeLedger(book, id as Npc, ours, theirs);
    },
  },
  runs: { merge: ({ book }, _id, run) => mergeRun(book, run) },
  affection: {
    merge({ shelves, book }, id, change) {
      // A change that the clamp leaves nothing of is still logged, or it would count the next time that it came.
      shelves.affection[id] ??= { ...change, delta: changeAffection({ ...book, changes: [] }, { ...change, id }) };
    },
  },
  visits: {
    merge({ shelves, book }, id, theirs) {
      const ours = shelves.visits[id];
      if (theirs.lines) {
        // The mod's talks are counted with its totals. The turns are for the repeat filter.
        const lines = interleave(ours?.lines ?? [], theirs.lines, lineKey).slice(-MOD_LINES);
        const replies = lines.filter(({ role }) => role === "npc").slice(-4);
        const turns = replies.map((line) => ({ id: "", text: proseOf(line), choices: [], delta: 0 }));
        shelves.visits[id] = { at: ours?.at ?? theirs.at, turns, lines };
        return;
      }
      if (!ours) bondWith(book, Npc.parse(id.split("/")[0])).talks++;
      if (!ours || theirs.turns.length > ours.turns.length) shelves.visits[id] = theirs;
      else if (ours.deal?.status === "offered" && theirs.deal) ours.deal.status = theirs.deal.status;
    },
  },
};
