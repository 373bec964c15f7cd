// Ranks the answers to a screen between fights, by what each does to the run's chances.

import { CHARACTERS, startingDeck } from "../../game/index.ts";
import { type Decision, type Run, resumeRun } from "../../game/run/index.ts";
import type { Model } from "../model/file.ts";
import { learned } from "../model/learned.ts";
import { POPULARITY_WEIGHTS, type RankedOption, type RunAdvice } from "./advice.ts";
import { type Context, contextOf } from "./context.ts";
import { winChance } from "./danger.ts";
import { Outlook } from "./outlook.ts";
import { bossName, reasonFor } from "./reasons.ts";
import { stageOf } from "./stage.ts";
import { isKnownCard, namesOf, unknownInRun } from "./unknown.ts";
import { type Weighed, weigh } from "./weigh.ts";

export interface RunWishes {
  /** The ids of potions that the player keeps for themselves. */
  reserved?: readonly string[];
  /** False where no potion would ever be drunk. */
  buysPotions?: boolean;
  /** The screen before, as `adviseRun` gave it. */
  previous?: Context;
  /** A factor on how many ways the run, and an answer's luck, are imagined to go. */
  effort?: number;
  model?: Model;
  /** How much real players' choices of cards count. By default as for a player who fights for themselves. */
  popularityWeight?: number;
}

const WORK = { ways: 12, rough: 3, samples: 8 };
/** In worth, which is about the share by which the chance of winning changes. */
const [CLOSE_CALL, SHARE_SCALE] = [0.015, 0.04];

/** What can be weighed of the run, with no place on the map, so that an answer is played only to the end of its room. */
function knownPart(run: Run): Run {
  const deck = run.deck.length > 0 ? run.deck : startingDeck(run.character).map((id) => ({ id, upgraded: false }));
  const maxHp = Math.max(1, run.maxHp);
  return resumeRun({ ...run, deck: deck.filter(isKnownCard), maxHp, hp: Math.max(1, run.hp), at: undefined }, 0).run;
}

export interface Weighing {
  context: Context;
  outlook: Outlook;
  /** The best first. */
  weighed: Weighed[];
}

/** The ranking alone, with no words. */
export function weighScreen(run: Run, decision: Decision, wishes: RunWishes = {}): Weighing {
  const {
    reserved = [],
    buysPotions = true,
    previous,
    effort = 1,
    model = learned(),
    popularityWeight = POPULARITY_WEIGHTS.player,
  } = wishes;
  const scaled = (n: number): number => Math.max(1, Math.round(effort * n));
  const seen = contextOf({ ...run, at: undefined }, decision, previous);
  const context = { ...seen, run: knownPart(seen.run) };
  const stage = stageOf(run, decision.kind === "map" ? decision.options : []);
  const outlook = new Outlook(context.run, stage, model, scaled(WORK.ways), popularityWeight);
  let coarse: Outlook | undefined;
  const rough = (): Outlook =>
    (coarse ??= new Outlook(context.run, stage, model, scaled(WORK.rough), popularityWeight));
  const weighed = weigh(context, { outlook, rough, samples: scaled(WORK.samples), reserved, buysPotions });
  const tierOf = ({ bar }: Weighed): number => (bar === "kills" ? 2 : +!!bar);
  return { context, outlook, weighed: weighed.sort((a, b) => tierOf(a) - tierOf(b) || b.worth - a.worth || 0) };
}

export function rankingOf({ context, outlook, weighed }: Weighing): RankedOption[] {
  const best = weighed[0]?.worth ?? 0;
  const favours = weighed.map(({ worth, bar }) => (bar ? 0 : Math.exp((worth - best) / SHARE_SCALE)));
  const total = favours.reduce((sum, favour) => sum + favour, 0);
  // Loot is all taken, a basket is all bought, and two copies of a card are one choice.
  const { decision } = context;
  const shown = ({ answer }: Weighed): string => JSON.stringify(answer === "leave" ? answer : decision.options[answer]);
  const isRival = (option: Weighed): boolean =>
    !option.bar &&
    best - option.worth < CLOSE_CALL &&
    shown(option) !== shown(weighed[0] as Weighed) &&
    !(["rewards", "shop"].includes(decision.kind) && option.worth > 0);
  return weighed.map((option, rank) => ({
    answer: option.answer,
    share: total > 0 ? (favours[rank] ?? 0) / total : 1 / weighed.length,
    isClose: rank === 0 ? weighed.some(isRival) : isRival(option),
    reason: reasonFor(option, weighed, decision, outlook),
  }));
}

export function whyNotOf({ weighed, context: { decision } }: Weighing): string | undefined {
  const [best, ...others] = weighed.filter(({ bar }) => bar !== "cancels");
  if (!best) return "This screen has nothing to choose.";
  if (best.bar === "kills") return "Each option could kill you.";
  if (best.bar === "reserved") return "It would take a potion that spirelink may not use.";
  // A screen's only way on is no choice, and leaving is no advice where nothing else could be weighed.
  const isBlind = best.bar
    ? others.length > 0
    : best.answer === "leave" && others.length > 0 && others.every(({ bar }) => bar === "unknown");
  if (!isBlind) return undefined;
  const unknown = namesOf(weighed.flatMap((option) => option.unknown));
  if (unknown.length > 0) return `spirelink does not know ${unknown.join(", ")}.`;
  return `spirelink cannot tell what ${decision.kind === "cards" ? "these cards are being chosen for" : "these options do"}.`;
}

/** After the best answer, if that leaves nothing to luck. */
function wayAhead({ context, outlook, weighed: [best] }: Weighing): Pick<RunAdvice, "route" | "boss"> {
  const { stage } = outlook;
  const [outcome, another] = best?.bar ? [] : (best?.outcomes ?? []);
  const after = outcome && !another ? outcome.state.run : context.run;
  const exit = context.decision.kind === "map" ? stage.exits.filter((_exit, at) => at === best?.answer) : undefined;
  const route = outlook.routes(after).route(outlook.hpOf(after), exit);
  const { atBoss } = outlook.potionsOf(after);
  const chances = route
    .filter(({ type }) => type === "boss")
    .slice(0, stage.bosses.length)
    .map(({ hp }, at) => winChance(outlook.dangers(after).boss, hp + (at === 0 ? atBoss : 0)));
  const chance = chances.reduce((all, one) => all * one, 1);
  return {
    route: stage.isMapped ? route : [],
    boss: chances.length > 0 ? { name: bossName(stage), chance } : undefined,
  };
}

function noAdvice(whyNot: string, unknown: string[]): { advice: RunAdvice } {
  return { advice: { move: undefined, whyNot, ranking: [], basket: [], route: [], boss: undefined, unknown } };
}

export function adviseRun(
  run: Run,
  decision: Decision,
  wishes: RunWishes = {},
): { advice: RunAdvice; context?: Context } {
  const inRun = unknownInRun(run);
  if (!Object.hasOwn(CHARACTERS, run.character)) {
    const names = namesOf(inRun.filter(({ kind }) => kind === "character"));
    return noAdvice(
      `spirelink does not know ${names[0] ?? "which character this is"}, so it cannot weigh this.`,
      names,
    );
  }
  const weighing = weighScreen(run, decision, wishes);
  const { context, weighed } = weighing;
  const whyNot = whyNotOf(weighing);
  const move = whyNot ? undefined : weighed[0]?.answer;
  const basket = weighed.flatMap(({ answer, worth, bar }) =>
    decision.kind === "shop" && answer !== "leave" && worth > 0 && !bar ? [answer] : [],
  );
  const unknown = namesOf([...weighed.flatMap((option) => option.unknown), ...inRun]);
  // The starting deck has stood in for it, which is right only at Neow's.
  const isDeckUnseen = run.deck.length === 0 && run.floor > 1;
  if (isDeckUnseen && weighed.length > 1 && decision.kind !== "rewards")
    return noAdvice(whyNot ?? "spirelink has not seen your deck yet. It will in the next fight.", unknown);
  const ahead = isDeckUnseen ? { route: [], boss: undefined } : wayAhead(weighing);
  return {
    context: { ...context, move },
    advice: { move, whyNot, ranking: rankingOf(weighing), basket, unknown, ...ahead },
  };
}
