// What a script's conditions and placeholders stand for at this moment.
import { TIERS } from "../api/bond.ts";
import { conditionsIn, SCRIPT_PLACEHOLDER } from "../api/script.ts";
import { titleOf } from "../api/talk.ts";
import { namesOf, offersOf } from "./advice.ts";
import { rankOf, tierOf } from "./affection.ts";
import { factsOf, toldBy } from "./facts.ts";
import { rumoursOf } from "./hearsay.ts";
import type { Talk } from "./talk.ts";

export type Values = Record<string, string | number | undefined>;

export interface Situation {
  states: Set<string>;
  values: Values;
}

/** It goes by the facts that a model would get, since the SpireTalk mod tells of its run in no other way. */
export function situationOf(talk: Talk): Situation {
  const { book, bond, meeting, lastSeen } = talk;
  const [facts, offers, run] = [factsOf(talk), offersOf(talk), meeting.run ?? lastSeen?.state];
  // What is not known is NaN, which meets no condition.
  const figure = (id: string): number => Number.parseInt(`${facts.get(id)}`, 10);
  const [hp, gold, deck] = [figure("hp"), figure("gold"), figure("deck_size")];
  const climber = facts.get("character_id")?.toString().toLowerCase();
  const { wins = 0, winStreak = 0, lossStreak = 0 } = book.known ?? {};
  const holding = Object.entries({
    climbing: hp > 0,
    hurt: hp <= 0.4 * figure("max_hp"),
    healthy: hp >= 0.9 * figure("max_hp"),
    poor: gold < 60,
    rich: gold >= 250,
    smallDeck: deck <= 15,
    bigDeck: deck >= 28,
    noPotions: facts.get("potions") === "none",
    again: bond.talks >= 2,
    acquainted: bond.talks >= 3,
    regular: bond.talks >= 6,
    won: wins > 0,
    winning: winStreak >= 2,
    losing: lossStreak >= 3,
  }).flatMap(([state, holds]) => (holds ? state : []));
  const states = new Set([
    ...holding,
    tierOf(bond.affection),
    ...TIERS.slice(1, rankOf(bond.affection) + 1).map((tier) => `${tier}+`),
    climber ?? "",
    `act${figure("act_index")}`,
    ...offers.map(({ id }) => `offers:${id}`),
    ...[...(run?.relics ?? []), ...(run?.deck ?? [])].map((id) => `has:${id.replace(/\+.*/, "")}`),
    ...toldBy(talk).map((name) => `told:${name}`),
    ...rumoursOf(talk).map(({ kind, npc }) => `${kind}:${npc}`),
  ]);
  const figures = Object.entries({ hp, gold, deck }).filter(([, value]) => !Number.isNaN(value));
  const goods = offers.filter(({ kind }) => kind !== "removal").slice(0, 3);
  const values = { climber: climber && titleOf(climber), offers: goods.length > 1 ? namesOf(goods) : undefined };
  return { states, values: { ...Object.fromEntries(figures), ...values } };
}

export const holds = ({ states }: Situation, when?: string): boolean =>
  conditionsIn(when).every((state) => states.has(state));

export const canFill = (line: string, values: Values): boolean =>
  [...line.matchAll(SCRIPT_PLACEHOLDER)].every(([, name = ""]) => values[name.toLowerCase()] !== undefined);

/** A value takes its capitals from its placeholder, as in `{Times}` and `{NAME}`. */
export const fill = (line: string, values: Values): string =>
  line.replace(SCRIPT_PLACEHOLDER, (_all, name: string) => {
    const value = `${values[name.toLowerCase()] ?? ""}`;
    if (name === name.toUpperCase()) return value.toUpperCase();
    return name === name.toLowerCase() ? value : value.charAt(0).toUpperCase() + value.slice(1);
  });
