// A character's card, in SpireTalk's format. Fields that we do not use are kept, so the mod can still load it.
import * as z from "zod";
import { CardScript, SCRIPT_FORMAT, type Script } from "./script.ts";
import { CardChoice, Npc } from "./talk.ts";

const CARD_BYTES = 100_000;
export const PLACEHOLDER = /\{\{(\w+)\}\}/g;
/** Each may grow a thousandfold in the prompt. */
const MOST_PLACEHOLDERS = 200;

const word = <const Words extends readonly [string, ...string[]]>(...words: Words) =>
  z.string().trim().toLowerCase().pipe(z.enum(words));

const Entry = z.looseObject({
  content: z.string(),
  role: z.string().trim().toLowerCase().default("system"),
  position: z.number().default(0),
  enabled: z.boolean().default(true),
  alwaysSend: z.boolean().default(false),
  keywords: z.array(z.string()).default([]),
  conditions: z
    .array(
      z.looseObject({
        variableId: z.string(),
        operator: word("eq", "neq", "gt", "gte", "lt", "lte", "contains"),
        value: z.union([z.string(), z.number(), z.boolean()]),
      }),
    )
    .default([]),
  conditionLogic: word("all", "any").default("all"),
});

const Variable = z.looseObject({
  id: z.string().min(1).max(80),
  type: word("string", "number", "boolean", "json").default("string"),
  defaultValue: z
    .unknown()
    .default("")
    .refine((value) => JSON.stringify(value).length <= 1000, "A default has at most 1000 characters"),
  aiAccess: word("read", "write").default("read"),
  behaviorRules: z.string().default(""),
});

const Fields = z.looseObject({
  id: z.string().optional(),
  entries: z.array(Entry).max(100),
  variables: z.array(Variable).max(100),
  settings: z
    .looseObject({
      maxTokens: z.int().min(1).max(32_000).default(1500),
      maxContext: z.int().min(1000).default(32_000),
      temperature: z.number().min(0).max(2).default(0.9),
    })
    .prefault({}),
  spiretalk: z.looseObject({ npc: z.string().optional() }).optional(),
});
export type Card = z.infer<typeof Fields>;

const namedIn = ({ spiretalk, id }: Card): Npc | undefined =>
  Npc.safeParse((spiretalk?.npc ?? id?.replace(/^\s*sts2-/i, ""))?.trim().toUpperCase()).data;
/** For a card that has passed `Card`. */
export const npcOf = (card: Card): Npc => namedIn(card) as Npc;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

/** For a card that has passed `Card`. One from before there were scripts may hold anything under that name. */
export const scriptIn = ({ script }: Card): Partial<Script> | undefined =>
  fieldsOf(script).format === SCRIPT_FORMAT ? (script as Partial<Script>) : undefined;

export const Card = Fields.superRefine((card, context) => {
  const refuse = (message: string, ...path: string[]): void => context.addIssue({ code: "custom", message, path });
  if (!namedIn(card)) refuse(`It must name one of ${Npc.options.join(", ")}`, "spiretalk", "npc");
  if (!card.entries.some(({ enabled, role, content }) => enabled && role !== "greeting" && content.trim()))
    refuse("No entry would be sent to the model", "entries");
  if (card.entries.flatMap(({ content }) => content.match(PLACEHOLDER) ?? []).length > MOST_PLACEHOLDERS)
    refuse(`A card has at most ${MOST_PLACEHOLDERS} {{placeholders}}`, "entries");
  if (scriptIn(card))
    for (const issue of CardScript.safeParse(card.script).error?.issues ?? [])
      context.addIssue({ ...issue, path: ["script", ...issue.path] });
  else if ([fieldsOf(card.script).greetings, fieldsOf(card.script).exchanges].every(Array.isArray))
    refuse(`A script needs "format": "${SCRIPT_FORMAT}"`, "script");
  if (new TextEncoder().encode(JSON.stringify(card)).length > CARD_BYTES)
    refuse(`A card has at most ${CARD_BYTES} bytes`);
});

const Version = z.int().nonnegative();

export const Publishing = z.object({ id: z.uuid(), card: Card });
export const Rollback = z.object({ id: z.uuid(), npc: Npc, version: Version });
export const Published = z.object({ version: Version });

/** A card overrides the character, a version pins it, and neither follows the operator again. */
export const Choosing = z.object({
  npc: Npc,
  version: Version.optional(),
  card: Card.optional(),
  /** The id of the own card that this one was edited from, or empty for none. It is refused if another has been saved since. */
  was: z.string().max(100).optional(),
});
export type Choosing = z.infer<typeof Choosing>;
export const CardQuery = z.object({ npc: Npc, version: z.coerce.number().pipe(Version).optional() });

export const CardList = z.object({
  characters: z.record(
    z.string(),
    z.object({
      /** The newest 20, newest first. */
      versions: z.array(z.object({ version: Version, restores: Version.nullable(), createdAt: z.int() })),
      choice: CardChoice,
    }),
  ),
  /** Anybody may follow the published cards. */
  isPublic: z.boolean().optional(),
});
export type CardList = z.infer<typeof CardList>;
