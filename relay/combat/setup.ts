import { type Enemy, type Fight, NO_COMBAT_TALLY, NO_TURN_TALLY } from "./fight.ts";
import { chooseCards } from "./planner/choose.ts";

/** A fight in the player's first turn, with nothing in it but what is given. */
export function newFight(parts: Partial<Fight> & Pick<Fight, "player">): Fight {
  return {
    id: "",
    character: undefined,
    turn: 1,
    phase: "player",
    energy: 3,
    maxEnergy: 3,
    stars: 0,
    names: new Map(),
    relics: new Map(),
    potions: [],
    orbs: [],
    orbSlots: 0,
    ostyHp: 0,
    ostyMaxHp: 0,
    ostyShields: true,
    hand: [],
    draw: [],
    knownDraws: 0,
    discard: [],
    exhaust: [],
    promised: [],
    enemies: [],
    thisTurn: { ...NO_TURN_TALLY },
    thisCombat: { ...NO_COMBAT_TALLY },
    turnOver: false,
    choose: chooseCards,
    seed: 0,
    blind: false,
    hindsight: false,
    chanced: false,
    unsure: false,
    hunch: 0,
    ...parts,
  };
}

export function newEnemy(parts: Partial<Enemy> & Pick<Enemy, "id" | "hp">): Enemy {
  const { id, hp } = parts;
  return {
    ref: id,
    maxHp: hp,
    block: 0,
    powers: new Map(),
    intents: [],
    blockUnsure: false,
    hpLostThisTurn: 0,
    flinched: false,
    threats: undefined,
    ...parts,
  };
}
