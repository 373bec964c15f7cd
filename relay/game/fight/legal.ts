// What a card costs now, and what the game would accept.

import type { Card, Target } from "./card.ts";
import { ON, sum } from "./hooks.ts";
import { POTIONS, rulesOf } from "./rows.ts";
import { type Action, aimsOf, type Drink, type Fight, type Play } from "./state.ts";

export function energyCost(fight: Fight, card: Card): number {
  if (card.cost === "X") return fight.energy;
  if (sum(fight, ON.makesFree, card)) return 0;
  const discount = card.rebate + (rulesOf(card).discount?.(fight, card) ?? 0);
  const own = card.free ? 0 : Math.max(0, (card.turnCost ?? card.cost) - discount);
  return Math.max(0, own + sum(fight, ON.extraCost, card));
}

export function starCost(fight: Fight, card: Card): number {
  if (card.stars === "X") return fight.stars;
  return card.stars === 0 || card.free || sum(fight, ON.waivesStars, card) ? 0 : card.stars;
}

export const targetOf = (fight: Fight, card: Card): Target => (sum(fight, ON.hitsAll, card) ? "all" : card.target);

/** By its own keyword, or by a power or a relic. */
export const isEthereal = (card: Card, fight: Fight): boolean =>
  card.ethereal || sum(fight, ON.makesEthereal, card) > 0;

/** Why a card cannot be played. */
export type Obstacle = "unplayable" | "turnOver" | "ally" | "energy" | "stars" | "condition" | "forbidden" | "barred";

/** What stops a card even if it plays itself. */
export function isForbidden(fight: Fight, card: Card): boolean {
  for (const held of fight.hand) if (rulesOf(held).forbids?.(fight, card)) return true;
  return sum(fight, ON.forbids, card) > 0;
}

export function obstacle(fight: Fight, card: Card): Obstacle | undefined {
  if (card.unplayable) return "unplayable";
  if (fight.phase !== "player" || fight.turnOver) return "turnOver";
  if (card.target === "ally") return "ally";
  if (energyCost(fight, card) > fight.energy) return "energy";
  if (starCost(fight, card) > fight.stars) return "stars";
  if (rulesOf(card).playable?.(fight, card) === false) return "condition";
  if (isForbidden(fight, card)) return "forbidden";
  return card.barred ? "barred" : undefined;
}

export function legalPlays(fight: Fight): Play[] {
  const plays: Play[] = [];
  fight.hand.forEach((held, card) => {
    if (obstacle(fight, held)) return;
    if (held.target !== "enemy") plays.push({ type: "play", card, target: -1 });
    else {
      fight.enemies.forEach((enemy, target) => {
        if (enemy.hp > 0) plays.push({ type: "play", card, target });
      });
    }
  });
  return plays;
}

/** Each way to use a potion that is held. */
export function drinks(fight: Fight): Drink[] {
  if (fight.phase !== "player" || fight.turnOver) return [];
  return [...new Set(fight.potions)].flatMap((potion) => {
    const row = POTIONS.get(potion);
    return row && !row.revives ? aimsOf(fight, row).map((target): Drink => ({ type: "drink", potion, target })) : [];
  });
}

export function isLegal(fight: Fight, action: Action): boolean {
  if (action.type === "endTurn") return fight.phase === "player";
  return action.type === "play"
    ? legalPlays(fight).some(({ card, target }) => card === action.card && target === action.target)
    : drinks(fight).some(({ potion, target }) => potion === action.potion && target === action.target);
}
