// What is worth telling of a fight.
import { type FightReport, RUN_LIMITS } from "../../worker/api/run.ts";
import { type Happening, isFirst, moveTo, type Progress, type Seen } from "./progress.ts";

/** Its HP and turn are as last seen. */
type WatchedFight = NonNullable<Progress["fight"]>;

const ELITES =
  "BYGONE_EFFIGY BYRDONIS DECIMILLIPEDE ENTOMANCER INFESTED_PRISM FLAIL_KNIGHT MAGI_KNIGHT SPECTRAL_KNIGHT MECHA_KNIGHT PHANTASMAL_GARDENER PHROG_PARASITE SKULKING_COLONY SOUL_NEXUS TERROR_EEL";
const BOSSES =
  "CEREMONIAL_BEAST DOORMAKER KAISER_CRAB KIN_PRIEST KNOWLEDGE_DEMON LAGAVULIN_MATRIARCH QUEEN SOUL_FYSH TEST_SUBJECT THE_INSATIABLE VANTOM WATERFALL_GIANT";
/** Monsters that are part of something with another name. */
const WHOLES: ReadonlyMap<string, string> = new Map([
  ["CRUSHER", "KAISER_CRAB"],
  ["ROCKET", "KAISER_CRAB"],
  ["DOOR", "DOORMAKER"],
  ...["FRONT", "MIDDLE", "BACK"].map((part) => [`DECIMILLIPEDE_SEGMENT_${part}`, "DECIMILLIPEDE"] as const),
]);

/** Not every mod says what kind of room a fight is in, but elites and bosses appear nowhere else. */
export function identify(enemies: string[]): Pick<FightReport, "enemy" | "rank"> {
  const wholes = enemies.map((id) => WHOLES.get(id) ?? id);
  for (const [rank, ids] of Object.entries({ boss: BOSSES, elite: ELITES })) {
    const enemy = ids.split(" ").find((id) => wholes.includes(id));
    if (enemy) return { enemy, rank };
  }
  return { enemy: wholes[0] ?? "UNKNOWN", rank: "monster" };
}

function watchFight(
  earlier: WatchedFight | undefined,
  { enemies, rank, turn, facts: { hp } }: Seen<"fight">,
): WatchedFight {
  const fight = earlier ?? { ...identify(enemies), hp, lowestHp: hp, flawless: turn === 1, hurt: false };
  const fell = hp < fight.hp;
  return {
    ...{ enemy: fight.enemy, rank: rank ?? fight.rank, hp, turn },
    lowestHp: Math.min(hp, fight.lowestHp),
    flawless: fight.flawless && !fell,
    hurt: fell || fight.hurt,
  };
}

export const reportOf = ({ hp: _hp, turn: _turn, ...report }: WatchedFight): FightReport => report;

/** After its facts have been taken in. */
export function seeFight(progress: Progress, sighting: Seen<"fight">): Happening[] {
  const { floor } = progress.run;
  // A fight that is taken over from another link may be a later one.
  if (!progress.place && !sighting.enemies.some((id) => (WHOLES.get(id) ?? id) === progress.fight?.enemy))
    progress.place = "";
  const place = `fight:${floor ?? sighting.id}`.slice(0, RUN_LIMITS.id);
  const moved = moveTo(progress, place, { kind: "fight" });
  const isRewound = !moved && sighting.turn < (progress.fight?.turn ?? 0);
  if (isRewound) progress.deeds = undefined;
  const isAfresh = moved || (isRewound && sighting.turn === 1);
  // With no floor to count it by, a state that trails in after the loot must not reopen the fight.
  if (moved || progress.fight || floor !== undefined)
    progress.fight = watchFight(isAfresh ? undefined : progress.fight, sighting);
  return (floor === undefined || isFirst(progress, place)) && moved ? [{ kind: "fight_started" }] : [];
}

export function seeLoot(progress: Progress): Happening[] {
  const { fight, run } = progress;
  progress.fight = undefined;
  // After a rewind, another path can hold an elite on the same floor.
  if (!fight || (run.floor !== undefined && !isFirst(progress, `won:${run.floor}:${fight.rank}`))) return [];
  return [{ kind: "fight_won", fight: reportOf(fight), run }];
}
