// How a run ends: as a mod reports it, or as far as can be told once another has begun.
import { LAST_ACT } from "../../worker/api/run.ts";
import { reportOf, seeLoot } from "./fights.ts";
import type { Happening, Progress, Seen } from "./progress.ts";

export function seeEnd(progress: Progress, { outcome }: Seen<"end">, now: number): Happening[] {
  const fight = progress.fight && reportOf(progress.fight);
  progress.ended = { link: progress.link ?? "", at: now, outcome };
  if (outcome === "victory") return [...seeLoot(progress), { kind: "run_ended", outcome, fight }];
  if (outcome === "unknown") return [{ kind: "run_ended", outcome }];
  progress.run = { ...progress.run, hp: 0 };
  return [{ kind: "run_ended", outcome, fight: fight && { ...fight, lowestHp: 0, flawless: false, hurt: true } }];
}

/**
 * A fight that never reached its loot was lost or given up, unless it was the last boss, whose win looks the same.
 * A link that gives floors would have reported a death, so there the relay was away and nothing is known.
 */
export function inferEnd({ run, fight, floor }: Progress): Happening {
  const mayHaveWon = fight?.rank === "boss" && (run.act ?? LAST_ACT) >= LAST_ACT;
  if (!fight || mayHaveWon || (run.floor ?? floor) !== undefined) return { kind: "run_ended", outcome: "unknown" };
  return { kind: "run_ended", outcome: "probable_death", fight: reportOf(fight) };
}
