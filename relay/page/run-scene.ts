// The run as it stands between fights, with its map and deck, ready to be drawn.
import { chancePercent } from "../driver/advice-text.ts";
import type { Driver } from "../driver/driver.ts";
import {
  type CardType,
  type DeckCard,
  type Enchantment,
  isKnown,
  type MapRoom,
  newCard,
  type Run,
  title,
  withUpgrade,
} from "../game/index.ts";
import type { RouteRoom, RunAdvice } from "../planner/run/advice.ts";

/** Cards that are alike. */
export interface DeckEntry {
  /** With its +. */
  name: string;
  type: CardType | "unknown";
  count: number;
  enchantment: string | undefined;
}

export interface RunScene extends Pick<Run, "character" | "act" | "floor" | "hp" | "maxHp" | "gold" | "at"> {
  /** Empty where the link does not show it. */
  map: MapRoom[];
  route: RouteRoom[];
  boss: { name: string; percent: number } | undefined;
  deck: DeckEntry[];
  isDeckInferred: boolean;
  relics: string[];
}

export const enchantmentText = ({ id, amount }: Enchantment): string =>
  amount > 1 ? `${title(id)} ${amount}` : title(id);

export function deckEntries(deck: readonly DeckCard[]): DeckEntry[] {
  const entries = new Map<string, DeckEntry>();
  for (const { id, upgraded, enchantment: held } of deck) {
    const [card, name, enchantment] = [newCard(id), withUpgrade(title(id), upgraded), held && enchantmentText(held)];
    const key = `${name} ${enchantment}`;
    const count = 1 + (entries.get(key)?.count ?? 0);
    entries.set(key, { name, type: isKnown(card) ? card.type : "unknown", count, enchantment });
  }
  return [...entries.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function progressOf(run: Run, advice: RunAdvice | undefined): RunScene {
  const { character, act, floor, hp, maxHp, gold, at, map = [], deck, deckInferred = false, relics } = run;
  const { route = [], boss } = advice ?? {};
  return {
    ...{ character, act, floor, hp, maxHp, gold, at, map, route },
    boss: boss && { name: boss.name, percent: chancePercent(boss.chance) },
    deck: deckEntries(deck),
    isDeckInferred: deckInferred,
    relics: relics.map(({ id }) => title(id)),
  };
}

export const runScene = ({ choice, screenAdvice }: Driver): RunScene | undefined =>
  choice?.run && choice.decision && !choice.behind?.fight ? progressOf(choice.run, screenAdvice) : undefined;
