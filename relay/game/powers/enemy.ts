// Monsters' own powers.

import { alter, type Card, isAttack, isPower, isSkill } from "../fight/card.ts";
import { flee, hurtPlayer, lose } from "../fight/damage.ts";
import { changeMaxHp, gainPower, giveBlock, loseEnergy } from "../fight/effects.ts";
import { addPower, changePower, isDebuff, power, setPower, spendPower } from "../fight/held.ts";
import type { Attack, Hooks } from "../fight/hooks.ts";
import { moveOf, setMove, spawn, stun } from "../fight/moves.ts";
import { giveCard } from "../fight/piles.ts";
import { newCard, type Power, traitsOf } from "../fight/rows.ts";
import { type Creature, type Enemy, type Fight, type Held, living } from "../fight/state.ts";
import { keepOnly } from "../monsters/common.ts";
import { KEEPS_BLOCK, PLAIN } from "./shapes.ts";

/** A power whose hooks know that their owner is an enemy. */
type EnemyPower = {
  [Name in keyof Power]?: Power[Name] extends
    | ((fight: infer Of, n: number, subject: infer Subject, owner: Creature, held: Held) => infer Result)
    | undefined
    ? Name extends keyof Hooks
      ? (fight: Of, n: number, subject: Subject, owner: Enemy, held: Held) => Result
      : Power[Name]
    : Power[Name];
};

const GROWS: EnemyPower = { turnEnd: (_fight, n, _subject, owner) => addPower(owner, "STRENGTH", n) };
const HALVES: EnemyPower = { damageTakenFactor: () => 0.5 };
const RESETS: EnemyPower = { roundStart: (_fight, n, _subject, owner, held) => changePower(owner, held, n, 0) };

/** Its HP while it cannot be killed. */
const ENDLESS_HP = 999_999_999;
const WITHER_EVERY = 6;

const wounding = ({ hits }: Attack): number => hits.filter(({ loss }) => loss > 0).length;

function loseAll(enemy: Enemy, ...powers: string[]): void {
  enemy.powers = enemy.powers.filter(({ id }) => !powers.includes(id));
}

/** Without the move, as for a monster in no table, it stays dead. */
function returnBy(fight: Fight, enemy: Enemy, move: string): void {
  if (!moveOf(enemy, move)) return;
  enemy.returning = true;
  enemy.afterStun = undefined;
  setMove(fight, enemy, move);
}

/** Each time that its owner has raised its counter makes a Wither hurt for 3 more. */
export const witherOf = ({ counter }: Enemy): Card => alter(newCard("WITHER"), { damage: 3 + 3 * counter });

/** Takes what its owner has gained of a power back to the player. */
const possesses = (id: string): EnemyPower => ({
  applyingPower: (fight, n, { target, id: changed, amount }, owner, held) =>
    target === fight.player &&
    changed === id &&
    amount < 0 &&
    fight.phase === "enemy" &&
    changePower(owner, held, n, held.counter - amount),
  dying: (fight, _n, _subject, _owner, { counter }) => gainPower(fight, id, counter),
});

const TABLE: Record<string, EnemyPower> = {
  ADAPTABLE: {
    prolongsFight: () => true,
    dying: (fight, _n, _subject, owner) => {
      keepOnly(owner, "ADAPTABLE", "PAINFUL_STABS");
      returnBy(fight, owner, "RESPAWN_MOVE");
    },
  },
  ASLEEP: {
    hpLost: (_fight, _n, _hit, owner) => {
      loseAll(owner, "ASLEEP", "PLATING");
      stun(owner, "SLASH_MOVE");
    },
    turnEnding: (_fight, n, _subject, owner) =>
      n > 1 ? spendPower(owner, "ASLEEP") : loseAll(owner, "ASLEEP", "PLATING"),
  },
  BACK_ATTACK_LEFT: PLAIN,
  BACK_ATTACK_RIGHT: PLAIN,
  BATTLEWORN_DUMMY_TIME_LIMIT: {
    turnOver: (fight, n, _subject, owner, held) => (n > 1 ? changePower(owner, held, n - 1) : flee(fight, owner)),
  },
  BURROWED: {
    ...KEEPS_BLOCK,
    blockBroken: (_fight, _n, { target }, owner) => {
      if (target !== owner) return;
      loseAll(owner, "BURROWED");
      stun(owner, "BITE_MOVE");
    },
  },
  CRAB_RAGE: {
    enemyDied: (fight, _n, _dead, owner) => {
      loseAll(owner, "CRAB_RAGE");
      addPower(owner, "STRENGTH", 6);
      giveBlock(fight, owner, 99);
    },
  },
  // The counter marks that the card now resolving has hit it.
  CURL_UP: {
    hitTaken: (_fight, n, _hit, owner, held) => changePower(owner, held, n, 1),
    cardPlayed: (fight, n, _cast, owner, { counter }) => {
      if (!counter) return;
      loseAll(owner, "CURL_UP");
      giveBlock(fight, owner, n);
    },
  },
  ENRAGE: { cardPlayed: (_fight, n, { card }, owner) => isSkill(card) && addPower(owner, "STRENGTH", n) },
  ESCAPE_ARTIST: { turnEnd: (_fight, n, _subject, owner, held) => changePower(owner, held, Math.max(1, n - 1)) },
  FLUTTER: {
    ...HALVES,
    hitTaken: (_fight, n, { loss }, owner) => {
      if (loss === 0 || !spendPower(owner, "FLUTTER") || n > 1) return;
      const skipped = moveOf(owner)?.next;
      stun(owner, typeof skipped === "string" ? skipped : undefined);
    },
  },
  GALVANIC: { cardPlayed: (fight, n, { card }) => isPower(card) && hurtPlayer(fight, n, "plain") },
  GRASP: { cardPlayed: (fight) => loseEnergy(fight, 1) },
  HARDENED_SHELL: {
    ...RESETS,
    turnStart: RESETS.roundStart,
    shows: (_fight, n, lost) => Math.max(0, n - lost),
    losingHp: (_fight, n, hit, owner, held) => {
      hit.loss = Math.max(0, Math.min(hit.loss, n - held.counter));
      changePower(owner, held, n, held.counter + hit.loss);
    },
  },
  HARD_TO_KILL: {
    takingDamage: (_fight, n, hit) => {
      hit.amount = Math.min(hit.amount, n);
    },
  },
  HATCH: { turnEnd: (_fight, _n, _subject, owner) => spendPower(owner, "HATCH") },
  HEIST: {
    dying: (fight, n) => {
      fight.gold += n;
    },
  },
  HIGH_VOLTAGE: GROWS,
  HUNGER: {
    preparingPlay: (_fight, _n, cast) => {
      if (isAttack(cast.card) || isSkill(cast.card)) cast.goesTo = "exhaust";
    },
  },
  ILLUSION: {
    dying: (fight, _n, _subject, owner) => {
      const lent = owner.powers.filter((held) => traitsOf(held).lends);
      for (const { n } of lent) addPower(owner, "STRENGTH", n);
      owner.powers = owner.powers.filter((held) => !isDebuff(held));
      returnBy(fight, owner, "REVIVE_MOVE");
    },
  },
  IMBALANCED: {
    debuff: true,
    attackMade: (_fight, _n, { hits }, owner) =>
      hits.some(({ amount, blocked }) => blocked >= amount) && stun(owner, "HEADBUTT_MOVE"),
  },
  INFESTED: {
    dying: (fight, n) => {
      for (let slot = 1; slot <= Math.min(n, 4); slot++) spawn(fight, "WRIGGLER", { slot, first: "SPAWNED_MOVE" });
    },
  },
  MINION: { isMinion: () => true },
  NEMESIS: {
    // Two stacks, since one wears off as this same turn ends.
    turnOver: (_fight, _n, _subject, owner) => !power(owner, "INTANGIBLE") && addPower(owner, "INTANGIBLE", 2),
  },
  PAINFUL_STABS: { attackMade: (fight, n, made) => giveCard(fight, "discard", newCard("WOUND"), n * wounding(made)) },
  PAPER_CUTS: { hitLanded: (fight, n, { loss }) => loss > 0 && changeMaxHp(fight, -n) },
  PERSONAL_HIVE: { hitTaken: (fight, n) => giveCard(fight, "draw", newCard("DAZED"), n) },
  PLOW: {
    debuff: true,
    hpLost: (_fight, n, _hit, owner) => {
      if (owner.hp > n) return;
      owner.powers = owner.powers.filter((held) => !traitsOf(held).lends);
      loseAll(owner, "PLOW", "STRENGTH");
      stun(owner, "BEAST_CRY_MOVE");
    },
  },
  POSSESS_SPEED: possesses("DEXTERITY"),
  POSSESS_STRENGTH: possesses("STRENGTH"),
  RAMPART: {
    roundStart: (fight, n) => {
      for (const ally of living(fight)) if (ally.id === "TURRET_OPERATOR") giveBlock(fight, ally, n);
    },
  },
  RAVENOUS: {
    enemyDied: (_fight, n, _dead, owner) => {
      addPower(owner, "STRENGTH", n);
      stun(owner);
    },
  },
  REATTACH: {
    dying: (fight, _n, _subject, owner) => {
      keepOnly(owner, "REATTACH");
      returnBy(fight, owner, fight.phase === "enemy" && owner.moved ? "REATTACH_MOVE" : "DEAD_MOVE");
    },
  },
  SANDPIT: { turnStart: (fight, n, _subject, owner) => (n <= 1 ? lose(fight) : spendPower(owner, "SANDPIT")) },
  SCRUTINY: { forbidsDraw: (fight) => fight.phase === "player" },
  SHRIEK: {
    debuff: true,
    hpLost: (_fight, n, _hit, owner) => {
      if (owner.hp > n) return;
      loseAll(owner, "SHRIEK");
      stun(owner, "TERROR_MOVE");
    },
  },
  // The counter marks that it has had its block this turn.
  SKITTISH: {
    ...RESETS,
    attackTaken: (fight, n, { hits }, owner, held) => {
      if (held.counter || !hits.find(({ target }) => target === owner)?.loss) return;
      changePower(owner, held, n, 1);
      giveBlock(fight, owner, n);
    },
  },
  SLIPPERY: {
    losingHp: (_fight, _n, hit, owner) => {
      if (hit.loss > 0 && spendPower(owner, "SLIPPERY")) hit.loss = 1;
    },
  },
  // The counter is the cards that are still resolving, which the turn's count already includes.
  SLOW: {
    debuff: true,
    shows: (fight) => 10 * fight.thisTurn.cards,
    cardStarted: (_fight, n, _cast, owner, held) => changePower(owner, held, n, held.counter + 1),
    cardPlayed: (_fight, n, _cast, owner, held) => changePower(owner, held, n, Math.max(0, held.counter - 1)),
    damageTakenFactor: (fight, _n, _hit, _owner, { counter }) => 1 + 0.1 * Math.max(0, fight.thisTurn.cards - counter),
  },
  SLUMBER: {
    hpLost: (_fight, n, _hit, owner) => spendPower(owner, "SLUMBER") && n === 1 && stun(owner, "ROLL_OUT_MOVE"),
    turnOver: (_fight, n, _subject, owner) =>
      n > 1 ? spendPower(owner, "SLUMBER") : loseAll(owner, "SLUMBER", "PLATING"),
  },
  SOAR: HALVES,
  STEAM_ERUPTION: {
    dying: (fight, _n, _subject, owner) => {
      if (!moveOf(owner, "ABOUT_TO_BLOW_MOVE")) return;
      keepOnly(owner, "STEAM_ERUPTION");
      owner.hp = owner.maxHp = ENDLESS_HP;
      owner.afterStun = undefined;
      setMove(fight, owner, "ABOUT_TO_BLOW_MOVE");
    },
  },
  STOCK: {
    dying: (fight, n, _subject, { slot }) =>
      spawn(fight, "AXEBOT", { slot, first: "BOOT_UP_MOVE", counter: Math.max(1, 3 - n) }),
  },
  SUCK: {
    attackMade: (_fight, n, { hits }, owner) =>
      addPower(owner, "STRENGTH", n * hits.filter(({ amount, blocked }) => amount > blocked).length),
  },
  SURPRISE: {
    dying: (fight, _n, _subject, { counter: stolen }) => {
      spawn(fight, "SNEAKY_GREMLIN", { first: "SPAWNED_MOVE" });
      setPower(spawn(fight, "FAT_GREMLIN", { first: "SPAWNED_MOVE" }), "HEIST", stolen);
    },
  },
  SWIPE: {
    dying: (fight, _n, _subject, { ref }) => {
      fight.deckChanges = fight.deckChanges.filter(({ by }) => by !== ref);
    },
  },
  TERRITORIAL: GROWS,
  THIEVERY: PLAIN,
  VITAL_SPARK: { cardPlayed: (fight, n, { card }) => isSkill(card) && gainPower(fight, "TAINTED", n) },
  WITHERING_PRESENCE: {
    shows: (_fight, _n, played) => WITHER_EVERY - played,
    cardPlayed: (fight, n, _cast, owner, held) => {
      changePower(owner, held, n, (held.counter + 1) % WITHER_EVERY);
      if (held.counter + 1 === WITHER_EVERY) giveCard(fight, "hand", witherOf(owner));
    },
  },
};

export const enemy = TABLE as Record<string, Power>;
