// The mod's screens as choices.

import { type Purpose, title } from "../../game/index.ts";
import type { Choice, Pick } from "../link.ts";
import { plain } from "./text.ts";
import type { Move, Screen } from "./wire.ts";

export const SCREENS: ReadonlyMap<string, string> = new Map([
  ["card_select", "cards"],
  ["card_reward", "card_reward"],
  ["boss_relic", "relic"],
  ["card_bundle", "bundle"],
  ["event", "event"],
  ["rest_site", "rest"],
  ["map_select", "map"],
  ["shop", "shop"],
  ["treasure", "treasure"],
]);

const PURPOSES: ReadonlyMap<string, Purpose> = new Map([
  ["TO_DISCARD", "discard"],
  ["TO_EXHAUST", "exhaust"],
  ["TO_UPGRADE", "upgrade"],
  ["TO_ENCHANT", "upgrade"],
  ["TO_TRANSFORM", "transform"],
  ["TO_REMOVE", "transform"],
]);

/** `label` is as the mod spells it, since it ignores a pick under any other. `text` is for the player. */
const optionsOf = ({ cards, nodes, options }: Screen): { index: number; label: string; text: string }[] => [
  ...cards.map(({ index, name, id }) => ({ index, label: name, text: plain(name) || title(id) })),
  ...nodes.map(({ index, type, col, row }) => ({
    index,
    label: `${type}@(${col},${row})`,
    text: `${plain(type)}, column ${col}`,
  })),
  ...options.map(({ index, label: own, relic, cards: bundle, item, price, will_kill_player: kills }) => {
    const label = relic?.name || bundle.map(({ name }) => name).join(" + ") || own;
    const warning = kills ? " (it would kill you)" : price === undefined ? "" : ` (${price} gold)`;
    return { index, label, text: plain(item?.name || label) + warning };
  }),
];

/** The mod sends the key of the game's text, such as TO_DISCARD. */
const promptOf = (key: string): string =>
  key.startsWith("TO_") ? `Choose a card ${title(key).toLowerCase()}.` : title(key);

export function choiceOf(screen: Screen): Omit<Choice, "signal" | "answer"> {
  const { advice_for: kind, cards, min_select, max_select, selected_count: picked, can_skip } = screen;
  const selects = kind === "card_select";
  const min = selects ? Math.max(0, min_select - picked) : Number(!can_skip);
  const max = selects ? Math.max(1, max_select - picked) : 1;
  const purpose = selects ? (PURPOSES.get(screen.prompt_key ?? "") ?? "unknown") : "take";
  const options = optionsOf(screen).map(({ text }) => text);
  // While a request is unanswered its screen sends no other, so only a screen that ends with one pick can be held.
  const goesOn = kind === "event" || kind === "shop" || !SCREENS.has(kind) || max > 1;
  return {
    screen: screen.combat ? "cards" : (SCREENS.get(kind) ?? plain(kind)),
    prompt: screen.prompt_key && promptOf(screen.prompt_key),
    options,
    finish: min > 0 ? undefined : selects ? "confirm" : "skip",
    selection:
      cards.length > 0
        ? { options: cards.map(({ id, upgrade_level }) => ({ id, upgraded: upgrade_level > 0 })), min, max, purpose }
        : undefined,
    holdMs: goesOn || options.length === 0 ? 0 : 100_000,
  };
}

export function pickOf(screen: Screen, pick: Pick): Move | undefined {
  if (pick === "finish") return { action: "skip", label: "Skip" };
  const option = optionsOf(screen)[pick];
  return option && { action: "choose", index: option.index, label: option.label };
}
