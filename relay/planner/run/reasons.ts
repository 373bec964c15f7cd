// Why an answer ranks where it does, in a player's words.

import { title, without, withUpgrade } from "../../game/index.ts";
import { type Decision, type DeckCard, deckCardKey, type MapRoom, type Run } from "../../game/run/index.ts";
import { type Dangers, meanDamage } from "./danger.ts";
import { incomeOf } from "./income.ts";
import type { Outlook } from "./outlook.ts";
import type { Stage } from "./stage.ts";
import { namesOf } from "./unknown.ts";
import type { Weighed } from "./weigh.ts";

const BARS = {
  kills: "It could kill you.",
  unknown: "spirelink does not know what this does.",
  cancels: "It only goes back to the screen before.",
  reserved: "It gives up a potion that spirelink may not use.",
};
const UNBOUGHT = {
  dear: "it is not worth its price",
  crowdedOut: "the gold is better spent on the rest",
  undrinkable: "spirelink may not use potions",
};
/** In HP. */
const LEAST_FIGURE = 0.25;
/** As a share of the damage to come. */
const LEAST_INCOME = 0.005;
const LEAST_POPULARITY = 1.2;

export const bossName = ({ bosses }: Stage): string =>
  list(bosses.map(({ id }) => title(id.replace(/_BOSS$/, "")))) || "the boss";

const list = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);
const sentence = (text: string): string => text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const counted = (n: number, noun: string): string => `${n === 0 ? "no" : n} ${noun}${n === 1 ? "" : "s"}`;
const cardName = ({ id, upgraded }: DeckCard): string => withUpgrade(title(id), upgraded);
const figure = (n: number): number => (Math.abs(n) < 2 ? Math.round(2 * Math.abs(n)) / 2 : Math.round(Math.abs(n)));

/** The fights that a reason may name, each with how much it weighs in a run. */
const fightsOf = (stage: Stage): { name: string; weight: number; damageIn: (dangers: Dangers) => number }[] => {
  const ahead = (type: string): number => +stage.rooms.some((room) => room.type === type);
  return [
    { name: `against ${bossName(stage)}`, weight: 1, damageIn: ({ boss }) => meanDamage(boss) },
    { name: "against each elite", weight: ahead("elite"), damageIn: ({ elite }) => meanDamage(elite) },
    { name: "in each ordinary fight", weight: 2 * ahead("monster"), damageIn: ({ normal }) => meanDamage(normal) },
    {
      name: "against each later boss",
      weight: 1,
      damageIn: ({ later }) => meanDamage(later.flat().map(({ boss }) => boss)),
    },
  ];
};

/** The two fights that it changes most, the one that agrees with its ranking first. */
function fightsText(runs: readonly Run[], worth: number, outlook: Outlook): string {
  const before = outlook.dangers(outlook.base);
  const changes = fightsOf(outlook.stage).map(({ name, weight, damageIn }) => {
    const saved = runs.reduce((sum, run) => sum + (damageIn(before) - damageIn(outlook.dangers(run))) / runs.length, 0);
    return { name, saved, size: weight * saved * (worth < 0 ? -1 : 1) };
  });
  const [first, ...others] = changes
    .filter(({ saved, size }) => size !== 0 && Math.abs(saved) >= LEAST_FIGURE)
    .sort((a, b) => b.size - a.size);
  const [second] = others.sort((a, b) => Math.abs(b.size) - Math.abs(a.size));
  if (!first) return "";
  const amount = ({ saved }: { saved: number }): string => `${figure(saved)} HP ${saved > 0 ? "less" : "more"}`;
  const more = second ? `, ${second.saved * first.saved > 0 ? "and" : "but"} ${amount(second)} ${second.name}` : "";
  return `about ${amount(first)} lost ${first.name}${more}`;
}

/** What it does that the screen may not show: the cards that it would be used on, and its HP and gold. */
function deedsText(runs: readonly Run[], decision: Decision, { base }: Outlook): string {
  const gainIn = (field: "maxHp" | "hp" | "gold"): number =>
    Math.round(runs.reduce((sum, run) => sum + (run[field] - base[field]) / runs.length, 0));
  // Max HP comes with as much HP.
  const gains = { "max HP": gainIn("maxHp"), HP: gainIn("hp") - Math.max(0, gainIn("maxHp")), gold: gainIn("gold") };
  const amounts = Object.entries({ gives: 1, costs: -1 }).flatMap(([verb, sign]) => {
    const sizes = Object.entries(gains).flatMap(([unit, n]) => (sign * n > 0 ? [`${Math.abs(n)} ${unit}`] : []));
    return sizes.length > 0 ? [`${verb} ${runs.length > 1 ? "about " : ""}${list(sizes)}`] : [];
  });
  const [run] = runs;
  if (!run || runs.length > 1 || decision.kind === "cards") return list(amounts);
  const added = without(run.deck, base.deck, deckCardKey);
  const gone = without(base.deck, run.deck, deckCardKey);
  const verbOf = (card: DeckCard): string => {
    const after = added.find(({ id }) => id === card.id);
    return !after ? "removes" : after.upgraded === card.upgraded ? "enchants" : "upgrades";
  };
  const cards = [...new Set(gone.map(verbOf))].map((verb) => {
    const names = gone.filter((card) => verbOf(card) === verb).map(cardName);
    if (names.length > 1 && new Set(names).size === 1) return `${verb} ${names.length} copies of ${names[0]}`;
    return `${verb} ${names.length > 2 ? counted(names.length, "card") : list(names)}`;
  });
  return list([...cards, ...amounts]);
}

function potionsText(runs: readonly Run[], outlook: Outlook): string {
  const worthOf = ({ potions }: Run): number => potions.reduce((sum, id) => sum + outlook.priceOf(id), 0);
  const gain = runs.reduce((sum, run) => sum + (worthOf(run) - worthOf(outlook.base)) / runs.length, 0);
  if (Math.abs(gain) < LEAST_FIGURE) return "";
  return `your potions would save about ${figure(gain)} HP ${gain > 0 ? "more" : "less"} in a hard fight`;
}

function incomeText(runs: readonly Run[], { base, stage }: Outlook): string {
  const income = runs.reduce((sum, run) => sum + incomeOf(run, base, stage) / runs.length, 0);
  if (Math.abs(income) < LEAST_INCOME) return "";
  const [verb, way] = income > 0 ? ["helps", "less"] : ["hurts", "more"];
  return `what it does between fights ${verb} about as much as taking ${Math.round(100 * Math.abs(income))}% ${way} damage`;
}

function popularityIn({ outcomes: [outcome, another] }: Weighed, outlook: Outlook): number {
  return outcome && !another ? outlook.popularity(outcome.state.run) : 0;
}

/** It is said where it is large, or where the figures alone would give another order. */
function popularityText(option: Weighed, rivals: readonly Weighed[], outlook: Outlook): string {
  const popularity = popularityIn(option, outlook);
  if (Math.abs(popularity) >= LEAST_POPULARITY) return `players ${popularity > 0 ? "often" : "seldom"} take it`;
  const byFigures = (one: Weighed): number => one.worth - outlook.popularityWeight * popularityIn(one, outlook);
  const placeBy = (worthOf: typeof byFigures): number =>
    rivals.filter((rival) => !rival.bar && worthOf(rival) > worthOf(option)).length;
  const rise = placeBy(byFigures) - placeBy(({ worth }) => worth);
  return popularity === 0 || rise === 0 ? "" : `real players' picks move it ${rise > 0 ? "up" : "down"} the list`;
}

function routeText(exit: MapRoom, outlook: Outlook): string {
  const { base, stage } = outlook;
  const route = outlook.routes(base).route(outlook.hpOf(base), [exit]);
  const count = (type: string): number => route.filter((room) => room.type === type).length;
  const rooms = [counted(count("elite"), "elite"), counted(count("rest"), "rest site"), counted(count("shop"), "shop")];
  const arrival = `about ${route.find(({ type }) => type === "boss")?.hp ?? base.hp} HP left for ${bossName(stage)}`;
  return sentence(
    stage.isMapped && exit.type !== "boss" ? `${list(rooms)} on its best route, with ${arrival}` : arrival,
  );
}

function leavingText({ kind }: Decision, { deck, gold }: Run): string {
  if (kind === "shop") return `Keeps ${gold} gold for later.`;
  if (kind === "potion_swap") return "Keeps the potions that you have.";
  return kind === "card_reward" || kind === "cards"
    ? `Keeps the deck as it is, at ${deck.length} cards.`
    : "Takes nothing.";
}

export function reasonFor(option: Weighed, all: readonly Weighed[], decision: Decision, outlook: Outlook): string {
  const { answer, worth, outcomes, bar, unknown, unbought } = option;
  if (bar === "unknown" && decision.options.length === 1 && !decision.canLeave) return "It is the only way on.";
  if (bar) return BARS[bar];
  if (answer === "leave") return leavingText(decision, outlook.base);
  if (decision.kind === "rewards") return "It is free.";
  if (decision.kind === "map") return routeText(outlook.stage.exits[answer] as MapRoom, outlook);
  const runs = outcomes.map(({ state }) => state.run);
  const risk = Math.round(100 - (100 * outcomes.reduce((sum, { lives }) => sum + lives, 0)) / outcomes.length);
  const parts = [
    unknown.length > 0 ? `${list(namesOf(unknown))} is unknown, and is taken to be of usual worth` : "",
    risk > 0 ? `its fight has a ${risk}% chance of ending the run` : "",
    deedsText(runs, decision, outlook),
    fightsText(runs, worth, outlook),
    potionsText(runs, outlook),
    incomeText(runs, outlook),
    // In a shop the basket sets the order.
    popularityText(option, decision.kind === "shop" ? [] : all, outlook),
    unbought ? UNBOUGHT[unbought] : "",
  ];
  return parts.filter(Boolean).map(sentence).join(" ") || "It changes little.";
}
