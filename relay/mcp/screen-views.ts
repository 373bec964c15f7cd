// An open screen, and the planner's advice on it, in few words.

import { chancePercent } from "../driver/advice-text.ts";
import { answerName } from "../driver/picks.ts";
import { optionNames, screenText } from "../driver/screen-text.ts";
import {
  type Answer,
  type Decision,
  type DeckCard,
  isKnown,
  newCard,
  takeOut,
  title,
  withUpgrade,
} from "../game/index.ts";
import { ROOM_WORDS } from "../links/between-fights.ts";
import type { Choice } from "../links/link.ts";
import type { Described } from "../links/texts.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import { join, unlessEmpty } from "./words.ts";

/** A whole shop fits. */
const MOST_RANKED = 15;

/** The mod's cost, or else the tables'. It takes the card's entry out of `offered`, since copies can differ. */
export function cardFacts({ id, upgraded, enchantment }: DeckCard, offered: Described[]): string {
  const card = newCard(id, upgraded);
  const known = isKnown(card) ? card : undefined;
  const shown = takeOut(offered, (entry) => entry.kind === "card" && entry.id === withUpgrade(id, upgraded));
  const [cost = "unknown", stars] = [shown?.cost ?? known?.cost, shown?.stars ?? known?.stars];
  return join([
    // A mod may show such a card as free.
    known?.unplayable ? "unplayable" : `cost ${cost}`,
    stars && `${stars} stars`,
    known?.type,
    enchantment && `${enchantment.id} ${enchantment.amount}`,
  ]);
}

/** By option. */
function cardsIn(decision: Decision | undefined): DeckCard[][] {
  switch (decision?.kind) {
    case "cards":
    case "card_reward":
      return decision.options.map((card) => [card]);
    case "bundle":
      return decision.options;
    case "rewards":
    case "shop":
      return decision.options.map((item) => (item.kind === "card" ? [item.card] : []));
    default:
      return [];
  }
}

function optionTexts(choice: Choice, offered: readonly Described[]): string[] {
  const [cards, left] = [cardsIn(choice.decision), [...offered]];
  return optionNames(choice).map((name, at) => {
    const facts = (cards[at] ?? []).map((card, _, all) =>
      [all.length > 1 && title(card.id), cardFacts(card, left)].filter(Boolean).join(" "),
    );
    const about = [facts.join("; "), choice.labels.options[at]?.description].filter(Boolean).join(". ");
    return about ? `${name}: ${about}` : name;
  });
}

export const pickView = (answer: Answer | undefined): number | "finish" | undefined =>
  answer === "leave" ? "finish" : answer;

export function choiceView(choice: Choice, suggested: Answer | undefined, offered: readonly Described[] = []): object {
  const { kind, prompt, finish } = screenText(choice);
  const options = optionTexts(choice, offered);
  // Of like options, as in a large deck, the first stands for all, unless another is suggested.
  const distinct = options.flatMap((option, index) =>
    options.indexOf(option) === index || index === suggested ? [`${index} ${option}`] : [],
  );
  return { kind, prompt, options: distinct, finish, suggested: pickView(suggested) };
}

/** What is on offer and is not described in its option, as for a bundle's cards. */
export function undescribed({ decision, labels }: Choice, offered: readonly Described[]): Described[] {
  // These show more than can be taken.
  if (decision?.kind === "shop" || decision?.kind === "cards") return [];
  return offered.filter(({ text }) => !labels.options.some(({ description }) => description?.includes(text ?? "")));
}

/** Each entry of the ranking is the input for `sts2_choose`. */
export function adviceView(choice: Choice, advice: RunAdvice, warning?: string): object {
  const { whyNot, ranking, basket, route, boss, unknown } = advice;
  const names = optionNames(choice);
  const entries = ranking.map(({ answer, share, isClose, reason }) => ({
    ...(answer === "leave" ? { finish: true } : { index: answer }),
    option: answer === "leave" ? answerName(choice, answer) : names[answer],
    share: Math.round(100 * share) / 100,
    close: isClose || undefined,
    reason,
  }));
  const distinct = entries.filter(
    ({ option, reason }, rank) =>
      entries.findIndex((other) => other.option === option && other.reason === reason) === rank,
  );
  const note = [
    warning,
    basket.length > 1 && "Indices may change after each purchase.",
    route.length > 0 && "route: column, room, HP on entering.",
  ];
  return {
    whyNot,
    ranking: distinct.slice(0, MOST_RANKED),
    basket: unlessEmpty(basket),
    route: route.map(({ column, type, hp }) => `${column} ${ROOM_WORDS[type]} ${hp}`).join(" > ") || undefined,
    boss: boss && { name: boss.name, winChance: chancePercent(boss.chance) / 100 },
    unknown: unlessEmpty(unknown),
    note: note.filter(Boolean).join(" ") || undefined,
  };
}
