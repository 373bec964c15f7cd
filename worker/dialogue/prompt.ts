// What stays the same comes first, so that providers can cache the start of the prompt.

import { type Card, PLACEHOLDER } from "../api/card.ts";
import { isRemoved } from "../api/profile-sync.ts";
import { LANGUAGES } from "../api/settings.ts";
import type { Prompt, Reward } from "../api/talk.ts";
import type { Run, Turn } from "./book.ts";
import { shownDeal } from "./deals.ts";
import { isSent } from "./entries.ts";
import { factsOf } from "./facts.ts";
import { remembered, tokensIn } from "./remembered.ts";
import type { Talk } from "./talk.ts";
import { cut, inert } from "./text.ts";

type Message = Prompt["messages"][number];

/** Far more than a reply should be. It keeps the longest visit well inside the card's context. */
const REPLAYED_CHARACTERS = 2000;

/** They are for conditions, and tell a model nothing. */
const UNSPOKEN = ["canon_language", "affection_source", "offer_ids", "told"];
const USUAL = ["married: false", "players: 1", "ancient_wins: 0", "ancient_losses: 0", "visits: 0"];

/** A model must also be told when no gift is allowed. */
const isFiller = (id: string, value = ""): boolean =>
  UNSPOKEN.includes(id) ||
  USUAL.includes(`${id}: ${value.toLowerCase()}`) ||
  (["", "unknown", "none"].includes(value) && id !== "allowed_actions");

/** `next` is what the character has to answer: the player's line, or a stage note. */
export function buildPrompt(card: Card, talk: Talk, next: Pick<Turn, "line" | "cue">): Prompt {
  const facts = factsOf(talk, next.line === undefined);
  const values = new Map(
    card.variables.map(({ id, type, defaultValue }) => [
      id,
      type === "json" && !facts.has(id) ? JSON.stringify(defaultValue) : inert(String(facts.get(id) ?? defaultValue)),
    ]),
  );
  // A subject stays in the prompt for the rest of the visit.
  const said = [...talk.visit.turns, next].map(({ line, cue }) => line ?? cue).join("\n");
  const entries = card.entries
    .filter((entry) => isSent(entry, values, said))
    .sort((a, b) => a.position - b.position)
    .map((entry) => entry.content.replace(PLACEHOLDER, (whole, id: string) => values.get(id) ?? whole));
  const telling = card.variables.filter(({ id, aiAccess }) => aiAccess === "write" || !isFiller(id, values.get(id)));
  const rules = telling.flatMap(({ id, behaviorRules }) => (behaviorRules ? `${id}: ${behaviorRules}` : []));
  const state = telling.map(
    ({ id, aiAccess }) => `${id}: ${values.get(id)}${aiAccess === "read" ? " (read-only)" : ""}`,
  );
  // These are told whether or not the card asks, as the SpireTalk mod tells of a co-op party.
  const unasked = ["offers", "advice", "hearsay", ...(Number(facts.get("players")) > 1 ? ["party", "party_talk"] : [])];
  const more = unasked.flatMap((id) =>
    facts.get(id) !== undefined && !values.has(id) ? `${id}: ${inert(`${facts.get(id)}`)} (read-only)` : [],
  );
  const caveat = talk.lastSeen ? ["The climb is as it was last seen, and may have moved on."] : [];

  const start: Message = { role: "system", content: [...entries, block("behavior-rules", rules)].join("\n\n") };
  const end: Message[] = [
    ...talk.visit.turns.flatMap((turn) => (isRemoved(turn) ? [] : [toCharacter(turn), fromCharacter(turn)])),
    toCharacter(next),
    { role: "system", content: block("game-state", [...caveat, ...state, ...more]) },
  ];
  const { temperature, maxTokens, maxContext } = card.settings;
  const room = [start, ...end].reduce((left, { content }) => left - tokensIn(content), maxContext - maxTokens);
  return { messages: [start, ...remembered(talk, room, next.line), ...end], temperature, maxTokens };
}

const block = (tag: string, lines: string[]): string => [`<${tag}>`, ...lines, `</${tag}>`].join("\n");

const toCharacter = ({ line, cue = "" }: Pick<Turn, "line" | "cue">): Message => ({
  role: "user",
  content: line === undefined ? `[${inert(cue)}]` : inert(line),
});

/** A reply's three closing lines, in their strict form. */
export const directivesOf = (delta: number, choices: string[], reward?: Omit<Reward, "id">): string =>
  [
    `[affection_delta: set ${delta}]`,
    `[choices: set ${JSON.stringify(choices)}]`,
    `[action: set {"type": "${reward?.type ?? "none"}", "amount": ${reward?.amount ?? 0}}]`,
  ].join("\n");

/** Replies keep their directives: a small model stops writing them once it sees a reply without. */
const fromCharacter = ({ text, delta, choices, reward }: Turn): Message => ({
  role: "assistant",
  content: `${cut(text, REPLAYED_CHARACTERS)}\n${directivesOf(delta, choices, reward)}`,
});

const inWords = ({ book }: Talk, sentences: string): string =>
  `Answer in ${LANGUAGES[book.settings.language]}, in ${sentences} sentences, without the three closing lines.`;

export const eventPrompt = (card: Card, talk: Talk, happened: string): Prompt =>
  buildPrompt(card, talk, { cue: `${happened} ${inWords(talk, "one to three")}` });

export function epiloguePrompt(card: Card, talk: Talk, run: Run, ending: string): Prompt {
  const deals = run.deals.map(shownDeal).map(({ npc, terms, status }) => `With ${npc}, a deal to ${terms}: ${status}.`);
  const task = "Tell the story of this climb, as you remember it. Claim nothing that you were not told.";
  const cue = ["The climb is over.", ending, ...deals, task, inWords(talk, "three or four")].join(" ");
  return buildPrompt(card, talk, { cue });
}
