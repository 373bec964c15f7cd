// What a card costs now, and whether the game would accept it.
import { type Card, isShiv, type Target } from "./card.ts";
import { type Fight, type Play, power } from "./fight.ts";
import { isBlade } from "./forge.ts";
import { bonus } from "./hooks.ts";

export function energyCost(fight: Fight, card: Card): number {
  if (card.cost === "X") return fight.energy;
  if (bonus(fight, "makesFree", card)) return 0;
  const own = card.free ? 0 : Math.max(0, card.cost - (card.rules.discount?.(fight, card) ?? 0));
  return Math.max(0, own + bonus(fight, "extraCost", card));
}

export function starCost(fight: Fight, card: Card): number {
  const { stars = 0 } = card.rules;
  if (stars === "X") return fight.stars;
  return card.free || fight.thisTurn.cards < power(fight.player, "VOID_FORM") ? 0 : stars;
}

export function targetOf(fight: Fight, card: Card): Target {
  const widened = isShiv(card) ? "FAN_OF_KNIVES" : isBlade(card) ? "SEEKING_EDGE" : undefined;
  return widened && power(fight.player, widened) ? "all" : card.target;
}

/** Why the card cannot be played now, or undefined if it can. */
export function obstacle(fight: Fight, card: Card): string | undefined {
  if (card.faceDown || card.rules.cost === undefined) return "it is unplayable";
  if (fight.phase !== "player" || fight.turnOver) return "the turn is over";
  if (card.target === "ally") return "it needs another player";
  if (energyCost(fight, card) > fight.energy) return "there is not enough energy";
  if (starCost(fight, card) > fight.stars) return "there are not enough stars";
  if (card.rules.playable?.(fight, card) === false) return "its condition does not hold";
  if (bonus(fight, "forbids", card)) return "a power or relic forbids it";
  if (card.barred) return "the game does not allow it";
  for (const held of fight.hand) {
    if (held.id === "ENTHRALLED" && card.id !== held.id) return "Enthralled must be played first";
    if (held.id === "NORMALITY" && fight.thisTurn.cards >= 3) return "Normality allows three cards a turn";
  }
  return undefined;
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
