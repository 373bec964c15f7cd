// What stays the same comes first, so that providers can cache the start of the prompt.
import type { Prompt } from "../api/talk.ts";
import type { Card } from "../characters/card.ts";
import { factsOf } from "./facts.ts";
import { cut, inert } from "./text.ts";
import type { Turn, Visit } from "./visit.ts";

type Message = Prompt["messages"][number];

/** Far more than a reply should be. It keeps the longest visit well inside the card's context. */
const REPLAYED_CHARACTERS = 2000;

export function buildPrompt(card: Card, visit: Visit, line: string | undefined): Prompt {
  const facts = factsOf(visit);
  const values = new Map(
    card.variables.map(({ id, type, defaultValue }) => [
      id,
      type === "json" ? JSON.stringify(defaultValue) : inert(String(facts.get(id) ?? defaultValue)),
    ]),
  );
  const entries = card.entries
    .filter((entry) => entry.enabled && entry.alwaysSend && entry.role !== "greeting")
    .sort((a, b) => a.position - b.position)
    .map((entry) => entry.content.replace(/\{\{(\w+)\}\}/g, (whole, id: string) => values.get(id) ?? whole));
  const rules = card.variables.flatMap(({ id, behaviorRules }) => (behaviorRules ? `${id}: ${behaviorRules}` : []));
  const state = card.variables.map(
    ({ id, aiAccess }) => `${id}: ${values.get(id)}${aiAccess === "read" ? " (read-only)" : ""}`,
  );

  const messages: Message[] = [
    { role: "system", content: [...entries, block("behavior-rules", rules)].join("\n\n") },
    ...remembered(visit),
    ...visit.turns.flatMap((turn) => [fromPlayer(turn.line), fromCharacter(turn)]),
    fromPlayer(line),
    { role: "system", content: block("game-state", state) },
  ];
  return { messages, temperature: card.settings.temperature, maxTokens: card.settings.maxTokens };
}

const block = (tag: string, lines: string[]): string => [`<${tag}>`, ...lines, `</${tag}>`].join("\n");

function remembered({ notes, run }: Visit): Message[] {
  if (notes.length === 0) return [];
  const lines = notes.map(({ text, runId }) => `- (${runId === run?.runId ? "this run" : "earlier"}) ${inert(text)}`);
  return [{ role: "user", content: `[Your memory of this climber, oldest first:\n${lines.join("\n")}]` }];
}

const fromPlayer = (line: string | undefined): Message => ({
  role: "user",
  content: line === undefined ? "[The climber has just come in. Speak first.]" : inert(line),
});

/** Replies keep their directives: a small model stops writing them once it sees a reply without. */
const fromCharacter = ({ text, delta, choices }: Turn): Message => ({
  role: "assistant",
  content: [
    cut(text, REPLAYED_CHARACTERS),
    `[affection_delta: set ${delta}]`,
    `[choices: set ${JSON.stringify(choices)}]`,
    '[action: set {"type": "none", "amount": 0}]',
  ].join("\n"),
});
