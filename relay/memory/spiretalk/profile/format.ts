// The SpireTalk mod's profile, as text and as a value. Every field is optional, and those that we do not know are kept.
import { createHash } from "node:crypto";
import * as z from "zod";
import { Failure } from "../../../basics/failure.ts";

/** .NET's reader goes no deeper. */
const MOST_DEPTH = 64;

const or = <T extends z.ZodType>(schema: T, fallback: z.output<T>) =>
  schema.nullish().transform((value) => (value ?? structuredClone(fallback)) as z.output<T>);
const [Int, Count, Flag, Text] = [
  or(z.int32(), 0),
  or(z.int32().nonnegative(), 0),
  or(z.boolean(), false),
  or(z.string(), ""),
];
const [Maybe, Word] = [z.string().nullish(), z.string().trim().toLowerCase()];
const NpcId = z.string().trim().toUpperCase();
const Origin = { utc: Maybe, run: Maybe };
const listOf = <T extends z.ZodType>(item: T) => or(z.array(item), []);
/** For what we only pass through: absent, it stays so, but the mod cannot take a null. */
const ifAny = <T extends z.ZodType>(schema: T, blank: z.output<T>) =>
  schema
    .nullable()
    .transform((value) => value ?? blank)
    .optional();
const [Ids, Mark] = [ifAny(z.array(NpcId), []), ifAny(z.boolean(), false)];

const FileNote = z.looseObject({ id: Text, text: Text, source: or(Word, "auto"), ...Origin, visit: Maybe });
export type FileNote = z.infer<typeof FileNote>;
/** Stands for a list of notes that is null or missing, which is not how the player's deletions look. */
export const UNLISTED: FileNote[] = [];

const Character = z.looseObject({
  ...{ affection: Int, talks: Count, engravings: Count, bestKeepsake: Count },
  ...{ lastTalkUtc: Maybe, vowUtc: Maybe, lastLine: Maybe, lastDeal: Maybe },
  ...{ visit: Maybe, engineState: Maybe, engineCard: Maybe, sessionRun: Maybe },
  history: listOf(z.looseObject({ role: or(Word, "npc"), text: Text, ...Origin, visit: Maybe })),
  memories: z
    .array(FileNote)
    .nullish()
    .transform((notes) => notes ?? UNLISTED),
});
export type Character = z.infer<typeof Character>;
export const newCharacter = (): Character => Character.parse({});

const Run = z.looseObject({
  ...{ gold: Ids, heal: Ids, potion: Ids, gift: Ids, affectionRelic: Ids, visitBonus: Ids, rerolled: Ids },
  ...{ encounters: ifAny(z.array(z.string()), []), encounterResults: ifAny(z.record(z.string(), Maybe), {}) },
  ...{ touchedUtc: Maybe, restAncient: Maybe, shelfAncient: Maybe, shelfRelic: Maybe, favorFloor: z.int32().nullish() },
  ...{ epilogueDone: Mark, merchantFavor: Mark, merchantGrudge: Mark },
});
const Rumor = z.looseObject({ from: Maybe, about: Maybe, text: Maybe, resolved: Mark, ...Origin });

const Profile = z.looseObject({
  version: or(z.int32(), 3),
  npcs: or(
    z.record(
      NpcId,
      z.preprocess((given) => given ?? {}, Character),
    ),
    {},
  ),
  runs: or(z.record(z.string(), Run), {}),
  rumors: ifAny(z.array(Rumor), []),
  deals: listOf(
    z.looseObject({
      ...{ id: Text, npc: or(NpcId, ""), type: Text, status: or(Word, "pending"), told: Flag, ...Origin },
      ...{ param: Int, progress: Int, madeAct: Int, targetAct: Int },
    }),
  ),
  epilogues: listOf(z.looseObject({ npc: or(NpcId, ""), text: Text, win: Flag, floor: Int, ...Origin })),
});
export type Profile = z.infer<typeof Profile>;

const isDeep = (value: unknown, room = MOST_DEPTH): boolean =>
  typeof value === "object" &&
  value !== null &&
  (room === 0 || Object.values(value).some((inner) => isDeep(inner, room - 1)));

/** Throws a SyntaxError for text that may still be being written, and a Failure for any other fault. */
export function parseProfile(text: string): Profile {
  const json: unknown = JSON.parse(text);
  if (isDeep(json)) throw new Failure(`it is nested more than ${MOST_DEPTH} deep`);
  const given = z.looseObject({ npcs: z.looseObject({}).nullish() }).safeParse(json).data;
  if (!given || !("npcs" in given || Object.keys(given).every((key) => key in Profile.shape)))
    throw new Failure("it is not a SpireTalk profile, which is named spiretalk.json and lists `npcs`");
  const { data, error } = Profile.safeParse(json);
  if (error) throw new Failure(`it has a value that the mod would not load.\n${z.prettifyError(error)}`);
  if (Object.keys(data.npcs).length < Object.keys(given.npcs ?? {}).length)
    throw new Failure("`npcs` has one character twice, in different letter case");
  return data;
}

/** .NET's reader refuses half of an emoji. */
const whole = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;

export const printProfile = (profile: Profile): string => JSON.stringify(profile, whole, 2);

/** In the form of the mod's ids. */
export const digest = (text: string, length = 10): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);

/** The mod's seven decimals. Ticks order what happened within one millisecond. */
export const utcOf = (ms: number, ticks = 0): string =>
  new Date(ms).toISOString().replace("Z", `${String(ticks).padStart(4, "0")}Z`);
