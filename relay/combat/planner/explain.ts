// Puts a line of play into words and numbers for the player.
import { isPower } from "../card.ts";
import { pools } from "../cards/index.ts";
import { intentDamage } from "../damage.ts";
import { type Fight, living } from "../fight.ts";
import { cardName, enemyName, title } from "../names.ts";
import { ENEMY_POWERS } from "../powers/enemy.ts";
import { PLAYER_POWERS } from "../powers/player/index.ts";
import { RELICS } from "../relics.ts";
import type { Edge } from "./search.ts";
import { afterTurn } from "./value.ts";

export interface Step {
  card: string;
  /** Its place in the hand as it is now. Absent for a card that an earlier step brings. */
  handIndex: number | undefined;
  target: string | undefined;
  targetIndex: number | undefined;
  power: boolean;
  /** It brings cards that cannot be known yet, so the plan may change after it. */
  draws: boolean;
}

/** From now until the enemies have taken their turn. */
export interface Forecast {
  damage: number;
  kills: string[];
  block: number;
  hpLost: number;
  wins: boolean;
  dies: boolean;
  /** False if it rests on chance, on block that the link cannot see or on something unmodelled. */
  certain: boolean;
}

export interface Line {
  steps: Step[];
  forecast: Forecast;
}

export function describeLine(start: Fight, line: readonly Edge[], doubtful: boolean): Line {
  let before = start;
  const faceDown = (fight: Fight): number => fight.hand.filter((card) => card.faceDown).length;
  const steps = line.flatMap(({ play, node }): Step[] => {
    const card = before.hand[play.card];
    const draws = faceDown(node.fight) > faceDown(before);
    before = node.fight;
    if (!card) return [];
    const handIndex = start.hand.findIndex(({ ref }) => ref === card.ref);
    const aimed = play.target >= 0;
    return [
      {
        card: cardName(card, start),
        handIndex: handIndex < 0 ? undefined : handIndex,
        target: aimed ? enemyName(start, play.target) : undefined,
        targetIndex: aimed ? play.target : undefined,
        power: isPower(card),
        draws,
      },
    ];
  });
  const after = afterTurn(before);
  const losses = start.enemies.map((enemy, position) => enemy.hp - (after.enemies[position]?.hp ?? 0));
  const forecast = {
    damage: losses.reduce((sum, loss) => sum + loss, 0),
    kills: start.enemies.flatMap((enemy, position) =>
      enemy.hp > 0 && losses[position] === enemy.hp ? [enemyName(start, position)] : [],
    ),
    block: before.player.block,
    hpLost: Math.max(0, start.player.hp - after.player.hp),
    wins: after.phase === "won",
    dies: after.phase === "lost",
    certain: !after.unsure && !doubtful,
  };
  return { steps, forecast };
}

export function reasonFor(fight: Fight, { steps, forecast }: Line): string {
  const { damage, kills, hpLost, wins, dies, certain } = forecast;
  if (wins) return certain ? "Wins the fight this turn." : "Should win the fight this turn, but that is not certain.";
  const drawing = steps.some((step) => step.draws);
  if (dies)
    return drawing
      ? "Draws in the hope of a way out: nothing in hand survives this turn."
      : "Nothing found survives this turn.";
  const incoming = living(fight).reduce((sum, enemy) => sum + intentDamage(fight, enemy), 0);
  const powers = steps.filter((step) => step.power).map((step) => step.card);
  const parts = [
    steps.length === 0 && "nothing more is worth playing",
    drawing && "draws before the rest is settled",
    powers.length > 0 && `sets up ${powers.join(" and ")} for the turns to come`,
    kills.length > 0 ? `kills ${kills.join(" and ")}` : damage > 0 && `deals ${damage}`,
    incoming === 0
      ? "no attack is coming"
      : hpLost === 0
        ? `stops all ${incoming} incoming`
        : `loses ${hpLost} HP against ${incoming} incoming`,
  ];
  const sentence = parts.filter(Boolean).join("; ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

export const knowsCharacter = ({ character }: Fight): boolean => !character || character in pools();

/** An unknown power may change any play. An unknown card matters only if it is played. */
export function unmodelled(fight: Fight): { powers: string[]; others: string[] } {
  const powers = [
    ...[...fight.player.powers.keys()].filter((id) => !PLAYER_POWERS.has(id) || PLAYER_POWERS.get(id)?.partial),
    ...living(fight).flatMap((enemy) => [...enemy.powers.keys()].filter((id) => !ENEMY_POWERS.has(id))),
  ];
  const others = [
    ...(knowsCharacter(fight) ? [] : [`${title(fight.character ?? "")} (character)`]),
    ...fight.hand.filter((card) => card.guessed || card.rules.partial).map((card) => `${title(card.id)} (card)`),
    ...[...fight.relics.keys()].filter((id) => RELICS.get(id)?.partial).map((id) => `${title(id)} (relic)`),
  ];
  return { powers: [...new Set(powers)].map((id) => `${title(id)} (power)`), others: [...new Set(others)] };
}

export function lineText({ steps }: Line): string {
  const plays = steps.map(({ card, target }) => (target ? `${card} > ${target}` : card));
  return plays.length > 0 ? plays.join(", ") : "End the turn";
}
