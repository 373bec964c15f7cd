// The three lines that a script suggests: one of each mood, and none that has been shown while another has not.
import { type Exchange, MOODS, type Script } from "../api/script.ts";
import { adviceOf } from "./advice.ts";
import { pick, type Random, shuffled } from "./chance.ts";
import { holds, type Situation } from "./situation.ts";
import type { Spoken } from "./spoken.ts";
import type { Talk } from "./talk.ts";

/** All that one scripted turn draws on. */
export interface Stage {
  script: Script;
  talk: Talk;
  situation: Situation;
  spoken: Spoken;
  random: Random;
}

/** How often a line for this very moment goes before a general one. Always would spend them all in one visit. */
const APT_CHANCE = 0.7;

/** `isFirst` keeps a thread from opening the talk. */
function choose(exchanges: Exchange[], { talk, spoken, random }: Stage, isFirst: boolean): Exchange | undefined {
  const lastUse = ({ asks, reply }: Exchange): number =>
    Math.max(spoken.lastUse(reply), Math.min(...asks.map(spoken.lastUse)));
  const shown = talk.visit.turns.flatMap(({ choices }) => choices);
  const isDue = ({ name, asks }: Exchange): boolean =>
    Boolean(name) && !asks.every(spoken.isRecent) && !asks.some((ask) => shown.includes(ask));
  const ordinary = exchanges.filter(({ name }) => !name);
  const apt = ordinary.filter((exchange) => exchange.when && lastUse(exchange) < 0);
  const needing = (state: string): Exchange[] => apt.filter(({ when }) => when?.includes(state));
  const groups = [
    needing("after:"),
    isFirst ? [] : exchanges.filter(isDue).slice(0, 1),
    ...(random() < APT_CHANCE ? [shown.length > 3 ? [] : needing("offers:"), apt] : []),
    spoken.stalest(ordinary, lastUse),
  ];
  return pick(groups.find((group) => group.length > 0) ?? [], random);
}

export function suggestions(stage: Stage): string[] {
  const { script, talk, situation, spoken, random } = stage;
  const isFirst = talk.visit.turns.length === 0;
  const open = script.exchanges.filter(
    ({ when, name = "" }) => holds(situation, when) && !talk.bond.told?.includes(name),
  );
  const canAdvise = isFirst && ["best", "nothing"].includes(adviceOf(talk).kind);
  const forAdvice = (canAdvise && script.advice?.asks.filter((ask) => !spoken.isRecent(ask))) || [];
  const choices = MOODS.flatMap((mood) => {
    const ofMood = open.filter((exchange) => exchange.mood === mood);
    const asks = mood === "plain" && forAdvice.length > 0 ? forAdvice : choose(ofMood, stage, isFirst)?.asks;
    return asks ? spoken.next(asks, random) : [];
  });
  return shuffled(choices, random);
}
