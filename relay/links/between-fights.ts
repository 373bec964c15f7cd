// The game's words for rooms and offers, which every mod passes on, as the parts of a `Run` and a `Decision`.
import { type DeckCard, type Item, poolOf, type RoomType } from "../game/index.ts";
import { UNSEEN } from "./board/board.ts";

export const ROOM_WORDS: Readonly<Record<RoomType, string>> = {
  ...{ ancient: "Ancient", monster: "Monster", elite: "Elite", boss: "Boss" },
  ...{ unknown: "Unknown", shop: "Shop", rest: "RestSite", treasure: "Treasure" },
};

const ROOM_TYPES = new Map(Object.entries(ROOM_WORDS).map(([type, word]) => [word, type as RoomType]));

export const roomTypeOf = (word: string): RoomType => ROOM_TYPES.get(word) ?? "unknown";

/** A kind that is new to us is taken for a card reward, whose contents are also unseen until it is claimed. */
export function itemOf(kind: string, shown: { id?: string; upgraded?: boolean; amount?: number } = {}): Item {
  const { id, upgraded = false, amount } = shown;
  if (kind === "relic" || kind === "potion") return { kind, id };
  if (kind === "gold") return { kind, amount };
  if (kind === "card_removal") return { kind };
  if (kind === "special_card" || (kind === "card" && id)) return { kind: "card", card: { id: id ?? UNSEEN, upgraded } };
  return { kind: "card_reward" };
}

/** The deck, as far as a fight's cards tell it: those that only a fight makes are left out. */
export const deckAmong = (cards: readonly DeckCard[]): DeckCard[] =>
  cards
    .filter(({ id }) => poolOf(id) !== "TOKEN" && poolOf(id) !== "STATUS")
    .map(({ id, upgraded }) => ({ id, upgraded }))
    .sort((a, b) => a.id.localeCompare(b.id, "en") || +a.upgraded - +b.upgraded);

/** The thing that a text names. The longest name wins, since Strike is also part of Twin Strike. */
export const namedIn = (text: string, things: readonly (readonly [string | undefined, Item])[]): Item | undefined =>
  things.filter(([name]) => name && text.includes(name)).sort(([a = ""], [b = ""]) => b.length - a.length)[0]?.[1];
