// A character's lines for visits with no model, as a card holds them.
import * as z from "zod";
import { LINE_CHARACTERS, TIERS } from "./bond.ts";

/** Cards keep fields that we do not know, so this tells our `script` from anyone else's. */
export const SCRIPT_FORMAT = "spirelink";
export const SCRIPT_PLACEHOLDER = /\{(\w*)\}/g;

export const MOODS = ["warm", "plain", "rude"] as const;
export type Mood = (typeof MOODS)[number];

export const CLIMBERS = ["ironclad", "silent", "defect", "necrobinder", "regent"] as const;
export const RUMOURS = ["broken", "vow", "kept", "feud"] as const;

const STATES = [
  ...TIERS,
  ...CLIMBERS,
  ..."stranger+ friendly+ close+ climbing act1 act2 act3 hurt healthy poor rich smallDeck bigDeck noPotions".split(" "),
  ..."again acquainted regular won winning losing".split(" "),
];
/** Each is followed by a colon and a name. */
const PREFIXES = ["offers", "has", "told", "after", ...RUMOURS];
const NAMED = new RegExp(`^(?:${PREFIXES.join("|")}):\\w+$`);

export const conditionsIn = (when = ""): string[] => when.split(" ").filter(Boolean);

const When = z.string().superRefine((when, context) => {
  const unknown = conditionsIn(when).find((word) => !STATES.includes(word) && !NAMED.test(word));
  const known = [...STATES, ...PREFIXES.map((prefix) => `${prefix}:NAME`)].join(", ");
  if (unknown) context.addIssue(`"${unknown.slice(0, 40)}" is not a condition. They are ${known}`);
});

const line = (placeholders = "", most = 600) =>
  z
    .string()
    .max(most)
    .superRefine((text, context) => {
      if (!text.trim()) context.addIssue("A line cannot be blank");
      const allowed = placeholders.split(" ").filter(Boolean);
      const others = allowed.length > 0 ? `only {${allowed.join("}, {")}}` : "no placeholder";
      for (const [whole, name = ""] of text.matchAll(SCRIPT_PLACEHOLDER))
        if (!allowed.includes(name.toLowerCase())) context.addIssue(`${whole} means nothing here: it takes ${others}`);
    });
const lines = (placeholders?: string) => z.array(line(placeholders)).min(1).max(100);
const each = <const Keys extends readonly string[], Value extends z.ZodType>(keys: Keys, value: Value) =>
  z.record(z.enum(keys), value);

const Asks = z.array(line("", LINE_CHARACTERS)).min(1).max(20);
const Remark = z.strictObject({ text: line("climber hp gold deck offers"), when: When.optional() });
export type Remark = z.infer<typeof Remark>;

const Exchange = z.strictObject({
  mood: z.enum(MOODS),
  /** Ways for the player to say it. One is suggested at a time. */
  asks: Asks,
  reply: line(),
  when: When.optional(),
  /** For `told:` and `after:`. An exchange with a name is heard only once. */
  name: z
    .string()
    .regex(/^\w{1,40}$/, "A name has up to 40 letters, digits and underscores")
    .optional(),
  /** A typed question about one of these gets the reply too. */
  about: z.array(z.string().min(2).max(80)).max(10).optional(),
});
export type Exchange = z.infer<typeof Exchange>;

const RECORD_LINES = [
  // How often the two have met; then how often those climbs were won, which may be never or every time.
  ...(["met", "won", "neverWon", "alwaysWon"] as const),
  // The gift that was taken most, twice or more; then how often those climbs were won.
  ...(["gift", "giftWon", "giftNeverWon"] as const),
  "killer",
  // The streak. A lost climb may have been given up.
  ...(["winning", "losing"] as const),
] as const;
export type RecordLine = (typeof RECORD_LINES)[number];

/** worker/characters/character.ts says what each part is for. */
const Whole = z.strictObject({
  greetings: z.array(Remark).max(200),
  notices: z.array(Remark).max(200),
  exchanges: z.array(Exchange).max(500),
  recall: z.partialRecord(z.enum(["warm", "rude"]), lines("quote")),
  puzzled: lines(),
  puzzledAtEnd: lines().optional(),
  deal: each(["offer", "accepted", "declined", "kept", "broken"], lines()),
  gift: lines(),
  fights: each(["narrow", "flawless", "slain", "fell"], lines("monster")),
  hearsay: each(RUMOURS, lines("other")).optional(),
  record: each(RECORD_LINES, line("times count name")).optional(),
  advice: z
    .strictObject({
      asks: Asks,
      best: lines("best").refine((all) => all.every((text) => /\{best\}/i.test(text)), "Each line must name {best}"),
      close: lines("second"),
      nothing: lines(),
      unranked: lines(),
      unknown: lines(),
      withheld: lines(),
      ware: lines("name price gold"),
    })
    .optional(),
});
export type Script = z.infer<typeof Whole>;

/** A part that is left out comes from the built-in script. */
export const CardScript = Whole.partial()
  .extend({ format: z.literal(SCRIPT_FORMAT) })
  .superRefine(({ greetings, notices = [], exchanges }, context) => {
    const refuse = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: "custom", message, path });
    for (const [rank, tier] of TIERS.entries()) {
      const states = [tier, ...TIERS.slice(1, rank + 1).map((lower) => `${lower}+`)];
      const fits = ({ when }: { when?: string }): boolean => conditionsIn(when).every((word) => states.includes(word));
      if (greetings && !greetings.some((greeting) => fits(greeting) && !greeting.text.includes("{")))
        refuse(`One must need no more than the tier ${tier}, and have no placeholder`, "greetings");
      if (exchanges && !exchanges.some((exchange) => fits(exchange) && !exchange.name))
        refuse(`One must need no more than the tier ${tier}, and have no name`, "exchanges");
    }
    if (!exchanges) return;
    const names = new Set(exchanges.map(({ name }) => name));
    for (const [part, all] of Object.entries({ greetings: greetings ?? [], notices, exchanges }))
      for (const [at, { when }] of all.entries())
        for (const [, name] of when?.matchAll(/\b(?:told|after):(\w+)/g) ?? [])
          if (!names.has(name)) refuse(`No exchange has the name "${name}"`, part, at, "when");
    const asked = new Set<string>();
    for (const [at, { asks }] of exchanges.entries())
      for (const ask of asks) {
        if (asked.has(wordsOf(ask))) refuse(`"${ask}" is asked twice`, "exchanges", at, "asks");
        asked.add(wordsOf(ask));
      }
  });

/** A line without its case or punctuation, which a player need not type. */
export const wordsOf = (line: string): string =>
  line
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim() || line;
