// Taking a line out of the history, and putting it back. Its turn stays, with no words, so that it is still spent.
import type { RemovedLine } from "../api/bin.ts";
import { isForgotten } from "../api/forgetting.ts";
import { isStageNote, lineKey, type ModLine, proseOf } from "../api/profile-sync.ts";
import { Npc, titleOf } from "../api/talk.ts";
import { bondWith, type Note, type Turn } from "../dialogue/book.ts";
import {
  addQuote,
  headingOf,
  noteIdsOf,
  quoteFrom,
  reword,
  sameLine,
  straightened,
  withoutQuotes,
} from "../dialogue/notes.ts";
import { removeNotes, restoredIdOf } from "./bin.ts";
import { tombstonesOf } from "./merge-notes.ts";
import { type Body, digest, type Ledger } from "./records.ts";

type Visit = Body<"visits">;

/** A line of the player's with its reply, or a greeting: what is removed as one. */
interface Exchange {
  /** Absent for a line of SpireTalk's with no time, since only its words tell it from others. */
  id?: string;
  said?: string;
  reply: string;
  edits: number;
  /** Replaces these three in the visit. */
  write(words: Words): void;
}
type Words = Pick<Exchange, "said" | "reply" | "edits">;

export const npcOf = (visitId: string): Npc => Npc.parse(visitId.split("/")[0]);

/** For the repeat filter. */
export const turnsOf = (lines: ModLine[]): Turn[] =>
  lines
    .filter(({ role }) => role === "npc")
    .slice(-4)
    .map((line) => ({ id: "", text: proseOf(line), choices: [], delta: 0 }));

function modExchanges(visitId: string, visit: Visit, lines: NonNullable<Visit["lines"]>): Exchange[] {
  const isSpoken = (line: ModLine | undefined): boolean => line?.role === "player" && !isStageNote(line);
  return lines.flatMap((first, at): Exchange[] => {
    if (first.role === "player" ? !isSpoken(first) : isSpoken(lines[at - 1])) return [];
    const [said, next] = isSpoken(first) ? [first, lines[at + 1]] : [undefined, first];
    const reply = next?.role === "player" ? undefined : next;
    function write(words: Words): void {
      if (said) Object.assign(said, { text: words.said ?? "", edits: words.edits });
      if (reply) Object.assign(reply, { text: words.reply, edits: words.edits });
      visit.turns = turnsOf(lines);
    }
    const id = first.utc && (reply ?? first).utc ? digest(visitId + lineKey(first), 20) : undefined;
    return [{ id, said: said?.text, reply: reply?.text ?? "", edits: first.edits ?? 0, write }];
  });
}

export function exchangesOf(visitId: string, visit: Visit): Exchange[] {
  if (visit.lines) return modExchanges(visitId, visit, visit.lines);
  return visit.turns.map((turn) => ({
    // A salvaged turn has only its place for an id.
    id: turn.id.includes("/") ? digest(visitId + turn.id, 20) : turn.id,
    ...{ said: turn.line, reply: turn.text, edits: turn.edits ?? 0 },
    write({ said, reply, edits }) {
      Object.assign(turn, { line: said, text: reply, edits });
      // Suggestions may repeat the line, and only the last reply's are still of use.
      if (turn !== visit.turns.at(-1)) turn.choices = [];
    },
  }));
}

const isRemoved = ({ said, reply }: Words): boolean => !said && !reply;
const binIdOf = (lineId: string): string => digest(`line/${lineId}`, 20);

/** Notes from before lines were kept whole, and SpireTalk's, have only the start of a long one. */
const isQuoteOf = (quote: string, line: string): boolean =>
  sameLine(quote, straightened(line)) || (quote.endsWith("…") && straightened(line).startsWith(quote.slice(0, -1)));
const startOf = (line: string): string => [...line].slice(0, 40).join("");

/** Gives whether a note of that visit had the line. */
function unquote(ledger: Ledger, visitId: string, visit: Visit, { id = "" }: Exchange, line: string): boolean {
  const [{ book, byKind }, npc] = [ledger, npcOf(visitId)];
  const bond = bondWith(book, npc);
  const own = visit.lines ? [visit.lines[0]?.visit ?? ""] : noteIdsOf(visit.turns);
  const ids = [...own, ...own.map(restoredIdOf)];
  const isSaidAgain = exchangesOf(visitId, visit).some((other) => other.id !== id && sameLine(other.said ?? "", line));
  if (isSaidAgain) return false;
  const [emptied, foreign]: [Note[], Note[]] = [[], []];
  let wasNoted = false;
  for (const note of bond.notes.filter((note) => ids.includes(note.id) || note.id.startsWith(`${id}/`))) {
    const text = withoutQuotes(note.text, (quote) => isQuoteOf(quote, line));
    if (text === note.text) {
      if (!quoteFrom(note) && text.includes(startOf(line))) foreign.push(note);
      continue;
    }
    wasNoted = true;
    reword(note, text, book.now);
    if (!text.trim() || (!quoteFrom(note) && note.source === "visit")) emptied.push(note);
  }
  // A note that has the line in some other wording goes whole, and is restored by itself.
  removeNotes(ledger, npc, (note) => foreign.includes(note));
  bond.notes = bond.notes.filter((note) => !emptied.includes(note));
  for (const mark of [...emptied, ...foreign].flatMap(tombstonesOf)) byKind.marks[mark] = { at: book.now };
  return wasNoted;
}

function touch({ book }: Ledger, npc: Npc): void {
  const bond = bondWith(book, npc);
  bond.lineEdits = (bond.lineEdits ?? 0) + 1;
}

function takeOut(
  ledger: Ledger,
  visitId: string,
  visit: Visit,
  exchange: Exchange,
  edits = exchange.edits + 1,
): RemovedLine {
  const { id = "", said, reply } = exchange;
  const wasNoted = (said && unquote(ledger, visitId, visit, exchange, said)) || undefined;
  exchange.write({ said: said && "", reply: "", edits });
  touch(ledger, npcOf(visitId));
  return { id, visit: visitId, said, reply, wasNoted };
}

function putInBin({ byKind, book }: Ledger, npc: Npc, lines: RemovedLine[]): void {
  byKind.bin[binIdOf(lines[0]?.id ?? "")] = { npc, why: "deleted", at: book.now, lines };
}

/** A greeting from the script may quote a line, or its start, in the quotation marks of any language. */
function quotes(greeting: string, line: string): boolean {
  const start = startOf(straightened(line));
  return start.length < 20 ? [...`“„«「"`].some((mark) => greeting.includes(mark + start)) : greeting.includes(start);
}

/** Later greetings that quote it go with it. False if none of the ledger's visits has it. */
export function removeLine(ledger: Ledger, npc: Npc, lineId: string): boolean {
  const all = Object.entries(ledger.byKind.visits).flatMap(([visitId, visit]) =>
    npcOf(visitId) === npc ? exchangesOf(visitId, visit).map((exchange) => ({ visitId, visit, exchange })) : [],
  );
  const found = all.find(({ exchange }) => exchange.id === lineId);
  if (!found || isRemoved(found.exchange)) return Boolean(found);
  const line = found.exchange.said;
  const echoes = all.filter(
    ({ visit, exchange: { id, said, reply } }) =>
      line && id && said === undefined && visit.at > found.visit.at && quotes(reply, line),
  );
  putInBin(
    ledger,
    npc,
    [found, ...echoes].map(({ visitId, visit, exchange }) => takeOut(ledger, visitId, visit, exchange)),
  );
  return true;
}

function putBack(ledger: Ledger, visit: Visit, exchange: Exchange, line: RemovedLine, noteId: string): void {
  const [{ book }, { said, reply, wasNoted }, npc] = [ledger, line, npcOf(line.visit)];
  exchange.write({ said, reply, edits: exchange.edits + 1 });
  touch(ledger, npc);
  if (!said || !wasNoted) return;
  const bond = bondWith(book, npc);
  const fresh = { id: noteId, text: headingOf(undefined), source: "visit", runId: visit.runId } as const;
  addQuote(bond, visit.turns, said, fresh, book.now);
}

/** Gives the reason if it is refused. */
export function restoreLines(ledger: Ledger, npc: Npc, editId: string, lines: RemovedLine[]): string | undefined {
  const { byKind, book } = ledger;
  const first = byKind.visits[lines[0]?.visit ?? ""];
  if (!first) return "This account has no such visit.";
  if (isForgotten(book.bonds[npc], first.at)) return `${titleOf(npc)} has forgotten that visit. Undo that first.`;
  for (const line of lines) {
    const visit = byKind.visits[line.visit];
    const exchange = visit && exchangesOf(line.visit, visit).find(({ id }) => id === line.id);
    if (exchange && isRemoved(exchange) && npcOf(line.visit) === npc)
      putBack(ledger, visit, exchange, line, `${line.id}/${digest(editId, 8)}`);
  }
  // An entry with no lines is not listed.
  byKind.bin[binIdOf(lines[0]?.id ?? "")] = { npc, why: "deleted", at: book.now, lines: [] };
  return undefined;
}

/** Gives both sides of a visit the latest state of each line that either has removed or restored. */
export function mergeLineEdits(ledger: Ledger, visitId: string, ours: Visit, theirs: Visit): void {
  if (![ours, theirs].some(({ turns, lines }) => (lines ?? turns).some(({ edits }) => edits))) return;
  const others = exchangesOf(visitId, theirs);
  for (const mine of exchangesOf(visitId, ours)) {
    const yours = others.find(({ id }) => id && id === mine.id);
    if (!yours || yours.edits === mine.edits) continue;
    if (mine.edits > yours.edits) {
      // Their note, which has been merged by now, may have brought the line back.
      if (isRemoved(mine) && yours.said) unquote(ledger, visitId, theirs, yours, yours.said);
      yours.write(mine);
    } else if (isRemoved(yours) && !isRemoved(mine)) {
      putInBin(ledger, npcOf(visitId), [takeOut(ledger, visitId, ours, mine, yours.edits)]);
    } else {
      mine.write(yours);
      touch(ledger, npcOf(visitId));
    }
  }
}
