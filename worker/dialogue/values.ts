// A directive's value: JSON as models really write it, in any script.
import JSON5 from "json5";
import * as z from "zod";
import { clamp } from "./affection.ts";
import { REWARDS } from "./rewards.ts";

export interface Fields {
  affectionDelta: number;
  choices: string[];
  /** The type alone: code decides every amount. */
  action: string;
}

// A quote ends a string only where JSON could go on, so 'I'll go' is one string. An unclosed one runs to the end of
// its line: the pattern never fails after a long scan, which keeps it linear.
const quoted = (open: string, close: string): string =>
  String.raw`${open}(?:\\.|[^\n])*?(?:${close}(?= ?(?:[,:\]})*\x60，：］】｝]|$))|$)`;
const STRING = [quoted('"', '"'), quoted("“", '[”"]'), quoted(String.raw`(?<!\p{L})'`, "'")].join("|");
const STRING_OR_SIGN = new RegExp(`(${STRING})|[^ -~]`, "gmu");
const BRACKET = /([[{［【｛])|([\]}］】｝])|\n/g;
const BRACKET_OR_STRING = new RegExp(`${BRACKET.source}|${STRING}`, "gmu");
/** The start of a line that can only be more of the value above it. */
const GOES_ON = /^(?:[\]}］】｝]|\{\s?"|\[\s?"|[+-]?\d\])/;
const SIGNS: Record<string, string> = { "【": "[", "】": "]", "−": "-" };

/**
 * Where the value at `start` ends: at the bracket that closes its directive or, if none does, with its line.
 * Prose is not searched for strings, since its quotes need not pair up.
 */
export function valueEnd(text: string, start: number, kind: "json" | "prose"): number {
  const tokens = kind === "json" ? BRACKET_OR_STRING : BRACKET;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[1]) depth++;
    if (token[2] && depth-- === 0) return token.index;
    if (token[0] !== "\n") continue;
    const next = text.slice(tokens.lastIndex, tokens.lastIndex + 3);
    if (!GOES_ON.test(next) && !(depth > 0 && /^["'“]/.test(next))) return token.index;
  }
  return text.length;
}

/** Gives undefined for a value that cannot be read. */
export function readJson(value: string): unknown {
  const ascii = value.replace(STRING_OR_SIGN, (sign: string, string?: string) => {
    if (!string) return SIGNS[sign] ?? sign.normalize("NFKC");
    const body = string.slice(1, -1).replace(/\\.|"/g, (found) => (found === '"' ? '\\"' : found));
    return /.["'”]$/.test(string) ? `"${body}"` : '"';
  });
  try {
    return JSON5.parse(ascii);
  } catch {
    return undefined;
  }
}

export const AnyCaseObject = z
  .record(z.string(), z.unknown())
  .transform((object) => new Map(Object.entries(object).map(([name, value]) => [name.toLowerCase(), value])));

const Delta = z
  .union([z.number(), z.string().trim().min(1).transform(readJson).pipe(z.number())])
  .transform((delta) => clamp(Math.sign(delta) * Math.round(Math.abs(delta)), -3, 3));
const Choices = z
  .array(z.unknown())
  .transform((items) => items.flatMap((item) => (typeof item === "string" && item.trim()) || []).slice(0, 3));
const Action = z
  .union([z.string(), AnyCaseObject.transform((object) => object.get("type")).pipe(z.string())])
  .transform((type) => [...REWARDS.keys()].find((action) => action === type.trim().toLowerCase()) ?? "none");

/** What a parsed value sets: nothing, unless the name is writable and the value fits it. */
export function fieldOf(name: string, value: unknown, sign = 1): Partial<Fields> {
  if (value === undefined) return {};
  const set = <T>(schema: z.ZodType<T>, field: (data: T) => Partial<Fields>): Partial<Fields> => {
    const result = schema.safeParse(value);
    return result.success ? field(result.data) : {};
  };
  if (name === "affection_delta") return set(Delta, (delta) => ({ affectionDelta: sign * delta || 0 }));
  if (name === "choices") return set(Choices, (choices) => ({ choices }));
  return name === "action" ? set(Action, (action) => ({ action })) : {};
}

/** The same for a value still in text, with its optional `set`, `add` or `subtract`. */
export function readField(name: string, written: string): Partial<Fields> {
  const [, verb = "", value = ""] = /^(?:(set|add|subtract)\b ?)?(.*)/is.exec(written.trim()) ?? [];
  if (name === "action" && /^[a-z_]+$/i.test(value)) return fieldOf(name, value);
  const json = name === "choices" && /^["'“]/.test(value) ? `[${value}]` : value;
  return fieldOf(name, readJson(json), verb.toLowerCase() === "subtract" ? -1 : 1);
}
