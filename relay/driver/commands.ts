// Commands that a person or an agent chooses, rather than the planner.

import { type Action, type Fight, title } from "../game/index.ts";
import { cardName, enemyName, nameIn } from "../planner/seen.ts";

export function commandText(fight: Fight, command: Action): string {
  if (command.type === "endTurn") return "End the turn";
  const card = command.type === "play" ? fight.hand[command.card] : undefined;
  const what = command.type === "drink" ? `Use ${nameIn(fight, command.potion)}` : card ? cardName(card, fight) : "?";
  return command.target < 0 ? what : `${what} > ${enemyName(fight, command.target)}`;
}

function potionObjection(fight: Fight, { potion, target }: Drink): string | undefined {
  if (!fight.potions.includes(potion)) return `You hold no ${title(potion)}.`;
  const aims = target >= 0 || POTIONS.get(potion)?.target === "enemy";
  return aims && !fight.enemies[target]?.hp ? `${title(potion)} needs a living enemy as its target.` : undefined;
}

/** Why the game would not take the command, or undefined if it would. */
export function objection(fight: Fight, command: Action): string | undefined {
  if (command.type === "endTurn") return undefined;
  if (command.type === "drink") return potionObjection(fight, command);
  const card = fight.hand[command.card];
  if (!card) return `There is no card at hand index ${command.card}.`;
  const why = obstacle(fight, card);
  if (why) return `${cardName(card, fight)} cannot be played: ${why}.`;
  const legal = legalPlays(fight).some((play) => play.card === command.card && play.target === command.target);
  return legal ? undefined : `${cardName(card, fight)} needs a living enemy as its target.`;
}
