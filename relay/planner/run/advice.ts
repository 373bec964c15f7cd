// What the planner says of a screen between fights. It is plain data, and this file imports no tables.

import type { Answer, Place, RoomType } from "../../game/index.ts";

export interface RankedOption {
  answer: Answer;
  /** How strongly it is favoured. The shares of a ranking add up to 1. It is not a chance of winning. */
  share: number;
  /** It is too near the best to call. The best itself is close if any other is. */
  isClose: boolean;
  /** For the player, with its figure. It does not name the option. */
  reason: string;
}

export interface RouteRoom extends Place {
  type: RoomType;
  /** Expected on entering it. */
  hp: number;
}

export interface RunAdvice {
  /** The first of the ranking, unless nothing can be advised. */
  move: Answer | undefined;
  /** Why there is no move, for the player. */
  whyNot: string | undefined;
  /** Every answer that the screen takes, the best first. */
  ranking: RankedOption[];
  /** In a shop: the positions of all that is worth buying with the gold, in the order in which to buy. */
  basket: number[];
  /** From the next room to the boss. Empty unless the map is known. */
  route: RouteRoom[];
  /** The chance, from 0 to 1, of beating it with the HP that the route leaves and the cards usually found on the way. */
  boss: { name: string; chance: number } | undefined;
  /** What our tables do not know, such as "Grapple (card)". */
  unknown: string[];
}

/**
 * What a unit of a card's popularity is worth, by who will play the fights. The model knows what the planner makes of a
 * card, and real players' choices say more of what a person does.
 */
export const POPULARITY_WEIGHTS = { planner: 0.03, player: 0.1 };
