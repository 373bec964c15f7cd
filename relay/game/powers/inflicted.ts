// Powers that enemies put on the player.

import { alter, isAttack, isSkill } from "../fight/card.ts";
import type { FightInPlay } from "../fight/context.ts";
import { hurtPlayer } from "../fight/damage.ts";
import { addPower, changePower, power, setCounter } from "../fight/held.ts";
import { changeCard, changeCards } from "../fight/piles.ts";
import { type Power, upgrade } from "../fight/rows.ts";
import { living, PILES } from "../fight/state.ts";
import { asDebuffs, endsWith, THIS_TURN } from "./shapes.ts";

const hurtsAtTurnEnd = (fight: FightInPlay, n: number): void => hurtPlayer(fight, n, "plain");

/** Surrounded's counter while the player faces left. At the start they face right. */
export const FACING_LEFT = 1;

const turnToTarget: Power["cardStarted"] = ({ player }, _n, { target }) =>
  target && setCounter(player, "SURROUNDED", power(target, "BACK_ATTACK_LEFT") ? FACING_LEFT : 0);

/** Added to the counter of Chains of Binding, which counts the cards bound this turn. */
export const BOUND_PLAYED = 100;

const TABLE: Record<string, Power> = {
  CHAINS_OF_BINDING: {
    cardDrawn: (fight, n, card, owner, held) => {
      if (fight.turnOver || held.counter % BOUND_PLAYED >= n) return;
      changePower(owner, held, n, held.counter + 1);
      changeCard(fight, "hand", card, alter(card, { bound: true }));
    },
    cardStarted: (_fight, n, { card }, owner, held) =>
      card.bound && changePower(owner, held, n, held.counter + BOUND_PLAYED),
    forbids: (_fight, _n, card, _owner, { counter }) => card.bound && counter >= BOUND_PLAYED,
    turnOver: (_fight, n, _subject, owner, held) => changePower(owner, held, n, 0),
  },
  CONSTRICT: { ...endsWith("SLITHERING_STRANGLER"), turnOver: hurtsAtTurnEnd },
  DAMPEN: {
    single: true,
    enemyDied: (fight, _n, { id }, owner, held) => {
      if (id !== "MAGI_KNIGHT") return;
      changePower(owner, held, 0);
      changeCards(fight, PILES, (card) => (card.downgraded ? upgrade(card) : card));
    },
  },
  DISINTEGRATION: { turnOver: hurtsAtTurnEnd },
  HEX: { ...endsWith("SPECTRAL_KNIGHT"), makesEthereal: () => true },
  MAGIC_BOMB: { ...THIS_TURN, ...endsWith("MAGI_KNIGHT"), turnEnd: hurtsAtTurnEnd },
  MIND_ROT: { extraDraw: (_fight, n) => -n },
  RINGING: { ...THIS_TURN, single: true, forbids: (fight) => fight.thisTurn.cards >= 1 },
  SLOTH: { forbids: (fight, n) => fight.thisTurn.cards >= n, shows: (fight) => fight.thisTurn.cards },
  SMOGGY: { single: true, forbids: (fight, _n, card) => isSkill(card) && fight.thisTurn.skills >= 1 },
  SURROUNDED: {
    cardStarted: turnToTarget,
    potionUsed: turnToTarget,
    damageTakenFactor: (fight, _n, { source }, _owner, { counter }) => {
      const behind = counter === FACING_LEFT ? "BACK_ATTACK_RIGHT" : "BACK_ATTACK_LEFT";
      return source && power(source, behind) && living(fight).length > 1 ? 1.5 : 1;
    },
  },
  TAINTED: { lasts: "round", extraDamageTaken: (_fight, n) => n },
  TANGLED: { ...THIS_TURN, extraCost: (_fight, n, card) => (isAttack(card) ? n : 0) },
  TENDER: {
    single: true,
    shows: (fight) => fight.thisTurn.cards,
    cardPlayed: ({ player }) => {
      addPower(player, "STRENGTH", -1);
      addPower(player, "DEXTERITY", -1);
    },
    turnOver: ({ player, thisTurn }) => {
      addPower(player, "STRENGTH", thisTurn.cards);
      addPower(player, "DEXTERITY", thisTurn.cards);
    },
  },
  WASTE_AWAY: { extraEnergy: (_fight, n) => -n },
};

export const inflicted = asDebuffs(TABLE);
