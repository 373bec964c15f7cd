// A monster as a move machine: how it joins a fight, picks a move, shows it and makes it.

import type { FightInPlay } from "./context.ts";
import { attackHit, land } from "./damage.ts";
import { applyPower, gainPower, giveBlock, heal, modifiedBlock } from "./effects.ts";
import { setPower } from "./held.ts";
import { type Hit, ON, trigger, triggerAll } from "./hooks.ts";
import { giveCard } from "./piles.ts";
import { type Amount, MONSTERS, type Move, type Next, NO_CARD, newCard, type Odds } from "./rows.ts";
import { type Enemy, type Fight, type Intent, isOver, living, MOST_REPEATS } from "./state.ts";

export const STUNNED = "STUNNED";
const STUN: readonly Intent[] = [{ type: "stun", damage: 0, hits: 1 }];

export const amountOf = (amount: Amount, fight: Fight, enemy: Enemy): number =>
  typeof amount === "number" ? amount : amount(fight, enemy);

export const moveOf = (enemy: Enemy, move = enemy.move): Move | undefined => MONSTERS.get(enemy.id)?.moves[move ?? ""];

export const usesOf = ({ history }: Enemy, move: string): number =>
  history.reduce((count, made) => count + +(made === move), 0);

const NONE: readonly never[] = [];

/** An enemy with nothing about it but what is given. Its fields come in the order of `copyEnemy`, for one shape. */
export function newEnemy(parts: Partial<Enemy> & Pick<Enemy, "id" | "hp">): Enemy {
  const { id, hp } = parts;
  return {
    hp,
    maxHp: parts.maxHp ?? hp,
    block: parts.block ?? 0,
    powers: parts.powers ?? NONE,
    ref: parts.ref ?? id,
    id,
    row: MONSTERS.get(id)?.row ?? 0,
    slot: parts.slot ?? 0,
    move: parts.move,
    intents: parts.intents ?? NONE,
    moved: parts.moved ?? false,
    history: parts.history ?? NONE,
    afterStun: parts.afterStun,
    damageScale: parts.damageScale ?? 1,
    returning: parts.returning ?? false,
    escaped: parts.escaped ?? false,
    counter: parts.counter ?? 0,
    hitsThisTurn: parts.hitsThisTurn ?? 0,
  };
}

function intentTypes(move: Move): readonly string[] {
  if (move.shows) return move.shows;
  const types: string[] = [];
  if (move.damage !== undefined) types.push("attack");
  if (move.applies) types.push("debuff");
  if (move.block) types.push("defend");
  if (move.heal) types.push("heal");
  if (move.gains) types.push("buff");
  if (move.adds) types.push("status");
  return types;
}

/** What the enemy would show for one of its moves. */
export function intentsOf(fight: Fight, enemy: Enemy, id: string): readonly Intent[] {
  const move = moveOf(enemy, id);
  if (!move) return STUN;
  return intentTypes(move).map((type) =>
    type === "attack"
      ? {
          type,
          damage: Math.round(amountOf(move.damage ?? 0, fight, enemy) * enemy.damageScale),
          hits: amountOf(move.hits ?? 1, fight, enemy),
        }
      : { type, damage: 0, hits: 1 },
  );
}

export function setMove(fight: Fight, enemy: Enemy, id: string): void {
  enemy.move = id;
  enemy.moved = false;
  enemy.intents = intentsOf(fight, enemy, id);
}

/** `then` follows the stun, by default the move that it puts off. A second stun adds nothing. */
export function stun(enemy: Enemy, then?: string): void {
  if (enemy.hp <= 0 || (enemy.move === STUNNED && !enemy.moved)) return;
  const putOff = enemy.moved || enemy.move === STUNNED ? enemy.afterStun : enemy.move;
  enemy.afterStun = then && moveOf(enemy, then) ? then : putOff;
  enemy.move = STUNNED;
  enemy.moved = false;
  enemy.intents = STUN;
}

function isBarred({ move, rests = 0, mostRunning = 0, once }: Odds, history: readonly string[]): boolean {
  const last = history.lastIndexOf(move);
  if (last < 0) return false;
  if (once || history.length - last <= rests) return true;
  return mostRunning > 0 && history.length >= mostRunning && history.slice(-mostRunning).every((made) => made === move);
}

export function oddsOf(fight: Fight, enemy: Enemy, next: Next): readonly Odds[] {
  const settled = typeof next === "function" ? next(fight, enemy) : next;
  if (typeof settled === "string") return [{ move: settled }];
  const open = settled.filter((odds) => !isBarred(odds, enemy.history));
  return open.length > 0 ? open : settled.slice(0, 1);
}

/** The moves that may follow those that it has completed. None for a monster in no table. */
export function nextMoves(fight: Fight, enemy: Enemy): readonly Odds[] {
  const monster = MONSTERS.get(enemy.id);
  if (!monster) return [];
  return oddsOf(fight, enemy, enemy.afterStun ?? monster.moves[enemy.history.at(-1) ?? ""]?.next ?? monster.first);
}

function drawMove(fight: FightInPlay, options: readonly Odds[]): string | undefined {
  if (options.length < 2) return options[0]?.move;
  const total = options.reduce((all, { weight = 1 }) => all + weight, 0);
  let left = fight.context.roll(fight, "monsters", total);
  for (const { move, weight = 1 } of options) {
    left -= weight;
    if (left < 0) return move;
  }
  return undefined;
}

export function pickMove(fight: FightInPlay, enemy: Enemy): void {
  const move = drawMove(fight, nextMoves(fight, enemy));
  if (move) setMove(fight, enemy, move);
  enemy.moved = false;
  enemy.afterStun = undefined;
}

export interface Arrival {
  /** By default it goes last. */
  slot?: number;
  /** In place of its row's first move. */
  first?: string;
  counter?: number;
}

/** A roll avoids another enemy's max HP if it can. */
export function rollHp(fight: FightInPlay, least: number, most: number): number {
  if (least === most) return least;
  const taken = living(fight).map(({ maxHp }) => maxHp);
  const free: number[] = [];
  for (let hp = least; hp <= most; hp++) if (!taken.includes(hp)) free.push(hp);
  const at = fight.context.roll(fight, "monsters", free.length || most - least + 1);
  return free[at] ?? least + at;
}

/** Without `first`, it picks its move as the player's turn starts, or at once if that is under way. */
export function spawn(fight: FightInPlay, id: string, { slot, first, counter = 0 }: Arrival = {}): Enemy {
  const monster = MONSTERS.get(id);
  if (!monster) throw new Error(`There is no monster ${id} in the tables.`);
  const last = fight.enemies.reduce((highest, other) => Math.max(highest, other.slot), -1);
  const enemy = newEnemy({ id, hp: 1, ref: `-${++fight.arrivals}`, slot: slot ?? last + 1, counter, moved: true });
  const amount = (of: Amount): number => amountOf(of, fight, enemy);
  enemy.hp = enemy.maxHp = rollHp(fight, amount(monster.hp[0]), amount(monster.hp[1]));
  for (const power in monster.powers) setPower(enemy, power, amount(monster.powers[power] ?? 0));
  fight.enemies = [...fight.enemies, enemy];
  monster.arrives?.(fight, enemy);
  if (first) setMove(fight, enemy, first);
  else if (fight.phase === "player" && fight.turn > 0) pickMove(fight, enemy);
  triggerAll(fight, ON.enemyArrived, enemy);
  return enemy;
}

/** False if the attacker has died or been stunned on the way, as by Thorns. */
function attack(fight: FightInPlay, enemy: Enemy): boolean {
  const { intents } = enemy;
  const hits: Hit[] = [];
  for (const { type, damage, hits: count } of intents) {
    if (type !== "attack") continue;
    for (let i = 0; i < Math.min(count, MOST_REPEATS) && enemy.intents === intents && !isOver(fight); i++) {
      const hit = attackHit(fight, enemy, fight.player, damage);
      land(fight, hit);
      hits.push(hit);
    }
  }
  if (enemy.intents !== intents || isOver(fight)) return false;
  if (hits.length > 0) trigger(fight, ON.attackMade, { card: NO_CARD, hits }, enemy);
  return true;
}

export function makeMove(fight: FightInPlay, enemy: Enemy): void {
  const { move: id } = enemy;
  const move = moveOf(enemy);
  enemy.moved = true;
  move?.before?.(fight, enemy);
  if (attack(fight, enemy) && move) {
    const { applies, block, heal: healing, gains, adds } = move;
    const amount = (of: Amount | undefined): number => amountOf(of ?? 0, fight, enemy);
    for (const power in applies) gainPower(fight, power, amount(applies[power]));
    if (block) giveBlock(fight, enemy, modifiedBlock(fight, enemy, amount(block), NO_CARD));
    if (healing) heal(fight, enemy, amount(healing));
    for (const power in gains) applyPower(fight, enemy, power, amount(gains[power]));
    for (const [card, count, pile] of adds ?? []) giveCard(fight, pile, newCard(card), amount(count));
    move.after?.(fight, enemy);
  }
  if (id && move) enemy.history = [...enemy.history, id];
}
