// Relics that answer cards and potions, or change what they do.

import { costAsPlayed } from "../cards/common.ts";
import { hasFixedCost } from "../cards/random.ts";
import { alter, type Card, isAttack, isPower, isShiv, isSkill, isStrike } from "../fight/card.ts";
import { pickCardsAtRandom } from "../fight/context.ts";
import { hurtAll, hurtAtRandom } from "../fight/damage.ts";
import { gainBlock, gainEnergy, gainPower } from "../fight/effects.ts";
import { addPower, power, setRelic } from "../fight/held.ts";
import { energyCost, starCost } from "../fight/legal.ts";
import { addCard, changeCard, draw } from "../fight/piles.ts";
import { newCard, POWERS, type Relic, upgrade } from "../fight/rows.ts";
import { type Fight, isEnemy } from "../fight/state.ts";
import { times } from "../powers/shapes.ts";
import { block, type Effect, energy, every, gain, once, onPlaying } from "./shapes.ts";

const everyThirdAttack = (effect: Effect): Relic =>
  onPlaying(isAttack, (fight) => fight.thisTurn.attacks % 3 === 0 && effect(fight));
const everyTenth = (id: string, fits: (card: Card) => boolean, effect: Effect): Relic => ({
  ...onPlaying(fits, every(id, 10, effect)),
  counts: "run",
});
const drawOne: Effect = (fight) => draw(fight, 1);
const isFifthCard = ({ thisTurn }: Fight): boolean => thisTurn.cards - thisTurn.autoPlays === 4;
const nibFactor = (attacks: number): number => (attacks % 10 === 9 ? 2 : 1);
const forMinions = ({ id }: Card): number => (id.startsWith("MINION") ? 2 : 1);

export const plays: Record<string, Relic> = {
  BIIIG_HUG: { shuffled: (fight) => addCard(fight, "draw", newCard("SOOT")) },
  BONE_FLUTE: { attackMade: (fight, _n, { card }) => card.osty && gainBlock(fight, 2) },
  BRILLIANT_SCARF: { makesFree: isFifthCard, waivesStars: isFifthCard },
  BURNING_STICKS: {
    counts: "fight",
    cardExhausted: (fight, _n, card) =>
      isSkill(card) && once("BURNING_STICKS", () => addCard(fight, "hand", card))(fight),
  },
  CHARONS_ASHES: { cardExhausted: (fight) => hurtAll(fight, 3) },
  CHEMICAL_X: {
    preparingPlay: (_fight, _n, cast) => {
      if (cast.card.cost === "X" || cast.card.stars === "X") cast.x += 2;
    },
  },
  DAUGHTER_OF_THE_WIND: onPlaying(isAttack, block(1)),
  FAKE_STRIKE_DUMMY: { extraDamage: (_fight, _n, { card }) => isStrike(card) },
  FORGOTTEN_SOUL: { cardExhausted: (fight) => hurtAtRandom(fight, 1) },
  GALACTIC_DUST: {
    counts: "run",
    starsSpent: (fight, _n, stars) => times(stars, () => every("GALACTIC_DUST", 10, block(10))(fight)),
  },
  GAME_PIECE: onPlaying(isPower, drawOne),
  HELICAL_DART: onPlaying(isShiv, gain("HELICAL_DART", 1)),
  INTIMIDATING_HELMET: { cardStarted: (fight, _n, cast) => costAsPlayed(cast) >= 2 && gainBlock(fight, 4) },
  IRON_CLUB: { counts: "run", cardPlayed: every("IRON_CLUB", 4, drawOne) },
  IVORY_TILE: { cardPlayed: (fight, _n, cast) => costAsPlayed(cast) >= 3 && gainEnergy(fight, 1) },
  // What exhausts as the turn ends waits in the second count, so that its draw comes after the discard.
  JOSS_PAPER: {
    counts: "run",
    cardExhausted: (fight, n, _card, _owner, { counter }) =>
      fight.turnOver && fight.phase === "player"
        ? setRelic(fight, "JOSS_PAPER", n, counter + 1)
        : every("JOSS_PAPER", 5, drawOne)(fight),
    turnOver: (fight, n, _subject, _owner, { counter }) => {
      setRelic(fight, "JOSS_PAPER", n, 0);
      times(counter, () => every("JOSS_PAPER", 5, drawOne)(fight));
    },
  },
  KUNAI: everyThirdAttack(gain("DEXTERITY", 1)),
  KUSARIGAMA: everyThirdAttack((fight) => hurtAtRandom(fight, 6)),
  LETTER_OPENER: onPlaying(isSkill, (fight) => fight.thisTurn.skills % 3 === 0 && hurtAll(fight, 5)),
  LOST_WISP: onPlaying(isPower, (fight) => hurtAll(fight, 8)),
  METRONOME: {
    counts: "fight",
    orbChanneled: (fight, orbs) => {
      setRelic(fight, "METRONOME", orbs + 1);
      if (orbs === 6) hurtAll(fight, 30);
    },
  },
  MINIATURE_CANNON: { extraDamage: (_fight, _n, { card }) => (card.upgraded ? 3 : 0) },
  MINI_REGENT: {
    starsSpent: (fight, _n, stars) => fight.thisTurn.starsSpent === stars && gainPower(fight, "STRENGTH", 1),
  },
  MUMMIFIED_HAND: onPlaying(isPower, (fight) => {
    const dear = fight.hand.filter((card) => hasFixedCost(card) && energyCost(fight, card) + starCost(fight, card) > 0);
    for (const card of pickCardsAtRandom(fight, dear, 1)) changeCard(fight, "hand", card, alter(card, { free: true }));
  }),
  MUSIC_BOX: {
    cardPlayed: (fight, _n, { card }) =>
      isAttack(card) && fight.thisTurn.attacks === 1 && addCard(fight, "hand", alter(card, { ethereal: true })),
  },
  MYSTIC_LIGHTER: { extraDamage: (_fight, _n, { card }) => (card.enchantment ? 9 : 0) },
  NUNCHAKU: everyTenth("NUNCHAKU", isAttack, energy(1)),
  ORNAMENTAL_FAN: everyThirdAttack(block(4)),
  // Its counter is the turns that it has still to sleep.
  PAELS_LEGION: {
    counts: "fight",
    blockFactor: (_fight, asleep) => (asleep > 0 ? 1 : 2),
    cardPlayed: (fight, asleep, { blocked }) => asleep === 0 && blocked > 0 && setRelic(fight, "PAELS_LEGION", 2),
    turnStart: (fight, asleep) => asleep > 0 && setRelic(fight, "PAELS_LEGION", asleep - 1),
  },
  // An Attack is counted as it starts, since it may play others. The second count is its factor while it resolves.
  PEN_NIB: {
    counts: "run",
    cardStarted: (fight, attacks, { card }) =>
      isAttack(card) && setRelic(fight, "PEN_NIB", (attacks + 1) % 10, nibFactor(attacks)),
    damageFactor: (_fight, attacks, _hit, _owner, { counter }) => counter || nibFactor(attacks),
    cardPlayed: (fight, attacks, { card }) => isAttack(card) && setRelic(fight, "PEN_NIB", attacks, 0),
  },
  PERMAFROST: { ...onPlaying(isPower, once("PERMAFROST", block(7))), counts: "fight" },
  RAINBOW_RING: {
    cardPlayed: (fight, _n, { card }) => {
      const { attacks, skills, powers } = fight.thisTurn;
      const firstOfItsType = (isAttack(card) ? attacks : isSkill(card) ? skills : isPower(card) ? powers : 0) === 1;
      if (!firstOfItsType || attacks * skills * powers === 0) return;
      gainPower(fight, "STRENGTH", 1);
      gainPower(fight, "DEXTERITY", 1);
    },
  },
  RAZOR_TOOTH: {
    cardPlayed: (_fight, _n, cast) => {
      if (!isPower(cast.card)) cast.card = upgrade(cast.card);
    },
  },
  REGALITE: { cardCreated: (fight) => fight.thisTurn.created === 1 && gainBlock(fight, 4) },
  REPTILE_TRINKET: { potionUsed: gain("REPTILE_TRINKET", 3) },
  RUINED_HELMET: {
    counts: "fight",
    applyingPower: (fight, isSpent, change) => {
      if (isSpent || change.target !== fight.player) return;
      const [id, each] = POWERS.get(change.id)?.lends ?? [change.id, 1];
      if (id !== "STRENGTH" || change.amount * each <= 0) return;
      setRelic(fight, "RUINED_HELMET", 1);
      // Temporary Strength takes back only what it lent, so this half stays.
      addPower(fight.player, id, change.amount * each);
    },
  },
  SHURIKEN: everyThirdAttack(gain("STRENGTH", 1)),
  SNECKO_SKULL: {
    applyingPower: (_fight, _n, change) => {
      if (change.id === "POISON" && isEnemy(change.target)) change.amount++;
    },
  },
  STRIKE_DUMMY: { extraDamage: (_fight, _n, { card }) => (isStrike(card) ? 3 : 0) },
  THE_ABACUS: { shuffled: block(6) },
  THROWING_AXE: {
    counts: "fight",
    preparingPlay: (fight, _n, cast) => once("THROWING_AXE", () => cast.plays++)(fight),
  },
  TINGSHA: { cardDiscarded: (fight) => hurtAtRandom(fight, 3) },
  TOUGH_BANDAGES: { cardDiscarded: block(3) },
  TUNING_FORK: everyTenth("TUNING_FORK", isSkill, block(7)),
  UNCEASING_TOP: { actionDone: (fight) => fight.hand.length === 0 && !fight.turnOver && draw(fight, 1) },
  // Its second count is 1 while a card resolves that it may double.
  UNSETTLING_LAMP: {
    counts: "fight",
    cardStarted: (fight, isSpent) => !isSpent && setRelic(fight, "UNSETTLING_LAMP", 0, 1),
    applyingPower: (fight, _n, change, _owner, { counter }) => {
      if (!counter || !change.debuff || !isEnemy(change.target) || power(change.target, "ARTIFACT")) return;
      setRelic(fight, "UNSETTLING_LAMP", 1);
      change.amount *= 2;
    },
    cardPlayed: (fight, n) => setRelic(fight, "UNSETTLING_LAMP", n, 0),
  },
  VAMBRACE: {
    counts: "fight",
    blockFactor: (_fight, isSpent) => (isSpent ? 1 : 2),
    cardPlayed: (fight, isSpent, { blocked }) => !isSpent && blocked > 0 && setRelic(fight, "VAMBRACE", 1),
  },
  VITRUVIAN_MINION: {
    damageFactor: (_fight, _n, { card }) => forMinions(card),
    blockFactor: (_fight, _n, card) => forMinions(card),
  },
};
