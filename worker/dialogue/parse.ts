// A model's reply, as prose and three fields. Each step passes over the text once.
import { withDirections } from "./directions.ts";
import { collapseSpaces } from "./text.ts";
import { AnyCaseObject, type Fields, fieldOf, readField, readJson, valueEnd } from "./values.ts";

export interface Proposal extends Fields {
  /** Empty when the model said nothing that a player could be shown. */
  text: string;
}

const REASONING =
  "think|thinking|thoughts?|reason|reasoning|reflection|analysis|scratchpad|plan|planning|brainstorming|(?:inner|internal)[-_](?:thoughts?|monologue)";
const ECHOED = "fiction-mode|game-state|state-reminder|last-turn-changes|behavior-rules";
const hidden = (names: string): string => String.raw`[<◁](\/?)(?:\w{1,12}:)?(${names})(?:\s[^<>]{0,200})?[>▷]`;
const HIDDEN_TAG = new RegExp(hidden(`${REASONING}|${ECHOED}`), "gi");
const REASONING_TAG = new RegExp(hidden(REASONING), "i");
/** How some chat templates mark reasoning, and the same as tags. */
const TEMPLATE_MARKS: [RegExp, string][] = [
  [/\[THINK\]|<\|begin_of_thought\|>|<\|channel\|>analysis<\|message\|>/g, "<think>"],
  [/\[\/THINK\]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>/g, "</think>"],
];
/** A field's name, however it is spelled. Only the spellings in WRITABLE set anything. */
const NAME = "affection(?:[ _-]?(?:delta|change))?|choices?|actions?";
const FIELD_TAG = new RegExp(String.raw`<(\/?)(${NAME})(?:[\s=:][^<>]{0,200})?\/?>`, "gi");
const OTHER_TAG = /<\/?[a-z][\w:-]{0,40}(?: [\w-]{1,40}=[^<>]{0,200})? ?\/?>|<[|｜][^<>\n]{1,40}[|｜]>/gi;
const EMPTY_FIELD = new RegExp(
  String.raw`^[-•*#\x60(（[［【 ]{0,8}(?:${NAME})[*\x60 ]{0,4}(?:[:：=](?: ?set)?)?[*\x60)）\]］】 ]{0,5}$`,
  "i",
);
const LIST_ITEM = /^(?:[-•*+–] |•|[(（]?(?:\d{1,2}|[a-c])[.)）、．]|["“「]|[\]］】]$|(?:type|amount) ?[:：=])/i;
const FIELD_LINE = new RegExp(String.raw`^[-•*\x60(（[［【 ]{0,8}(?:${NAME})[*\x60 ]{0,4}[:：=]`, "i");
const FENCE = /`{3,}(?:[\w-]* ?(?=[\n{]))?/;
const WRITABLE = /^(?:affection_delta|choices|action)$/;
/** A name of several words is a directive's only if it is a field's, or if `set` follows. */
const DIRECTIVE = new RegExp(
  String.raw`[[［【] ?\*{0,2}(stage direction|${NAME}|[\p{L}_][\p{L}\p{N}_-]{0,40}|\w[\w ]{0,40}(?=[:：] ?set\b))\*{0,2} ?[:：]`,
  "giu",
);
const LOOSE_FIELD =
  /^(?:[-•*] )?[*`(（[［【]{0,4}(affection[ _-]?(?:delta|change)|affection(?=[*`]{0,3} ?[:：=][*` ]{0,4}(?:set )?[+-]?\d)|choices|action)[*`]{0,3} ?[:：=][*`]{0,3}/gim;
const STRAY_OBJECT = /^(?=\{\s?["'](affection_delta|choices|action)["'] ?:)/gim;
/** A field with no colon, or one cut off before it. */
const BROKEN_FIELD =
  /[[［【] ?(?:affection[ _-]?delta|(?:affection|choices|action) ?(?:[:：=]|set\b)).*|[[［【](?:aff\w*|cho\w*|act\w*)?(?![\s\S])/gi;
/** In characters. The start is five times what a reply should be. */
const READ = { start: 3000, end: 600 };
const ONLY_MARKUP = /^[-•*`_,;() ]*$/;

/** Of each kind. A reply should have three, and one that cannot be read costs an exception. */
const MOST_VALUES = 24;

type Written = [name: string, value: string];

const lastOf = (values: Written[]): Partial<Fields> =>
  Object.assign({}, ...values.slice(-MOST_VALUES).map(([name, value]) => readField(name, value)));

export function parseReply(content: string): Proposal {
  const fields: Partial<Fields> = {};
  const [directives, loose]: [Written[], Written[]] = [[], []];

  let text = unwrapJson(collapseSpaces(shortened(withoutHiddenBlocks(content))), fields);
  text = withoutFieldLists(collapseSpaces(withoutFieldTags(text)));
  text = replaceValues(text, DIRECTIVE, (name, value, closed) => {
    if (name === "stage direction") return `(${value.split(/[[［【]/, 1)[0]?.trim()})`;
    if (closed && WRITABLE.test(name)) directives.push([name, value]);
    return "";
  });
  text = replaceValues(text, STRAY_OBJECT, () => "");
  text = replaceValues(text, LOOSE_FIELD, (name, value) => {
    loose.push([name, value.replace(/[*`)） ]{1,6}$/, "")]);
    return "";
  });

  const lines = collapseSpaces(
    text.replace(BROKEN_FIELD, "").replace(OTHER_TAG, (tag) => (/^<br\b/i.test(tag) ? "\n" : "")),
  ).split("\n");
  const prose = lines.filter((line) => !ONLY_MARKUP.test(line)).map((line) => line.replace(/^(?:[-•*] )+/, ""));
  return {
    text: withDirections(prose.join("\n")),
    affectionDelta: 0,
    choices: [],
    action: "none",
    ...lastOf(loose),
    ...fields,
    ...lastOf(directives),
  };
}

/** A reply that runs on loses its middle, which bounds a request's CPU. The directives at its end still count. */
function shortened(text: string): string {
  if (text.length <= READ.start + READ.end) return text;
  const start = text.slice(0, READ.start).replace(/\p{Surrogate}$/u, "");
  return start + (/\n[[［【].*/s.exec(text.slice(-READ.end))?.[0] ?? "");
}

const withTags = (content: string): string =>
  TEMPLATE_MARKS.reduce((text, [mark, tag]) => text.replace(mark, tag), content);

export const hasReasoning = (content: string): boolean => REASONING_TAG.test(withTags(content));

/** A field written as an element goes with its value. One that is never closed ends with its line. */
function withoutFieldTags(text: string): string {
  const tags = [...text.matchAll(FIELD_TAG)];
  const lastClosing = new Map(
    tags.flatMap(({ 1: closing, 2: name = "", index }) => (closing ? [[name.toLowerCase(), index] as const] : [])),
  );
  let kept = "";
  let from = 0;
  let inside: string | undefined;
  for (const { 0: tag, 1: closing, 2: written = "", index } of tags) {
    if (index < from) continue;
    const name = written.toLowerCase();
    if (!inside) kept += text.slice(from, index);
    from = index + tag.length;
    if (closing && name === inside) inside = undefined;
    if (closing || inside || tag.endsWith("/>")) continue;
    if (index < (lastClosing.get(name) ?? 0)) inside = name;
    else {
      // As a bare name, it takes any list below with it.
      kept += "\nchoices:";
      const end = text.indexOf("\n", from);
      from = end < 0 ? text.length : end;
    }
  }
  return kept + text.slice(from);
}

/** A list under a field's bare name is that field's value, and not speech. */
function withoutFieldLists(text: string): string {
  let inList = false;
  const lines = text.split("\n").filter((line, at, all) => {
    if (inList && LIST_ITEM.test(line) && !FIELD_LINE.test(line)) return false;
    inList = EMPTY_FIELD.test(line) && LIST_ITEM.test(all[at + 1] ?? "");
    return !inList;
  });
  return lines.join("\n");
}

function withoutHiddenBlocks(written: string): string {
  const content = withTags(written);
  let kept = "";
  let from = 0;
  let inside: string | undefined;
  for (const { 0: tag, 1: closing, 2: name = "", index } of content.matchAll(HIDDEN_TAG)) {
    if (inside) {
      if (closing && name.toLowerCase() === inside) inside = undefined;
    } else if (closing) {
      // Some chat templates open the block themselves, so everything so far was reasoning.
      kept = "";
    } else {
      kept += content.slice(from, index);
      inside = name.toLowerCase();
    }
    from = index + tag.length;
  }
  return inside ? kept : kept + content.slice(from);
}

/** Drops the fences. An object that fills one, or the whole reply, gives its fields and leaves its prose. */
function unwrapJson(text: string, fields: Partial<Fields>): string {
  const parts = text.startsWith("{") && text.endsWith("}") ? [text] : text.split(FENCE);
  const unwrapped = parts.map((part, at) => {
    if (!/^\{\s?(?:\}|["'“]|\w+ ?:)/.test(part.trim())) return part;
    const object = at < MOST_VALUES && AnyCaseObject.safeParse(readJson(part)).data;
    if (!object) return part.slice(valueEnd(part, part.indexOf("{") + 1, "json") + 1);
    for (const [name, value] of object) Object.assign(fields, fieldOf(name, value));
    const prose = ["text", "reply", "narrative"].map((name) => object.get(name));
    return withoutHiddenBlocks(prose.find((value) => typeof value === "string") ?? "");
  });
  return collapseSpaces(unwrapped.join("\n"));
}

/** Replaces each match of `head`, the value after it and its closing bracket. */
function replaceValues(
  text: string,
  head: RegExp,
  replace: (name: string, value: string, closed: boolean) => string,
): string {
  let kept = "";
  let from = 0;
  for (let match = head.exec(text); match; match = head.exec(text)) {
    const name = match[1]?.toLowerCase() ?? "";
    const end = valueEnd(text, head.lastIndex, WRITABLE.test(name) ? "json" : "prose");
    const closed = end < text.length && text[end] !== "\n";
    kept += text.slice(from, match.index) + replace(name, text.slice(head.lastIndex, end), closed);
    from = head.lastIndex = closed ? end + 1 : end;
  }
  return kept + text.slice(from);
}
