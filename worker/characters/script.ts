// Written lines, as the script that a card holds.
import { nameOf } from "../api/names.ts";
import { type Exchange, MOODS, type Remark, type Script } from "../api/script.ts";
import { titleOf } from "../api/title.ts";
import type { Character, Translation } from "./character.ts";

/** When each stage of a secret opens, in the script's conditions and in a card's. */
export const SECRET_STAGES = [
  { when: "stranger+ acquainted", tier: "stranger", talks: 3 },
  { when: "friendly+", tier: "friendly", talks: 0 },
  { when: "close+", tier: "close", talks: 0 },
  { when: "devoted", tier: "devoted", talks: 0 },
] as const;

const needing = (...conditions: (string | undefined)[]): { when?: string } => {
  const when = conditions.filter(Boolean).join(" ");
  return when ? { when } : {};
};

const remarks = (lines: [string, string][]): Remark[] => lines.map(([when, text]) => ({ text, ...needing(when) }));

function opinions(all: Character["gifts"], fields: (id: string) => Partial<Exchange>): Exchange[] {
  return Object.entries(all).map(([id, [, ask, reply]]) => ({ mood: "plain", asks: [ask], reply, ...fields(id) }));
}

/** What a player may call a gift for short: the Horn, or the Touch. */
const shortName = (id: string): string => nameOf(id).split(" of ")[0]?.split(/[ -]/).at(-1) ?? "";

function namesOfGift(id: string, gifts: Character["gifts"]): string[] {
  const isShared = Object.keys(gifts).some((other) => other !== id && shortName(other) === shortName(id));
  return [...new Set(isShared ? [nameOf(id)] : [nameOf(id), shortName(id)])];
}

export function scriptFrom({ script, secret, others, climbers, gifts }: Character): Script {
  const { greetings, notices, warm, plain, rude, threads, ...rest } = script;
  const stages = secret.map((stage, at) => ({ ...stage, when: SECRET_STAGES[at]?.when }));
  const stories: typeof threads = { secret: { mood: "warm", steps: stages }, ...threads };
  const exchanges = [
    ...MOODS.flatMap((mood) =>
      script[mood].map(([ask, reply, when]) => ({ mood, asks: [ask], reply, ...needing(when) })),
    ),
    ...opinions(others, (npc) => ({ about: [titleOf(npc)] })),
    ...opinions(climbers, (climber) => ({ when: climber })),
    ...opinions(gifts, (id) => ({ when: `offers:${id}`, about: namesOfGift(id, gifts) })),
    ...Object.entries(stories).flatMap(([thread, { mood, steps }]) =>
      steps.map(({ asks, reply, when }, at) => ({
        ...{ mood, asks, reply, name: `${thread}${at + 1}` },
        ...needing(when, at > 0 ? `told:${thread}${at}` : ""),
      })),
    ),
  ];
  return { greetings: remarks(greetings), notices: remarks(notices), exchanges, ...rest };
}

const listed = <Key extends string>(lines: Record<Key, string>, placeholder = ""): Record<Key, string[]> =>
  Object.fromEntries(
    Object.entries<string>(lines).map(([key, line]) => [key, [line.replace("{}", placeholder)]]),
  ) as Record<Key, string[]>;

export const translatedScript = (translation: Translation): Script => ({
  greetings: remarks(Object.entries(translation.greetings)),
  notices: [],
  exchanges: MOODS.flatMap((mood) =>
    Object.entries(translation[mood]).map(([ask, reply]) => ({ mood, asks: [ask], reply })),
  ),
  recall: listed({ warm: translation.recall }, "{quote}"),
  puzzled: [translation.puzzled],
  deal: listed(translation.deal),
  gift: [translation.gift],
  fights: listed(translation.fights, "{monster}"),
});
