import { isSoul } from "../../card.ts";
import { newCard } from "../../cards/index.ts";
import { pickAtRandom } from "../../chance.ts";
import { hurtAll, hurtAtRandom, hurtEnemy } from "../../damage.ts";
import { applyDebuff, gainBlock, gainPower, summon } from "../../effects.ts";
import { living } from "../../fight.ts";
import { addCard, addRandomCard, draw } from "../../piles.ts";
import { freeNext, nextTurn, type PlayerPower, THIS_TURN, times } from "./power.ts";

export const necrobinder: Record<string, PlayerPower> = {
  BORROWED_TIME: { ...THIS_TURN, extraCost: (_fight, n) => n },
  CALCIFY: { yields: { damage: 1, per: "ostyAttacks" } },
  CALL_OF_THE_VOID: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { changes: { ethereal: true } })),
    yields: { draw: 1 },
  },
  COUNTDOWN: {
    turnStart: (fight, n) => {
      const enemy = pickAtRandom(fight, living(fight));
      if (enemy) applyDebuff(fight, enemy, "DOOM", n);
    },
    yields: { damage: 0.8 },
  },
  DANSE_MACABRE: {
    cardPlayed: (fight, n, cast) => cast.energySpent >= 2 && gainBlock(fight, n),
    yields: { block: 0.4 },
  },
  DEMESNE: { extraDraw: (_fight, n) => n, extraEnergy: (_fight, n) => n, yields: { draw: 1, energy: 1 } },
  DEVOUR_LIFE: { cardPlayed: (fight, n, { card }) => isSoul(card) && summon(fight, n), yields: { block: 0.5 } },
  FORBIDDEN_GRIMOIRE: { yields: { bleed: -1 } },
  FRIENDSHIP: { extraEnergy: (_fight, n) => n, yields: { energy: 1 } },
  HAUNT: {
    cardPlayed: (fight, n, { card }) => isSoul(card) && hurtAtRandom(fight, n, "loss"),
    yields: { damage: 0.4 },
  },
  LETHALITY: { yields: { damage: 0.09 } },
  NECRO_MASTERY: { ostyHurt: (fight, n, loss) => hurtAll(fight, n * loss, "loss"), yields: { sweep: 4 } },
  NEUROSURGE: { turnStart: (fight, n) => gainPower(fight, "DOOM", n), yields: { bleed: 0.3 } },
  PAGESTORM: { cardDrawn: (fight, n, card) => card.ethereal && draw(fight, n), yields: { draw: 0.4 } },
  REAPER_FORM: {
    attackLanded: (fight, n, { enemy, dealt }) => applyDebuff(fight, enemy, "DOOM", n * dealt),
    yields: { damage: 6, per: "attacks" },
  },
  SENTRY_MODE: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SWEEPING_GAZE"), n), yields: { damage: 9 } },
  SHROUD: {
    debuffApplied: (fight, n, { id }) => id === "DOOM" && gainBlock(fight, n),
    yields: { block: 0.5, per: "debuffs" },
  },
  SLEIGHT_OF_FLESH: {
    debuffApplied: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain"),
    yields: { damage: 1, per: "debuffs" },
  },
  SPIRIT_OF_ASH: { cardPlayed: (fight, n, { card }) => card.ethereal && gainBlock(fight, n), yields: { block: 0.4 } },
  SUMMON_NEXT_TURN: nextTurn("SUMMON_NEXT_TURN", summon, { block: 1 }),
  VEILPIERCER: { ...freeNext("VEILPIERCER", (card) => card.ethereal), yields: { energy: 0.4, once: true } },
};
