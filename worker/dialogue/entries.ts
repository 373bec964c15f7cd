// Which of a card's entries go into a prompt.
import type { Card } from "../api/card.ts";

type Entry = Card["entries"][number];

const OPERATORS: Record<Entry["conditions"][number]["operator"], (value: string, wanted: string) => boolean> = {
  eq: (value, wanted) => value === wanted,
  neq: (value, wanted) => value !== wanted,
  gt: (value, wanted) => Number(value) > Number(wanted),
  gte: (value, wanted) => Number(value) >= Number(wanted),
  lt: (value, wanted) => Number(value) < Number(wanted),
  lte: (value, wanted) => Number(value) <= Number(wanted),
  contains: (value, wanted) => value.includes(wanted),
};

/** Keywords are looked for in `said`. */
export function isSent(entry: Entry, values: Map<string, string>, said: string): boolean {
  const { enabled, role, alwaysSend, conditions, conditionLogic, keywords } = entry;
  if (!enabled || role === "greeting") return false;
  if (alwaysSend) return true;
  const met = conditions.map(({ variableId, operator, value }) =>
    OPERATORS[operator](values.get(variableId) ?? "", String(value)),
  );
  const holds = met.length === 0 || (conditionLogic === "any" ? met.includes(true) : !met.includes(false));
  return holds && (keywords.length === 0 || keywords.some((word) => said.toLowerCase().includes(word.toLowerCase())));
}
