import { isForgotten, remembersFrom } from "../api/forgetting.ts";
import { type Meeting, roomVisitId } from "../api/talk.ts";
import { type Bond, type Book, bondWith, type Run, type RunOutline, runFor, type Visit } from "./book.ts";
import type { Reputation } from "./hearsay.ts";

/** One character, at one moment: everything that the rules need for its next words. */
export interface Talk {
  book: Book;
  meeting: Meeting & { visitId?: string };
  bond: Bond;
  visit: Visit;
  /** Set only while the player stands in this visit's room. Nothing is given or offered anywhere else. */
  room?: Run;
  /** With no game running: the run that the Worker last heard of, if it is recent. */
  lastSeen?: RunOutline;
  /** What the character said in the two visits before. It never reaches a prompt. */
  saidBefore: string[];
  /** How the player stands with each of the nine. */
  reputations: Reputation[];
  /** In a visit of the SpireTalk mod: its game state, its own notes, and the rewards that it would hand over now. */
  mod?: { facts: Map<string, string>; notes: string[]; rewards: string[] };
}

/** Past this, a character would be talking about a climb that the player has forgotten. */
export const RECENT_MS = 12 * 60 * 60 * 1000;

export function talkOf(
  book: Book,
  meeting: Talk["meeting"],
  stored: { visit?: Visit; earlier?: Visit[]; newestRun?: RunOutline; reputations?: Reputation[] } = {},
): Talk {
  const { npc, run, visitId } = meeting;
  const bond = bondWith(book, npc);
  // The record is sums with no dates, so none of it can be told apart from what was forgotten.
  if (remembersFrom(bond)) book.known = undefined;
  const {
    visit = { at: Math.max(book.now, remembersFrom(bond)), turns: [] },
    earlier = [],
    newestRun,
    reputations = [],
  } = stored;
  const here = run && visitId && visitId === roomVisitId(npc, run) ? runFor(book, run) : undefined;
  const isRecent = newestRun && !newestRun.ending && book.now - newestRun.seenAt < RECENT_MS;
  return {
    book,
    meeting,
    bond,
    visit,
    reputations,
    room: here?.ending ? undefined : here,
    lastSeen: !run && isRecent ? newestRun : undefined,
    saidBefore: earlier
      .slice(0, 2)
      .flatMap(({ at, turns }) => (isForgotten(bond, at) ? [] : turns.map(({ text }) => text))),
  };
}

export const runIdOf = ({ meeting, lastSeen }: Talk): string | undefined => (meeting.run ?? lastSeen?.state)?.runId;
export const canHandOver = ({ meeting }: Talk, type: string): boolean => meeting.rewards?.includes(type) ?? false;
