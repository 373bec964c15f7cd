// The one judgement of whether a model's reply is the character's speech. Nothing is shown or stored without it.
import type { Npc } from "../api/talk.ts";
import { isDeclined } from "./declined.ts";
import { ownLines } from "./labels.ts";
import { hasReasoning, parseReply } from "./parse.ts";
import { bubblesOf } from "./tidy.ts";
import type { Fields } from "./values.ts";

/** Why a reply is not speech. */
export type Fault = "empty" | "reasoning" | "error" | "loop" | "declined";

export interface Heard extends Fields {
  /** There are none if there is a fault. */
  bubbles: string[];
  fault?: Fault;
}

const WEB_PAGE = /^\s*(?:```\w*\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype|\?xml|html|head|body|title|meta|center|h1)\b/i;
const SERVER_ERROR = new RegExp(
  [
    String.raw`(?:http\S* |error:? )?(?:[45]\d\d\W{1,3})?(?:bad gateway|gateway time-?out|internal server error|service (?:temporarily )?unavailable|too many requests|rate limit (?:exceeded|reached))(?:\.?$|:)`,
    String.raw`(?:http\S* |error:? )?[45]\d\d\W{1,3}(?:bad request|unauthorized|forbidden|not found)|(?:http|error):? [45]\d\d\b`,
    String.raw`(?:(?!terror)\w*error|\w+exception)(?: code)?: |\[error\]|an (?:\w+ )?error (?:has )?occurred(?:[.:]| while|$)|upstream (?:connect )?error`,
    String.raw`traceback \(most recent|data: ?[{[]|\[ ?\{ ?"`,
  ]
    .map((pattern) => `^(?:${pattern})`)
    .join("|"),
  "im",
);
/** What a program prints for no value. With a full stop, "None." is an answer. */
const NO_VALUE =
  /^(?:["'`([]?(?:null|undefined|nil|nan|n\/a|object object|empty response|no response)["'`)\]]?\.?\s*)+$|^(?:None|true|false)$/i;
/** A terminal's colour codes too. */
const CONTROLS = /\p{Cc}\[[\d;]*[a-z]|[^\P{Cc}\n]|\p{Bidi_Control}/giu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const LETTER = /[\p{L}\p{N}]/u;
/** A character may answer with a pause. */
const SILENCE = /^(?:\.{3}|…)[.…?!？！。 ]{0,9}$/;
const STUCK_KEY = /(.)\1{39}/u;
const LOOP = { window: 8, characters: 100 };

/** Whether over two thirds of the text is made of runs of characters that came earlier in it. */
function isLoop(text: string): boolean {
  const runs = new Set<number>();
  // Each step shifts the hash by four bits, so a character leaves it after the window's eight.
  for (let at = 0, hash = 0; at < text.length; at++) {
    hash = ((hash << (32 / LOOP.window)) + Math.imul(text.charCodeAt(at), 0x9e3779b1)) | 0;
    runs.add(hash >> 2);
  }
  const repeated = text.length - runs.size;
  return (repeated >= LOOP.characters && repeated > 2 * runs.size) || STUCK_KEY.test(text);
}

function faultIn(content: string, text: string): Fault | undefined {
  if (WEB_PAGE.test(content) || SERVER_ERROR.test(text.slice(0, 200).split("\n", 1).join())) return "error";
  if (text === "") return hasReasoning(content) ? "reasoning" : "empty";
  if (isLoop(text)) return "loop";
  if (!(LETTER.test(text) || SILENCE.test(text)) || NO_VALUE.test(text)) return "empty";
  return isDeclined(text) ? "declined" : undefined;
}

export function hear(content: string, npc: Npc): Heard {
  const { text, ...fields } = parseReply(content);
  const seen = (written: string): string => written.replace(UNSEEN, "").trim();
  // Joiners stay in what is shown, since emoji and some scripts need them.
  const lines = ownLines(text.replace(CONTROLS, ""), npc).filter(seen).join("\n");
  const fault = faultIn(content, seen(lines));
  return { ...fields, fault, bubbles: fault ? [] : bubblesOf(lines, npc) };
}
