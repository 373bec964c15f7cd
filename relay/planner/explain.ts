// Puts a line of play into words and numbers for the player.

import { type Fight, incomingDamage, isLegal, isOver, isPower, type Purpose } from "../game/index.ts";
import { DAMAGE_COUNTER } from "./damage-dealt.ts";
import type { Choice } from "./decide.ts";
import { afterTurn, type Imagined, imagine, sameAction, step } from "./imagine.ts";
import type { Move } from "./moves.ts";
import { cardName, enemyName, nameIn, type SeenFight } from "./seen.ts";
import { bearsOnAll, endsInUnknown, unknownIn } from "./unknown.ts";

export interface Step {
  /** The name of the card or potion. */
  card: string;
  potion: boolean;
  /** Its place in the hand as it is now. Absent for a card that an earlier step brings. */
  handIndex: number | undefined;
  target: string | undefined;
  targetIndex: number | undefined;
  power: boolean;
  /** It brings cards that cannot be known yet, so the plan may change after it. */
  draws: boolean;
  /** The answers to its selections, as far as they can be known yet. */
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

export interface PlaySequence {
  steps: Step[];
  forecast: Forecast;
  /** The player gets another turn before the enemies have theirs. */
  extraTurn: boolean;
  /** Of the whole fight, from 0 to 1. */
  winChance: number;
  /** Expected at the end of the fight, if it is won. */
  hpLeft: number;
}

type Figures = Omit<Forecast, "certain">;

/** As the player sees it now, or as they will see a newcomer. */
const nameAt = (seen: SeenFight, { enemies }: Fight, position: number): string =>
  enemyName(position < seen.enemies.length ? seen : { names: seen.names, enemies }, position);

function figuresOf(seen: SeenFight, start: Fight, played: Fight, after: Imagined): Figures {
  const { damage, kills } = after.context.dealt;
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

/** The fight as the search imagined it, but with damage and kills counted. */
function counting(fight: Fight): Imagined {
  const start = imagine(fight, 0, true);
  start.relics = [...start.relics, DAMAGE_COUNTER];
  return start;
}

/** Whether the same moves are legal in another state that the fight may be in, and come to the same. */
function holdsIn(other: Fight, seen: SeenFight, moves: readonly Move[], figures: Figures): boolean {
  const start = counting(other);
  let fight = start;
  for (const { action, picks } of moves) {
    if (!isLegal(fight, action)) return false;
    fight = step(fight, action, picks);
  }
  return JSON.stringify(figuresOf(seen, start, fight, afterTurn(fight))) === JSON.stringify(figures);
}

function stepOf(seen: SeenFight, { action }: Move, before: Imagined, after: Imagined): Step {
  const card = action.type === "play" ? before.hand[action.card] : undefined;
  const aimed = action.target >= 0;
  return {
    card: action.type === "drink" ? nameIn(seen, action.potion) : card ? cardName(card, seen) : "",
    potion: action.type === "drink",
    // An imagined card's ref is its place in the hand.
    handIndex: card && seen.hand[card.ref] ? card.ref : undefined,
    target: aimed ? nameAt(seen, after, action.target) : undefined,
    targetIndex: aimed ? action.target : undefined,
    power: card !== undefined && isPower(card),
    draws: after.context.faceDown.length > before.context.faceDown.length,
    picks: after.context.asked.flatMap(({ question: { purpose }, picked, afterChance }) =>
      afterChance || picked.length === 0 ? [] : [{ purpose, cards: picked.map((pick) => cardName(pick, seen)) }],
    ),
  };
}

export function describeLine(seen: SeenFight, { line, win, hp }: Choice): PlaySequence {
  const start = counting(seen);
  const [moves, steps]: [Move[], Step[]] = [[], []];
  let [before, searched] = [start, start];
  for (const { move, node } of line) {
    // The search merges states whose hands are in another order.
    const action = sameAction(move.action, searched, before);
    // Which potion an earlier step brings cannot be known yet.
    if (!action || (action.type === "drink" && !seen.potions.includes(action.potion))) break;
    const after = step(before, action, move.picks);
    moves.push({ ...move, action });
    steps.push(stepOf(seen, { action }, before, after));
    [before, searched] = [after, node.fight];
  }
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
    seen.alternatives.every((other) => holdsIn(other, seen, moves, figures));
  return {
    steps,
    forecast: { ...figures, certain },
    extraTurn,
    winChance: win,
    hpLeft: win > 0 ? Math.max(1, Math.min(Math.max(start.player.hp, after.player.hp), Math.round(hp / win))) : 0,
  };
}

function defenceText({ hpLost, revives }: Forecast, incoming: number): string {
  if (revives) return `falls to ${incoming} incoming, and is brought back`;
  if (incoming === 0) return "no attack is coming";
  return hpLost === 0 ? `stops all ${incoming} incoming` : `loses ${hpLost} HP against ${incoming} incoming`;
}

export function reasonFor(fight: Fight, { steps, forecast, extraTurn }: PlaySequence): string {
  const { damage, kills, wins, dies, certain } = forecast;
  if (wins) return certain ? "Wins the fight this turn." : "Should win the fight this turn, but that is not certain.";
  const drawing = steps.some((step) => step.draws);
  if (dies)
    return drawing
      ? "Draws in the hope of a way out: nothing in hand survives this turn."
      : "Nothing found survives this turn.";
  const incoming = incomingDamage(fight);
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

const VERBS: Readonly<Record<Purpose, string>> = {
  ...{ discard: "discard", exhaust: "exhaust", transform: "transform", upgrade: "upgrade" },
  ...{ take: "choose", putBack: "put back", curse: "choose" },
};

export function stepText({ card, target, picks }: Step): string {
  const choices = picks.map(({ purpose, cards }) => `${VERBS[purpose]} ${cards.join(" and ")}`);
  return [target ? `${card} > ${target}` : card, ...choices].join(", ");
}

export const lineText = ({ steps }: PlaySequence): string => steps.map(stepText).join(", ") || "End the turn";
