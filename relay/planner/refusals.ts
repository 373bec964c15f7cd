// What a refused play teaches: not to try that card again in the same situation. No card is ever banned outright.

import { type Card, type Fight, isAttack, isKnown, type Play, POWERS } from "../game/index.ts";
import type { SeenFight } from "./seen.ts";

/** `unanswered` is a play after which nothing happened, through a link that does not report refusals. */
export const CAUSES = ["energy", "target", "unplayable", "unanswered"] as const;
export type Cause = (typeof CAUSES)[number];

export interface Refusal {
  card: string;
  cause: Cause;
  /** The facts that could explain it. While they all hold, the card is not tried. */
  situation: string;
  /** The same, for the rest of the turn in which it happened, when fewer facts need hold. */
  thatTurn: string;
}

/** What a link knows beside the state. */
export type Circumstances = Pick<SeenFight, "id" | "unpriced">;

export const isUnpriced = ({ ref }: Card, { unpriced }: Circumstances): boolean => ref < 0 || unpriced.includes(ref);

/** A price that no live number confirms, and that took all that the player had. */
function doubtfulPrice(fight: Fight, card: Card, cause: Cause, seen: Circumstances): string | undefined {
  if (cause === "target" || !isKnown(card)) return undefined;
  if (card.cost === "X") return fight.energy === 0 && cause !== "unplayable" ? "an X card with no energy" : undefined;
  if (card.cost > fight.energy)
    return card.free || cause === "unplayable"
      ? undefined
      : `only ${fight.energy} energy, and a listed cost of ${card.cost}`;
  if (card.stars !== 0 && card.stars === fight.stars) return `only ${fight.stars} stars`;
  return isUnpriced(card, seen) && card.cost === fight.energy && cause !== "unplayable"
    ? `only ${fight.energy} energy, and no live cost`
    : undefined;
}

export function refusalOf(fight: Fight, play: Play, cause: Cause, seen: Circumstances): Refusal | undefined {
  const card = fight.hand[play.card];
  const enemy = fight.enemies[play.target];
  if (!card) return undefined;
  const list = (ids: Iterable<string>): string => [...ids].sort().join("+") || "none";
  const unknownPowers = fight.player.powers.flatMap(({ id }) => (POWERS.has(id) ? [] : [id]));
  const conditions = `stars ${fight.stars}, draw pile ${fight.draw.length > 0 ? "not " : ""}empty, unknown powers ${list(unknownPowers)}`;
  const suspects = {
    energy: `energy ${fight.energy}, cost ${card.cost}`,
    target: `target ${enemy?.id ?? "none"} with ${list(enemy?.powers.map(({ id }) => id) ?? [])}`,
    unplayable: conditions,
    unanswered: conditions,
  }[cause];
  // Our tables said that a known card could be played, so the cause was a passing one, and the whole scene must recur.
  const scene = !isKnown(card)
    ? `only attacks in hand ${fight.hand.every(isAttack)}, exhausted ${Math.min(3, fight.exhaust.length)}`
    : `energy ${fight.energy}, hand ${list(fight.hand.map(({ id }) => id))}, against ${list(fight.enemies.map(({ id }) => id))}`;
  // A price that we could not confirm is the likelier cause, and it does not pass.
  const price = doubtfulPrice(fight, card, cause, seen);
  return {
    card: card.id,
    cause,
    situation: price ?? `${suspects}; ${scene}`,
    thatTurn: `${seen.id}/${fight.turn}/${suspects}`,
  };
}

export function isRefused(refusals: readonly Refusal[], fight: Fight, play: Play, seen: Circumstances): boolean {
  const id = fight.hand[play.card]?.id;
  return refusals.some((refusal) => {
    if (refusal.card !== id) return false;
    const now = refusalOf(fight, play, refusal.cause, seen);
    return now?.situation === refusal.situation || now?.thatTurn === refusal.thatTurn;
  });
}
