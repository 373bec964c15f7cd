// Stages a small fight in a line or two.

import {
  act,
  drink,
  endTurn,
  fightCard,
  inPlay,
  newEnemy,
  newFight,
  newOrb,
  newPowers,
  newRelic,
  POTIONS,
  playCard,
  SeededContext,
  setMove,
  withRef,
} from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { seenFight } from "../../relay/planner/seen.ts";

const SHORT = { STRIKE: "STRIKE_IRONCLAD", DEFEND: "DEFEND_IRONCLAD" };
export const idOf = (name) => SHORT[name.replace("+", "")] ?? name.replace("+", "");
export const words = (names = "") => names.split(" ").filter(Boolean);

/** Draws come in the order in which the pile was written. */
export class InOrder extends SeededContext {
  pick(fight, stream, cards, count) {
    return stream === "draws" ? count - 1 : super.pick(fight, stream, cards, count);
  }
}

/** As in BASH, BASH+ or BASH+:SHARP:2. */
export function cardOf(name) {
  const [card, enchantment, amount = 1] = name.split(":");
  return fightCard({
    id: idOf(card),
    upgraded: card.endsWith("+"),
    enchantment: enchantment && { id: enchantment, amount: Number(amount) },
  });
}

function enemyOf(fight, { attack, hits = 1, powers = {}, move, ...parts }, slot) {
  const intents = [attack ? { type: "attack", damage: attack, hits } : { type: "buff", damage: 0, hits: 1 }];
  const enemy = newEnemy({
    id: "DUMMY",
    ref: String(slot),
    slot,
    hp: 100,
    powers: newPowers(powers),
    intents,
    ...parts,
  });
  if (move) setMove(fight, enemy, move);
  return enemy;
}

/**
 * A fight as a link would hand it over. Piles are card names with spaces between, and the draw pile's first card is its
 * top. A relic may have a counter, as in PEN_NIB:9.
 */
export function stage({
  hand,
  draw: toDraw,
  discard: discarded,
  exhaust: exhausted,
  hp = 50,
  block = 0,
  powers = {},
  relics = "",
  orbs,
  enemies = [{}],
  id = "",
  unsure = false,
  alternatives = [],
  ...rest
} = {}) {
  let ref = 0;
  const pile = (names) => words(names).map((name) => withRef(cardOf(name), ref++));
  const fight = newFight({
    character: "IRONCLAD",
    player: { hp, maxHp: 80, block, powers: newPowers(powers) },
    relics: words(relics).map((relic) => newRelic(relic.split(":")[0], Number(relic.split(":")[1] ?? 0))),
    orbs: words(orbs).map(newOrb),
    orbSlots: orbs === undefined ? 0 : 3,
    hand: pile(hand),
    draw: pile(toDraw).reverse(),
    discard: pile(discarded),
    exhaust: pile(exhausted),
    ...rest,
  });
  fight.enemies = enemies.map((enemy, slot) => enemyOf(fight, enemy, slot));
  return seenFight(fight, { id, unsure, alternatives });
}

/**
 * The fight after playing cards by name, at the first enemy or as in BASH>1. A held potion's id drinks it. END ends the
 * turn, and NEXT starts the next one too.
 */
export function run(staged, moves, context = staged.context ?? new InOrder(0, chooseCards)) {
  const fight = inPlay(staged, context);
  for (const move of words(moves)) {
    const [name, target = 0] = move.split(">");
    const aim = (aimed) => (aimed.target === "enemy" ? Number(target) : -1);
    const card = fight.hand.findIndex(({ id }) => id === idOf(name.split(":")[0]));
    if (name === "END") endTurn(fight);
    else if (name === "NEXT") act(fight, { type: "endTurn" });
    else if (fight.potions.includes(name))
      drink(fight, { type: "drink", potion: name, target: aim(POTIONS.get(name)) });
    else if (card < 0) throw new Error(`${name} is not in the hand.`);
    else playCard(fight, { type: "play", card, target: aim(fight.hand[card]) });
  }
  return fight;
}

export const amounts = (held) => Object.fromEntries(held.map(({ id, n }) => [id, n]));

/** The fight as plain values, to match against. `dealt` is the first enemy's HP lost from 100. */
export function facts(fight) {
  const ids = (pile) => pile.map(({ id, upgraded }) => id.replace("_IRONCLAD", "") + (upgraded ? "+" : "")).join(" ");
  const [enemy] = fight.enemies;
  return {
    ...fight,
    ...fight.player,
    powers: amounts(fight.player.powers),
    dealt: 100 - enemy.hp,
    enemyBlock: enemy.block,
    enemyPowers: amounts(enemy.powers),
    enemyHp: fight.enemies.map(({ hp }) => hp),
    orbs: fight.orbs.map(({ type }) => type).join(" "),
    hand: ids(fight.hand),
    draw: ids(fight.draw.toReversed()),
    discard: ids(fight.discard),
    exhaust: ids(fight.exhaust),
  };
}

/** Plays the row's moves, by default its whole first hand in order. */
export const outcome = (setup, moves = setup.hand) => facts(run(stage(setup), moves));
