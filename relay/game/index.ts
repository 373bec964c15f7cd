// The rules of a fight, with the tables filed. Code outside this folder imports them from here alone.
import { cards } from "./cards/all.ts";
import { enchantments } from "./enchantments.ts";
import { fileRows } from "./fight/rows.ts";
import { monsters } from "./monsters/all.ts";
import { potions } from "./potions.ts";
import { powers } from "./powers/all.ts";
import { relics } from "./relics/all.ts";

fileRows({ cards, powers, relics, potions, monsters, enchantments });

/** The version of the game that the tables follow. */
export const GAME_VERSION = "v0.111.1";
/** Those of co-op too. */
export const CARD_IDS: readonly string[] = Object.keys(cards);

export * from "./cards/pools.ts";
export * from "./chance.ts";
export * from "./characters.ts";
export * from "./encounters.ts";
export * from "./fight/card.ts";
export * from "./fight/context.ts";
export * from "./fight/damage.ts";
export * from "./fight/effects.ts";
export * from "./fight/forge.ts";
export * from "./fight/held.ts";
export * from "./fight/hooks.ts";
export * from "./fight/legal.ts";
export * from "./fight/moves.ts";
export * from "./fight/orbs.ts";
export * from "./fight/piles.ts";
export * from "./fight/play.ts";
export * from "./fight/rows.ts";
export * from "./fight/start.ts";
export * from "./fight/state.ts";
export * from "./fight/turn.ts";
export * from "./hash.ts";
export * from "./lists.ts";
export * from "./names.ts";
export * from "./potion-pools.ts";
export { BOUND_PLAYED, FACING_LEFT } from "./powers/inflicted.ts";
export * from "./relics/pools.ts";
export type * from "./run/run.ts";
