// The model, or the script, proposes. This decides.
import { type Answer, type Keepsake, LINES_PER_VISIT, type TurnRequest } from "../api/talk.ts";
import { changeAffection, earnedDelta, TEMPERAMENTS, tierOf, withinDay } from "./affection.ts";
import { dealingsWith, type Turn } from "./book.ts";
import { dealOf, shownDeal } from "./deals.ts";
import type { Topics } from "./greeting.ts";
import { effectOf, raiseKeepsake } from "./keepsakes.ts";
import { noteVisit } from "./notes.ts";
import { asksAgain, withoutRepeats } from "./repeats.ts";
import { allowedRewards, amountOf } from "./rewards.ts";
import { type Fault, hear } from "./speech.ts";
import { canHandOver, type Talk } from "./talk.ts";
import { tidyChoices } from "./tidy.ts";

export interface Speech {
  bubbles: string[];
  choices: string[];
  affectionDelta: number;
  /** Names a reward. It is asked once affection has changed, so that it sees the new tier. */
  gift?: () => string | undefined;
  /** Said only if the reward is given. */
  giftLine?: string;
}

/** Every deal's terms hold a figure or, in English, one of these words. */
const TERMS = /\p{Nd}|\b(?:acts?|elites?|potions?|cards?|gold|hp|deal|bargain|promise[ds]?)\b/iu;

/** What is being answered: a greeting has `topics`, and any other turn the player's `line`. */
interface Cue {
  topics?: Topics;
  line?: string;
}

/** Terms come again by design, and a sentence that loses them says something else. */
function unrepeated(bubbles: string[], talk: Talk, { topics, line = "" }: Cue): string[] {
  const { book, visit, room, meeting, saidBefore, mod } = talk;
  // The SpireTalk mod drops repeats itself, and knows its earlier visits.
  if (mod || asksAgain(line)) return bubbles;
  const isOpen = dealOf(talk)?.status === "offered";
  // Where the terms must be said, or cannot be picked out, nothing is dropped.
  if (topics?.settled.length || (isOpen && (visit.turns.length === 0 || book.settings.language !== "eng")))
    return bubbles;
  const hasDeal = visit.deal || room?.deals.some(({ npc }) => npc === meeting.npc);
  return withoutRepeats(bubbles, [...saidBefore, ...visit.turns.map(({ text }) => text)], hasDeal ? TERMS : undefined);
}

/** With a `fault` it has no bubbles. A reply that only repeats is left whole, and marked. */
export function speechIn(
  content: string,
  talk: Talk,
  stockChoices: string[],
  cue: Cue = {},
): Speech & { fault?: Fault; isRepeat: boolean } {
  const { bubbles, fault, choices, affectionDelta, action } = hear(content, talk.meeting.npc);
  const fresh = fault ? [] : unrepeated(bubbles, talk, cue);
  const isRepeat = !fault && fresh.length === 0;
  return {
    ...{ bubbles: isRepeat ? bubbles : fresh, fault, isRepeat, affectionDelta },
    choices: tidyChoices(choices, stockChoices),
    gift: () => action,
  };
}

/** Unless it is meant literally, a bare number picks one of the last reply's suggestions. */
export function heardLine({ visit }: Talk, typed: string, literal = false): string {
  const number = typed.normalize("NFKC");
  const picked = !literal && /^[1-3]$/.test(number) && visit.turns.at(-1)?.choices[Number(number) - 1];
  return picked || typed.replace(/\s+/g, " ");
}

export function settleTurn(talk: Talk, asked: Pick<Turn, "id" | "line" | "cue">, speech: Speech): void {
  const { book, visit, room, meeting } = talk;
  const [{ id, line }, { npc, visitId }, { runId }] = [asked, meeting, visit];
  const run = book.runs[runId ?? ""];
  const dealings = run && dealingsWith(run, npc);
  if (dealings) Object.assign(dealings, { spoke: true, keepsakeTold: dealings.keepsake });

  const earned =
    line === undefined
      ? TEMPERAMENTS[book.settings.temperament].bonus
      : earnedDelta(book.settings, speech.affectionDelta, line, visit.turns);
  const allowed = runId ? earned : withinDay(book, npc, earned);
  const reason = line === undefined ? "greeting" : "line";
  const place = `${npc}/${visitId}/${visit.turns.length}`;
  const delta = changeAffection(book, { id: place, npc, runId, delta: allowed, reason });
  raiseKeepsake(book, run, npc);

  const type = speech.gift?.();
  const reward =
    room && type && allowedRewards(talk).includes(type) ? { id, type, amount: amountOf(type, talk) } : undefined;
  if (reward) dealings?.gifts.push(reward.type);
  visit.turns.push({
    ...asked,
    text: [...speech.bubbles, ...(reward && speech.giftLine ? [speech.giftLine] : [])].join("\n"),
    choices: speech.choices,
    delta: line === undefined ? 0 : delta,
    bonus: line === undefined ? delta : undefined,
    capped: allowed < earned || undefined,
    reward,
  });
  if (line !== undefined) noteVisit(talk);
}

function keepsakeOf(talk: Talk): Keepsake | undefined {
  const { npc } = talk.meeting;
  const [level, { engravings }] = [talk.room?.met[npc]?.keepsake, talk.bond];
  if (!level) return undefined;
  return { level, engravings, effect: canHandOver(talk, "keepsake") ? effectOf(npc, level, engravings) : undefined };
}

/** The answer that the visit already holds: a repeated turn gets its own again, and a second greeting the latest. */
export function answerTo(request: Partial<Pick<TurnRequest, "id" | "line">>, talk: Talk): Answer | undefined {
  const [{ turns }, { affection }] = [talk.visit, talk.bond];
  const own = turns.findIndex(({ id }) => id === request.id);
  const resumed = own < 0 && request.line === undefined;
  const index = resumed ? turns.length - 1 : own;
  const turn = turns[index];
  if (!turn) return undefined;
  const { text, choices, line, delta, capped, reward = null } = turn;
  const deal = dealOf(talk);
  const reply = {
    text,
    choices,
    affection,
    ...(resumed ? { affectionDelta: 0, reward: null } : { affectionDelta: delta, reward }),
    linesLeft: LINES_PER_VISIT - index,
    deal: deal && shownDeal(deal),
    keepsake: keepsakeOf(talk),
  };
  return { reply, line, tier: tierOf(affection), resumed, capped, bonus: resumed ? undefined : turn.bonus };
}
