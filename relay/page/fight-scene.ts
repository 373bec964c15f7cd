// The fight and its plan, with names and final numbers, ready to be drawn.

import { oddsText, sideNote } from "../driver/plan-text.ts";
import {
  type CardType,
  type Creature,
  enemyHitDamage,
  energyCost,
  type Fight,
  type Intent,
  shownAmount,
  title,
} from "../game/index.ts";
import type { ShownPlan } from "../links/shown-plan.ts";
import { type Forecast, lineText, type Step } from "../planner/explain.ts";
import { enemyName, type SeenFight } from "../planner/seen.ts";

export interface Fighter {
  name: string;
  hp: number;
  maxHp: number;
  block: number;
  /** Powers, and whatever else is counted. */
  marks: string[];
}

export interface FightScene {
  turn: number;
  player: Fighter & { energy: number };
  /** An intent's damage is what a hit will deal. */
  enemies: (Fighter & { intents: Intent[]; killed: boolean })[];
  /** A card that an earlier step brings has no type or cost yet. */
  steps: (Pick<Step, "card" | "target" | "draws" | "picks"> & { type?: CardType | "potion"; cost?: number | "X" })[];
  forecast: Forecast;
  reason: string;
  odds: string;
  /** About a potion that would help, and is not allowed. The steps and the figures are without it. */
  sideNote: string | undefined;
  runnerUp: { line: string; forecast: Forecast } | undefined;
  unmodelled: string[];
}

function fighter(
  fight: Fight,
  name: string,
  { hp, maxHp, block, powers }: Creature,
  others: (string | 0)[] = [],
): Fighter {
  const marks = [
    ...others.filter((mark) => mark !== 0),
    ...powers.map((held) => `${title(held.id)} ${shownAmount(fight, held)}`),
  ];
  return { name, hp, maxHp, block, marks };
}

export function fightScene(fight: SeenFight, plan: ShownPlan): FightScene {
  const { turn, energy, stars, ostyHp, orbs } = fight;
  const { forecast, reason, runnerUp, unmodelled } = plan;
  const own = [
    stars && `Stars ${stars}`,
    ostyHp && `Osty ${ostyHp} HP`,
    ...orbs.map(({ type }) => `${title(type)} orb`),
  ];
  return {
    ...{ turn, forecast, reason, unmodelled, odds: oddsText(plan), sideNote: sideNote(fight, plan) },
    player: { ...fighter(fight, title(fight.character ?? "you"), fight.player, own as (string | 0)[]), energy },
    enemies: fight.enemies.flatMap((enemy, position) => {
      const name = enemyName(fight, position);
      const intents = enemy.intents.map((intent) => ({
        ...intent,
        damage: enemyHitDamage(fight, enemy, intent.damage),
      }));
      if (enemy.hp <= 0 && enemy.returning)
        return [{ ...fighter(fight, name, enemy, ["Will return"]), intents: [], killed: false }];
      return enemy.hp > 0 ? [{ ...fighter(fight, name, enemy), intents, killed: forecast.kills.includes(name) }] : [];
    }),
    steps: plan.steps.map(({ card, potion, target, draws, picks, handIndex = -1 }) => {
      const held = fight.hand[handIndex];
      return {
        card,
        target,
        draws,
        picks,
        type: potion ? "potion" : held?.type,
        cost: held && (held.cost === "X" ? "X" : energyCost(fight, held)),
      };
    }),
    runnerUp: runnerUp && { line: lineText(runnerUp), forecast: runnerUp.forecast },
  };
}
