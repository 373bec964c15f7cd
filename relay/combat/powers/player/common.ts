// Powers that any character can have.
import { hurtEnemy } from "../../damage.ts";
import { gainBlock, gainEnergy, gainPower, heal } from "../../effects.ts";
import { spendPower } from "../../fight.ts";
import { doubleNext, lends, nextTurn, PLAIN, type PlayerPower, THIS_TURN, WEARS_OFF } from "./power.ts";

export const common: Record<string, PlayerPower> = {
  STRENGTH: PLAIN,
  DEXTERITY: PLAIN,
  FOCUS: PLAIN,
  ARTIFACT: PLAIN,
  DOOM: PLAIN,
  VULNERABLE: WEARS_OFF,
  WEAK: WEARS_OFF,
  FRAIL: WEARS_OFF,
  INTANGIBLE: { ...WEARS_OFF, yields: { block: 15, once: true } },
  NO_BLOCK: { ...WEARS_OFF, yields: { block: -8, once: true } },
  BUFFER: { yields: { block: 10, once: true } },
  VIGOR: { yields: { damage: 1, once: true } },
  GIGANTIFICATION: { yields: { damage: 20, once: true } },
  RETAIN_HAND: PLAIN,
  NO_DRAW: THIS_TURN,
  NO_ENERGY_GAIN: THIS_TURN,
  DUPLICATION: { ...doubleNext("DUPLICATION", () => true), lasts: "turn" },
  TEMPORARY_STRENGTH: lends("STRENGTH"),
  TEMPORARY_DEXTERITY: lends("DEXTERITY"),
  TEMPORARY_FOCUS: lends("FOCUS"),
  FLEX_POTION: lends("STRENGTH"),
  SPEED_POTION: lends("DEXTERITY"),
  REPTILE_TRINKET: lends("STRENGTH"),
  HELICAL_DART: lends("DEXTERITY"),
  THORNS: { attacked: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain"), yields: { sweep: 1.1 } },
  PLATING: {
    turnStart: (fight) => fight.turn > 1 && spendPower(fight.player, "PLATING"),
    turnEnd: gainBlock,
    yields: { plating: 1 },
  },
  REGEN: { turnEnd: ({ player }, n) => spendPower(player, "REGEN") && heal(player, n), yields: { plating: 1 } },
  RITUAL: { turnEnd: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 1 } },
  BLOCK_NEXT_TURN: nextTurn("BLOCK_NEXT_TURN", gainBlock, { block: 1 }),
  SELF_FORMING_CLAY: nextTurn("SELF_FORMING_CLAY", gainBlock, { block: 1 }),
  ENERGY_NEXT_TURN: nextTurn("ENERGY_NEXT_TURN", gainEnergy, { energy: 1 }),
  DRAW_CARDS_NEXT_TURN: { ...nextTurn("DRAW_CARDS_NEXT_TURN", () => 0, { draw: 1 }), extraDraw: (_fight, n) => n },
  CLARITY: { extraDraw: () => 1, turnStart: (fight) => spendPower(fight.player, "CLARITY") },
  RADIANCE: { extraEnergy: () => 1, turnStart: (fight) => spendPower(fight.player, "RADIANCE") },
};
