// Screens that offer things: loot, cards and chests.
import { drawCards, drawPotion, drawRelic } from "./draws.ts";
import { hasTrait, holders, modified } from "./hooks.ts";
import type { DeckCard, Item } from "./run.ts";
import { between, type Rules, type RunState } from "./state.ts";
import { ask, type CardDraw, gold, offer, type Step, type Steps } from "./steps.ts";

const POVERTY = 3;

/** A fight's or a chest's. `share` is the part of it that was earned. */
export function rollGold({ run, dice }: RunState, least: number, most: number, share = 1): number {
  const scaled = (n: number): number => Math.floor(n * (run.ascension >= POVERTY ? 0.75 : 1));
  return Math.floor(share * between(dice.gold, scaled(least), scaled(most)));
}

const asTheyWouldEnter = (state: RunState, cards: readonly DeckCard[]): DeckCard[] =>
  cards.map((card) => modified(state, "newCard", card));

function rewardCards(state: RunState, draws: readonly CardDraw[]): readonly DeckCard[] {
  const pools = modified(state, "rewardPools", [state.run.character]);
  const cards = drawCards(
    state,
    draws.map((draw) => (draw.pools || pools.length === 1 ? draw : { ...draw, pools })),
  );
  return modified(state, "rewardCards", asTheyWouldEnter(state, cards));
}

/** Rolls what the step leaves to chance, so that it can be shown. */
export function settled(state: RunState, step: Step): Step {
  if (step.do === "gold" && step.most !== undefined) return gold(between(state.dice.gold, step.n, step.most));
  if (step.do === "relic" && !step.id) return { ...step, id: drawRelic(state, step) };
  if (step.do === "potion" && !step.id) return { ...step, id: drawPotion(state, step) };
  if (step.do === "cardReward" && !step.cards) return { ...step, cards: rewardCards(state, step.draws) };
  return step;
}

export function itemOf(state: RunState, step: Step): Item {
  if (step.do === "gold") return { kind: "gold", amount: step.n };
  if (step.do === "relic" || step.do === "potion") return { kind: step.do, id: step.id };
  if (step.do === "card") return { kind: "card", card: modified(state, "newCard", step.card) };
  return { kind: step.do === "cardReward" ? "card_reward" : "card_removal" };
}

export const take = (card: DeckCard): Step => ({ do: "card", card });

/** The answers to a card reward other than its cards, by id. */
export function otherAnswers(state: RunState, draws: readonly CardDraw[], rerolled = false): Map<string, Steps> {
  const others = new Map<string, Steps>();
  if (!rerolled && hasTrait(state, "rerolls")) others.set("REROLL", [{ do: "cardReward", draws, rerolled: true }]);
  for (const [{ id }, row] of holders(state))
    if (row.cardRewardOption) others.set(row.cardRewardOption, [{ do: "use", id }]);
  return others;
}

export const rewardRules = {
  offer: (state, step) => {
    const rewards = step.rewards.map((reward) => settled(state, reward));
    if (rewards.length === 0) return [];
    return ask(
      { kind: "rewards", options: rewards.map((reward) => itemOf(state, reward)), canLeave: true },
      rewards.map((reward, at) => [reward, offer(...rewards.toSpliced(at, 1))]),
    );
  },
  cardReward: (state, { draws, rerolled, cards = rewardCards(state, draws) }) => {
    const others = otherAnswers(state, draws, rerolled);
    return ask(
      {
        kind: "card_reward",
        options: asTheyWouldEnter(state, cards),
        canLeave: true,
        ...(others.size > 0 && { others: [...others.keys()] }),
      },
      [...cards.map((card) => [take(card)]), ...others.values()],
    );
  },
  takeCards: (state, { draws, min, max, cards = drawCards(state, draws) }) => {
    if (max === 0) return [];
    return ask(
      { kind: "cards", purpose: "take", options: asTheyWouldEnter(state, cards), min, max, canLeave: min === 0 },
      cards.map((card, at) => [
        take(card),
        { do: "takeCards", draws: [], min: Math.max(0, min - 1), max: max - 1, cards: cards.toSpliced(at, 1) },
      ]),
    );
  },
  bundles: (state, { packs }) => {
    const cards = drawCards(state, packs.flat());
    const options = packs.map(({ length }) => cards.splice(0, length));
    return ask(
      { kind: "bundle", options, canLeave: false },
      options.map((pack) => pack.map(take)),
    );
  },
  chest: (state) =>
    modified(state, "chest", [gold(rollGold(state, 42, 52)), { do: "relic", from: "chest" }]).flatMap((step) => {
      if (step.do !== "relic") return [step];
      const id = drawRelic(state, step);
      return ask({ kind: "treasure", options: [{ id }], canLeave: true }, [[{ ...step, id }]]);
    }),
} satisfies Partial<Rules>;
