// Turns a fight as a link saw it, and the player's wishes, into what the search needs.

import { ENCOUNTERS, type Fight, living } from "../game/index.ts";
import { appraisalFor } from "./appraisal.ts";
import { BUDGETS, type Budgets, type Problem } from "./decide.ts";
import { type Imagined, imagine } from "./imagine.ts";
import { learned } from "./model/learned.ts";
import type { PotionPermission } from "./potion.ts";
import { isRefused, isUnpriced, type Refusal } from "./refusals.ts";
import type { SeenFight } from "./seen.ts";
import { type Stakes, turnValue } from "./value.ts";

export interface Wishes {
  refusals?: readonly Refusal[];
  /** By default `never`. */
  potions?: PotionPermission;
  /** The ids of potions that the player keeps for themselves. */
  reserved?: readonly string[];
  /** Where the link shows it. */
  floor?: number;
  /** Once it is true, the answer comes soon and is worthless. */
  cancelled?: () => boolean;
  /** A factor on the budgets. */
  effort?: number;
}

const MOST_ANSWERS = 8;
/** From this Ascension on, the last act has a second boss, on that floor. */
const SECOND_BOSS = { ascension: 10, floor: 49 };
/** With a full belt the next potion would be left behind. */
const FULL_BELT_THRIFT = 0.5;
/** A price is for a middling elite or boss. A potion that is kept now can wait for the one where it helps most. */
const ORDINARY_FIGHT_THRIFT = 1.25;
/** The model has learned from a hastier player than this, with weaker decks than people build. */
const DAMAGE_SHARE = 0.8;

const LAST_BOSSES = new Set(
  [...ENCOUNTERS.values()].flatMap(({ act, pool, monsters }) => (act === "GLORY" && pool === "boss" ? monsters : [])),
);

const isLastFight = ({ enemies, ascension }: Fight, floor: number): boolean =>
  enemies.some(({ id }) => LAST_BOSSES.has(id)) && (ascension < SECOND_BOSS.ascension || floor >= SECOND_BOSS.floor);

/** About how long a simulated move takes in this fight, beside one in a usual fight. */
function weightOf(fight: Fight): number {
  const { hand, draw, discard, relics, potions } = fight;
  const crowd = living(fight).length;
  const size = 0.5 + hand.length / 30 + (draw.length + discard.length) / 90 + relics.length / 30;
  return (size + 0.07 * crowd + 0.03 * crowd ** 2) * (potions.length > 0 ? 1.3 : 1);
}

export function scaled({ blind, thisTurn, nextTurn }: Budgets, factor: number): Budgets {
  return { blind: blind * factor, thisTurn: thisTurn * factor, nextTurn: nextTurn * factor };
}

export function problemOf(
  fight: Fight & Partial<Pick<SeenFight, "id" | "unpriced">>,
  { refusals = [], floor = 0, cancelled = () => false, effort = 1 }: Wishes,
  mayDrink: (potion: string) => boolean,
): Problem {
  const start = imagine(fight, 0, true);
  const usualThrift = fight.room === "monster" ? ORDINARY_FIGHT_THRIFT : 1;
  const thrift = fight.potions.length < fight.potionSlots ? usualThrift : FULL_BELT_THRIFT;
  const stakes: Stakes = {
    model: learned(),
    start,
    mayDrink,
    thrift,
    isLastFight: isLastFight(fight, floor),
    damageShare: DAMAGE_SHARE,
  };
  const appraise = appraisalFor(start, stakes);
  const { id = "", unpriced = [] } = fight;
  // An imagined card's ref is its place in the hand.
  const seen = { id, unpriced: fight.hand.flatMap((card, at) => (isUnpriced(card, { id, unpriced }) ? [at] : [])) };
  return {
    ...{ start, stakes, cancelled },
    limits: {
      mayDrink,
      answers: MOST_ANSWERS,
      allows: refusals.length > 0 ? (state, play) => !isRefused(refusals, state, play, seen) : undefined,
    },
    value: (state: Imagined) => turnValue(state, stakes, appraise),
    budgets: scaled(BUDGETS, effort / weightOf(fight)),
  };
}
