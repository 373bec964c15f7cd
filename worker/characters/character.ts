import type { Tier } from "../dialogue/affection.ts";
import type { Feat } from "../dialogue/book.ts";

export type Mood = "warm" | "plain" | "rude";

/**
 * On the finished runs. `{times}` is "once" or "nine times", `{count}` is "nine", and `{name}` is a gift or a killer.
 * A line must hold for any count, and for a name in the plural. Others may tie with it, so none says "most".
 */
export type RecordLine =
  // How often the two have met; then how often those climbs were won, which may be never or every time.
  | "met"
  | "won"
  | "neverWon"
  | "alwaysWon"
  // The gift that was taken most, twice or more; then how often those climbs were won.
  | "gift"
  | "giftWon"
  | "giftNeverWon"
  | "killer"
  // The streak. A lost climb may have been given up.
  | "winning"
  | "losing";

/** For visits with no model. Each mood maps a player's answer, of at most 40 characters, to the reply it gets. */
export interface Script extends Record<Mood, Record<string, string>> {
  greetings: Record<Tier, string>;
  /** Follows the greeting on a return visit. `{}` is something that the player said last time. */
  recall: string;
  /** For a line that the player typed, which a script cannot understand. */
  neutral: [string, ...string[]];
  deal: Record<"offer" | "accepted" | "declined" | "kept" | "broken", string>;
  gift: string;
  /** `{}` is the monster. */
  fights: Record<Feat["kind"], string>;
  /** In English alone, since counts are spoken in words. */
  record?: Record<RecordLine, string>;
}

/** All that sets one character apart. What the nine share is in card.ts. */
export interface Character {
  persona: string;
  likes: string;
  dislikes: string;
  /** Samples for the model. They are kept apart from the script, so that no earlier visit's words reach a prompt. */
  voice: string[];
  chineseVoice: string[];
  script: Script;
}
