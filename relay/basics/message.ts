// What a service tells the player. It says what happened in plain sentences, and names what to do about it by a code,
// since that is a command at a terminal and a control on the page. Each face has a table of its own words.

type NoValues = Record<never, never>;

/** Each code, with the values that its words need. */
interface Hints {
  start_host: NoValues;
  repair: NoValues;
  sync: NoValues;
  join: NoValues;
  /** This machine is shut out of its account there. */
  rejoin: { url: string };
  list_devices: NoValues;
  list_bin: NoValues;
  list_backups: NoValues;
  restore_notes: { ids: string[] };
  delete_notes: { ids: string[] };
  follow_saves: NoValues;
  follow_cards: NoValues;
  share_profile: NoValues;
  choose_model: NoValues;
  model_or_script: NoValues;
  name_model: { provider: string };
  enter_key: NoValues;
  raise_cap: NoValues;
}

export type Hint<Code extends keyof Hints = keyof Hints> = { [C in Code]: { code: C } & Hints[C] }[Code];
export type HintWords = { [Code in keyof Hints]: (hint: Hint<Code>) => string };

/** Sentences in order. It is plain data, so it can be stored. A template would garble it: use `sentences`. */
export type Message = string | (string | Hint)[];

const joined = (texts: string[]): string =>
  texts
    .filter(Boolean)
    .reduce((all, text) => all + (all.endsWith("\n") || text.startsWith("\n") ? "" : " ") + text, "")
    .trim();

export function sentences(...given: (Message | Hint | false | undefined)[]): Message {
  const parts = given.flatMap((part) => part || []);
  return parts.every((part) => typeof part === "string") ? joined(parts) : parts;
}

/** A stored hint may be from a newer version, and is then left out. */
export function inWords(message: Message, words: Partial<HintWords>): string {
  if (typeof message === "string") return message;
  const wordsFor = <Code extends keyof Hints>(hint: Hint<Code>): string => words[hint.code]?.(hint) ?? "";
  return joined(message.map((part) => (typeof part === "string" ? part : wordsFor(part))));
}

export const withoutHints = (message: Message): string => inWords(message, {});
