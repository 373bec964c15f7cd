// Our actions in the mod's terms, and the mod's reports in ours.

import { type Action, aimsOf, type Fight, takeOut } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import { heldPotion, type ShownPlan } from "../shown-plan.ts";
import { inert, plain } from "./text.ts";
import type { Combat, Move, Report } from "./wire.ts";

/** Undefined if the game's own verdict is that it would refuse. */
export function moveOf({ hand, potions, enemies }: Combat, action: Action): Move | undefined {
  if (action.type === "endTurn") return { action: "end_turn", label: "End turn" };
  const { target } = action;
  const aim = target < 0 ? {} : { target_index: target };
  const hittable = enemies[target] !== undefined && enemies[target].is_hittable !== false;
  if (action.type === "drink") {
    const potion = potions.find(({ id, can_use }) => id === action.potion && can_use !== false);
    if (!potion || (potion.requires_target && !hittable)) return undefined;
    return { action: "potion", slot: potion.slot, ...aim, label: inert(plain(potion.name)) };
  }
  const card = hand[action.card];
  const valid = hittable && card?.valid_target_indices?.includes(target) !== false;
  if (!card?.playable || (card.target_type === "AnyEnemy" && !valid)) return undefined;
  return { action: "play", card_index: action.card, ...aim, label: inert(plain(card.name)) };
}

/** The moves that the game numbers on screen. They go as far as the cards, potions and enemies now on screen do. */
export function rowsOf(combat: Combat, fight: SeenFight, { steps, forecast }: ShownPlan): Move[] {
  const rows: Move[] = [];
  const unused = [...combat.potions];
  for (const { card, potion, handIndex, targetIndex: target_index } of steps) {
    if ((target_index ?? -1) >= combat.enemies.length) return rows;
    const wanted = potion ? heldPotion(fight, card) : undefined;
    const held = wanted === undefined ? undefined : takeOut(unused, ({ id }) => id === wanted);
    const label = inert(plain(combat.hand[handIndex ?? -1]?.name || card));
    if (held) rows.push({ action: "potion", slot: held.slot, target_index, label });
    else if (potion || handIndex === undefined) return rows;
    else rows.push({ action: "play", card_index: handIndex, target_index, label });
  }
  const open = forecast.wins || steps.some(({ draws }) => draws);
  return open ? rows : [...rows, { action: "end_turn", label: "End turn" }];
}

/** What a report was of, in the positions of the fight before it. Of like cards, `likely` is taken to be the one. */
export function actionIn(fight: Fight, { card, potion, target_index }: Report, likely?: Action): Action | undefined {
  if (potion) return { type: "drink", potion: potion.id, target: target_index ?? -1 };
  const fitting = fight.hand.flatMap((held, position) =>
    held.id === card?.id && held.upgraded === (card.upgraded ?? held.upgraded) ? [position] : [],
  );
  const ours = likely?.type === "play" && fitting.includes(likely.card) ? likely : undefined;
  const position = ours?.card ?? fitting[0] ?? -1;
  const held = fight.hand[position];
  const aims = held ? aimsOf(fight, held) : [];
  // An enemy that the play killed has left the list, and is reported as no target.
  const target = aims.length === 1 ? aims[0] : aims.find((aim) => aim === (target_index ?? ours?.target));
  return target === undefined ? undefined : { type: "play", card: position, target };
}
