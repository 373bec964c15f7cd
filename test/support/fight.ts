// Stages a small fight in a line or two.
import { newCard } from "../../relay/combat/cards/index.ts";
import { newOrb } from "../../relay/combat/orbs.ts";
import { playCard } from "../../relay/combat/play.ts";
import { newEnemy, newFight } from "../../relay/combat/setup.ts";
import { endTurn, startTurn } from "../../relay/combat/turn.ts";

const SHORT = { STRIKE: "STRIKE_IRONCLAD", DEFEND: "DEFEND_IRONCLAD" };
export const idOf = (name) => SHORT[name.replace("+", "")] ?? name.replace("+", "");
export const words = (names = "") => names.split(" ").filter(Boolean);

/** Piles are card ids with spaces between, and a + for an upgrade. The draw pile's first card is its top. */
export function stage({
  hand,
  draw,
  discard,
  exhaust,
  hp = 50,
  block = 0,
  powers = {},
  relics = "",
  orbs,
  enemies = [{}],
  ...rest
} = {}) {
  let ref = 0;
  const pile = (names) => words(names).map((name) => ({ ...newCard(idOf(name), name.endsWith("+")), ref: ref++ }));
  return newFight({
    character: "IRONCLAD",
    player: { hp, maxHp: 80, block, powers: new Map(Object.entries(powers)) },
    relics: new Map(words(relics).map((id) => [id, 0])),
    orbs: words(orbs).map(newOrb),
    orbSlots: orbs === undefined ? 0 : 3,
    hand: pile(hand),
    draw: pile(draw).reverse(),
    discard: pile(discard),
    exhaust: pile(exhaust),
    enemies: enemies.map(({ attack, hits = 1, powers: own = {}, ...enemy }, position) =>
      newEnemy({
        id: "DUMMY",
        ref: String(position),
        hp: 100,
        powers: new Map(Object.entries(own)),
        intents: [attack ? { type: "attack", damage: attack, hits } : { type: "buff", damage: 0, hits: 1 }],
        ...enemy,
      }),
    ),
    ...rest,
  });
}

/** Plays cards by name, at the first enemy or as in BASH>1. END ends the turn, and NEXT starts the next one too. */
export function run(fight, moves) {
  for (const move of words(moves)) {
    const [name, target = 0] = move.split(">");
    if (name === "END" || name === "NEXT") endTurn(fight);
    if (name === "NEXT") startTurn(fight);
    if (name === "END" || name === "NEXT") continue;
    const card = fight.hand.findIndex(({ id }) => id === idOf(name));
    if (card < 0) throw new Error(`${name} is not in the hand.`);
    playCard(fight, { type: "play", card, target: fight.hand[card].target === "enemy" ? Number(target) : -1 });
  }
  return fight;
}

/** The fight as plain values, to match against. `dealt` is the first enemy's HP lost from 100. */
export function facts(fight) {
  const ids = (pile) => pile.map(({ id, upgraded }) => id.replace("_IRONCLAD", "") + (upgraded ? "+" : "")).join(" ");
  const [enemy] = fight.enemies;
  return {
    ...fight,
    ...fight.player,
    powers: Object.fromEntries(fight.player.powers),
    dealt: 100 - enemy.hp,
    enemyBlock: enemy.block,
    enemyPowers: Object.fromEntries(enemy.powers),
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
