// Powers that enemies put on the player.
import { alter, isAttack, isSkill } from "../../card.ts";
import { hurtPlayer } from "../../damage.ts";
import { addPower, setPower } from "../../fight.ts";
import { changeCards } from "../../piles.ts";
import { PLAIN, type PlayerPower, THIS_TURN } from "./power.ts";

export const inflicted: Record<string, PlayerPower> = {
  CONSTRICT: {
    enemyDied: (fight, _n, { id }) => id === "SLITHERING_STRANGLER" && setPower(fight.player, "CONSTRICT", 0),
  },
  CHAINS_OF_BINDING: {
    cardDrawn: (fight, n, card) =>
      fight.thisTurn.bindings++ < n &&
      changeCards(fight, ["hand"], (held) => (held === card ? alter(card, { bound: true }) : held)),
    cardPlayed: ({ thisTurn }, _n, { card }) => card.bound && thisTurn.boundPlayed++,
    forbids: ({ thisTurn }, _n, card) => card.bound && thisTurn.boundPlayed > 0,
  },
  DAMPEN: PLAIN,
  MAGIC_BOMB: {
    ...THIS_TURN,
    turnEnd: (fight, n) => hurtPlayer(fight, n, "plain"),
    enemyDied: (fight, _n, { id }) => id === "MAGI_KNIGHT" && setPower(fight.player, "MAGIC_BOMB", 0),
  },
  DISINTEGRATION: { yields: { block: -1 } },
  HEX: PLAIN,
  MIND_ROT: { extraDraw: (_fight, n) => -n, yields: { draw: -1 } },
  RINGING: { ...THIS_TURN, forbids: (fight) => fight.thisTurn.cards >= 1 },
  SHRINK: { enemyDied: (fight, _n, { id }) => id === "SHRINKER_BEETLE" && setPower(fight.player, "SHRINK", 0) },
  SLOTH: { forbids: (fight, n) => fight.thisTurn.cards >= n },
  SMOGGY: { forbids: (fight, _n, card) => isSkill(card) && fight.thisTurn.skills >= 1 },
  SURROUNDED: PLAIN,
  TAINTED: { lasts: "round" },
  TANGLED: { ...THIS_TURN, extraCost: (_fight, _n, card) => isAttack(card) },
  TENDER: {
    cardPlayed: ({ player }) => {
      addPower(player, "STRENGTH", -1);
      addPower(player, "DEXTERITY", -1);
    },
    turnEnd: ({ player, thisTurn }) => {
      addPower(player, "STRENGTH", thisTurn.cards);
      addPower(player, "DEXTERITY", thisTurn.cards);
    },
  },
  WASTE_AWAY: { extraEnergy: (_fight, n) => -n, yields: { energy: -1 } },
};
