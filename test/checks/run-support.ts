// Watches what an option or a relic does to a run.
import { readFileSync } from "node:fs";
import { without } from "../../relay/game/index.ts";
import { advance } from "../../relay/game/run/advance.ts";
import {
  answer,
  type DeckCard,
  decisionOf,
  encounterOf,
  RUN_RELICS,
  type Run,
  type RunState,
  type Steps,
} from "../../relay/game/run/index.ts";
import { newState } from "../../relay/game/run/state.ts";
import { idsOf, runWith, win } from "../support/run.ts";
import { REFERENCE } from "./reference.ts";

export const reference = (name: string) => JSON.parse(readFileSync(`${REFERENCE}/game/${name}.json`, "utf8"));
const byId = (name: string) => Object.fromEntries(reference(name).map((row) => [row.id, row]));
export const [CARDS, RELIC_FACTS, POTION_FACTS, ENCHANTMENT_FACTS] = ["cards", "relics", "potions", "enchantments"].map(
  byId,
);

export const seeds = (n: number) => [...Array(n).keys()];
export const mean = (values: readonly (number | boolean)[]) =>
  values.reduce<number>((sum, value) => sum + +value, 0) / values.length;
export const range = (values: readonly number[]) => [Math.min(...values), Math.max(...values)];

/** Its random relics do nothing between fights, and each card has a `growth` of its own to tell it by. */
export function staged(parts: Partial<Run>, seed: number, steps: Steps, event?: string): RunState {
  const run = runWith({ potionSlots: 9, ...parts });
  const state = newState({ ...run, deck: run.deck.map((card, at) => ({ ...card, growth: at + 1 })) }, seed);
  Object.assign(state, { event, relicsSeen: [...RUN_RELICS.keys(), ...idsOf(run.relics)] });
  return advance(state, [...steps, { do: "travel" }]);
}

/** Takes all that is offered, up to an event's next page or the end, and tells what changed. */
export function watch(state: RunState, start: () => unknown) {
  const was = structuredClone(state.run);
  const seen = {
    picks: 0,
    optional: 0,
    offers: [] as { cards: DeckCard[]; forced: boolean }[],
    fight: "",
    looted: false,
  };
  start();
  for (
    let decision = decisionOf(state);
    !state.outcome && decision?.kind !== "event" && decision?.kind !== "map";
    decision = decisionOf(state)
  ) {
    if (!decision) {
      seen.fight = encounterOf(state)?.id ?? "";
      const loot = decisionOf(win(state));
      const own = loot?.kind === "rewards" ? loot.options.findIndex(({ kind }) => kind === "card_reward") : -1;
      seen.looted = own >= 0;
      // Only what follows an ordinary fight's loot is taken.
      if (own < 0) continue;
      for (let at = own + 1; at < (loot?.options.length ?? 0); at++) answer(state, own + 1);
      answer(state, "leave");
      continue;
    }
    if (decision.kind === "card_reward" || (decision.kind === "cards" && decision.purpose === "take"))
      seen.offers.push({ cards: decision.options, forced: !decision.canLeave });
    else if (decision.kind === "cards") {
      seen.picks++;
      seen.optional += +decision.canLeave;
    }
    answer(state, 0);
  }
  const now = state.run;
  const later = (card: DeckCard) => now.deck.find(({ growth }) => growth === card.growth);
  const kept = was.deck.flatMap((card) => later(card) ?? []);
  const decision = decisionOf(state);
  return {
    ...seen,
    ...{
      hp: now.hp - was.hp,
      maxHp: now.maxHp - was.maxHp,
      gold: now.gold - was.gold,
      slots: now.potionSlots - was.potionSlots,
    },
    removed: was.deck.filter((card) => !later(card)),
    added: now.deck.filter((card) => !kept.includes(card)),
    upgraded: was.deck.filter((card) => !card.upgraded && later(card)?.upgraded),
    downgraded: was.deck.filter((card) => card.upgraded && later(card)?.upgraded === false),
    enchanted: kept.filter(({ enchantment }) => enchantment),
    relics: without(idsOf(now.relics), idsOf(was.relics)) as string[],
    lostRelics: without(idsOf(was.relics), idsOf(now.relics)) as string[],
    potions: without(now.potions, was.potions),
    lostPotions: without(was.potions, now.potions),
    next: decision?.kind === "event" ? decision.page : undefined,
    outcome: state.outcome,
  };
}

/** By the reference alone. */
export function takes(card: DeckCard, enchantment: string): boolean {
  const { on } = ENCHANTMENT_FACTS[enchantment];
  const { type, rarity, tags = [], keywords = [], text, x, upgrade = {} } = CARDS[card.id];
  const has = (keyword: string) =>
    keywords.includes(keyword) && !(card.upgraded && upgrade.remove_keywords?.includes(keyword));
  return (
    on.types.includes(type) &&
    !has("Unplayable") &&
    (on.rarity ?? rarity) === rarity &&
    !(on.notX && x) &&
    (!on.tags || on.tags.some((tag) => tags.includes(tag))) &&
    (!on.keywords || on.keywords.every(has)) &&
    (!on.gainsBlock || (type !== "Power" && /^(?!Whenever|Next turn).*gain [^.]*Block/is.test(text)))
  );
}

/** Whether the card passes the reference's filters. */
export function passes(card: DeckCard, filter): boolean {
  const facts = CARDS[card.id];
  const same = (field: string) =>
    filter[field] === undefined || filter[field] === "shown" || filter[field] === facts[field];
  return (
    ["rarity", "type", "pool", "cost"].every(same) &&
    !(filter.cost === 0 && facts.x) &&
    (!filter.tag || !!facts.tags?.includes(filter.tag)) &&
    (!filter.oneOf || filter.oneOf.includes(card.id)) &&
    (!filter.removable || !facts.keywords?.includes("Eternal")) &&
    (!filter.enchantable || takes(card, filter.enchantable))
  );
}
