// What each enemy is likely to do on later turns, found by letting the monsters play on against a player who does nothing.
import {
  amountOf,
  type Enemy,
  endTurn,
  type Fight,
  type FightInPlay,
  hashText,
  inPlay,
  isOver,
  kill,
  MONSTERS,
  mix,
  moveOf,
  power,
  SeededContext,
  setPower,
  startTurn,
  usesOf,
} from "../game/index.ts";

/** One later turn of an enemy's, on average. */
export interface Threat {
  /** Before Strength. */
  damage: number;
  hits: number;
  block: number;
  /** Strength gained from now until that turn. */
  strength: number;
  /** Debuffs and status cards that it deals out. */
  nuisance: number;
}

/** How many turns the outlook covers. */
export const HORIZON = 12;
const SAMPLES = 4;
const NUISANCE = new Map(Object.entries({ debuff: 1, status: 1, summon: 2 }));

/** An unknown monster is taken to mix what it shows now with what is usual for its size. */
function guessed({ maxHp, intents }: Enemy): Threat[] {
  const usual = Math.min(28, Math.round(1.4 * Math.sqrt(maxHp)));
  const { damage = usual, hits = 1 } = intents.find(({ type }) => type === "attack") ?? {};
  return Array.from({ length: HORIZON }, (_, turn) => ({
    ...{ damage: (damage * hits + 2 * usual) / 4, hits: (hits + 2) / 4 },
    ...{ block: 0, strength: turn / 2, nuisance: 0 },
  }));
}

/** The monsters alone. */
function trial(fight: Fight, seed: number): FightInPlay {
  const game = inPlay(fight, new SeededContext(seed, (_fight, { options, min }) => options.slice(0, min)));
  Object.assign(game, {
    relics: [],
    potions: [],
    orbs: [],
    ostyHp: 0,
    promised: [],
    knownDraws: 0,
  } satisfies Partial<Fight>);
  return game;
}

function startIdleTurn(game: FightInPlay): void {
  game.player = { hp: 1e9, maxHp: 1e9, block: 0, powers: [] };
  game.hand = game.draw = game.discard = game.exhaust = [];
  // These would end the trial early.
  for (const enemy of game.enemies) for (const id of ["POISON", "DOOM", "DEMISE", "SANDPIT"]) setPower(enemy, id, 0);
  startTurn(game);
}

/** The enemies that are left a round after all of these are killed, such as Phrog Parasite's Wrigglers. */
export function successorsIn(fight: Fight): readonly Enemy[] {
  const game = trial(fight, 0);
  startIdleTurn(game);
  for (const enemy of game.enemies) kill(game, enemy);
  endTurn(game);
  return isOver(game) ? [] : game.enemies;
}

function addSample(fight: Fight, sample: number, threats: Threat[][]): void {
  const game = trial(fight, sample);
  const strengths = game.enemies.map((enemy) => power(enemy, "STRENGTH"));
  for (let turn = 0; turn < HORIZON && !isOver(game); turn++) {
    startIdleTurn(game);
    threats.forEach((turns, position) => {
      const [enemy, threat] = [game.enemies[position], turns[turn]];
      if (!enemy || !threat || enemy.hp <= 0) return;
      for (const { type, damage, hits } of enemy.intents) {
        if (type === "attack") threat.damage += (damage * hits) / SAMPLES;
        if (type === "attack") threat.hits += hits / SAMPLES;
        threat.nuisance += (NUISANCE.get(type) ?? 0) / SAMPLES;
      }
      threat.block += amountOf(moveOf(enemy)?.block ?? 0, game, enemy) / SAMPLES;
      threat.strength += (power(enemy, "STRENGTH") - (strengths[position] ?? 0)) / SAMPLES;
    });
    endTurn(game);
  }
}

/** By position, for a fight whose enemies have just had their turn. */
export function threatsIn(fight: Fight): Threat[][] {
  const threats = fight.enemies.map(() =>
    Array.from({ length: HORIZON }, (): Threat => ({ damage: 0, hits: 0, block: 0, strength: 0, nuisance: 0 })),
  );
  if (fight.enemies.some(({ id }) => MONSTERS.has(id))) for (let i = 0; i < SAMPLES; i++) addSample(fight, i, threats);
  return fight.enemies.map((enemy, position) => (MONSTERS.has(enemy.id) && threats[position]) || guessed(enemy));
}

/** Equal for states whose enemies will go on alike. */
export function patternKey({ enemies, turn }: Fight): number {
  let key = turn;
  for (const enemy of enemies) {
    const { hp, returning, row, move = "", afterStun = "" } = enemy;
    // One move may lead into each of several phases, so its uses count too.
    const place = mix(mix(row, hashText(move) + hashText(afterStun)), usesOf(enemy, move));
    key = mix(key, hp > 0 || returning ? place : 0);
  }
  return key;
}
