// What a character knows of the player's finished runs. It is four remarks at most, however many runs there are.
import { nameOf, theKiller } from "../api/names.ts";
import type { RecordLine } from "../api/script.ts";
import { titleOf } from "../api/talk.ts";
import type { Known, Meetings } from "./book.ts";
import type { Talk } from "./talk.ts";

export interface Remark {
  /** For a model. */
  fact: string;
  /** For the script. There are none when the fact is too slight to bring up. */
  lines: { line: RecordLine; count: number; name?: string }[];
}

/** What a greeting is to say of the record. `isFirst` asks for all of it. */
export interface Reminiscence {
  remarks: Remark[];
  isFirst: boolean;
}

/** Fewer than these are no habit. */
const FEWEST = { gifts: 2, deaths: 2, wins: 2, losses: 3 };

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** The SpireTalk mod has the game's own totals, which also cover runs whose files are gone. */
export function meetingsOf({ book, meeting, mod }: Talk): Meetings | undefined {
  const ours = book.known?.met[meeting.npc];
  const told = (id: string): number => Math.max(0, Math.min(1e6, Number.parseInt(mod?.facts.get(id) ?? "", 10) || 0));
  const [wins, runs] = [told("ancient_wins"), told("ancient_wins") + told("ancient_losses")];
  if (!book.known || runs <= (ours?.runs ?? 0)) return ours;
  const visits = Math.max(runs, ours?.visits ?? 0);
  return { visits, runs, wins: Math.max(wins, ours?.wins ?? 0), unknown: 0, gift: ours?.gift };
}

function howTheyWent({ runs, wins, unknown = 0 }: Pick<Known, "runs" | "wins"> & { unknown?: number }): string {
  const unseen = unknown > 0 ? `, and ${unknown} with an end that nobody saw` : "";
  return `${wins} won, ${runs - wins - unknown} lost or given up${unseen}`;
}

function onMeetings(met: Meetings): Remark {
  const { visits, runs, wins, unknown } = met;
  const went: RecordLine | undefined =
    wins === runs && runs > 1 ? "alwaysWon" : wins > 0 ? "won" : unknown === 0 ? "neverWon" : undefined;
  return {
    fact: `You two have met ${counted(visits, "time")} before, in ${counted(runs, "climb")}: ${howTheyWent(met)}.`,
    lines: [{ line: "met", count: visits }, ...(went ? [{ line: went, count: wins }] : [])],
  };
}

function onGift({ meeting: { npc } }: Talk, gift: NonNullable<Meetings["gift"]>): Remark {
  const { id, runs, wins } = gift;
  const habit = npc === "MERCHANT" ? "bought no relic from you" : "taken no gift of yours";
  // Neow says "my Torment", and not "my Neow's Torment".
  const name = nameOf(id).replace(`${titleOf(npc)}'s `, "");
  return {
    fact: `They have ${habit} more often than ${nameOf(id)}, in ${counted(runs, "climb")}: ${howTheyWent(gift)}.`,
    lines: [
      { line: "gift", count: runs, name },
      { line: wins > 0 ? "giftWon" : "giftNeverWon", count: wins },
    ],
  };
}

const onKiller = ({ id, runs }: NonNullable<Known["killer"]>): Remark => ({
  fact: `Nothing has killed them more often than ${theKiller(id)}: ${runs} times.`,
  lines: [{ line: "killer", count: runs, name: theKiller(id) }],
});

function onStreak(known: Known, hasMet: boolean): Remark {
  const { runs, winStreak, lossStreak } = known;
  const [count, line, fewest] =
    winStreak > 0 ? ([winStreak, "winning", FEWEST.wins] as const) : ([lossStreak, "losing", FEWEST.losses] as const);
  const last = count === 1 ? "The last was" : `The last ${count} were all`;
  const streak = count > 0 ? ` ${last} ${winStreak > 0 ? "won" : "lost or given up"}.` : "";
  // A streak of every run says no more than how the meetings went.
  const isWorthSaying = count >= fewest && (count < runs || !hasMet);
  return {
    fact: `In all they have finished ${counted(runs, "climb")}: ${howTheyWent(known)}.${streak}`,
    lines: isWorthSaying ? [{ line, count }] : [],
  };
}

export function remarksOf(talk: Talk): Remark[] {
  const [{ known, settings }, met] = [talk.book, meetingsOf(talk)];
  if (!known?.runs || !settings.crossRunMemory) return [];
  return [
    met && onMeetings(met),
    met?.gift && met.gift.runs >= FEWEST.gifts && onGift(talk, met.gift),
    known.killer && known.killer.runs >= FEWEST.deaths && onKiller(known.killer),
    onStreak(known, Boolean(met)),
  ].flatMap((remark) => remark || []);
}

/** All that is worth saying at first, and afterwards one remark, which `turn` picks. */
export function reminiscence(talk: Talk, isFirst: boolean, turn: number): Reminiscence | undefined {
  const remarks = remarksOf(talk).filter(({ lines }) => lines.length > 0);
  if (remarks.length === 0) return undefined;
  return { isFirst, remarks: isFirst ? remarks : remarks.filter((_, at) => at === turn % remarks.length) };
}

export const reminiscenceCue = ({ isFirst, remarks }: Reminiscence): string =>
  isFirst
    ? "You know this climber from their earlier climbs, and have never said so. Show it now: pick two or three things from their record, and keep each figure and name exact."
    : `Touch on this, from their record: ${remarks[0]?.fact}`;
