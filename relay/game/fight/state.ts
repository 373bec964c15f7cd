// The state of a fight: plain data, and nothing that a player could not know. The draw pile has no order but for the
// cards that were put on top. Lists are never changed in place, so a copy of a fight is cheap.
import type { Card, Target } from "./card.ts";

/** A power or a relic. */
export interface Held {
  /** The game's id. A power's has no _POWER ending. */
  readonly id: string;
  /** Its place among the rows that have hooks: 0 if it has none. */
  readonly row: number;
  /** A power's amount, or a relic's counter. */
  readonly n: number;
  /** What its row keeps count of besides, such as HP lost this turn. */
  readonly counter: number;
}

export interface Creature {
  hp: number;
  maxHp: number;
  block: number;
  powers: readonly Held[];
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
  /** As `Held.row`. */
  row: number;
  /** Enemies act from the lowest slot up. */
  slot: number;
  /** The coming move. Without one, as for a monster in no table, it only attacks as its intents say. */
  move: string | undefined;
  /** The move attacks with these numbers, and not with its row's. */
  intents: readonly Intent[];
  /** It has made that move, and picks another as the player's turn starts. */
  moved: boolean;
  /** The moves that it has completed, oldest first. */
  history: readonly string[];
  /** The move that follows a stun. Without one, its pattern goes on from the last that it completed. */
  afterStun: string | undefined;
  /** A factor on its row's attacks. */
  damageScale: number;
  /** It is dead, but still makes moves, which will bring it back. */
  returning: boolean;
  escaped: boolean;
  /** What its row keeps count of, such as the gold that it has stolen. */
  counter: number;
  hitsThisTurn: number;
}

export type OrbType = "LIGHTNING" | "FROST" | "DARK" | "GLASS" | "PLASMA";

export interface Orb {
  type: OrbType;
  /** What a Dark orb has stored, or what a Glass orb has left. */
  charge: number;
}

export const NO_TURN_TALLY = {
  cards: 0,
  /** Of those, the ones that played themselves, and replays. */
  autoPlays: 0,
  attacks: 0,
  skills: 0,
  powers: 0,
  shivs: 0,
  ostyAttacks: 0,
  drawn: 0,
  statusesDrawn: 0,
  discarded: 0,
  exhausted: 0,
  created: 0,
  energySpent: 0,
  starsGained: 0,
  starsSpent: 0,
  /** Gains of block by cards that have finished resolving. */
  cardBlocks: 0,
  doomApplied: 0,
  hpLost: 0,
};
export const NO_COMBAT_TALLY = {
  cards: 0,
  drawn: 0,
  created: 0,
  exhausted: 0,
  ethereal: 0,
  lightning: 0,
  hpLosses: 0,
  /** HP lost to damage that block could have stopped. */
  damageTaken: 0,
  /** Of enemies, and of Osty. */
  deaths: 0,
  /** Times that the player's death was prevented. */
  revivals: 0,
};

export type Room = "monster" | "elite" | "boss";

/** Something that has befallen a card of the deck, for the rest of the run. */
export interface DeckChange {
  /** The card's. */
  ref: number;
  /** `growth` raises its damage or block, and `enchantment` that amount. `stolen` names the thief in `by`. */
  kind: "growth" | "enchantment" | "stolen";
  n: number;
  by?: string;
}

export interface Fight {
  character: string | undefined;
  ascension: number;
  room: Room;
  turn: number;
  phase: "player" | "enemy" | "won" | "lost";
  player: Creature;
  energy: number;
  /** Before relics and powers. */
  maxEnergy: number;
  stars: number;
  gold: number;
  relics: readonly Held[];
  potions: readonly string[];
  potionSlots: number;
  /** Oldest first. */
  orbs: readonly Orb[];
  orbSlots: number;
  ostyHp: number;
  ostyMaxHp: number;
  hand: readonly Card[];
  /** The last `knownDraws` cards are drawn first, from the end. The order of the rest means nothing. */
  draw: readonly Card[];
  knownDraws: number;
  discard: readonly Card[];
  exhaust: readonly Card[];
  /** Cards that come to the hand at the start of the next turn, from wherever they are. */
  promised: readonly Card[];
  /** The last Attack that the player played this turn, and the turn before. */
  lastAttack: Card | undefined;
  lastTurnsAttack: Card | undefined;
  deckChanges: readonly DeckChange[];
  /** The dead stay listed and newcomers go last, so that a position means one enemy throughout. */
  enemies: readonly Enemy[];
  thisTurn: typeof NO_TURN_TALLY;
  thisCombat: typeof NO_COMBAT_TALLY;
  /** Counts the cards and enemies that have joined the fight, to give each a ref. */
  arrivals: number;
  /** A card has ended the turn, so nothing more can be played. */
  turnOver: boolean;
}

/** Written out, as is `copyFight`, because a search does little else and a spread of many fields is slower. */
export function copyEnemy(enemy: Enemy): Enemy {
  return {
    hp: enemy.hp,
    maxHp: enemy.maxHp,
    block: enemy.block,
    powers: enemy.powers,
    ref: enemy.ref,
    id: enemy.id,
    row: enemy.row,
    slot: enemy.slot,
    move: enemy.move,
    intents: enemy.intents,
    moved: enemy.moved,
    history: enemy.history,
    afterStun: enemy.afterStun,
    damageScale: enemy.damageScale,
    returning: enemy.returning,
    escaped: enemy.escaped,
    counter: enemy.counter,
    hitsThisTurn: enemy.hitsThisTurn,
  };
}

/** The state alone, whatever else the object holds. */
export function copyFight(fight: Fight): Fight {
  const { hp, maxHp, block, powers } = fight.player;
  return {
    character: fight.character,
    ascension: fight.ascension,
    room: fight.room,
    turn: fight.turn,
    phase: fight.phase,
    player: { hp, maxHp, block, powers },
    energy: fight.energy,
    maxEnergy: fight.maxEnergy,
    stars: fight.stars,
    gold: fight.gold,
    relics: fight.relics,
    potions: fight.potions,
    potionSlots: fight.potionSlots,
    orbs: fight.orbs,
    orbSlots: fight.orbSlots,
    ostyHp: fight.ostyHp,
    ostyMaxHp: fight.ostyMaxHp,
    hand: fight.hand,
    draw: fight.draw,
    knownDraws: fight.knownDraws,
    discard: fight.discard,
    exhaust: fight.exhaust,
    promised: fight.promised,
    lastAttack: fight.lastAttack,
    lastTurnsAttack: fight.lastTurnsAttack,
    deckChanges: fight.deckChanges,
    enemies: fight.enemies.map(copyEnemy),
    thisTurn: { ...fight.thisTurn },
    thisCombat: { ...fight.thisCombat },
    arrivals: fight.arrivals,
    turnOver: fight.turnOver,
  };
}

/** A fight in the player's first turn, with nothing in it but what is given. */
export function newFight(parts: Partial<Fight> & Pick<Fight, "player">): Fight {
  return copyFight({
    character: undefined,
    ascension: 0,
    room: "monster",
    turn: 1,
    phase: "player",
    energy: 3,
    maxEnergy: 3,
    stars: 0,
    gold: 0,
    relics: [],
    potions: [],
    potionSlots: 3,
    orbs: [],
    orbSlots: 0,
    ostyHp: 0,
    ostyMaxHp: 0,
    hand: [],
    draw: [],
    knownDraws: 0,
    discard: [],
    exhaust: [],
    promised: [],
    lastAttack: undefined,
    lastTurnsAttack: undefined,
    deckChanges: [],
    enemies: [],
    thisTurn: NO_TURN_TALLY,
    thisCombat: NO_COMBAT_TALLY,
    arrivals: 0,
    turnOver: false,
    ...parts,
  });
}

export const HAND_LIMIT = 10;
/** Effects can feed one another for ever, and a wild number from a mod must not hang the relay. */
export const MOST_REPEATS = 100;

export const isOver = (fight: Fight): boolean => fight.phase === "won" || fight.phase === "lost";
export const isEnemy = (creature: Creature): creature is Enemy => "ref" in creature;
export const living = (fight: Fight): Enemy[] => fight.enemies.filter((enemy) => enemy.hp > 0);
/** The positions at which a card or potion can be aimed: -1 alone, if it takes no target. */
export const aimsOf = (fight: Fight, { target }: { target?: Target }): number[] =>
  target === "enemy" ? fight.enemies.flatMap((enemy, position) => (enemy.hp > 0 ? [position] : [])) : [-1];
export const allCards = (fight: Fight): Card[] => [...fight.hand, ...fight.draw, ...fight.discard, ...fight.exhaust];

export type Pile = "hand" | "draw" | "discard" | "exhaust";
export const PILES: readonly Pile[] = ["hand", "draw", "discard", "exhaust"];

/** `target` is a position in `enemies`, or -1 for a card that takes none. */
export type Play = { type: "play"; card: number; target: number };
export type Command = Play | { type: "endTurn" };
export type Drink = { type: "drink"; potion: string; target: number };
/** Anything that the player can do in a turn. */
export type Action = Command | Drink;
