// The demo's run: a gift, and the last floors of the first act.
import { type MapRoom, type Run, withoutUpgrade } from "../game/index.ts";
import { resumeRun } from "../game/run/index.ts";
import { RunGame } from "./run-game.ts";

/** The boss is on its usual row, since the planner reckons by that how much the deck will grow. */
const MAP: MapRoom[] = [
  { row: 11, column: 3, type: "ancient", next: [3] },
  { row: 12, column: 3, type: "monster", next: [2, 3, 4] },
  { row: 13, column: 2, type: "elite", next: [2] },
  { row: 13, column: 3, type: "unknown", next: [2, 4] },
  { row: 13, column: 4, type: "monster", next: [4] },
  { row: 14, column: 2, type: "shop", next: [3] },
  { row: 14, column: 4, type: "treasure", next: [3] },
  { row: 15, column: 3, type: "rest", next: [3] },
  { row: 16, column: 3, type: "boss", next: [] },
];

const DECK = [
  ...Array<string>(3).fill("STRIKE_IRONCLAD"),
  ...Array<string>(4).fill("DEFEND_IRONCLAD"),
  ...["BASH+", "INFLAME+", "POMMEL_STRIKE", "SHRUG_IT_OFF+", "TWIN_STRIKE", "IRON_WAVE"],
];

const START: Run = {
  ...{ character: "IRONCLAD", ascension: 0, act: 1, actId: "OVERGROWTH", floor: 12, hp: 72, maxHp: 80, gold: 180 },
  ...{ relics: [{ id: "BURNING_BLOOD" }], potions: ["BLOCK_POTION", "FIRE_POTION"], potionSlots: 3 },
  ...{ map: MAP, at: { row: 11, column: 3 }, bosses: ["VANTOM_BOSS"] },
  deck: DECK.map((card) => ({ id: withoutUpgrade(card), upgraded: card.endsWith("+") })),
};

/** With it, Neow offers gifts whose effects can be seen at once. */
const SEED = 386;

export const shortRun = (): RunGame => new RunGame(resumeRun(START, SEED, [{ do: "event", id: "NEOW" }]));

/** It ends as the boss falls, before the loot. */
export function outcomeOf({ outcome, state }: RunGame): "won" | "lost" | undefined {
  if (outcome === "lost") return outcome;
  return state.run.bosses.length === 0 ? "won" : undefined;
}
