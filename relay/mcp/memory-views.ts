// Talks and memories in few words, for a model's context.
import type { Memory } from "../../worker/api/memory.ts";
import type { Npc } from "../../worker/api/talk.ts";
import type { Exchange } from "../memory/conversations.ts";

export function answerView(answers: readonly Exchange[]): object {
  const last = answers.at(-1);
  const deal = last?.reply.deal;
  return {
    said: answers.map(({ reply }) => reply.text),
    choices: last?.reply.choices,
    affection: last?.reply.affection,
    tier: last?.tier,
    linesLeft: last?.reply.linesLeft,
    deal: deal && { status: deal.status, terms: deal.terms, prize: deal.prize },
    offline: last?.offline,
  };
}

export function memoriesView({ characters, fights }: Memory, npc: Npc | undefined): object {
  const standings = Object.entries(characters)
    .filter(([id]) => !npc || id === npc)
    .map(([id, { tier, affection, talks, notes }]) => [
      id,
      { tier, affection, talks, notes: npc ? notes.map(({ text }) => text) : notes.length },
    ]);
  return { characters: Object.fromEntries(standings), fights: npc && fights.map(({ text }) => text) };
}
