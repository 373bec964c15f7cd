// Matches refusals to the plays that they were about. A rejection travels apart from the states, in no fixed order.

import type { Fight, Play } from "../../game/index.ts";
import type { Cause } from "../../planner/refusals.ts";
import type { PlayRejected } from "./wire.ts";

const CAUSES: ReadonlyMap<string, Cause> = new Map([
  ["NotEnoughEnergy", "energy"],
  ["MissingTarget", "target"],
  ["InvalidTarget", "target"],
]);

export const causeOf = ({ Reason }: PlayRejected): Cause => CAUSES.get(Reason) ?? "unplayable";

/** The play that the rejection describes, if this could be the state in which it was made. */
export function playIn(
  fight: Fight,
  { CardName, HandIndex, TargetIndex, TurnNumber, Energy }: PlayRejected,
): Play | undefined {
  const card =
    fight.hand[HandIndex ?? -1]?.id === CardName ? HandIndex : fight.hand.findIndex(({ id }) => id === CardName);
  const fits = (TurnNumber ?? fight.turn) === fight.turn && (Energy ?? fight.energy) === fight.energy;
  return fits && card !== undefined && card >= 0 ? { type: "play", card, target: TargetIndex ?? -1 } : undefined;
}
