// Records as the player sees them.
import type { Memory, RunRecord } from "../api/memory.ts";
import { tierOf } from "../dialogue/affection.ts";
import type { Bond, Note, RunOutline } from "../dialogue/book.ts";
import { shownDeal } from "../dialogue/deals.ts";
import { isOwn } from "../dialogue/notes.ts";
import { summaryOf } from "../dialogue/run.ts";

export const shownNotes = (notes: Note[]): Memory["fights"] =>
  notes.map((note) => ({ id: note.id, text: note.text, own: isOwn(note) || undefined }));

export function shownBond(bond: Bond): Memory["characters"][string] {
  const { affection, talks, notes, bestKeepsake: bestLevel, engravings, vowAt } = bond;
  const keepsake = bestLevel || engravings ? { bestLevel, engravings, vowAt } : undefined;
  return { affection, tier: tierOf(affection), talks, notes: shownNotes(notes), keepsake };
}

export const shownRun = (run: RunOutline): RunRecord => ({
  id: run.state.runId,
  seenAt: run.seenAt,
  summary: summaryOf(run),
  outcome: run.ending?.outcome,
  deals: run.deals.map(shownDeal),
  keepsakes: Object.fromEntries(
    Object.entries(run.met).flatMap(([npc, { keepsake }]) => (keepsake ? [[npc, keepsake]] : [])),
  ),
  narrator: run.ending?.narrator,
  epilogue: run.epilogue,
});
