// The SpireTalk mod's profile, as text and as a value. Every field is optional, and those that we do not know are kept.
import { createHash } from "node:crypto";
import * as z from "zod";
import { Failure } from "../../failure.ts";

/** .NET's reader goes no deeper. */
const MOST_DEPTH = 64;
const LISTS =
  "history memories deals epilogues rumors gold heal potion gift affectionRelic visitBonus rerolled encounters";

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

const Character = z.looseObject({
  ...{ affection: Int, talks: Count, engravings: Count, bestKeepsake: Count },
  ...{ lastTalkUtc: Maybe, vowUtc: Maybe, lastLine: Maybe, lastDeal: Maybe },
  history: listOf(z.looseObject({ role: or(Word, "npc"), text: Text, ...Origin, visit: Maybe })),
  memories: listOf(z.looseObject({ id: Text, text: Text, source: or(Word, "auto"), ...Origin, visit: Maybe })),
});
export type Character = z.infer<typeof Character>;
export type FileNote = Character["memories"][number];
export const newCharacter = (): Character => Character.parse({});

const Profile = z.looseObject({
  version: or(z.int32(), 3),
  npcs: or(z.record(NpcId, Character), {}),
  runs: or(z.record(z.string(), z.looseObject({})), {}),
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

const noNullList = (key: string, value: unknown): unknown =>
  value === null && LISTS.split(" ").includes(key) ? [] : value === null && key === "encounterResults" ? {} : value;

export const printProfile = (profile: Profile): string => JSON.stringify(profile, noNullList, 2);

/** In the form of the mod's ids. */
export const digest = (text: string, length = 10): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);

/** The mod's seven decimals. Ticks order what happened within one millisecond. */
export const utcOf = (ms: number, ticks = 0): string =>
  new Date(ms).toISOString().replace("Z", `${String(ticks).padStart(4, "0")}Z`);
