// The state of a fight. Lists and maps are never changed in place, so a copy of a fight is cheap.
import type { Card, Target } from "./card.ts";
import type { Threat } from "./monsters/moves.ts";

/** Amounts by the game's power id, without its _POWER ending. */
export type Powers = ReadonlyMap<string, number>;

export interface Creature {
  hp: number;
  maxHp: number;
  block: number;
  powers: Powers;
}

export interface Intent {
  /** attack, defend, buff, debuff, status, stun and so on. Only an attack has damage. */
  type: string;
  /** Per hit, before Strength, Weak and Vulnerable. */
  damage: number;
  hits: number;
}

export interface Enemy extends Creature {
  /** Lasts for the fight, unlike its position. */
  ref: string;
  id: string;
  intents: readonly Intent[];
  /** The link cannot see its block, and it may have more than we think. */
  blockUnsure: boolean;
  hpLostThisTurn: number;
  /** A card's attack has taken HP from it this turn. */
  flinched: boolean;
  /** What it is likely to do on later turns, where that has been learned and the table is not to be trusted. */
  threats: readonly Threat[] | undefined;
}

export type OrbType = "LIGHTNING" | "FROST" | "DARK" | "GLASS" | "PLASMA";

export interface Orb {
  type: OrbType;
  /** What a Dark orb has stored, or what a Glass orb has left. */
  charge: number;
}

export const NO_TURN_TALLY = {
  cards: 0,
  attacks: 0,
  skills: 0,
  powers: 0,
  shivs: 0,
  freeAttacks: 0,
  ethereal: 0,
  fetches: 0,
  boundPlayed: 0,
  bindings: 0,
  ostyAttacks: 0,
  drawn: 0,
  statusesDrawn: 0,
  discarded: 0,
  exhausted: 0,
  created: 0,
  energySpent: 0,
  starsGained: 0,
  starsSpent: 0,
  cardBlocks: 0,
  doomApplied: 0,
  hpLost: 0,
};
export const NO_COMBAT_TALLY = {
  cards: 0,
  drawn: 0,
  created: 0,
  ethereal: 0,
  lightning: 0,
  hpLosses: 0,
  bombDamage: 40,
  cardBlocks: 0,
};

export type Purpose = "discard" | "exhaust" | "transform" | "upgrade" | "take" | "putBack";

/** Answers a selection screen that a card opens. */
export type Chooser = (fight: Fight, options: readonly Card[], count: number, purpose: Purpose) => readonly Card[];

export interface Fight {
  /** The same for all states of one fight. */
  id: string;
  character: string | undefined;
  turn: number;
  phase: "player" | "enemy" | "won" | "lost";
  player: Creature;
  energy: number;
  maxEnergy: number;
  stars: number;
  /** What the player's screen calls cards, potions and monsters, by id. No decision rests on it. */
  names: ReadonlyMap<string, string>;
  /** Counters by relic id. */
  relics: ReadonlyMap<string, number>;
  potions: readonly string[];
  /** Oldest first. */
  orbs: readonly Orb[];
  orbSlots: number;
  ostyHp: number;
  ostyMaxHp: number;
  /** True by the rules. False once the game has shown otherwise. */
  ostyShields: boolean;
  hand: readonly Card[];
  /** The last card is drawn first. From a link the order means nothing, but for the last `knownDraws` cards. */
  draw: readonly Card[];
  knownDraws: number;
  discard: readonly Card[];
  exhaust: readonly Card[];
  /** Cards that come to the hand at the start of the next turn, from wherever they are. */
  promised: readonly Card[];
  /** The dead stay listed, so that a position means one enemy throughout a plan. */
  enemies: readonly Enemy[];
  thisTurn: typeof NO_TURN_TALLY;
  thisCombat: typeof NO_COMBAT_TALLY;
  /** A card has ended the turn, so nothing more can be played. */
  turnOver: boolean;

  choose: Chooser;
  seed: number;
  /** Cards that chance brings stay face down, so that a plan cannot count on them. */
  blind: boolean;
  /** The fight is replayed after the fact, so `choose` also knows which cards chance picked. */
  hindsight: boolean;
  /** Chance has had a part in reaching this state. */
  chanced: boolean;
  /** The outcome so far rests on chance, or on something that our tables do not know. */
  unsure: boolean;
  /** What effects that we cannot simulate are guessed to be worth, in points of damage. */
  hunch: number;
}

function copyEnemy({
  ref,
  id,
  hp,
  maxHp,
  block,
  powers,
  intents,
  blockUnsure,
  hpLostThisTurn,
  flinched,
  threats,
}: Enemy): Enemy {
  return { ref, id, hp, maxHp, block, powers, intents, blockUnsure, hpLostThisTurn, flinched, threats };
}

/** Written out, because a search does little else and a spread of this many fields is several times slower. */
export function copyFight(fight: Fight): Fight {
  const { hp, maxHp, block, powers } = fight.player;
  return {
    id: fight.id,
    character: fight.character,
    turn: fight.turn,
    phase: fight.phase,
    player: { hp, maxHp, block, powers },
    energy: fight.energy,
    maxEnergy: fight.maxEnergy,
    stars: fight.stars,
    names: fight.names,
    relics: fight.relics,
    potions: fight.potions,
    orbs: fight.orbs,
    orbSlots: fight.orbSlots,
    ostyHp: fight.ostyHp,
    ostyMaxHp: fight.ostyMaxHp,
    ostyShields: fight.ostyShields,
    hand: fight.hand,
    draw: fight.draw,
    knownDraws: fight.knownDraws,
    discard: fight.discard,
    exhaust: fight.exhaust,
    promised: fight.promised,
    enemies: fight.enemies.map(copyEnemy),
    thisTurn: { ...fight.thisTurn },
    thisCombat: { ...fight.thisCombat },
    turnOver: fight.turnOver,
    choose: fight.choose,
    seed: fight.seed,
    blind: fight.blind,
    hindsight: fight.hindsight,
    chanced: fight.chanced,
    unsure: fight.unsure,
    hunch: fight.hunch,
  };
}

export const HAND_LIMIT = 10;

export const power = (creature: Creature, id: string): number => creature.powers.get(id) ?? 0;

export function setPower(creature: Creature, id: string, amount: number): void {
  if (amount === power(creature, id)) return;
  const powers = new Map(creature.powers);
  if (amount === 0) powers.delete(id);
  else powers.set(id, amount);
  creature.powers = powers;
}

export const addPower = (creature: Creature, id: string, amount: number): void =>
  setPower(creature, id, power(creature, id) + amount);

/** The turns for which a debuff will hold. A negative amount marks one that does not wear off. */
export const turnsOf = (creature: Creature, id: string): number =>
  power(creature, id) < 0 ? Infinity : power(creature, id);

export const powersThatDiffer = (a: Creature, b: Creature): string[] =>
  [...new Set([...a.powers.keys(), ...b.powers.keys()])].filter((id) => power(a, id) !== power(b, id));

/** Uses up one stack, if there is one. */
export function spendPower(creature: Creature, id: string): boolean {
  if (power(creature, id) <= 0) return false;
  addPower(creature, id, -1);
  return true;
}

export const isOver = (fight: Fight): boolean => fight.phase === "won" || fight.phase === "lost";
/** Chance has decided something, and not merely brought cards that nothing has used. */
export const restsOnLuck = (fight: Fight): boolean => fight.chanced && fight.unsure;
export const living = (fight: Fight): Enemy[] => fight.enemies.filter((enemy) => enemy.hp > 0);
/** The positions at which a card or potion can be aimed: -1 alone, if it takes no target. */
export const aimsOf = (fight: Fight, { target }: { target?: Target }): number[] =>
  target === "enemy" ? fight.enemies.flatMap((enemy, position) => (enemy.hp > 0 ? [position] : [])) : [-1];
export const allCards = (fight: Fight): Card[] => [...fight.hand, ...fight.draw, ...fight.discard, ...fight.exhaust];

/** `target` is a position in `enemies`, or -1 for a card that takes none. */
export type Play = { type: "play"; card: number; target: number };
export type Command = Play | { type: "endTurn" };
export type Drink = { type: "drink"; potion: string; target: number };
/** Anything that the player can do in a turn. */
export type Action = Command | Drink;
