// Works out a monster's place in its pattern: from the move's id where the mod sends it, and else from its intents.
import {
  type Enemy,
  enemyHitDamage,
  type Fight,
  type Intent,
  intentsOf,
  living,
  moveOf,
  nextMoves,
  power,
  STUNNED,
  without,
} from "../../game/index.ts";
import { intentOf } from "../vocabulary.ts";
import type { ShownEnemy, ShownIntent } from "./board.ts";
import { moveNamed, movesOf, stepsByRound } from "./pattern.ts";

/** For an unreadable attack by a monster that is in no table. */
const UNKNOWN_ATTACK = 15;
/** How much each counts against a move. What is on the screen outweighs what the pattern allows. */
const AGAINST = { type: 4, hits: 4, damage: 3, outOfTurn: 2 };

export interface Placement {
  /** Other moves that fit as well. */
  others: string[];
  /** Its intents are not just what the tables give for the move. */
  surprising: boolean;
  /** An attack could not be read, or the move does something untold before other enemies act. */
  unsure: boolean;
}

type Shown = Pick<ShownEnemy, "intents" | "move" | "history">;

const typeOf = ({ type, damage, base }: ShownIntent): string => intentOf(type, damage ?? base ?? 0, 1).type;
const attackIn = (intents: readonly Intent[]): Intent | undefined => intents.find(({ type }) => type === "attack");
const isReadable = ({ damage, base }: ShownIntent): boolean => (damage ?? base) !== undefined;

/** For an enemy whose last move was not seen: whether one that defends could have led to its coming one. */
export function mayHaveDefended(fight: Fight, enemy: Enemy): boolean {
  if (!moveOf(enemy)) return true;
  return movesOf(enemy.id).some(
    (made) =>
      intentsOf(fight, enemy, made).some(({ type }) => type === "defend") &&
      nextMoves(fight, { ...enemy, history: [made] }).some(({ move }) => move === enemy.move),
  );
}

function isShownAs(fight: Fight, enemy: Enemy, base: number, shown: ShownIntent): boolean {
  if (shown.base !== undefined) return base === shown.base;
  const dealt = enemyHitDamage(fight, enemy, base);
  // Intangible brings every attack down to 1 on the screen.
  return dealt === shown.damage || (shown.damage === 1 && dealt > 0 && power(fight.player, "INTANGIBLE") > 0);
}

/** By halving, since more base never deals less. It is negative when something unknown has weakened the attack. */
function leastBase(fight: Fight, enemy: Enemy, final: number): number {
  let [low, high] = [-1e6, 1e6];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (enemyHitDamage(fight, enemy, middle) >= Math.max(1, final)) high = middle;
    else low = middle + 1;
  }
  return final > 0 ? low : Math.min(0, low - 1);
}

/** 0 if the move would show just these intents, and Infinity if it is nothing like them. */
function misfit(fight: Fight, enemy: Enemy, listed: readonly Intent[], shown: readonly ShownIntent[]): number {
  const [own, seen] = [[...new Set(listed.map(({ type }) => type))], [...new Set(shown.map(typeOf))]];
  const unshared = [...without(own, seen), ...without(seen, own)];
  if (unshared.includes("attack") || (unshared.length > 0 && unshared.length === own.length + seen.length))
    return Infinity;
  const [attack, shownAttack] = [attackIn(listed), shown.find((intent) => typeOf(intent) === "attack")];
  let total = AGAINST.type * unshared.length;
  if (!attack || !shownAttack) return total;
  // The hardest hitter is the safest guess.
  if (!isReadable(shownAttack)) return total + 1 / (2 + attack.damage * attack.hits);
  if (attack.hits !== (shownAttack.hits ?? 1)) total += AGAINST.hits;
  if (isShownAs(fight, enemy, attack.damage, shownAttack)) return total;
  const gap = Math.abs(attack.damage - (shownAttack.base ?? leastBase(fight, enemy, shownAttack.damage ?? 0)));
  return total + AGAINST.damage + gap / (gap + 10);
}

/** Rounding makes several bases fit one final number, so the `likely` attacks are tried first. */
function baseIntent(fight: Fight, enemy: Enemy, shown: ShownIntent, likely: readonly Intent[]): Intent {
  const { base, damage: final = 0, hits = 1 } = shown;
  const type = typeOf(shown);
  if (type !== "attack") return { type, damage: 0, hits: 1 };
  if (!isReadable(shown)) return likely.at(-1) ?? { type, damage: UNKNOWN_ATTACK, hits };
  const fitting = likely.find(({ damage }) => isShownAs(fight, enemy, damage, shown));
  return { type, damage: base ?? fitting?.damage ?? leastBase(fight, enemy, final), hits };
}

/** The game's log may already end with the coming move. */
function sentHistory(monster: string, { move, history }: Shown, likelyLength: number): string[] | undefined {
  const made = history?.flatMap((id) => moveNamed(monster, id) ?? []).filter((id) => id !== STUNNED);
  return made && made.length > likelyLength && made.at(-1) === moveNamed(monster, move) ? made.slice(0, -1) : made;
}

/**
 * Sets a living enemy's `move`, `intents`, `history`, `afterStun` and `damageScale`, in place. The rest of the fight
 * must be as shown. `expected` is the same enemy as the rules have carried it forward from the last state.
 */
export function placeMonster(fight: Fight, enemy: Enemy, shown: Shown, expected?: Enemy): Placement {
  const own = movesOf(enemy.id);
  const moves = [...own, STUNNED];
  const followed = expected?.move !== undefined || expected?.history.length ? expected : undefined;
  const known = sentHistory(enemy.id, shown, followed?.history.length ?? fight.turn - 1) ?? followed?.history;
  const rounds = known ? [] : stepsByRound(fight, enemy);
  const historyFor = (move: string | undefined): readonly string[] =>
    known ?? rounds.flat().findLast((step) => step.move === move)?.history ?? [];
  const allowed = known
    ? [followed?.move, ...nextMoves(fight, { ...enemy, history: known, afterStun: undefined }).map(({ move }) => move)]
    : (rounds.at(-1) ?? []).map(({ move }) => move);

  const named = moveNamed(enemy.id, shown.move);
  const ranked = (named ? [named] : moves)
    .map((move) => {
      const listed = intentsOf(fight, { ...enemy, history: historyFor(move), damageScale: 1 }, move);
      const off = misfit(fight, enemy, listed, shown.intents);
      return { move, listed, off, against: off + (allowed.includes(move) ? 0 : AGAINST.outOfTurn) };
    })
    .filter(({ off }) => named || off < Infinity)
    .sort((a, b) => a.against - b.against || +(b.move === followed?.move) - +(a.move === followed?.move));
  const [best] = ranked;

  enemy.move = best?.move;
  enemy.history = historyFor(enemy.move);
  enemy.afterStun =
    enemy.move !== STUNNED ? undefined : followed?.move === STUNNED ? followed.afterStun : followed?.move;
  const listed = attackIn(best?.listed ?? []);
  const earlier = expected?.move === enemy.move ? attackIn(expected?.intents ?? []) : undefined;
  const likely = [earlier, listed].filter((intent) => intent !== undefined);
  enemy.intents = shown.intents.map((intent) => baseIntent(fight, enemy, intent, likely));
  const damage = attackIn(enemy.intents)?.damage ?? 0;
  enemy.damageScale = listed?.damage && damage > 0 ? damage / listed.damage : (followed?.damageScale ?? 1);

  const isUntold = ({ type }: Intent): boolean =>
    (type === "buff" || type === "debuff") && best?.listed.some((other) => other.type === type) === false;
  return {
    others: ranked.slice(1).flatMap(({ move, against }) => (against === best?.against ? [move] : [])),
    surprising: own.length > 0 && best?.off !== 0,
    unsure:
      shown.intents.some((intent) => typeOf(intent) === "attack" && !isReadable(intent)) ||
      (living(fight).length > 1 && enemy.intents.some(isUntold)),
  };
}
