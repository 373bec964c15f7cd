// With no model set up, the character's written lines make the proposal.
import { LINES_PER_VISIT, titleOf } from "../api/talk.ts";
import type { Mood, Script } from "../characters/character.ts";
import { tierOf } from "./affection.ts";
import { pick, type Random, shuffled } from "./chance.ts";
import type { Topics } from "./greeting.ts";
import { quoteFrom, recalled, sameLine, unsyncedNotes } from "./notes.ts";
import { inWords, timesOf } from "./numbers.ts";
import type { Remark } from "./remarks.ts";
import { allowedRewards } from "./rewards.ts";
import type { Talk } from "./talk.ts";
import { atMostThree } from "./tidy.ts";
import type { Speech } from "./visit.ts";

const DELTAS: Record<Mood, number> = { warm: 3, plain: 1, rude: -3 };
const MOODS = Object.keys(DELTAS) as Mood[];
const GIFT_CHANCE = 0.4;

export const fill = (line: string, value: string): string => line.replace("{}", () => value);

function choicesFrom(script: Script, { visit }: Talk, random: Random): string[] {
  const offered = visit.turns.flatMap((turn) => turn.choices);
  const choices = MOODS.flatMap((mood) => {
    const answers = Object.keys(script[mood]);
    const unused = answers.filter((answer) => !offered.includes(answer));
    return pick(unused.length > 0 ? unused : answers, random) ?? [];
  });
  return shuffled(choices, random);
}

/** A value takes its capitals from its placeholder, as in `{Times}` and `{NAME}`. */
function spoken(script: NonNullable<Script["record"]>, { lines }: Remark): string {
  const said = lines.map(({ line, count, name = "" }) => {
    const values: Record<string, string> = { times: timesOf(count), count: inWords(count), name };
    return script[line].replace(/\{(\w+)\}/g, (_all, word: string) => {
      const value = values[word.toLowerCase()] ?? "";
      if (word === word.toUpperCase()) return value.toUpperCase();
      return word === word.toLowerCase() ? value : value.charAt(0).toUpperCase() + value.slice(1);
    });
  });
  return said.join(" ");
}

export function scriptedGreeting(
  script: Script,
  talk: Talk,
  { record, settled, fight, offer, modOffers }: Topics,
  random: Random,
): Speech {
  const lastVisit = recalled(talk).notes.findLast(({ source }) => source === "visit");
  const quote = quoteFrom(unsyncedNotes(talk).findLast(quoteFrom) ?? lastVisit);
  const outcome = settled.at(-1)?.status;
  const [tier, written] = [tierOf(talk.bond.affection), script.record];
  const remarks = (written && record?.remarks.map((remark) => spoken(written, remark))) ?? [];
  const greeting = script.greetings[tier];
  let opening = [greeting, quote && fill(script.recall, quote), ...remarks];
  if (record?.isFirst && remarks.length > 1) {
    // To someone who has been here before, a stranger's greeting would only delay the news.
    const isKnown = tier === "stranger" && record.remarks[0]?.lines[0]?.line === "met";
    const [first, ...rest] = isKnown ? remarks : [greeting, ...remarks];
    opening = [first, rest.splice(0, Math.floor(rest.length / 2)).join(" "), ...rest];
  }
  const lines = [
    ...opening,
    outcome && script.deal[outcome === "kept" ? "kept" : "broken"],
    fight?.feat && fill(script.fights[fight.feat.kind], titleOf(fight.feat.enemy)),
    (offer || modOffers) && script.deal.offer,
  ].flatMap((line) => line || []);
  return { bubbles: atMostThree(lines), choices: choicesFrom(script, talk, random), affectionDelta: 0 };
}

export function scriptedReply(script: Script, talk: Talk, line: string, random: Random): Speech {
  const { turns } = talk.visit;
  const choices = choicesFrom(script, talk, random);
  const picked = turns.at(-1)?.choices.find((choice) => sameLine(choice, line));
  for (const mood of MOODS) {
    const pair = Object.entries(script[mood]).find(([answer]) => answer === picked);
    if (!pair) continue;
    const isGenerous = mood === "warm" && (turns.length === LINES_PER_VISIT || random() < GIFT_CHANCE);
    const gifts = (): string[] => allowedRewards(talk).filter((type) => type !== "reroll_relics");
    const gift = isGenerous ? () => pick(gifts(), random) : undefined;
    return { bubbles: [pair[1]], choices, affectionDelta: DELTAS[mood], gift, giftLine: script.gift };
  }
  const neutral = script.neutral[(talk.bond.talks + turns.length) % script.neutral.length] ?? script.neutral[0];
  return { bubbles: [neutral], choices, affectionDelta: 0 };
}
