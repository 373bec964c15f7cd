// What is worth telling of a fight.
import type { FightReport } from "../../worker/api/run.ts";
import type { Sighting } from "../links/sighting.ts";

export interface WatchedFight extends FightReport {
  /** As last seen. */
  hp: number;
}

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

/** A fight's state does not say what kind of room it is in, but elites and bosses appear nowhere else. */
function identify(enemies: string[]): Pick<FightReport, "enemy" | "rank"> {
  const wholes = enemies.map((id) => WHOLES.get(id) ?? id);
  for (const [rank, ids] of Object.entries({ boss: BOSSES, elite: ELITES })) {
    const enemy = ids.split(" ").find((id) => wholes.includes(id));
    if (enemy) return { enemy, rank };
  }
  return { enemy: wholes[0] ?? "UNKNOWN", rank: "monster" };
}

export function watchFight(
  earlier: WatchedFight | undefined,
  sighting: Extract<Sighting, { kind: "fight" }>,
): WatchedFight {
  const { hp } = sighting.facts;
  if (!earlier) return { ...identify(sighting.enemies), hp, lowestHp: hp, flawless: sighting.turn === 1, hurt: false };
  const fell = hp < earlier.hp;
  return {
    ...earlier,
    hp,
    lowestHp: Math.min(hp, earlier.lowestHp),
    flawless: earlier.flawless && !fell,
    hurt: fell || earlier.hurt,
  };
}

export const reportOf = ({ hp: _hp, ...report }: WatchedFight): FightReport => report;
