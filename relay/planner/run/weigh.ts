// Gives each answer to a screen its worth.

import { mix, POTIONS, without } from "../../game/index.ts";
import {
  type Answer,
  answer,
  type Decision,
  type DeckCard,
  legalAnswers,
  RUN_RELICS,
  type RunState,
  resumeRun,
} from "../../game/run/index.ts";
import { basketOf } from "./basket.ts";
import type { Context } from "./context.ts";
import { changed, isFatal, type Outcome, playOn, worthOf } from "./outcomes.ts";
import type { Outlook } from "./outlook.ts";
import { type Unknown, unknownInOption } from "./unknown.ts";

export interface Weighed {
  answer: Answer;
  /** Beside doing nothing. */
  worth: number;
  outcomes: Outcome[];
  /** Why it is never advised. */
  bar?: "kills" | "unknown" | "reserved" | "cancels";
  /** Why a ware that would help is not in the basket. */
  unbought?: "dear" | "crowdedOut" | "undrinkable";
  /** What it holds that is in no table. */
  unknown: Unknown[];
}

export interface Means {
  outlook: Outlook;
  /** A coarser one, for the choices that follow an answer in each sample of its luck. */
  rough: () => Outlook;
  samples: number;
  reserved: readonly string[];
  buysPotions: boolean;
}

/** As a share of the damage to come. A chest's relic that the model can hardly tell from none is still better. */
const FREE_RELIC = 0.02;
/** Gold's worth is worked out at such steps. */
const GOLD_STEP = 40;
const LEAST_WORTH = 1e-6;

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

/** A way back from death is too dear to spend on an event, and a link may not see that it has been spent already. */
function needsRevival(context: Context, given: Answer): boolean {
  const { relics, potions } = context.run;
  const run = {
    ...context.run,
    relics: relics.filter(({ id }) => !RUN_RELICS.get(id)?.revives),
    potions: potions.filter((id) => !POTIONS.get(id)?.revives),
  };
  return starter({ ...context, run }, given)?.(0).outcome === "lost";
}

function weighOne(context: Context, given: Answer, { outlook, rough, samples, reserved }: Means): Weighed {
  const { run, decision } = context;
  const unknown = given === "leave" ? [] : unknownInOption(decision, given);
  if (given === "leave" && decision.kind === "cards" && decision.min > 0)
    return { answer: given, worth: -Infinity, outcomes: [], bar: "cancels", unknown };
  const start = starter(context, given);
  const shown = decision.kind === "event" && given !== "leave" ? decision.options[given] : undefined;
  if (shown && (shown.kills || needsRevival(context, given)))
    return { answer: given, worth: -Infinity, outcomes: [], bar: "kills", unknown };
  // An unknown relic or potion is surely worth having, but an unknown card or event may do anything.
  if (!start || unknown.some(({ kind }) => kind === "card" || kind === "event"))
    return { answer: given, worth: 0, outcomes: [], bar: "unknown", unknown };

  const sampled = (count: number, chooser: Outlook): Outcome[] =>
    playOn(
      Array.from({ length: count }, (_seed, sample) => ({ state: start(mix(run.floor, sample)), lives: 1 })),
      { outlook: chooser, reserved },
    );
  const isLucky = (state: RunState): boolean => luckOf(state) !== luckOf(resumeRun(run, state.seed));
  const [sure] = isLucky(start(0)) ? [] : sampled(1, outlook);
  const outcomes = sure && !isLucky(sure.state) ? [sure] : sampled(samples, rough());
  const losesReserved = outcomes.some(({ state }) =>
    without(run.potions, state.run.potions).some((id) => reserved.includes(id)),
  );
  const isFree = given !== "leave" && (decision.kind === "treasure" || decision.kind === "relic");
  // An answer in place of Skip, such as a sacrifice, may only count towards a gift.
  const bonus = isFree ? FREE_RELIC : given !== "leave" && given >= decision.options.length ? LEAST_WORTH : 0;
  return {
    ...{ answer: given, outcomes, unknown },
    worth: worthOf(outcomes, outlook) - outlook.worth(run) + outlook.defenceWorth.now * bonus,
    bar: outcomes.some(isFatal) ? "kills" : losesReserved ? "reserved" : undefined,
  };
}

function weighShop(
  weighed: readonly Weighed[],
  { run, decision }: Context,
  { outlook, buysPotions }: Means,
): Weighed[] {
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
  const basket = basketOf(wares, run.gold, buysPotions ? run.potionSlots - run.potions.length : 0, cost);
  return weighed.map((option) => {
    const ware = wares.find(({ at }) => at === option.answer);
    if (!ware) return option;
    // Leaving is worth 0. A ware outside the basket would take the gold from a better use, so it ranks below that.
    const net = ware.gain - cost(ware.price);
    if (basket.includes(ware)) return { ...option, worth: Math.max(net, LEAST_WORTH) };
    const unbought = ware.isPotion && !buysPotions ? "undrinkable" : net > 0 ? "crowdedOut" : "dear";
    return { ...option, worth: Math.min(net, -LEAST_WORTH), unbought: ware.gain > 0 ? unbought : undefined };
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
  // Leaving comes first, so that it wins a tie.
  const others = decision.kind === "card_reward" ? (decision.others ?? []) : [];
  const answers: Answer[] = [
    ...(decision.canLeave ? ["leave" as const] : []),
    ...[...decision.options, ...others].keys(),
  ];
  if (decision.kind === "rewards") return answers.map((given) => weighLoot(decision, given));
  if (decision.kind === "map")
    return outlook.stage.exits.map((exit, at) => ({
      ...{ answer: at, outcomes: [], unknown: [] },
      worth: outlook.worth(run, exit) - outlook.worth(run),
    }));
  const weighed = answers.map((given) => weighOne(context, given, means));
  return weighShop(weighed, context, means);
}
