// A wrong value in a card, in a player's words.
import type * as z from "zod";

const KINDS: Record<string, string> = {
  string: "text in quotes",
  number: "a number, with no quotes",
  int: "a whole number",
  boolean: "true or false, with no quotes",
  array: "a list in [ ]",
  tuple: "a list in [ ]",
  object: "a group in { }",
  record: "a group in { }",
};
/** What one item of each list is called. */
const ITEMS: Record<string, string> = {
  entries: "text",
  variables: "variable",
  conditions: "condition",
  keywords: "keyword",
};
const SHOWN_CHARACTERS = 40;

const valueAt = (json: unknown, path: PropertyKey[]): unknown =>
  path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], json);

const short = (text: string): string => (text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
const quoted = (text: string): string => `“${short(text)}”`;
const either = (words: string[]): string => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

/** From the inside out, as in: “operator” in condition 2 in the text “Secret”. */
export function placeOf(json: unknown, path: PropertyKey[]): string {
  const steps = path.flatMap((key, at) => {
    if (typeof key !== "number") return typeof path[at + 1] === "number" ? [] : quoted(String(key));
    const list = path[at - 1];
    const item = typeof list === "string" && Object.hasOwn(ITEMS, list) ? ITEMS[list] : undefined;
    const name = valueAt(json, [...path.slice(0, at + 1), list === "variables" ? "id" : "name"]);
    if (item) return typeof name === "string" && name ? `the ${item} ${quoted(name)}` : `${item} ${key + 1}`;
    return `item ${key + 1}${typeof list === "string" ? ` of ${quoted(list)}` : ""}`;
  });
  return (steps.reverse().join(" in ") || "the card").replace(/^\w/, (letter) => letter.toUpperCase());
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(short(value));
  return Array.isArray(value) ? "a list" : typeof value === "object" && value ? "a group" : String(value);
}

/** Each form that the value may take. None, where the issue is of another kind. */
function formsIn(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map((value) => JSON.stringify(value));
  if (issue.code !== "invalid_union") return [];
  const forms = issue.errors.map(([first]) => (first?.path.length === 0 ? formsIn(first) : []));
  return forms.some((form) => form.length === 0)
    ? []
    : forms.flat().map((form) => form.replace(", with no quotes", ""));
}

/** The path of the value at fault. */
export const pathOf = (issue: z.core.$ZodIssue): PropertyKey[] =>
  issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;

export function faultOf(json: unknown, issue: z.core.$ZodIssue): string {
  const [place, value, forms] = [placeOf(json, issue.path), valueAt(json, issue.path), formsIn(issue)];
  if (forms.length > 0)
    return value === undefined
      ? `${place} is missing. It must be ${either(forms)}.`
      : `${place} is ${shown(value)}, but must be ${either(forms)}.`;
  if (issue.code === "unrecognized_keys")
    return `${place} has ${quoted(issue.keys[0] ?? "")}, which means nothing there. Check its spelling.`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return `${place}: ${issue.message}.`;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  if (typeof value !== "string" && !Array.isArray(value)) return `${place} is ${shown(value)}, but must be ${bound}.`;
  if (value.length === 0) return `${place} is empty, and must not be.`;
  return `${place} must have ${bound} ${Array.isArray(value) ? "items" : "characters"}, and has ${value.length}.`;
}
