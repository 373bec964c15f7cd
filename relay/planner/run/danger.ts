// What a deck can expect of the fights ahead, by the model's estimate of each as it begins. Every deck meets the same ones.

import {
  beforeFight,
  type EncounterPool,
  type ListedEncounter,
  meet,
  mix,
  SeededContext,
  shuffled,
} from "../../game/index.ts";
import { LAST_ACT, type Run } from "../../game/run/index.ts";
import { chooseCards } from "../choose.ts";
import type { Model } from "../model/file.ts";
import { healable } from "../model/network.ts";
import { NO_BELT } from "../value.ts";
import { type Finds, findsOf, grown } from "./growth.ts";
import { actOf, bossFloor, encountersOf, firstFloor, type Stage } from "./stage.ts";

/** The HP that each fight is expected to cost. */
export interface Dangers extends Record<EncounterPool, number[]> {
  /** For each later act and each way that the run may go. */
  later: Record<Exclude<EncounterPool, "weak">, number>[][];
}

/** A usual share of max HP with which to enter a fight. */
export const USUAL_HEALTH = 0.8;
/** The model has learned from a hastier player than the planner. */
const DAMAGE_SHARE = 0.88;
const LEAST_HALLWAYS = 2;

/** Gives the HP that an encounter would cost the run's deck. A death that no HP prevents counts as all of it. */
export function dangerTo(run: Run, { network }: Model): (encounter: ListedEncounter, seed: number) => number {
  const before = beforeFight({ ...run, hp: Math.ceil(USUAL_HEALTH * run.maxHp), potions: [] }, "monster");
  return (encounter, seed) => {
    before.room = encounter.room;
    const fight = meet(before, encounter, new SeededContext(seed, chooseCards));
    const { damage, spared, healed } = network.estimate(fight, NO_BELT, DAMAGE_SHARE);
    const { hp } = before.player;
    return damage - healed * healable(fight.player) + (hp - fight.player.hp) + (1 - spared) * hp;
  };
}

export const meanDamage = (damages: readonly number[]): number =>
  damages.reduce((sum, damage) => sum + damage / damages.length, 0);

/** The model gives a spread of its own, but that varies more between two decks than they do. This is its usual one. */
const SPREAD = { least: 2, share: 0.3 };
export const spreadOf = (damage: number): number => SPREAD.least + SPREAD.share * Math.max(0, damage);

/** With that much HP, in one of these fights. */
export const winChance = (damages: readonly number[], hp: number): number =>
  damages.reduce((sum, damage) => sum + 1 / (1 + Math.exp((damage - hp) / spreadOf(damage))), 0) / damages.length;

/** `ways` is how many ways the rest of the run is imagined to go. */
export function dangersAhead(base: Run, stage: Stage, model: Model, ways: number): (run: Run) => Dangers {
  const { act, actIds, floor, row } = stage;
  const dice = { seed: mix(floor, base.deck.length) };
  const inTurn = (encounters: readonly ListedEncounter[]): ((way: number) => ListedEncounter) => {
    const order = shuffled(dice, encounters);
    return (way) => order[way % order.length] as ListedEncounter;
  };
  const some = (pool: EncounterPool, most: number): ListedEncounter[] =>
    shuffled(dice, encountersOf(actIds, pool)).slice(0, Math.max(LEAST_HALLWAYS, most));
  const near = {
    weak: row < actOf(act).weakFights ? some("weak", ways / 3) : [],
    normal: some("normal", (2 * ways) / 3),
    elite: some("elite", 3 * ways),
  };
  const bossOf = inTurn(stage.bosses.length > 0 ? stage.bosses : encountersOf(actIds, "boss"));
  const laterActs = Array.from({ length: LAST_ACT - act }, (_act, ahead) => {
    const of = (pool: EncounterPool): ReturnType<typeof inTurn> =>
      inTurn(encountersOf(actOf(act + 1 + ahead).ids, pool));
    return { act: act + 1 + ahead, normal: of("normal"), elite: of("elite"), boss: of("boss") };
  });
  const futures: Finds[] = Array.from({ length: ways }, () => findsOf(base, floor, model, dice));

  return (run) => {
    const now = dangerTo(run, model);
    const at = (to: number, way: number): ReturnType<typeof dangerTo> =>
      dangerTo(grown(run, futures[way] ?? [], floor, to), model);
    return {
      ...{ weak: near.weak.map(now), normal: near.normal.map(now), elite: near.elite.map(now) },
      boss: futures.map((_finds, way) => at(bossFloor(act), way)(bossOf(way), way)),
      later: laterActs.map((later) =>
        futures.map((_finds, way) => {
          const midway = at((firstFloor(later.act) + bossFloor(later.act)) / 2, way);
          return {
            normal: midway(later.normal(way), way),
            elite: midway(later.elite(way), way),
            boss: at(bossFloor(later.act), way)(later.boss(way), way),
          };
        }),
      ),
    };
  };
}
