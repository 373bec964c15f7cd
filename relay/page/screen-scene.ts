// An open screen with its options ranked, ready to be drawn.
import type { Driver } from "../driver/driver.ts";
import { answerName } from "../driver/picks.ts";
import { ROOM_NAMES, sideOf } from "../driver/room-names.ts";
import { screenText } from "../driver/screen-text.ts";
import { type Answer, type Decision, hashText, type Place, title } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import type { RankedOption, RunAdvice } from "../planner/run/advice.ts";
import { enchantmentText } from "./run-scene.ts";

export interface OptionScene {
  answer: Answer;
  name: string;
  /** Its enchantment, or which room it is. */
  detail?: string;
  /** The game's own text. */
  description?: string;
  reason?: string;
  /** `best` is the move advised, and `basket` a ware to buy after it. `close` is too near the best to call. */
  mark?: "best" | "basket" | "close";
  /** How many options it stands for, since they are alike. */
  count: number;
  place?: Place;
}

export interface RankingScene {
  id: number;
  kind: Decision["kind"];
  heading: string;
  /** The best first. */
  options: OptionScene[];
  /** In the order in which to buy. */
  basket: { names: string[]; total: number } | undefined;
  whyNot: string | undefined;
  unknown: string[];
}

export interface ScreenScene extends RankingScene {
  /** The planner has yet to answer. */
  isPending: boolean;
  /** A pick is on its way to the game. */
  isAnswered: boolean;
  /** The link takes picks that are made on the page. */
  takesPicks: boolean;
}

const HEADINGS: Record<Decision["kind"], string> = {
  ...{ map: "Choose the next room", rewards: "Loot", card_reward: "Card reward", cards: "Choose a card" },
  ...{ bundle: "Choose a bundle", relic: "Choose a relic", treasure: "Chest", potion_swap: "Give up a potion?" },
  ...{ shop: "Shop", rest: "Rest site", event: "Event" },
};

const headingOf = (decision: Decision): string =>
  decision.kind === "potion_swap" && decision.offered
    ? `Give up a potion for ${title(decision.offered)}?`
    : HEADINGS[decision.kind];

/** A pick names the screen that it was made on, which may have gone by the time that it arrives. */
export const screenId = (choice: Choice): number => hashText(JSON.stringify([choice.run?.floor, screenText(choice)]));

function shownAs(choice: Choice, decision: Decision, answer: Answer): Omit<OptionScene, "answer" | "count"> {
  if (answer === "leave") return { name: answerName(choice, answer) };
  const room = decision.kind === "map" && decision.options[answer];
  if (room) {
    const { type, column, row } = room;
    const columns = decision.options.map((other) => other.column);
    return { name: ROOM_NAMES[type], detail: sideOf(column, columns), place: { column, row } };
  }
  const card = decision.kind === "cards" || decision.kind === "card_reward" ? decision.options[answer] : undefined;
  return {
    name: answerName(choice, answer),
    detail: card?.enchantment && enchantmentText(card.enchantment),
    description: choice.labels.options[answer]?.description,
  };
}

/** Copies of a card are one choice, which stands where the best of them does. */
function withoutCopies(options: readonly OptionScene[]): OptionScene[] {
  const firsts = new Map<string, OptionScene>();
  for (const option of options) {
    const key = JSON.stringify([option.name, option.detail, option.description]);
    const first = firsts.get(key);
    firsts.set(key, first ? { ...first, count: first.count + 1 } : option);
  }
  return [...firsts.values()];
}

export function rankingOf(
  choice: Choice,
  advice: RunAdvice | undefined,
  suggested: Answer | undefined,
): RankingScene | undefined {
  const { decision } = choice;
  if (!decision) return undefined;
  const { ranking = [], basket = [], whyNot, unknown = [] } = advice ?? {};
  // In a fight there is a pick and no ranking.
  const answers: Answer[] = [...decision.options.keys(), ...(decision.canLeave ? ["leave" as const] : [])];
  const unranked = answers
    .map((answer) => ({ answer }))
    .sort((a, b) => +(b.answer === suggested) - +(a.answer === suggested));
  const ranked: (Partial<RankedOption> & { answer: Answer })[] = ranking.length > 0 ? ranking : unranked;
  const options = ranked.map(({ answer, reason, isClose }): OptionScene => {
    const isWanted = answer !== "leave" && basket.includes(answer);
    const mark = answer === suggested ? "best" : isWanted ? "basket" : isClose && !whyNot ? "close" : undefined;
    return { ...shownAs(choice, decision, answer), answer, reason, mark, count: 1 };
  });
  const prices = basket.map((at) => (decision.kind === "shop" && decision.options[at]?.price) || 0);
  return {
    ...{ id: screenId(choice), kind: decision.kind, whyNot, unknown },
    heading: screenText(choice).prompt ?? headingOf(decision),
    options: decision.kind === "cards" ? withoutCopies(options) : options,
    basket:
      basket.length > 0
        ? {
            names: basket.map((at) => shownAs(choice, decision, at).name),
            total: prices.reduce((sum, price) => sum + price),
          }
        : undefined,
  };
}

export function screenScene(driver: Driver): ScreenScene | undefined {
  const { choice, screenAdvice, suggested, holding, link, isPlanning, isBusy } = driver;
  const ranking = choice && rankingOf(choice, screenAdvice, suggested);
  if (!ranking) return undefined;
  const takesPicks = (holding || link?.control === "direct") && !choice.forbidden;
  return { ...ranking, takesPicks, isPending: isPlanning, isAnswered: isBusy && !isPlanning };
}
