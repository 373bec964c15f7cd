// With no model set up, the character's written lines make the proposal.
import { LINES_PER_VISIT, titleOf } from "../api/talk.ts";
import type { Mood, Script } from "../characters/character.ts";
import { tierOf } from "./affection.ts";
import { pick, type Random, shuffled } from "./chance.ts";
import type { Topics } from "./greeting.ts";
import { quoteFrom, recalled, sameLine, unsyncedNotes } from "./notes.ts";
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

export function scriptedGreeting(
  script: Script,
  talk: Talk,
  { settled, fight, offer, modOffers }: Topics,
  random: Random,
): Speech {
  const lastVisit = recalled(talk).notes.findLast(({ source }) => source === "visit");
  const quote = quoteFrom(unsyncedNotes(talk).findLast(quoteFrom) ?? lastVisit);
  const outcome = settled.at(-1)?.status;
  const lines = [
    script.greetings[tierOf(talk.bond.affection)],
    quote && fill(script.recall, quote),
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
