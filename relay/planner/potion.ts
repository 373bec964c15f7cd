// When potions may be drunk, and what is said of those that may not.

export const POTION_PERMISSIONS = ["never", "lethal", "useful"] as const;
export type PotionPermission = (typeof POTION_PERMISSIONS)[number];

/** Potions that would help but are not allowed. They are never part of a plan's steps. */
export interface PotionAdvice {
  /** Names, joined with "and". */
  potion: string;
  target: string | undefined;
  /** This turn, beside the plan without it. */
  hpSaved: number;
  /** The plan may end the run this turn, and it gives a better chance. */
  savesRun: boolean;
  /** The help rests on no luck. */
  sure: boolean;
  /** How the turn would be played with it. */
  line: string | undefined;
}

export function potionText({ potion, target, hpSaved, savesRun, sure, line }: PotionAdvice): string {
  const help = savesRun
    ? `${sure ? "would" : "might"} save the run`
    : hpSaved > 0
      ? `would save ${hpSaved} HP this turn`
      : "would be worth drinking now";
  return `${potion}${target ? ` on ${target}` : ""} ${help}${line ? ` (${line})` : ""}.`;
}
