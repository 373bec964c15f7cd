// Whole fights of random decks, relics, potions and enchantments, played by random legal actions.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  act,
  allCards,
  beforeFight,
  CARD_IDS,
  CHARACTERS,
  copyFight,
  drinks,
  ENCHANTMENTS,
  ENCOUNTERS,
  FIGHT_RELICS,
  HAND_LIMIT,
  inPlay,
  isOver,
  isPower,
  legalPlays,
  newCard,
  newPowers,
  POTIONS,
  poolOf,
  power,
  roll,
  SeededContext,
  shuffled,
  startFight,
} from "../../../relay/game/index.ts";

const RUNS = 300;
const MOST_ACTIONS = 80;
/** Rolls, picks and choices in one action. An endless effect draws cards or picks targets, so it runs into this. */
const MOST_WORK = 20_000;

const oneOf = (items) => fc.constantFrom(...items);
const deckCard = fc.record(
  {
    id: oneOf(CARD_IDS.filter(poolOf)),
    upgraded: fc.boolean(),
    enchantment: fc.option(fc.record({ id: oneOf(ENCHANTMENTS.keys()), amount: fc.integer({ min: 1, max: 5 }) }), {
      nil: undefined,
      freq: 2,
    }),
  },
  { noNullPrototype: true },
);
const setups = fc.record({
  character: oneOf(Object.keys(CHARACTERS)),
  ascension: oneOf([0, 10]),
  encounter: oneOf(ENCOUNTERS.keys()),
  deck: fc.array(deckCard, { minLength: 1, maxLength: 25, size: "max" }),
  relics: fc.uniqueArray(fc.record({ id: oneOf(FIGHT_RELICS.keys()), counter: oneOf([0, 1]) }), {
    selector: ({ id }) => id,
    maxLength: 25,
    size: "max",
  }),
  potions: fc.array(oneOf(POTIONS.keys()), { maxLength: 3 }),
  // As if these had been played, since few of a deck's Powers would otherwise meet.
  inForce: fc.uniqueArray(oneOf(CARD_IDS.filter((id) => poolOf(id) && isPower(newCard(id)))), {
    maxLength: 20,
    size: "max",
  }),
  seed: fc.integer(),
});

/** Chooses at random too, and counts its work. */
class Watched extends SeededContext {
  work = 0;

  constructor(seed) {
    const dice = { seed };
    super(seed, (_fight, { options, min, max }) => {
      this.count();
      return shuffled(dice, options).slice(0, min + roll(dice, max - min + 1));
    });
  }

  count() {
    if (++this.work > MOST_WORK) throw new Error("An action does not end.");
  }

  roll(...args) {
    this.count();
    return super.roll(...args);
  }

  pick(...args) {
    this.count();
    return super.pick(...args);
  }
}

/** Gives each [state, action, next state]. `carry` takes the state from one action to the next. */
function playOut({ encounter, inForce, seed, ...climber }, carry = (fight) => fight) {
  const listed = ENCOUNTERS.get(encounter);
  const before = beforeFight({ ...climber, hp: 150, maxHp: 200, gold: 20, potionSlots: 3 }, listed.room);
  before.player.powers = newPowers(Object.assign({}, ...inForce.map((id) => newCard(id).gains)));
  const dice = { seed };
  const steps = [[before, undefined, copyFight(startFight(carry(before), listed, new Watched(seed)))]];
  for (let state = steps[0][2]; !isOver(state) && steps.length < MOST_ACTIONS; state = steps.at(-1)[2]) {
    const actions = [...legalPlays(state), ...drinks(state)];
    const action = (roll(dice, 10) > 0 && actions[roll(dice, actions.length || 1)]) || { type: "endTurn" };
    const fight = inPlay(carry(state), new Watched(seed + steps.length));
    act(fight, action);
    steps.push([state, action, copyFight(fight)]);
  }
  return steps;
}

function brokenRules(fight) {
  const { player, enemies, energy, stars, gold, ostyHp, ostyMaxHp, orbs, orbSlots, knownDraws } = fight;
  const creatures = [player, ...enemies];
  const cards = allCards(fight);
  const counts = [
    ...[
      energy,
      stars,
      gold,
      ostyMaxHp - ostyHp,
      ostyHp,
      orbSlots - orbs.length,
      fight.draw.length - knownDraws,
      knownDraws,
    ],
    ...[fight.potionSlots - fight.potions.length, ...orbs.map(({ charge }) => charge)],
    ...creatures.flatMap(({ hp, maxHp, block }) => [hp, maxHp - hp, block]),
    ...[...Object.values(fight.thisTurn), ...Object.values(fight.thisCombat)],
    ...fight.relics.flatMap(({ n, counter }) => [n, counter]),
    ...cards.flatMap(({ cost, damage, block, replay }) => [cost === "X" ? 0 : cost, damage, block, replay]),
  ];
  const rules = {
    "counts are whole and not negative": counts.every((n) => Number.isInteger(n) && n >= 0),
    "powers are whole and not 0": creatures.every(({ powers }) =>
      powers.every(({ n }) => Number.isInteger(n) && n !== 0),
    ),
    "no card is in two places": new Set(cards.map(({ ref }) => ref)).size === cards.length,
    "the hand has a limit": fight.hand.length <= HAND_LIMIT,
    "potions have rows": fight.potions.every((id) => POTIONS.has(id)),
    "the player can act, or it is over":
      isOver(fight) || (fight.phase === "player" && !fight.turnOver && player.hp > 0),
  };
  return Object.keys(rules).filter((name) => !rules[name]);
}

const TRANSFORMERS = ["PRIMAL_FORCE", "COMPACT", "BEGONE", "CHARGE", "GUARDS", "SEANCE"];
const thefts = ({ enemies }) => enemies.filter((enemy) => power(enemy, "SWIPE")).length;

/** The cards gone, less those that can go: Powers, stolen ones, and one for each card that a transformation made. */
function lostCards(before, after) {
  const kept = new Set(allCards(after).map(({ ref }) => ref));
  const gone = allCards(before).filter((card) => !kept.has(card.ref) && !isPower(card));
  const canTransform =
    power(after.player, "ENTROPY") || [before, after].flatMap(allCards).some(({ id }) => TRANSFORMERS.includes(id));
  const transformed = canTransform ? after.thisCombat.created - before.thisCombat.created : 0;
  return gone.slice(transformed + thefts(after) - thefts(before)).map(({ id }) => id);
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const holds = (numRuns, property) => fc.assert(fc.property(setups, property), { seed: 12, numRuns });

test("every action ends in a sound state, loses no card and leaves the state before it untouched", () =>
  holds(RUNS, (setup) => {
    for (const [before, action, after] of playOut(setup, frozen))
      expect({ action, broken: brokenRules(after), lost: lostCards(before, after) }).toEqual({
        action,
        broken: [],
        lost: [],
      });
  }));

test.each([
  ["with the same seed", (fight) => fight],
  ["through structuredClone", (fight) => structuredClone(fight)],
  ["through JSON", (fight) => JSON.parse(JSON.stringify(fight))],
])("a fight goes the same way %s", (_name, carry) =>
  holds(RUNS / 10, (setup) => {
    expect(playOut(setup, carry).at(-1)[2]).toEqual(playOut(setup).at(-1)[2]);
  }),
);
