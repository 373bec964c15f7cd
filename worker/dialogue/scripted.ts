// With no model set up, the character's written lines make the proposal.
import type { Mood, Script } from "../characters/character.ts";
import { tierOf } from "./affection.ts";
import { quoteFrom, sameLine } from "./notes.ts";
import type { Proposal } from "./parse.ts";
import type { Visit } from "./visit.ts";

const DELTAS: Record<Mood, number> = { warm: 3, plain: 1, rude: -3 };
const MOODS = Object.keys(DELTAS) as Mood[];

export function scriptedReply(script: Script, visit: Visit, line: string | undefined, random: () => number): Proposal {
  const offered = visit.turns.flatMap((turn) => turn.choices);
  const choices = MOODS.flatMap((mood) => {
    const unused = Object.keys(script[mood]).filter((answer) => !offered.includes(answer));
    return shuffled(unused, random).slice(0, 1);
  });
  const spoken = line === undefined ? greet(script, visit) : respond(script, visit, line);
  return { affectionDelta: 0, ...spoken, choices: shuffled(choices, random), action: "none" };
}

function greet({ greetings, recall }: Script, { affection, notes }: Visit): { text: string } {
  const greeting = greetings[tierOf(affection)];
  const quote = quoteFrom(notes.at(-1));
  return { text: quote ? `${greeting}\n${recall.replace("{}", () => quote)}` : greeting };
}

function respond(script: Script, { turns, talks }: Visit, line: string): { text: string; affectionDelta?: number } {
  const picked = turns.at(-1)?.choices.find((choice) => sameLine(choice, line));
  for (const mood of MOODS) {
    const pair = Object.entries(script[mood]).find(([answer]) => answer === picked);
    if (pair) return { text: pair[1], affectionDelta: DELTAS[mood] };
  }
  return { text: script.neutral[(talks + turns.length) % script.neutral.length] ?? script.neutral[0] };
}

const shuffled = <T>(items: T[], random: () => number): T[] =>
  items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
