// What a refused play teaches: not to try that card again in the same situation. No card is ever banned outright.
import { isAttack } from "./card.ts";
import { type Fight, type Play, power } from "./fight.ts";
import { PLAYER_POWERS } from "./powers/player/index.ts";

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

/** Something that a play's legality rests on, and that no live number confirms. */
export type Assumption = "discount" | "empty X" | "star cost" | "unlisted cost" | "unknown card";

export function assumptionBehind(fight: Fight, play: Play): Assumption | undefined {
  const card = fight.hand[play.card];
  if (!card) return undefined;
  if (card.guessed) return "unknown card";
  if (card.cost === "X") return fight.energy === 0 ? "empty X" : undefined;
  if (card.cost > fight.energy) return card.free ? undefined : "discount";
  if (card.rules.stars === fight.stars) return "star cost";
  return !card.live && card.cost === fight.energy ? "unlisted cost" : undefined;
}

export function refusalOf(fight: Fight, play: Play, cause: Cause): Refusal | undefined {
  const card = fight.hand[play.card];
  const enemy = fight.enemies[play.target];
  if (!card) return undefined;
  const list = (ids: Iterable<string>): string => [...ids].sort().join("+") || "none";
  const unknownPowers = [...fight.player.powers.keys()].filter(
    (id) => !PLAYER_POWERS.has(id) && power(fight.player, id),
  );
  const conditions = `stars ${fight.stars}, draw pile ${fight.draw.length > 0 ? "not " : ""}empty, unknown powers ${list(unknownPowers)}`;
  const suspects = {
    energy: `energy ${fight.energy}, cost ${card.cost}`,
    target: `target ${enemy?.id ?? "none"} with ${list(enemy?.powers.keys() ?? [])}`,
    unplayable: conditions,
    unanswered: conditions,
  }[cause];
  // Our tables said that a known card could be played, so the cause was a passing one, and the whole scene must recur.
  const scene = card.guessed
    ? `only attacks in hand ${fight.hand.every(isAttack)}, exhausted ${Math.min(3, fight.exhaust.length)}`
    : `energy ${fight.energy}, hand ${list(fight.hand.map(({ id }) => id))}, against ${list(fight.enemies.map(({ id }) => id))}`;
  // A price that we could not confirm is the likelier cause, and it does not pass.
  const assumption = cause === "target" ? undefined : assumptionBehind(fight, play);
  const price =
    assumption === "star cost"
      ? `only ${fight.stars} stars`
      : assumption === "unlisted cost" && cause !== "unplayable"
        ? `only ${fight.energy} energy, and no live cost`
        : undefined;
  return {
    card: card.id,
    cause,
    situation: price ?? `${suspects}; ${scene}`,
    thatTurn: `${fight.id}/${fight.turn}/${suspects}`,
  };
}

export function isRefused(refusals: readonly Refusal[], fight: Fight, play: Play): boolean {
  const id = fight.hand[play.card]?.id;
  return refusals.some((refusal) => {
    if (refusal.card !== id) return false;
    const now = refusalOf(fight, play, refusal.cause);
    return now?.situation === refusal.situation || now?.thatTurn === refusal.thatTurn;
  });
}
