// Fights worth bringing up, as short notes that all nine characters know of.
import type { FightReport, RunEvent } from "../api/run.ts";
import { titleOf } from "../api/talk.ts";
import type { Book, Feat } from "./book.ts";
import { addNote, climberOf } from "./notes.ts";

/** Of max HP. */
const NARROW = 0.15;

const foe = ({ enemy, rank }: FightReport): string =>
  (rank === "elite" || rank === "boss" ? `the ${rank} ` : "") + titleOf(enemy).replace(/^The /, "");

function ordinal(count: number): string {
  const suffix = Math.floor(count / 10) % 10 === 1 ? "th" : (["th", "st", "nd", "rd"][count % 10] ?? "th");
  return ["second", "third", "fourth", "fifth"][count - 2] ?? count + suffix;
}

function note(book: Book, { id, run }: RunEvent, feat: Feat, deed: string): void {
  const text = `${climberOf(run)} ${deed}.`;
  addNote(book.fights, { id, text, source: "fight", runId: run.runId, feat }, book.now);
}

export function noteWin(book: Book, event: RunEvent, fight: FightReport): void {
  const { runId, maxHp = 0 } = event.run;
  const { enemy, lowestHp, flawless, hurt = !flawless } = fight;
  const great = fight.rank === "elite" || fight.rank === "boss";
  const kind = hurt && lowestHp <= maxHp * NARROW ? "narrow" : flawless ? "flawless" : "slain";
  // Ordinary fights are many, so a run's first of a kind stands for them all. A reloaded save may repeat a great one.
  const covers = (feat: Feat): boolean => (great ? feat.enemy === enemy : kind === "flawless" || !feat.great);
  const isKnown = book.fights.notes.some(
    (note) => note.runId === runId && note.feat?.kind === kind && covers(note.feat),
  );
  if (isKnown || (kind === "slain" && !great)) return;
  const how = { narrow: `, down to ${lowestHp} HP`, flawless: " without losing any HP", slain: "" }[kind];
  note(book, event, { kind, enemy, ...(great && { great }) }, `beat ${foe(fight)}${how}`);
}

/** Gives how many climbs the monster has now ended. */
export function countFall({ fights }: Book, enemy: string): number {
  const falls = new Map(fights.falls);
  const count = (falls.get(enemy) ?? 0) + 1;
  fights.falls = [...falls.set(enemy, count)];
  return count;
}

export function noteFall(book: Book, event: RunEvent, fight: FightReport): void {
  const { enemy } = fight;
  const count = countFall(book, enemy);
  const fell = event.outcome === "death" ? "died to" : "probably died to";
  // These are only the falls that a mod saw, so with saves the record has the true count.
  const again = count > 1 && !book.known?.hasSaves ? `, the ${ordinal(count)} climb to end there` : "";
  note(book, event, { kind: "fell", enemy }, `${fell} ${foe(fight)}${again}`);
}
