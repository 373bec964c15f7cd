// What a state is worth, in HP: the HP left when the fight ends and, if it is won, the run and all that outlasts the fight.

import { type Fight, heldBy, POTIONS } from "../game/index.ts";
import { UNKILLABLE_HP } from "./damage-dealt.ts";
import { afterTurn, type Imagined } from "./imagine.ts";
import { lastingGains, REVIVAL, RUN } from "./lasting.ts";
import type { Model } from "./model/file.ts";
import type { Belt } from "./model/inputs.ts";
import type { Prospects } from "./model/network.ts";

/** What stays the same through one plan. */
export interface Stakes {
  model: Model;
  /** Gains are counted from here. */
  start: Fight;
  mayDrink: (potion: string) => boolean;
  /** A factor on the potions' prices. */
  thrift: number;
  /** Nothing is worth keeping after it. */
  isLastFight: boolean;
  /** The share of the damage that the model expects which is taken to come. By default all. */
  damageShare?: number;
}

export interface Judgement extends Prospects {
  worth: number;
}

/** A missed kill is the mistake that players mind most, so one that rests on no luck and spends no potion outranks everything. */
export const SURE_WIN = 1000;
/** Below any state in which the player lives. */
export const DEATH = -20;
export const isDeath = (worth: number): boolean => worth < DEATH + 3;
/** For a potion that the model has not met. */
export const USUAL_PRICE = 8;
/** Each point of the damage to come, so that a hopeless fight is still played as well as it can be. */
const DAMAGE_TO_COME = 0.02;
/** Each point of the enemies' HP, so that a fight with no danger left in it is still brought to an end. */
const PROGRESS = 0.01;
export const NO_BELT: Belt = { potions: [], price: 0 };

/** Rises for ever, but stays below `most`. */
const softCapped = (amount: number, most: number): number => (amount * most) / (amount + most);

const enemyHpIn = ({ enemies }: Fight): number =>
  enemies.reduce((sum, { hp }) => sum + (hp < UNKILLABLE_HP ? hp : 0), 0);

const revives = (id: string): boolean => POTIONS.get(id)?.revives !== undefined;

export function beltOf({ potions: held }: Fight, { model, mayDrink, thrift, isLastFight }: Stakes): Belt {
  if (held.length === 0) return NO_BELT;
  const potions = held.filter((id) => POTIONS.has(id) && (revives(id) || mayDrink(id)));
  const prices = potions.flatMap((id) => (revives(id) ? [] : (model.prices.get(id) ?? USUAL_PRICE)));
  const total = prices.reduce((sum, price) => sum + price, 0);
  return { potions, price: isLastFight || total === 0 ? 0 : (thrift * total) / prices.length };
}

/** What the potions that may be drunk, and the ways back from death, would be worth if they were all kept. */
export function savingsOf(fight: Fight, belt: Belt, { isLastFight }: Stakes): number {
  if (isLastFight) return 0;
  const revival = REVIVAL * fight.player.maxHp;
  let worth = heldBy(fight.relics, "LIZARD_TAIL")?.n === 0 ? revival : 0;
  for (const id of belt.potions) worth += revives(id) ? revival : belt.price;
  return worth;
}

/** For a fight that is over, or in which the enemies have just had their turn. */
export function judge(after: Imagined, stakes: Stakes): Judgement {
  if (after.phase === "lost") return { win: 0, hp: 0, kept: 0, worth: DEATH };
  const belt = beltOf(after, stakes);
  const { win, hp, kept, damage } =
    after.phase === "won"
      ? { win: 1, hp: after.player.hp, kept: 1, damage: 0 }
      : stakes.model.network.estimate(after, belt, stakes.damageShare);
  const gains = stakes.isLastFight ? 0 : lastingGains(stakes.start, after);
  const worth =
    hp +
    win * Math.max(1, RUN + gains) +
    kept * savingsOf(after, belt, stakes) +
    after.context.guessedWorth -
    DAMAGE_TO_COME * softCapped(damage, 300) -
    (after.phase === "won" ? 0 : PROGRESS * softCapped(enemyHpIn(after), 600));
  return { win, hp, kept, worth };
}

/** What ending the turn here is worth. */
export function turnValue(fight: Imagined, stakes: Stakes, appraise?: (after: Imagined) => number): number {
  const after = afterTurn(fight);
  const worth = appraise ? appraise(after) : judge(after, stakes).worth;
  const { context, phase } = after;
  if (phase === "lost") {
    // With death in sight, trying one's luck counts most. Block and damage count too: the forecast may be wrong.
    const gambled = +fight.context.chanced;
    const standing = fight.player.hp + fight.player.block + fight.ostyHp;
    const left = enemyHpIn(after);
    return (
      worth + (fight.phase === "lost" ? -5 : gambled + (softCapped(standing, 50) - 0.05 * softCapped(left, 200)) / 50)
    );
  }
  if (phase !== "won") return worth;
  const isFree = context.drunk === 0 && after.thisCombat.revivals === stakes.start.thisCombat.revivals;
  const isSure = context.blind && isFree && !(context.chanced && context.unsure);
  return worth + (isSure ? SURE_WIN : 0) + (fight.phase === "won" ? 0.1 : 0);
}
