// Powers on enemies: their own, and the debuffs that the player puts on them.
import { type Cast, isPower, isSkill } from "../card.ts";
import { newCard } from "../cards/index.ts";
import { die, hurtEnemy, hurtPlayer } from "../damage.ts";
import { applyDebuff, stun } from "../effects.ts";
import { addPower, type Enemy, type Fight, living, power, setPower, spendPower } from "../fight.ts";
import { isBlade } from "../forge.ts";
import { putIn } from "../piles.ts";

/** Each event, and what it is about. */
interface Events {
  playerTurnStart: undefined;
  cardStarted: Cast;
  /** One attack hit on it: the HP that it took. */
  hit: number;
  /** A card's attack on it is over: whether that drew its first blood this turn. */
  attackOver: boolean;
  blockBroken: number;
  hpLost: number;
  allyDied: number;
  turnStart: undefined;
  /** Its own attack is over: the HP that the player lost. */
  attackMade: number;
  turnEnd: undefined;
}

type Hooks = { [E in keyof Events]?: (enemy: Enemy, n: number, fight: Fight, subject: Events[E]) => unknown };

export interface EnemyPower extends Hooks {
  debuff?: boolean;
  /** Gone after the enemies' turn, or one stack less after each. Otherwise it stays. */
  lasts?: "round" | "stacks";
  /** Takes its amount from Strength until the enemy's turn is over. */
  sapsStrength?: boolean;
  /** A factor on the player's attack hits. */
  damageTaken?: (cast: Cast, n: number) => number;
  /** Its death does not end the fight: about this much HP is still to come. */
  reserve?: (enemy: Enemy, n: number) => number;
  /** Strength gained each turn. */
  growth?: number;
}

/** For a power that the engine reads by name, or that changes nothing in a turn. */
const PLAIN: EnemyPower = {};
const SAPS: EnemyPower = { debuff: true, sapsStrength: true };
const WEARS_OFF: EnemyPower = { debuff: true, lasts: "stacks" };
const GROWS: EnemyPower = { growth: 1, turnEnd: (enemy, n) => addPower(enemy, "STRENGTH", n) };

function stunAndLose(enemy: Enemy, ...powers: string[]): void {
  stun(enemy);
  for (const id of powers) setPower(enemy, id, 0);
}

function addToPile(fight: Fight, pile: "draw" | "discard", id: string, count: number): void {
  for (let i = 0; i < Math.min(count, 10); i++) putIn(fight, pile, newCard(id));
}

const TABLE: Record<string, EnemyPower> = {
  // Put there by the player.
  VULNERABLE: WEARS_OFF,
  WEAK: WEARS_OFF,
  FRAIL: WEARS_OFF,
  SHRINK: WEARS_OFF,
  DEBILITATE: WEARS_OFF,
  POISON: { debuff: true },
  DOOM: { debuff: true },
  DEMISE: { debuff: true, turnEnd: (enemy, n, fight) => hurtEnemy(fight, enemy, n, "loss") },
  CONQUEROR: { ...WEARS_OFF, damageTaken: ({ card }) => (isBlade(card) ? 2 : 1) },
  HANG: { debuff: true, damageTaken: ({ card }, n) => (card.id === "HANG" ? n : 1) },
  OBLIVION: { debuff: true, lasts: "round", cardStarted: (enemy, n, fight) => applyDebuff(fight, enemy, "DOOM", n) },
  STRANGLE: { debuff: true, lasts: "round", cardStarted: (enemy, n, fight) => hurtEnemy(fight, enemy, n, "loss") },
  SIC_EM: { debuff: true, lasts: "round" },
  CRUSH_UNDER: SAPS,
  DARK_SHACKLES: SAPS,
  DYING_STAR: SAPS,
  ENFEEBLING_TOUCH: SAPS,
  MANGLE: SAPS,
  MONARCHS_GAZE_STRENGTH_DOWN: SAPS,
  PIERCING_WAIL: SAPS,
  SHACKLING_POTION: SAPS,

  // Read by the rules of damage and of the turn.
  ARTIFACT: PLAIN,
  BACK_ATTACK_LEFT: PLAIN,
  BACK_ATTACK_RIGHT: PLAIN,
  BARRICADE: PLAIN,
  HARD_TO_KILL: PLAIN,
  HARDENED_SHELL: PLAIN,
  HUNGER: PLAIN,
  ILLUSION: PLAIN,
  INTANGIBLE: { lasts: "stacks" },
  MINION: PLAIN,
  REATTACH: PLAIN,
  SCRUTINY: PLAIN,
  SLIPPERY: PLAIN,
  STRENGTH: PLAIN,
  THORNS: PLAIN,
  VIGOR: PLAIN,

  // Nothing that a play or the coming turn's damage depends on.
  BATTLEWORN_DUMMY_TIME_LIMIT: PLAIN,
  DEXTERITY: PLAIN,
  ESCAPE_ARTIST: PLAIN,
  HATCH: PLAIN,
  HEIST: PLAIN,
  NEMESIS: PLAIN,
  POSSESS_SPEED: PLAIN,
  POSSESS_STRENGTH: PLAIN,
  SWIPE: PLAIN,
  THIEVERY: PLAIN,

  ADAPTABLE: { reserve: (enemy) => enemy.maxHp * 2 },
  ASLEEP: { lasts: "stacks", hpLost: (enemy) => stunAndLose(enemy, "ASLEEP", "PLATING") },
  BURROWED: { blockBroken: (enemy) => stunAndLose(enemy, "BURROWED") },
  CRAB_RAGE: {
    allyDied: (enemy) => {
      addPower(enemy, "STRENGTH", 6);
      setPower(enemy, "CRAB_RAGE", 0);
      enemy.block += 99;
    },
  },
  CURL_UP: {
    attackOver: (enemy, n) => {
      enemy.block += n;
      setPower(enemy, "CURL_UP", 0);
    },
  },
  ENRAGE: { cardStarted: (enemy, n, _fight, { card }) => isSkill(card) && addPower(enemy, "STRENGTH", n) },
  FLUTTER: {
    damageTaken: () => 0.5,
    hit: (enemy, n, _fight, loss) => loss > 0 && spendPower(enemy, "FLUTTER") && n === 1 && stun(enemy),
  },
  GALVANIC: { cardStarted: (_enemy, n, fight, { card }) => isPower(card) && hurtPlayer(fight, n, "plain") },
  GRASP: {
    cardStarted: (_enemy, _n, fight) => {
      fight.energy = Math.max(0, fight.energy - 1);
    },
  },
  HIGH_VOLTAGE: GROWS,
  IMBALANCED: { attackMade: (enemy, _n, _fight, loss) => loss === 0 && stun(enemy) },
  INFESTED: { reserve: (_enemy, n) => n * 19 },
  PAINFUL_STABS: { attackMade: (_enemy, n, fight, loss) => loss > 0 && addToPile(fight, "discard", "WOUND", n) },
  PAPER_CUTS: {
    attackMade: (_enemy, n, { player }, loss) => {
      if (loss > 0) player.maxHp = Math.max(player.hp, player.maxHp - n);
    },
  },
  PERSONAL_HIVE: { hit: (_enemy, n, fight) => addToPile(fight, "draw", "DAZED", n) },
  PLATING: {
    playerTurnStart: (enemy, n, fight) => {
      if (fight.turn === 1) enemy.block = Math.max(enemy.block, n);
    },
    turnStart: (enemy, _n, fight) => fight.turn > 1 && spendPower(enemy, "PLATING"),
    turnEnd: (enemy, n) => {
      enemy.block += n;
    },
  },
  PLOW: { hpLost: (enemy, n) => enemy.hp <= n && stunAndLose(enemy, "PLOW", "STRENGTH") },
  RAMPART: {
    playerTurnStart: (_enemy, n, fight) => {
      for (const ally of living(fight)) if (ally.id === "TURRET_OPERATOR") ally.block += n;
    },
  },
  RAVENOUS: {
    allyDied: (enemy, n) => {
      addPower(enemy, "STRENGTH", n);
      stun(enemy);
    },
  },
  RITUAL: GROWS,
  SANDPIT: { turnStart: (enemy, n, fight) => (n <= 1 ? die(fight) : spendPower(enemy, "SANDPIT")) },
  SHRIEK: { hpLost: (enemy, n) => enemy.hp <= n && stunAndLose(enemy, "SHRIEK") },
  SKITTISH: {
    attackOver: (enemy, n, _fight, firstBlood) => {
      if (firstBlood) enemy.block += n;
    },
  },
  // The count already includes the card that is resolving.
  SLOW: { damageTaken: ({ fight }) => 1 + 0.1 * Math.max(0, fight.thisTurn.cards - 1) },
  SLUMBER: {
    lasts: "stacks",
    hpLost: (enemy, n) => (n > 1 ? spendPower(enemy, "SLUMBER") : stunAndLose(enemy, "SLUMBER", "PLATING")),
  },
  SOAR: { damageTaken: () => 0.5 },
  STEAM_ERUPTION: { reserve: () => 1 },
  STOCK: { reserve: (enemy, n) => enemy.maxHp * n },
  SUCK: { attackMade: (enemy, n, _fight, loss) => loss > 0 && addPower(enemy, "STRENGTH", n) },
  SURPRISE: { reserve: () => 27 },
  TERRITORIAL: GROWS,
  VITAL_SPARK: { cardStarted: (_enemy, n, { player }, { card }) => isSkill(card) && addPower(player, "TAINTED", n) },
};

export const ENEMY_POWERS: ReadonlyMap<string, EnemyPower> = new Map(Object.entries(TABLE));

export function enemyTrigger<E extends keyof Events>(fight: Fight, enemy: Enemy, event: E, subject: Events[E]): void {
  if (enemy.hp <= 0) return;
  for (const id of enemy.powers.keys()) {
    const hooks: Hooks | undefined = ENEMY_POWERS.get(id);
    hooks?.[event]?.(enemy, power(enemy, id), fight, subject);
  }
}

/** The HP that will take the enemy's place when it dies. */
export function reserveHp(enemy: Enemy): number {
  let total = 0;
  for (const [id, n] of enemy.powers) total += ENEMY_POWERS.get(id)?.reserve?.(enemy, n) ?? 0;
  return total;
}

/** The Strength that its powers give it each turn. */
export function growthOf(enemy: Enemy): number {
  let total = 0;
  for (const [id, n] of enemy.powers) total += n * (ENEMY_POWERS.get(id)?.growth ?? 0);
  return total;
}

export const outlivesDeath = (enemy: Enemy): boolean => reserveHp(enemy) > 0;

export function debuffsOn(enemy: Enemy): [id: string, amount: number][] {
  return [...enemy.powers].filter(([id, n]) => ENEMY_POWERS.get(id)?.debuff || (id === "STRENGTH" && n < 0));
}
