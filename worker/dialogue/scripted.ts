// With no model set up, the character's written lines make the proposal.
import { type Mood, type Script, type Remark as ScriptRemark, wordsOf } from "../api/script.ts";
import { LINES_PER_VISIT, titleOf } from "../api/talk.ts";
import { adviceOf, namesOf } from "./advice.ts";
import { tierOf } from "./affection.ts";
import { pick, type Random, seeded } from "./chance.ts";
import type { Topics } from "./greeting.ts";
import { spokenName } from "./hearsay.ts";
import { recalled, unsyncedNotes } from "./notes.ts";
import { inWords, timesOf } from "./numbers.ts";
import type { Reminiscence } from "./remarks.ts";
import { allowedRewards } from "./rewards.ts";
import { canFill, fill, holds, situationOf, type Values } from "./situation.ts";
import { noteTold, spokenIn } from "./spoken.ts";
import { type Stage, suggestions } from "./suggestions.ts";
import type { Talk } from "./talk.ts";
import { atMostThree } from "./tidy.ts";
import { type Meaning, meaningOf } from "./understanding.ts";
import type { Speech } from "./visit.ts";

const DELTAS: Record<Mood, number> = { warm: 3, plain: 1, rude: -3 };
const GIFT_CHANCE = 0.4;
/** Small talk is added to a greeting only up to this many parts. */
const GREETING_PARTS = 3;

function stageOf(script: Script, talk: Talk, random: Random, line?: string): Stage {
  const situation = situationOf(talk);
  // A thread moves on by one step a visit.
  const said = [...talk.visit.turns, { line }].flatMap(({ line }) => (line ? wordsOf(line) : []));
  for (const { name, asks } of script.exchanges)
    if (name && talk.bond.told?.includes(name) && asks.some((ask) => said.includes(wordsOf(ask))))
      situation.states.delete(`told:${name}`);
  return { script, talk, random, situation, spoken: spokenIn(talk, talk.visit.turns.length) };
}

const say = ({ spoken, random }: Stage, lines: string[], values: Values = {}): string =>
  fill(spoken.next(lines, random), values);

/** For what need not be said at all: silence is better than a repeat. */
function sayIfFresh(stage: Stage, lines: string[] = [], values: Values = {}): string | undefined {
  const fresh = lines.filter((line) => !stage.spoken.isRecent(line));
  return fresh.length > 0 ? say(stage, fresh, values) : undefined;
}

/** Of those that fit, new ones with the most conditions go first. */
function aptest({ situation, spoken }: Stage, remarks: ScriptRemark[]): string[] {
  const fitting = remarks.filter(({ text, when }) => holds(situation, when) && canFill(text, situation.values));
  const weight = ({ text, when = "" }: ScriptRemark): number =>
    spoken.isNew(text) ? 1 + Number(/told:|hurt|close|devoted/.test(when)) : 0;
  const most = Math.max(...fitting.map(weight));
  return fitting.filter((remark) => weight(remark) === most).map(({ text }) => text);
}

/** Only a suggestion is quoted back, since only then is its tone known. */
function recollection(stage: Stage): string | undefined {
  const { script, talk } = stage;
  const note = [...recalled(talk).notes.filter(({ source }) => source === "visit"), ...unsyncedNotes(talk)].at(-1);
  const quoted = script.exchanges.flatMap(({ mood, asks, name }) =>
    mood === "plain" || name
      ? []
      : asks.filter((ask) => note?.text.includes(`“${ask}”`)).map((quote) => ({ mood, quote })),
  );
  const rude = quoted.find(({ mood }) => mood === "rude");
  const chosen = rude ?? (tierOf(talk.bond.affection) === "hostile" ? undefined : quoted[0]);
  return chosen && sayIfFresh(stage, script.recall[chosen.mood], chosen);
}

function recordLines({ script: { record }, spoken }: Stage, topic?: Reminiscence): string[] {
  if (!record || !topic) return [];
  const remarks = topic.remarks.map(({ lines }) =>
    lines
      .map(({ line, count, name }) => fill(record[line], { times: timesOf(count), count: inWords(count), name }))
      .join(" "),
  );
  return remarks.filter((remark) => topic.isFirst || !spoken.isRecent(remark)).map(spoken.use);
}

export function scriptedGreeting(script: Script, talk: Talk, topics: Topics, random: Random): Speech {
  const { record, settled, fight, rumour, offer, modOffers } = topics;
  const stage = stageOf(script, talk, random);
  const { values } = stage.situation;
  const greeting = say(stage, aptest(stage, script.greetings), values);
  const remarks = recordLines(stage, record);
  let opening = [greeting, ...remarks];
  if (record?.isFirst && remarks.length > 1) {
    // To someone who has been here before, a stranger's greeting would only delay the news.
    const isKnown = tierOf(talk.bond.affection) === "stranger" && record.remarks[0]?.lines[0]?.line === "met";
    const [first = "", ...rest] = isKnown ? remarks : opening;
    opening = [first, rest.splice(0, Math.floor(rest.length / 2)).join(" "), ...rest];
  }
  const outcome = settled.at(-1)?.status;
  const news = [
    outcome && say(stage, script.deal[outcome === "kept" ? "kept" : "broken"]),
    fight?.feat && say(stage, script.fights[fight.feat.kind], { monster: titleOf(fight.feat.enemy) }),
    rumour && sayIfFresh(stage, script.hearsay?.[rumour.kind], { other: spokenName(rumour.npc) }),
  ];
  const parts = [...opening, ...news].flatMap((part) => part || []);
  const smallTalk = [() => recollection(stage), () => sayIfFresh(stage, aptest(stage, script.notices), values)];
  for (const talkOf of talk.bond.talks % 2 ? smallTalk.reverse() : smallTalk) {
    const part = parts.length < GREETING_PARTS - Number(Boolean(offer || modOffers)) && talkOf();
    if (part) parts.push(part);
  }
  if (offer || modOffers) parts.push(say(stage, script.deal.offer));
  return { bubbles: atMostThree(parts), choices: suggestions(stage), affectionDelta: 0 };
}

function answerTo(meaning: Meaning, stage: Stage, isLast: boolean): string[] {
  const { script, talk, situation, spoken } = stage;
  const puzzled = (isLast && script.puzzledAtEnd) || script.puzzled;
  if (meaning.kind === "exchange") {
    const { reply, name } = meaning.exchange;
    if (name) noteTold(talk.bond, name);
    if (name) situation.states.add(`after:${name}`);
    return spoken.use(reply).split("\n");
  }
  if (meaning.kind === "unknown" || !script.advice) return [say(stage, puzzled)];
  if (meaning.kind === "ware") {
    const values = { ...situation.values, name: meaning.offer.name, price: meaning.offer.price };
    const lines = script.advice.ware.filter((line) => canFill(line, values));
    return [say(stage, lines.length > 0 ? lines : puzzled, values)];
  }
  const advice = adviceOf(talk);
  if (advice.kind !== "best") return [say(stage, script.advice[advice.kind])];
  const best = say(stage, script.advice.best, { best: namesOf(advice.best) });
  return [best, (advice.second && sayIfFresh(stage, script.advice.close, { second: advice.second.name })) ?? ""];
}

export function scriptedReply(script: Script, talk: Talk, line: string, random: Random): Speech {
  const stage = stageOf(script, talk, random, line);
  const meaning = meaningOf(line, stage);
  const isLast = talk.visit.turns.length === LINES_PER_VISIT;
  const mood = meaning.kind === "exchange" ? meaning.exchange.mood : "plain";
  const affectionDelta = meaning.isSuggested ? DELTAS[mood] : 0;
  const isGenerous = affectionDelta === DELTAS.warm && (isLast || random() < GIFT_CHANCE);
  const gifts = (): string[] => allowedRewards(talk).filter((type) => type !== "reroll_relics");
  return {
    bubbles: atMostThree(answerTo(meaning, stage, isLast)),
    choices: isLast ? [] : suggestions(stage),
    affectionDelta,
    ...(isGenerous && { gift: () => pick(gifts(), random), giftLine: say(stage, script.gift) }),
  };
}

/** It has a place after the visit's lines, and is the same if the answer is sent again. */
export const scriptedVerdict = (script: Script, talk: Talk, accept: boolean): string =>
  spokenIn(talk, LINES_PER_VISIT + 1).next(
    script.deal[accept ? "accepted" : "declined"],
    seeded(`${talk.meeting.visitId}`),
  );
