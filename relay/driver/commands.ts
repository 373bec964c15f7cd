// Commands that a person or an agent chooses, rather than the planner.
import type { Command, Fight } from "../combat/fight.ts";
import { legalPlays, obstacle } from "../combat/legal.ts";
import { cardName, enemyName } from "../combat/names.ts";

export function commandText(fight: Fight, command: Command): string {
  if (command.type === "endTurn") return "End the turn";
  const card = fight.hand[command.card];
  return `${card ? cardName(card) : "?"}${command.target < 0 ? "" : ` > ${enemyName(fight, command.target)}`}`;
}

/** Why the game would not take the command, or undefined if it would. */
export function objection(fight: Fight, command: Command): string | undefined {
  if (command.type === "endTurn") return undefined;
  const card = fight.hand[command.card];
  if (!card) return `There is no card at hand index ${command.card}.`;
  const why = obstacle(fight, card);
  if (why) return `${cardName(card)} cannot be played: ${why}.`;
  const legal = legalPlays(fight).some((play) => play.card === command.card && play.target === command.target);
  return legal ? undefined : `${cardName(card)} needs a living enemy as its target.`;
}

/** A command that waits for the next state, with the one in which it was chosen. */
export interface Queued {
  command: Command;
  fight: Fight;
}

/** Why a queued command no longer means what it meant, or undefined if it still does. */
export function staleness({ command, fight: then }: Queued, now: Fight): string | undefined {
  if (then.id !== now.id || then.turn !== now.turn) return "its turn is over";
  if (command.type === "endTurn") return undefined;
  if (then.hand[command.card]?.ref !== now.hand[command.card]?.ref) return "its card has moved";
  if (then.enemies[command.target]?.ref !== now.enemies[command.target]?.ref) return "its target has moved";
  return objection(now, command) && "it can no longer be played";
}
