// Commands that a person or an agent chooses, rather than the planner.

import { type Action, type Drink, legalPlays, type Obstacle, obstacle, POTIONS, title } from "../game/index.ts";
import { cardName, enemyName, nameIn, type SeenFight } from "../planner/seen.ts";

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  unplayable: "it is unplayable",
  turnOver: "the turn is over",
  ally: "it needs another player",
  energy: "there is not enough energy",
  stars: "there are not enough stars",
  condition: "its condition does not hold",
  forbidden: "a power, a relic or a card in the hand forbids it",
  barred: "the game does not allow it",
};

export function commandText(fight: SeenFight, command: Action): string {
  if (command.type === "endTurn") return "End the turn";
  const card = command.type === "play" ? fight.hand[command.card] : undefined;
  const what = command.type === "drink" ? `Use ${nameIn(fight, command.potion)}` : card ? cardName(card, fight) : "?";
  return command.target < 0 ? what : `${what} > ${enemyName(fight, command.target)}`;
}

function potionObjection(fight: SeenFight, { potion, target }: Drink): string | undefined {
  if (!fight.potions.includes(potion)) return `You hold no ${title(potion)}.`;
  const aims = target >= 0 || POTIONS.get(potion)?.target === "enemy";
  return aims && !fight.enemies[target]?.hp ? `${title(potion)} needs a living enemy as its target.` : undefined;
}

/** Why the game would not take the command, or undefined if it would. */
export function objection(fight: SeenFight, command: Action): string | undefined {
  if (command.type === "endTurn") return undefined;
  if (command.type === "drink") return potionObjection(fight, command);
  const card = fight.hand[command.card];
  if (!card) return `There is no card at hand index ${command.card}.`;
  const why = obstacle(fight, card);
  if (why) return `${cardName(card, fight)} cannot be played: ${OBSTACLES[why]}.`;
  const legal = legalPlays(fight).some((play) => play.card === command.card && play.target === command.target);
  return legal ? undefined : `${cardName(card, fight)} needs a living enemy as its target.`;
}
