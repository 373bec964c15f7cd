// Puts a line of play into words and numbers for the player.

import { type Fight, intentDamage, isLegal, isOver, isPower, living, type Purpose } from "../game/index.ts";
import { afterTurn, type Imagined, imagine, step } from "./imagine.ts";
import type { Edge } from "./search.ts";
import { cardName, enemyName, type SeenFight } from "./seen.ts";
import { bearsOnAll, endsInUnknown, unknownIn } from "./unknown.ts";

export interface Step {
  card: string;
  potion: boolean;
  /** Its place in the hand as it is now. Absent for a card that an earlier step brings. */
  handIndex: number | undefined;
  target: string | undefined;
  targetIndex: number | undefined;
  power: boolean;
  /** It brings cards that cannot be known yet, so the plan may change after it. */
  draws: boolean;
  picks: { purpose: Purpose; cards: string[] }[];
}

/** From now until the enemies have taken their turn. */
export interface Forecast {
  damage: number;
  kills: string[];
  block: number;
  hpLost: number;
  wins: boolean;
  dies: boolean;
  /** The player falls, and a potion or relic brings them back. All the HP that they had counts as lost. */
  revives: boolean;
  /** False if chance, a card still to be drawn, something that the link cannot see or something unknown bears on it. */
  certain: boolean;
}

export interface Line {
  steps: Step[];
  forecast: Forecast;
  /** The player gets another turn before the enemies have theirs. */
  extraTurn: boolean;
  winChance: number;
  hpLeft: number;
}

type Figures = Omit<Forecast, "certain">;

/** As the player sees it now, or as they will see a newcomer. */
const nameAt = (seen: SeenFight, { enemies }: Fight, position: number): string =>
  enemyName(position < seen.enemies.length ? seen : { names: seen.names, enemies }, position);

function figuresOf(seen: SeenFight, start: Fight, played: Fight, after: Imagined): Figures {
  const { damage, kills } = after.context.toll;
  const revives = after.thisCombat.revivals > start.thisCombat.revivals && after.phase !== "lost";
  return {
    damage,
    kills: [...new Set(kills)].sort((a, b) => a - b).map((position) => nameAt(seen, after, position)),
    block: played.player.block,
    hpLost: revives ? start.player.hp : Math.max(0, start.player.hp - after.player.hp),
    wins: after.phase === "won",
    dies: after.phase === "lost",
    revives,
  };
}

/** Whether the same plays are legal in another state that the fight may be in, and come to the same. */
function holdsIn(other: Fight, seen: SeenFight, line: readonly Edge[], figures: Figures): boolean {
  const start = imagine(other, 0, true);
  let fight = start;
  for (const { play } of line) {
    if (!isLegal(fight, play)) return false;
    fight = step(fight, play);
  }
  return JSON.stringify(figuresOf(seen, start, fight, afterTurn(fight))) === JSON.stringify(figures);
}

/** `start` is the fight seen, as the search imagined it. */
export function describeLine(seen: SeenFight, start: Imagined, line: readonly Edge[]): Line {
  let before = start;
  const steps = line.flatMap(({ play, node }): Step[] => {
    const card = before.hand[play.card];
    const draws = node.fight.context.faceDown.length > before.context.faceDown.length;
    before = node.fight;
    if (!card) return [];
    const handIndex = start.hand.findIndex(({ ref }) => ref === card.ref);
    const aimed = play.target >= 0;
    return [
      {
        card: cardName(card, seen),
        handIndex: handIndex < 0 ? undefined : handIndex,
        target: aimed ? nameAt(seen, before, play.target) : undefined,
        targetIndex: aimed ? play.target : undefined,
        power: isPower(card),
        draws,
        potion: false,
        picks: [],
      },
    ];
  });
  const after = afterTurn(before);
  const figures = figuresOf(seen, start, before, after);
  const extraTurn = after.phase === "player";
  const certain =
    !seen.unsure &&
    !after.context.unsure &&
    // An extra turn comes before the enemies', with a hand still to be drawn.
    !extraTurn &&
    // Cards still to be drawn may change the plan, unless it wins without them.
    (figures.wins || !before.context.chanced) &&
    (isOver(before) || !endsInUnknown(before)) &&
    !unknownIn(seen).some(bearsOnAll) &&
    seen.alternatives.every((other) => holdsIn(other, seen, line, figures));
  return {
    steps,
    forecast: { ...figures, certain },
    extraTurn,
    winChance: figures.dies ? 0 : 1,
    hpLeft: after.player.hp,
  };
}

function defenceText({ hpLost, revives }: Forecast, incoming: number): string {
  if (revives) return `falls to ${incoming} incoming, and is brought back`;
  if (incoming === 0) return "no attack is coming";
  return hpLost === 0 ? `stops all ${incoming} incoming` : `loses ${hpLost} HP against ${incoming} incoming`;
}

export function reasonFor(fight: Fight, { steps, forecast, extraTurn }: Line): string {
  const { damage, kills, wins, dies, certain } = forecast;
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
    extraTurn ? "an extra turn follows" : defenceText(forecast, incoming),
  ];
  const sentence = parts.filter(Boolean).join("; ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

export function stepText({ card, target, picks }: Step): string {
  const choices = picks.map(({ purpose, cards }) => `${purpose} ${cards.join(" and ")}`);
  return [target ? `${card} > ${target}` : card, ...choices].join(", ");
}

export const lineText = ({ steps }: Line): string => steps.map(stepText).join(", ") || "End the turn";
