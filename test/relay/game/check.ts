// For tables of [moves, scene, what then holds].
import { expect } from "vitest";
import { startFight } from "../../../relay/game/index.ts";
import { chooseCards } from "../../../relay/planner/choose.ts";
import { facts, InOrder, run, stage, words } from "../../support/fight.ts";

export const fillers = (count) => Array(count).fill("WOUND").join(" ");

/** The hand is the cards played, unless the scene gives one. A scene at turn 0 opens as a fight does. */
export function check(moves, scene, expected) {
  const isCard = (name) => !["NEXT", "END", ...(scene.potions ?? [])].includes(name);
  const hand = words(moves.replace(/>\d/g, "")).filter(isCard).join(" ");
  const staged = stage({ hand, ...scene });
  const fight = scene.turn === 0 ? startFight(staged, { lineup: () => [] }, new InOrder(0, chooseCards)) : staged;
  expect(facts(run(fight, moves))).toMatchObject(expected);
}
