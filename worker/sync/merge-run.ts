// Both accounts may hold a part of one run, when a machine was paired or moved in the middle of it.
import type { PastRun } from "../api/past.ts";
import { Npc } from "../api/talk.ts";
import { type Book, bondWith, dealingsWith, type Run } from "../dialogue/book.ts";
import { redrawCurve } from "../dialogue/curve.ts";
import { countFall } from "../dialogue/feats.ts";
import { MOST_ENGRAVINGS } from "../dialogue/keepsakes.ts";
import { extendTrail, takeState } from "../dialogue/run.ts";
import { beyondFloor } from "./floor.ts";
import { sumsAt } from "./forget.ts";

const COUNTS = ["visits", "wins", "losses", "engravings"] as const;

/** What a run adds to a character's bond. */
function tally(run: Run | undefined, npc: Npc): Record<(typeof COUNTS)[number], number> {
  const outcome = run?.met[npc] && run.ending?.outcome;
  return {
    visits: run?.met[npc]?.rooms.length ?? 0,
    wins: Number(outcome === "victory"),
    losses: Number(outcome === "death"),
    engravings: run?.deals.filter((deal) => deal.npc === npc && deal.status === "kept").length ?? 0,
  };
}

const union = (a: string[], b: string[]): string[] => [...a, ...b.filter((item) => !a.includes(item))];

function combine(ours: Run, theirs: Run): void {
  takeState(ours, theirs);
  for (const entry of theirs.trail) extendTrail(ours, entry);
  redrawCurve(ours);
  for (const npc of Npc.options) {
    const other = theirs.met[npc];
    if (!other) continue;
    const own = dealingsWith(ours, npc);
    own.rooms = union(own.rooms, other.rooms);
    own.gifts = union(own.gifts, other.gifts);
    own.spoke ??= other.spoke;
    own.keepsake = Math.max(own.keepsake, other.keepsake);
    own.keepsakeTold = Math.max(own.keepsakeTold, other.keepsakeTold);
  }
  for (const deal of theirs.deals) {
    const own = ours.deals.find(({ id }) => id === deal.id);
    if (!own) ours.deals.push(deal);
    else if (own.status === "pending") Object.assign(own, deal, { spent: Math.max(own.spent, deal.spent) });
  }
  ours.events.cart ??= theirs.events.cart;
  ours.events.rest ??= theirs.events.rest;
  ours.ending ??= theirs.ending;
  if (theirs.epilogue && (!ours.epilogue || (theirs.retellings ?? 0) > (ours.retellings ?? 0)))
    Object.assign(ours, { epilogue: theirs.epilogue, retellings: theirs.retellings });
  // The run may have ended here before its deals arrived, and nothing is left to settle them.
  if (ours.ending) for (const deal of ours.deals) if (deal.status === "pending") deal.status = "void";
}

export function mergeRun(book: Book, theirs: Run): void {
  const { runId } = theirs.state;
  const ours = book.runs[runId];
  const before = Npc.options.map((npc) => [npc, tally(ours, npc)] as const);
  if (!ours?.ending && theirs.ending?.enemy) countFall(book, theirs.ending.enemy);
  if (ours) combine(ours, theirs);
  else book.runs[runId] = theirs;
  for (const [npc, old] of before) {
    const [bond, now] = [bondWith(book, npc), tally(book.runs[runId], npc)];
    now.engravings = old.engravings + beyondFloor(bond, "engravings", now.engravings - old.engravings, theirs.seenAt);
    const sums = sumsAt(bond, theirs.seenAt);
    for (const name of COUNTS) sums[name] += now[name] - old[name];
    sums.engravings = Math.min(MOST_ENGRAVINGS, sums.engravings);
  }
}

/** Two files of one run differ if one was damaged, or a save that Steam Cloud brought back was played to another end. */
function isFuller(a: PastRun, b: PastRun): boolean {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  const lead =
    Number(!a.isPlayerGuessed) - Number(!b.isPlayerGuessed) ||
    a.floors.length - b.floors.length ||
    first.length - second.length;
  return lead === 0 ? first > second : lead > 0;
}

export function mergePast(past: Record<string, PastRun>, key: string, theirs: PastRun): void {
  const ours = past[key];
  if (!ours || isFuller(theirs, ours)) past[key] = theirs;
}
