// Which scripted lines a character has used. A line is known by a hash of its text, so a script may change freely.
import type { Bond } from "./book.ts";
import { hashOf, pick, type Random } from "./chance.ts";
import type { Talk } from "./talk.ts";

const VISITS_KEPT = 24;
const RECENT_VISITS = 10;
const NAMES_KEPT = 200;
/** A hash is stored as five digits in base 36. */
const KEY = /.{5}/g;

const numberOf = (text: string): number => (hashOf(text) >>> 0) % 36 ** 5;
const keyOf = (text: string): string => numberOf(text).toString(36).padStart(5, "0");

export interface Spoken {
  /** Higher is later, and -1 is never. */
  lastUse(text: string): number;
  isNew(text: string): boolean;
  /** In this visit or the ten before it. */
  isRecent(text: string): boolean;
  use(text: string): string;
  /** Those used longest ago, which are the new ones if there are any. */
  stalest<T>(items: T[], lastUse: (item: T) => number): T[];
  /** Uses one of the stalest. */
  next(lines: string[], random: Random): string;
}

/** `place` is the turn's number in its visit. A turn that is taken again starts from what it knew the first time. */
export function spokenIn({ book, bond, meeting }: Talk, place: number): Spoken {
  // The SpireTalk mod names no visit, but counts its greetings.
  const id = keyOf(meeting.visitId ?? `${bond.talks}`);
  const all = bond.spoken ?? [];
  const visit = (place > 0 && all.find((visit) => visit.id === id)) || {
    id,
    at: Math.max(book.now, (all.at(-1)?.at ?? 0) + 1),
    turns: [],
  };
  const visits = all.includes(visit) ? all : [...all.filter((old) => old.id !== id), visit].slice(-VISITS_KEPT);
  bond.spoken = visits;
  while (visit.turns.length < place) visit.turns.push("");
  visit.turns[place] = "";

  const uses = new Map<number, number>();
  let [count, recentFrom] = [0, 0];
  for (const [at, { turns }] of visits.entries()) {
    if (at === visits.length - RECENT_VISITS - 1) recentFrom = count;
    for (const key of turns.join("").match(KEY) ?? []) uses.set(Number.parseInt(key, 36), count++);
  }
  const lastUse = (text: string): number => uses.get(numberOf(text)) ?? -1;
  function use(text: string): string {
    uses.set(numberOf(text), count++);
    visit.turns[place] += keyOf(text);
    return text;
  }
  function stalest<T>(items: T[], lastUse: (item: T) => number): T[] {
    const times = items.map(lastUse);
    const least = Math.min(...times);
    return items.filter((_, at) => times[at] === least);
  }
  return {
    ...{ lastUse, use, stalest },
    isNew: (text) => lastUse(text) < 0,
    isRecent: (text) => lastUse(text) >= recentFrom,
    next: (lines, random) => use(pick(stalest(lines, lastUse), random) ?? ""),
  };
}

export function noteTold(bond: Bond, ...names: string[]): void {
  if (names.length > 0) bond.told = [...new Set([...(bond.told ?? []), ...names])].slice(-NAMES_KEPT);
}

/** A line that either side has used counts as used. */
export function mergeSpoken(ours: Bond, { spoken, told = [] }: Bond): void {
  noteTold(ours, ...told);
  if (!spoken) return;
  const shortestFirst = [...spoken, ...(ours.spoken ?? [])].sort(
    (a, b) => a.turns.join("").length - b.turns.join("").length,
  );
  ours.spoken = [...new Map(shortestFirst.map((visit) => [visit.id, visit])).values()]
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))
    .slice(-VISITS_KEPT);
}
