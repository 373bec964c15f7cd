// What a run or a screen holds that is in no table.

import { CHARACTERS, ENCOUNTERS, isKnown, newCard, POTIONS, RELICS, title } from "../../game/index.ts";
import { type Decision, type DeckCard, EVENTS, type Item, type Run } from "../../game/run/index.ts";

export interface Unknown {
  id: string;
  kind: "character" | "event" | "card" | "relic" | "potion" | "boss";
}

export const isKnownCard = ({ id }: { id: string }): boolean => isKnown(newCard(id));

const IS_KNOWN: Record<Unknown["kind"], (id: string) => boolean> = {
  character: (id) => Object.hasOwn(CHARACTERS, id),
  event: (id) => EVENTS.has(id),
  card: (id) => isKnownCard({ id }),
  relic: (id) => RELICS.has(id),
  potion: (id) => POTIONS.has(id),
  boss: (id) => ENCOUNTERS.has(id),
};

const among = (kind: Unknown["kind"], ...ids: (string | undefined)[]): Unknown[] =>
  ids.flatMap((id) => (id && !IS_KNOWN[kind](id) ? [{ id, kind }] : []));
const card = ({ id }: DeckCard): Unknown[] => among("card", id);

function item(one: Item): Unknown[] {
  if (one.kind === "card") return card(one.card);
  return one.kind === "relic" || one.kind === "potion" ? among(one.kind, one.id) : [];
}

export const namesOf = (unknown: readonly Unknown[]): string[] => [
  ...new Set(unknown.map(({ id, kind }) => `${title(id)} (${kind})`)),
];

export const unknownInRun = ({ character, deck, relics, bosses }: Run): Unknown[] => [
  ...among("character", character),
  ...deck.flatMap(card),
  ...relics.flatMap(({ id }) => among("relic", id)),
  ...among("boss", ...bosses),
];

export function unknownInOption(decision: Decision, at: number): Unknown[] {
  const of = <T>(options: readonly T[], unknownIn: (option: T) => Unknown[]): Unknown[] =>
    options.slice(at, at + 1).flatMap(unknownIn);
  switch (decision.kind) {
    case "cards":
    case "card_reward":
      return of(decision.options, card);
    case "bundle":
      return of(decision.options, (cards) => cards.flatMap(card));
    case "shop":
      return of(decision.options, item);
    case "relic":
    case "treasure":
      return of(decision.options, ({ id }) => among("relic", id));
    case "event":
      return of(decision.options, ({ relic }) => [...among("event", decision.event), ...among("relic", relic)]);
    case "potion_swap":
      return of(decision.options, (id) => among("potion", id, decision.offered));
    default:
      return [];
  }
}
