// Taking up a run of the real game, on luck of our own.
import { takeOut } from "../lists.ts";
import { enter } from "./acts.ts";
import { advance } from "./advance.ts";
import { optionsOf } from "./event-pages.ts";
import { EVENTS } from "./events/all.ts";
import { RUN_RELICS } from "./hooks.ts";
import { roomAt } from "./map.ts";
import { restOptions } from "./rest.ts";
import { otherAnswers, take } from "./rewards.ts";
import type { Decision, DeckCard, EventOption, Item, Run } from "./run.ts";
import { newState, type RunState } from "./state.ts";
import {
  ask,
  type CardDraw,
  type Change,
  fightCards,
  gold,
  offer,
  potion,
  relic,
  remove,
  repeat,
  type Step,
  type Steps,
} from "./steps.ts";

type Answers = (Steps | null)[];
type Screen<Kind> = Extract<Decision, { kind: Kind }>;

const ORDINARY_CARDS = repeat<CardDraw>(3, { odds: "monster", upgraded: "sometimes" });

function stepOf(item: Item): Step {
  if (item.kind === "card") return take(item.card);
  if (item.kind === "gold") return gold(item.amount ?? 0);
  if (item.kind === "relic") return relic(item.id);
  if (item.kind === "potion") return potion(item.id);
  return item.kind === "card_reward" ? fightCards("monster") : remove(1);
}

/** The same for cards that a screen shows alike. */
export const deckCardKey = ({ id, upgraded, enchantment }: DeckCard): string => `${id} ${upgraded} ${enchantment?.id}`;

function cardAnswers({ run }: RunState, { options, purpose, enchantment, min, max }: Screen<"cards">): Answers {
  if (purpose === "take")
    return options.map((card, at) => [
      take(card),
      { do: "takeCards", draws: [], min: Math.max(0, min - 1), max: max - 1, cards: options.toSpliced(at, 1) },
    ]);
  let change: Change | undefined;
  if (purpose === "remove" || purpose === "upgrade" || purpose === "transform" || purpose === "copy")
    change = { to: purpose };
  if (purpose === "enchant" && enchantment) change = { to: purpose, enchantment };
  const only = { ids: options.map(({ id }) => id) };
  return options.map((card) => {
    const place = run.deck.findIndex((other) => deckCardKey(other) === deckCardKey(card));
    if (!change || place < 0) return null;
    return [{ do: "change", change, n: max, by: min < max ? "upTo" : "choice", only, picked: [place] }];
  });
}

/** What the screen names replaces what we rolled. */
function asShown({ deck }: Run, step: Step, { gold: amount, relic: id, takes }: EventOption): Step {
  if (step.do === "gold" && amount !== undefined) return gold(amount);
  if (step.do === "relic" && step.id && id) return relic(id);
  if (step.do === "loseRelic" && takes?.kind === "relic" && takes.id) return { ...step, id: takes.id };
  if (step.do === "losePotion" && takes?.kind === "potion" && takes.id) return { ...step, id: takes.id };
  if (step.do === "change" && step.only?.place !== undefined && takes?.kind === "card")
    return { ...step, only: { place: deck.findIndex((card) => deckCardKey(card) === deckCardKey(takes.card)) } };
  return step;
}

function eventAnswers(state: RunState, { event, page = "INITIAL", times = 0, options }: Screen<"event">): Answers {
  state.event = event;
  state.eventsSeen = event ? [event] : [];
  const pages = EVENTS.get(event ?? "")?.pages ?? {};
  // The page in an option's key is not always the one that shows it.
  const known = [pages[page] ?? [], ...Object.values(pages)].flatMap((row) => optionsOf(state, row, { times }));
  return options.map((shown) => {
    const option = takeOut(known, ({ id }) => id === shown.id);
    if (option) return option.steps.map((step) => asShown(state.run, step, shown));
    return shown.relic ? [relic(shown.relic)] : null;
  });
}

function answersTo(state: RunState, decision: Decision): Answers {
  switch (decision.kind) {
    case "map":
      return decision.options.map((place) => (roomAt(state.run, place) ? [enter(place)] : null));
    case "rewards":
      return decision.options.map((item, at) => [
        stepOf(item),
        offer(...decision.options.toSpliced(at, 1).map(stepOf)),
      ]);
    case "card_reward": {
      const others = otherAnswers(state, ORDINARY_CARDS);
      return [
        ...decision.options.map((card) => [take(card)]),
        ...(decision.others ?? []).map((id) => others.get(id) ?? null),
      ];
    }
    case "cards":
      return cardAnswers(state, decision);
    case "bundle":
      return decision.options.map((pack) => pack.map(take));
    case "relic":
    case "treasure":
      return decision.options.map(({ id }) => [relic(id)]);
    case "potion_swap":
      return decision.options.map((id) => [{ do: "losePotion", id }, potion(decision.offered)]);
    case "shop":
      // The prices have their discounts in them already, so the shop is not opened again.
      return decision.options.map((item) =>
        item.price > state.run.gold
          ? null
          : [
              { do: "pay", price: item.price, shelf: { of: item.kind === "card_removal" ? "removal" : "relic" } },
              stepOf(item),
            ],
      );
    case "rest": {
      const options = restOptions(state);
      return decision.options.map((id) =>
        options.has(id) ? [options.get(id) as Step, { do: "restSite", used: [id] }] : null,
      );
    }
    case "event":
      return eventAnswers(state, decision);
  }
}

/**
 * A state that stands at a screen of the real game, or has taken some steps, such as gaining a relic. It then goes on
 * along the run's map or, without one, stops. The run given is not changed.
 */
export function resumeRun(run: Run, seed: number, from: Decision | Steps = []): RunState {
  const state = newState(run, seed);
  for (const held of state.run.relics) {
    const starts = RUN_RELICS.get(held.id)?.starts;
    if (starts) held.counter ??= starts;
  }
  return advance(state, [...("kind" in from ? ask(from, answersTo(state, from)) : from), { do: "travel" }]);
}
