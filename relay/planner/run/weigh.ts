// Gives each answer to a screen its worth.

import { isKnown, mix, newCard, POTIONS, RELICS, title, without } from "../../game/index.ts";
import {
  type Answer,
  answer,
  type Decision,
  type DeckCard,
  EVENTS,
  type Item,
  legalAnswers,
  type Run,
  type RunState,
  resumeRun,
} from "../../game/run/index.ts";
import { basketOf } from "./basket.ts";
import type { Context } from "./context.ts";
import { changed, isFatal, type Outcome, playOn, worthOf } from "./outcomes.ts";
import type { Outlook } from "./outlook.ts";

export interface Weighed {
  answer: Answer;
  /** Beside doing nothing. */
  worth: number;
  outcomes: Outcome[];
  /** Why it is never advised. */
  bar?: "kills" | "unknown" | "reserved";
  /** What it holds that is in no table. */
  unknown: string[];
}

export interface Means {
  outlook: Outlook;
  /** A coarser one, for the choices that follow an answer in each sample of its luck. */
  glance: () => Outlook;
  samples: number;
  reserved: readonly string[];
}

export const BIAS = {
  /** The best of a few noisy figures looks better than it is, so a card must spare this share of damage to be taken. */
  card: 0,
  /** A relic that the model takes to be harmless is still better than none. */
  relic: 0.02,
};
/** Gold's worth is worked out at such steps. */
const GOLD_STEP = 40;

export const isKnownCard = ({ id }: DeckCard): boolean => isKnown(newCard(id));

function unknownIn(decision: Decision, at: number): string[] {
  const named = (kind: string, id: string | undefined, known: boolean): string[] =>
    id && !known ? [`${title(id)} (${kind})`] : [];
  const card = (one: DeckCard): string[] => named("card", one.id, isKnownCard(one));
  const relic = (id = ""): string[] => named("relic", id, RELICS.has(id));
  const potion = (id = ""): string[] => named("potion", id, POTIONS.has(id));
  const item = (one: Item): string[] =>
    one.kind === "card"
      ? card(one.card)
      : one.kind === "relic"
        ? relic(one.id)
        : one.kind === "potion"
          ? potion(one.id)
          : [];
  const of = <T>(options: readonly T[], names: (option: T) => string[]): string[] =>
    options.slice(at, at + 1).flatMap(names);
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
      return of(decision.options, ({ id }) => relic(id));
    case "event":
      return of(decision.options, (option) => relic(option.relic));
    case "potion_swap":
      return of(decision.options, (id) => [...potion(id), ...potion(decision.offered)]);
    default:
      return [];
  }
}

const luckOf = ({ dice }: RunState): string =>
  Object.values(dice)
    .map(({ seed }) => seed)
    .join();

/** Undefined where no table says what the answer does. */
function starter({ run, decision, change }: Context, given: Answer): ((seed: number) => RunState) | undefined {
  if (given === "leave") return (seed) => resumeRun(run, seed);
  if (decision.kind === "cards") {
    const card = decision.options[given] as DeckCard;
    if (change) return (seed) => changed(run, change, card, seed);
    return decision.purpose === "take" ? (seed) => resumeRun(run, seed, [{ do: "card", card }]) : undefined;
  }
  // Its price is weighed with the whole basket.
  const asked =
    decision.kind === "shop"
      ? { ...decision, options: decision.options.map((ware) => ({ ...ware, price: 0 })) }
      : decision;
  if (!legalAnswers(resumeRun(run, 0, asked)).includes(given)) return undefined;
  return (seed) => answer(resumeRun(run, seed, asked), given);
}

function weighOne(context: Context, given: Answer, { outlook, glance, samples, reserved }: Means): Weighed {
  const { run, decision } = context;
  const unknown = given === "leave" ? [] : unknownIn(decision, given);
  const start = starter(context, given);
  const shown = decision.kind === "event" && given !== "leave" ? decision.options[given] : undefined;
  if (shown?.kills) return { answer: given, worth: -Infinity, outcomes: [], bar: "kills", unknown };
  if (!start || unknown.some((name) => name.endsWith("(card)")))
    return { answer: given, worth: 0, outcomes: [], bar: "unknown", unknown };

  const sampled = (count: number, chooser: Outlook): Outcome[] =>
    playOn(
      Array.from({ length: count }, (_seed, sample) => ({ state: start(mix(run.floor, sample)), lives: 1 })),
      chooser,
    );
  let outcomes = sampled(1, outlook);
  const isLucky = outcomes.some(({ state }) => luckOf(state) !== luckOf(resumeRun(run, state.seed)));
  if (isLucky) outcomes = sampled(samples, glance());
  const most = (count: (after: Run) => number): number => Math.max(...outcomes.map(({ state }) => count(state.run)));
  const bias =
    BIAS.relic *
      +(decision.kind === "treasure" || decision.kind === "relic") *
      most(({ relics }) => relics.length - run.relics.length) -
    BIAS.card *
      Math.max(
        0,
        most(({ deck }) => deck.length - run.deck.length),
      );
  const losesReserved =
    most(({ potions }) => without(run.potions, potions).filter((id) => reserved.includes(id)).length) > 0;
  return {
    ...{ answer: given, outcomes, unknown },
    worth: worthOf(outcomes, outlook) - outlook.worth(run) + outlook.leverage.now * bias,
    bar: outcomes.some(isFatal) ? "kills" : losesReserved ? "reserved" : undefined,
  };
}

function weighShop(weighed: readonly Weighed[], { run, decision }: Context, outlook: Outlook): Weighed[] {
  if (decision.kind !== "shop") return [...weighed];
  const costs: number[] = [];
  const costAt = (step: number): number =>
    (costs[step] ??= outlook.worth(run) - outlook.worth({ ...run, gold: Math.max(0, run.gold - step * GOLD_STEP) }));
  const cost = (spent: number): number => {
    const step = Math.floor(spent / GOLD_STEP);
    return costAt(step) + (spent / GOLD_STEP - step) * (costAt(step + 1) - costAt(step));
  };
  const wares = weighed.flatMap(({ answer: at, worth: gain, bar }) => {
    const ware = at === "leave" || bar ? undefined : decision.options[at];
    return ware && at !== "leave" ? [{ at, gain, price: ware.price, isPotion: ware.kind === "potion" }] : [];
  });
  const basket = basketOf(wares, run.gold, run.potionSlots - run.potions.length, cost);
  return weighed.map((option) => {
    const ware = wares.find(({ at }) => at === option.answer);
    if (!ware) return option;
    // A ware outside the basket would take the gold from a better use, so it ranks below leaving.
    const net = ware.gain - cost(ware.price);
    return { ...option, worth: basket.includes(ware) ? Math.max(net, 1e-6) : net > 0 ? -1e-6 / net / 1e3 : net };
  });
}

/** Loot is free, but for a potion that needs another's place. The order is the screen's own. */
const weighLoot = ({ options }: Extract<Decision, { kind: "rewards" }>, given: Answer): Weighed => ({
  ...{ answer: given, outcomes: [], unknown: [] },
  worth: given === "leave" ? 0 : 1 - given / (1000 * options.length),
});

export function weigh(context: Context, means: Means): Weighed[] {
  const { run, decision } = context;
  const { outlook } = means;
  const answers: Answer[] = [...decision.options.keys(), ...(decision.canLeave ? ["leave" as const] : [])];
  if (decision.kind === "rewards") return answers.map((given) => weighLoot(decision, given));
  if (decision.kind === "map")
    return outlook.stage.exits.map((exit, at) => ({
      ...{ answer: at, outcomes: [], unknown: [] },
      worth: outlook.worth(run, exit) - outlook.worth(run),
    }));
  const weighed = answers.map((given) => weighOne(context, given, means));
  return weighShop(weighed, context, outlook);
}

export const isUnknownEvent = (decision: Decision): boolean =>
  decision.kind === "event" && !EVENTS.has(decision.event ?? "") && !decision.options.some(({ relic }) => relic);
