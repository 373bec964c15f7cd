// SpireTalk's totals have no log, so the account keeps a ledger of what each profile file has added.
import {
  type Checkpoint,
  epilogueKey,
  interleave,
  MOD_LINES,
  mergeDeals,
  type ProfileLedger,
  type Report,
  TEXT_LIMITS,
  type Totals,
} from "../api/profile-sync.ts";
import type { Npc } from "../api/talk.ts";
import { changeAffection, clamp } from "../dialogue/affection.ts";
import { type Book, bondWith } from "../dialogue/book.ts";
import { MOST_ENGRAVINGS } from "../dialogue/keepsakes.ts";
import { Refusal } from "../refusal.ts";
import { beyondFloor } from "./floor.ts";
import { addedByProfiles, sumsAt } from "./forget.ts";

const KEPT = { recent: 8, checkpoints: 24, deals: 120, epilogues: 60 };

/**
 * The latest few, for restored backups, and each file's last two: as it was read and as it was written. An older one
 * stays while it alone has some line, by which a copy of that age is known in another account.
 */
function prunedCheckpoints(all: Checkpoint[]): Checkpoint[] {
  const isLatest = ({ profile }: Checkpoint, at: number): boolean =>
    at >= all.length - KEPT.recent || all.slice(at).filter((later) => later.profile === profile).length <= 2;
  const kept = new Set(all);
  const older = all.filter((checkpoint, at) => !isLatest(checkpoint, at));
  const holders = new Map<string, number>();
  const count = ({ lines }: Checkpoint, change: number): void => {
    for (const line of lines) holders.set(line, (holders.get(line) ?? 0) + change);
  };
  for (const checkpoint of all) count(checkpoint, 1);
  for (const checkpoint of older) {
    if (checkpoint.lines.some((line) => holders.get(line) === 1)) continue;
    count(checkpoint, -1);
    kept.delete(checkpoint);
  }
  for (const checkpoint of older) if (kept.size > KEPT.checkpoints) kept.delete(checkpoint);
  return [...kept].slice(-KEPT.checkpoints);
}

function add(book: Book, npc: Npc, id: string, { affection, talks, engravings }: Totals): void {
  const bond = bondWith(book, npc);
  changeAffection(book, { id: `spiretalk/${npc}/${id}`, npc, delta: affection, reason: "event" });
  bond.talks = Math.max(0, bond.talks + talks);
  bond.engravings = clamp(bond.engravings + engravings, 0, MOST_ENGRAVINGS);
}

export function takeReport(book: Book, npc: Npc, ledger: ProfileLedger, report: Report): void {
  const { turn, source, added } = report;
  if (turn !== ledger.turn) throw new Refusal(409, "overtaken", "Another sync of a SpireTalk profile came first.");
  add(book, npc, `${source}/${turn}`, added);
  const { talks = 0, engravings = 0 } = ledger.counts[source] ?? {};
  ledger.counts[source] = { talks: talks + added.talks, engravings: engravings + added.engravings };
  ledger.turn++;
  const contentOf = (checkpoint: Checkpoint): string => JSON.stringify({ ...checkpoint, at: undefined });
  for (const checkpoint of report.checkpoints) {
    const at = Math.max(book.now, (ledger.checkpoints.at(-1)?.at ?? 0) + 1);
    const others = ledger.checkpoints.filter((old) => contentOf(old) !== contentOf(checkpoint));
    ledger.checkpoints = prunedCheckpoints([...others, { ...checkpoint, at }]);
    if (checkpoint.lines.length > 0 && !checkpoint.draft) ledger.opening ??= { ...checkpoint, notes: {} };
  }
}

const linesIn = (checkpoints: Checkpoint[]): Set<string> => new Set(checkpoints.flatMap(({ lines }) => lines));

/** A character with no lines is known only by having the same totals and notes. */
const isTwin = (a: Checkpoint, b: Checkpoint): boolean =>
  a.lines.length + b.lines.length === 0 &&
  a.affection === b.affection &&
  a.talks === b.talks &&
  String(Object.keys(a.notes)) === String(Object.keys(b.notes));

/** What two accounts have both counted, because one profile, or a copy of it, was synced with each. */
function countedTwice(ours: ProfileLedger, theirs: ProfileLedger): Totals | undefined {
  const seenBy = ({ opening, checkpoints }: ProfileLedger): Checkpoint[] => [opening ?? [], checkpoints].flat();
  const [mine, yours] = [seenBy(ours), seenBy(theirs)];
  const yourLines = linesIn(yours);
  const shared = new Set([...linesIn(mine)].filter((line) => yourLines.has(line)));
  const isShared = (line: string): boolean => shared.has(line);
  const related = [...mine, ...yours].filter(({ lines }) => lines.some(isShared));
  if (related.length === 0)
    return mine.findLast((seen) => seen.affection !== 0 && yours.some((other) => isTwin(seen, other)));

  /** The other side has all of its lines, but for the oldest if that side began with a full history. */
  function isAncestor(seen: Checkpoint): boolean {
    const other = mine.includes(seen) ? yours : mine;
    const first = other[0]?.lines.length === MOD_LINES ? seen.lines.findIndex(isShared) : 0;
    const end = seen.lines.at(-1) ?? "";
    return (
      seen.lines.slice(first).every(isShared) &&
      other.some(({ talks, lines }) => talks >= seen.talks && lines.includes(end))
    );
  }
  // Of those with the same lines, affection that both sides have seen was there before they parted.
  const isOnBoth = (seen: Checkpoint): number =>
    Number(
      [mine, yours].every((side) =>
        side.some(({ talks, affection }) => talks === seen.talks && affection === seen.affection),
      ),
    );
  const byTalks = (a: Checkpoint, b: Checkpoint): number => a.talks - b.talks || a.lines.length - b.lines.length;
  const base = related
    .filter(isAncestor)
    .sort((a, b) => byTalks(a, b) || isOnBoth(a) - isOnBoth(b) || (b.at ?? 0) - (a.at ?? 0))
    .at(-1);
  // If both have lines from after it, the true base was never seen, and the side with more talks stands.
  const sharesMore = ({ talks, lines }: Checkpoint): boolean =>
    !base || (talks > base.talks && lines.slice(lines.indexOf(base.lines.at(-1) ?? "") + 1).some(isShared));
  return related.filter(sharesMore).sort(byTalks)[0] ?? base;
}

export function mergeLedger(book: Book, npc: Npc, ours: ProfileLedger, theirs: ProfileLedger): void {
  const before = JSON.stringify(ours);
  const [ourSources, theirSources] = [Object.keys(ours.counts), Object.keys(theirs.counts)];
  const twice = theirSources.some((source) => ourSources.includes(source)) ? undefined : countedTwice(ours, theirs);
  const counts = { ...theirs.counts };
  if (twice) {
    const pair = [ourSources[0], theirSources[0]].sort().join("+").slice(0, TEXT_LIMITS.id);
    counts[pair] = { affection: -twice.affection, talks: -twice.talks, engravings: -twice.engravings };
  }
  const [added, had] = [{ affection: 0, talks: 0, engravings: 0 }, addedByProfiles(ours)];
  for (const [source, count] of Object.entries(counts)) {
    // Their log of affection comes after this, so taking our overlap off first keeps the sum within the clamp.
    if (!ours.counts[source] && source.split("+").some((part) => ourSources.includes(part)))
      add(book, npc, source, { affection: count.affection ?? 0, talks: 0, engravings: 0 });
    const own = ours.counts[source] ?? { ...count, talks: 0, engravings: 0 };
    ours.counts[source] = own;
    for (const name of ["talks", "engravings"] as const) {
      if (Math.abs(count[name]) <= Math.abs(own[name])) continue;
      added[name] += count[name] - own[name];
      own[name] = count[name];
    }
  }
  const bond = bondWith(book, npc);
  for (const name of ["talks", "engravings"] as const) {
    const forgotten = clamp((bond.forgot?.fromProfiles?.[name] ?? 0) - had[name], 0, Math.max(0, added[name]));
    sumsAt(bond, bond.forgot?.undo?.at ?? 0)[name] += forgotten;
    added[name] = beyondFloor(bond, name, added[name] - forgotten, theirs.checkpoints[0]?.at ?? 0);
  }
  add(book, npc, "", added);
  const isNew = ({ profile, at }: Checkpoint): boolean =>
    !ours.checkpoints.some((old) => old.profile === profile && old.at === at);
  const all = [...theirs.checkpoints.filter(isNew), ...ours.checkpoints];
  ours.checkpoints = prunedCheckpoints(all.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)));
  ours.opening ??= theirs.opening;
  if (JSON.stringify(ours) !== before) ours.turn = Math.max(ours.turn + 1, theirs.turn);
}

/** These are only carried. The mod settles its own deals, and their prizes come with its totals. */
export function mergeOutcomes(ours: ProfileLedger, theirs: ProfileLedger): void {
  ours.deals = mergeDeals(ours.deals, theirs.deals).slice(-KEPT.deals);
  ours.epilogues = interleave(ours.epilogues, theirs.epilogues, epilogueKey).slice(-KEPT.epilogues);
}
