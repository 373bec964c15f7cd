// Finds what a card, relic, potion or enchantment does, by running a scene with it and without it.
import { readFileSync } from "node:fs";
import { allCards, energyCost, isBlade, POWERS } from "../../relay/game/index.ts";
import { InOrder, words } from "../support/fight.ts";
import { REFERENCE } from "./reference.ts";

export const listOf = (name) => JSON.parse(readFileSync(`${REFERENCE}/game/${name}.json`, "utf8"));

export const repeated = (count, names) => Array(count).fill(names).join(" ");

/** It takes the first cards on a selection screen, as many as it may. */
export function newContext() {
  const context = new InOrder(1, (_fight, { options, max }) => {
    context.offered = options.length;
    return options.slice(0, max);
  });
  return context;
}

export const FOES = 2;
/** Each enemy is as given, and too tough to die. */
export const foes = (parts = {}) => ({ enemies: Array(FOES).fill({ hp: 1000, ...parts }) });

export const SCENE = {
  ...{ hp: 30, gold: 100, energy: 20, maxEnergy: 20, stars: 20, ostyHp: 4, ostyMaxHp: 6, orbs: "", orbSlots: 6 },
  ...{ draw: repeated(40, "LEAP"), discard: repeated(4, "STRIKE"), ...foes() },
};

const total = (items, of) => items.reduce((sum, item) => sum + Number(of(item)), 0);

/** Any change in these must be expected. An enemy's power has "foe" before its id, and an orb goes by its type. */
function measure(fight, expected) {
  const { player, enemies, thisCombat } = fight;
  const measures = {
    ...{ hp: player.hp, maxHp: player.maxHp, block: player.block, energy: fight.energy, stars: fight.stars },
    ...{ gold: fight.gold, osty: fight.ostyHp, slots: fight.orbSlots, potions: fight.potions.length },
    ...{ drawn: thisCombat.drawn, created: thisCombat.created, exhausted: fight.exhaust.length },
    ...{ discarded: fight.thisTurn.discarded, turn: fight.turn, dealt: -total(enemies, ({ hp }) => hp) },
    forge: total(allCards(fight).filter(isBlade), ({ damage }) => damage - 10),
  };
  const add = (name, n) => Object.assign(measures, { [name]: (measures[name] ?? 0) + n });
  for (const { type } of fight.orbs) add("anyOrbs" in expected ? "anyOrbs" : type, 1);
  for (const creature of [player, ...enemies]) {
    // One that lends another is seen in what it lends.
    for (const { id, n } of creature.powers) if (!POWERS.get(id)?.lends) add(creature === player ? id : `foe${id}`, n);
  }
  return measures;
}

/** These are compared only where a scene names them. */
const details = (fight) => ({
  hand: fight.hand.length,
  offered: fight.context?.offered ?? 0,
  growth: total(fight.deckChanges, ({ n }) => n),
  onTop: fight.knownDraws,
  played: fight.thisCombat.cards,
  upgraded: total(allCards(fight), ({ upgraded }) => upgraded),
  replays: total(allCards(fight), ({ replay }) => replay),
  handCost: total(fight.hand, (card) => energyCost(fight, card)),
  freeCards: total(fight.hand, ({ free }) => free),
});

export const withoutZeros = (amounts) => Object.fromEntries(Object.entries(amounts).filter(([, n]) => n !== 0));

export function difference(fight, control, expected = {}) {
  const named = (of) => Object.entries(details(of)).filter(([name]) => name in expected);
  const [ours, theirs] = [fight, control].map((of) => ({ ...measure(of, expected), ...Object.fromEntries(named(of)) }));
  const names = Object.keys({ ...ours, ...theirs });
  return withoutZeros(Object.fromEntries(names.map((name) => [name, (ours[name] ?? 0) - (theirs[name] ?? 0)])));
}

/** Gives what `row` makes of the numbers, and those that it did not read. */
export function readBy(row, numbers) {
  const unread = { ...numbers };
  const get = (_numbers, name) => {
    if (!(name in numbers)) throw new Error(`The reference has no number called ${name} here.`);
    delete unread[name];
    return numbers[name];
  };
  return [row(new Proxy(numbers, { get })), unread];
}

const USUAL = {
  ...{ block: "block", energy: "energy", cards: "drawn", shivs: "created", heal: "hp", summon: "osty" },
  ...{ stars: "stars", stars_var: "stars", forge: "forge", lightning: "LIGHTNING", dark: "DARK", orb_slots: "slots" },
};

/** What one of the reference's `vars` means where no scene says otherwise. `struck` counts the enemies reached. */
export function usualEffect(name, n, struck) {
  if (name in USUAL) return { [USUAL[name]]: n };
  if (name === "damage" || name === "osty_damage") return { dealt: n * struck };
  if (name === "hp_loss") return { hp: -n };
  if (name === "strength_loss") return { foeSTRENGTH: -n * struck };
  if (!name.startsWith("power_")) throw new Error(`No scene shows the number called ${name}.`);
  const id = name.slice("power_".length).toUpperCase();
  return words("WEAK VULNERABLE POISON DOOM DEBILITATE STRANGLE SIC_EM").includes(id)
    ? { [`foe${id}`]: n * struck }
    : { [id]: n };
}

export function sumOf(...effects) {
  const sum = {};
  for (const [name, n] of effects.flatMap(Object.entries)) sum[name] = (sum[name] ?? 0) + n;
  return sum;
}
