// Takes another account's records into this one: pairing, moving and importing all come here.
// Totals are never copied. They grow by what each new visit, run or change adds, so a record counts once.

import { BIN_MS } from "../api/bin.ts";
import { isForgotten, remembersFrom } from "../api/forgetting.ts";
import { MOST_REFUSALS } from "../api/limits.ts";
import { interleave, lineKey, MOD_LINES, ProfileLedger, SHARED } from "../api/profile-sync.ts";
import { FOLLOWED } from "../api/public-cards.ts";
import { Settings } from "../api/settings.ts";
import { DELETED, type MergedKind, SALVAGED } from "../api/sync.ts";
import type { Npc } from "../api/talk.ts";
import { changeAffection } from "../dialogue/affection.ts";
import { bondWith, type Note } from "../dialogue/book.ts";
import { mergeSpoken } from "../dialogue/spoken.ts";
import { binIdOf, noteThing, setCard, skip } from "./bin.ts";
import { isSamePlay } from "./edits.ts";
import { beyondFloor, raiseToFloor } from "./floor.ts";
import { forgottenIdOf, logForgotten, mergeForgetting, sumsAt, together } from "./forget.ts";
import { mergeLineEdits, npcOf, turnsOf } from "./lines.ts";
import { mergeNotes, removeDeleted, tombstonesOf } from "./merge-notes.ts";
import { mergeLedger, mergeOutcomes, takeReport } from "./merge-profile.ts";
import { mergePast, mergeRun } from "./merge-run.ts";
import { type Body, digest, type Ledger, ONLY, tombstoneOf } from "./records.ts";

interface Merger<K extends MergedKind> {
  /** The marks that may say that a part of the record is deleted here, and the entries that those would have in the bin. */
  needs?(id: string, body: Body<K>): { marks: string[]; bin?: string[] };
  /** For what was played offline: replaces the dates that the sender gave it. */
  redate?(ledger: Ledger, id: string, body: Body<K>): void;
  merge(ledger: Ledger, id: string, body: Body<K>): void;
  /** Once for a whole page. */
  finish?(ledger: Ledger, ids: string[]): void;
}

const needsOf = (npc: Npc | undefined, notes: Note[], card?: string): { marks: string[]; bin: string[] } => ({
  marks: notes.flatMap(tombstonesOf),
  bin: [...notes.map((note) => noteThing(npc, note)), ...(card ? [{ npc, card }] : [])].map(binIdOf),
});

export const MERGERS: { [K in MergedKind]: Merger<K> } = {
  marks: {
    merge({ byKind }, id, mark) {
      byKind.marks[id] ??= mark;
    },
    finish(ledger, ids) {
      const gone = ids.flatMap((id) => (id.startsWith(DELETED) ? id.slice(DELETED.length) : []));
      removeDeleted(ledger, gone);
      ledger.byKind.refusals[ONLY] &&= ledger.byKind.refusals[ONLY].filter(({ id }) => !gone.includes(id));
    },
  },
  cards: {
    merge({ byKind }, id, card) {
      // Any other card is named by its content.
      if (id.startsWith(FOLLOWED) || !byKind.cards[id]) byKind.cards[id] = card;
    },
  },
  bonds: {
    needs(npc, { notes, card }) {
      const { marks, bin } = needsOf(npc as Npc, notes, card?.own);
      return { marks, bin: [...bin, forgottenIdOf(npc as Npc)] };
    },
    redate({ book }, npc, theirs) {
      const ours = bondWith(book, npc as Npc);
      let next = Math.max(book.now, remembersFrom(ours), (ours.notes.at(-1)?.at ?? 0) + 1);
      for (const note of theirs.notes) note.at = ours.notes.find(({ id }) => id === note.id)?.at ?? next++;
      // Forgetting comes as an edit of its own, which is dated here.
      if ((theirs.forgot?.turn ?? 0) >= (ours.forgot?.turn ?? 0)) theirs.forgot = ours.forgot;
    },
    merge(ledger, id, given) {
      const npc = id as Npc;
      const theirs = mergeForgetting(ledger, npc, given);
      const ours = bondWith(ledger.book, npc);
      const { card, idle, news, lastDeal, lastFeat, toldRuns = ours.toldRuns, heard = ours.heard, settled } = theirs;
      mergeNotes(ledger, npc, theirs.notes);
      ours.bestKeepsake = Math.max(ours.bestKeepsake, theirs.bestKeepsake);
      if (theirs.vowAt !== undefined) ours.vowAt = Math.min(ours.vowAt ?? Infinity, theirs.vowAt);
      if (card && card.at > (ours.card?.at ?? -1)) setCard(ledger, npc, card);
      else if (card?.own) skip(ledger, { npc, card: card.own }, "replaced");
      if (idle && (idle.day - (ours.idle?.day ?? -1) || idle.gained - (ours.idle?.gained ?? 0)) > 0) ours.idle = idle;
      // The side with more talks decides what the next greeting brings up.
      if (theirs.talks > ours.talks) Object.assign(ours, { news, lastDeal, lastFeat, toldRuns, heard });
      if (settled && settled.at > (ours.settled?.at ?? -1)) ours.settled = settled;
      mergeSpoken(ours, theirs);
      if (theirs.salvaged) raiseToFloor(ledger.book, npc, theirs.salvaged);
    },
  },
  profiles: {
    needs: (_id, { fights }) => needsOf(undefined, fights.notes),
    merge(ledger, _id, { settings, chosenAt, fights }) {
      const { profile } = ledger;
      mergeNotes(ledger, undefined, fights.notes);
      for (const name of Settings.keyof().options) {
        if ((chosenAt[name] ?? -1) <= (profile.chosenAt[name] ?? -1)) continue;
        Object.assign(profile.settings, { [name]: settings[name] });
        profile.chosenAt[name] = chosenAt[name];
      }
    },
  },
  refusals: {
    needs: (_id, refusals) => ({ marks: refusals.map(({ id }) => tombstoneOf(id)) }),
    merge(ledger, _id, theirs) {
      const ours = ledger.byKind.refusals[ONLY] ?? [];
      const fresh = theirs.filter(
        (refusal) => !ledger.byKind.marks[tombstoneOf(refusal.id)] && !ours.some((old) => isSamePlay(old, refusal)),
      );
      ledger.byKind.refusals[ONLY] = [...fresh, ...ours].slice(-MOST_REFUSALS);
    },
  },
  spiretalk: {
    merge({ byKind, book }, id, theirs) {
      const ours = byKind.spiretalk[id] ?? ProfileLedger.parse({});
      byKind.spiretalk[id] = ours;
      if (id === SHARED) mergeOutcomes(ours, theirs);
      else if (theirs.report) takeReport(book, id as Npc, ours, theirs.report);
      else mergeLedger(book, id as Npc, ours, theirs);
    },
  },
  runs: { merge: ({ book }, _id, run) => mergeRun(book, run) },
  affection: {
    redate({ book }, _id, change) {
      change.at = Math.max(Math.min(change.at, book.now), remembersFrom(book.bonds[change.npc]));
    },
    merge(ledger, id, change) {
      const { byKind, book } = ledger;
      // Each account works out its own entries for a floor.
      if (byKind.affection[id] || id.startsWith(SALVAGED)) return;
      if (isForgotten(book.bonds[change.npc], change.at)) return logForgotten(ledger, id, change);
      const delta = beyondFloor(bondWith(book, change.npc), "affection", change.delta, change.at);
      const [counted, added] = [
        change.delta - delta,
        changeAffection({ ...book, changes: [] }, { ...change, id, delta }),
      ];
      // A change that the clamp leaves nothing of is still logged, or it would count the next time that it came.
      byKind.affection[id] = { ...change, delta: counted + added };
      if (counted)
        book.changes.push({ id: SALVAGED + digest(id, 32), npc: change.npc, delta: -counted, reason: "event" });
    },
  },
  visits: {
    redate({ byKind, book }, id, visit) {
      visit.at = byKind.visits[id]?.at ?? Math.max(book.now, remembersFrom(book.bonds[npcOf(id)]));
    },
    merge(ledger, id, theirs) {
      const { byKind, book } = ledger;
      const ours = byKind.visits[id];
      if (ours) mergeLineEdits(ledger, id, ours, theirs);
      if (theirs.lines) {
        // The mod's talks are counted with its totals.
        const lines = interleave(ours?.lines ?? [], theirs.lines, lineKey).slice(-MOD_LINES);
        byKind.visits[id] = { at: ours?.at ?? theirs.at, turns: turnsOf(lines), lines };
        return;
      }
      const bond = bondWith(book, npcOf(id));
      if (!ours && !id.includes(SALVAGED)) sumsAt(bond, theirs.at).talks += beyondFloor(bond, "talks", 1, theirs.at);
      if (!ours || theirs.turns.length > ours.turns.length) byKind.visits[id] = theirs;
      else if (ours.deal?.status === "offered" && theirs.deal) ours.deal.status = theirs.deal.status;
    },
  },
  bin: {
    merge({ byKind, book }, id, theirs) {
      const ours = byKind.bin[id];
      if (theirs.at <= book.now - BIN_MS) return;
      if (ours?.bond && theirs.bond && ours.at !== theirs.at) ours.bond = together(theirs.bond, ours.bond);
      else if (theirs.at > (ours?.at ?? 0)) byKind.bin[id] = theirs;
    },
  },
  past: { merge: ({ byKind }, key, run) => mergePast(byKind.past, key, run) },
};
