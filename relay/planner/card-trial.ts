// What a card does, found by playing it once in an ordinary scene. So it holds for cards with hooks, and for live numbers.

import {
  alter,
  type Card,
  endTurn,
  type Fight,
  inPlay,
  isAttack,
  isJunk,
  isPower,
  isSkill,
  newCard,
  newEnemy,
  newFight,
  newOrb,
  playCard,
  power,
  rulesOf,
  SeededContext,
  withRef,
} from "../game/index.ts";

/** Each is what one play brings, or 1 for a yes. */
export const EFFECTS = [
  ...["cost", "energy", "stars", "damage", "sweep", "hits", "poison", "vulnerable", "weak", "block", "blocks"],
  ...["summon", "orbs", "cards", "harm", "attack", "skill", "power", "junk", "exhaust", "ethereal", "upgraded"],
] as const;
export type Effects = Readonly<Record<(typeof EFFECTS)[number], number>>;

const USUAL_X = 3;
const MOST_EFFECT = 200;
const MOST_KEPT = 20_000;

function sceneFor(card: Card): Fight {
  const pile = (from: number): Card[] =>
    Array.from({ length: 6 }, (_, at) => withRef(newCard(at % 2 ? "STRIKE_IRONCLAD" : "DEFEND_IRONCLAD"), from + at));
  return newFight({
    player: { hp: 500, maxHp: 600, block: 6, powers: [] },
    energy: card.cost === "X" ? USUAL_X : (card.turnCost ?? card.cost),
    stars: card.stars === "X" ? USUAL_X : card.stars,
    ...{ ostyHp: 5, ostyMaxHp: 5, orbs: [newOrb("LIGHTNING")], orbSlots: 5, turn: 2 },
    hand: [withRef(card, 0), ...pile(1).slice(3)],
    draw: pile(10),
    discard: pile(20),
    enemies: [0, 1].map((slot) => newEnemy({ id: "", ref: String(slot), slot, hp: 500 })),
  });
}

function tryOut(card: Card): Effects {
  const before = sceneFor(card);
  const after = inPlay(before, new SeededContext(0, (_fight, { options, min }) => options.slice(0, min)));
  const junk = isJunk(card);
  if (!junk && !card.unplayable) playCard(after, { type: "play", card: 0, target: card.target === "enemy" ? 0 : -1 });
  else if (rulesOf(card).whenHeld) {
    Object.assign(after, { orbs: [], player: { ...after.player, block: 0 } } satisfies Partial<Fight>);
    endTurn(after);
  }
  const [first = 0, second = 0] = after.enemies.map(({ hp }) => 500 - hp);
  const inflicted = (id: string): number => after.enemies.reduce((sum, enemy) => sum + power(enemy, id), 0);
  const block = Math.max(0, after.player.block - before.player.block);
  const played = junk || card.unplayable ? 0 : 1;
  const effects: Effects = {
    cost: played * before.energy,
    energy: played * after.energy,
    stars: played * (after.stars - before.stars),
    damage: card.target === "all" ? first : first + second,
    sweep: card.target === "all" ? second : 0,
    hits: after.enemies.reduce((sum, enemy) => sum + enemy.hitsThisTurn, 0) / (card.target === "all" ? 2 : 1),
    poison: inflicted("POISON") + inflicted("DOOM") / 3,
    vulnerable: Math.min(4, inflicted("VULNERABLE")),
    weak: Math.min(4, inflicted("WEAK")),
    block,
    blocks: +(block > 0),
    summon: after.ostyHp - before.ostyHp,
    orbs: played * (after.orbs.length - before.orbs.length),
    cards: played * (after.hand.length + 1 - before.hand.length),
    harm: before.player.hp - after.player.hp,
    ...{ attack: +isAttack(card), skill: +isSkill(card), power: +isPower(card), junk: 1 - played },
    ...{ exhaust: +card.exhaust, ethereal: +card.ethereal, upgraded: +card.upgraded },
  };
  const bounded = (n: number): number => Math.max(-MOST_EFFECT, Math.min(MOST_EFFECT, n));
  return Object.fromEntries(EFFECTS.map((name) => [name, bounded(effects[name])])) as Effects;
}

/** Remembers what `of` gives for the cards that play alike. */
export function byCard<T>(of: (card: Card) => T): (card: Card) => T {
  const known = new Map<number, T>();
  return (card) => {
    let found = known.get(card.key);
    if (found === undefined) {
      if (known.size >= MOST_KEPT) known.clear();
      found = of(card);
      known.set(card.key, found);
    }
    return found;
  };
}

// A card's key leaves out the amount of a spent enchantment, and the first card of a key must not decide for the rest.
export const effectsOf = byCard((card) =>
  tryOut(card.enchantment?.spent ? alter(card, { enchantment: undefined }) : card),
);

/** A rough order of cards, for when there is no time to search: what a play brings, less the energy that it takes. */
export const merit = byCard((card): number => {
  const does = effectsOf(card);
  if (does.junk) return -10 - does.harm - (card.type === "curse" ? 2 : 0);
  const offence = does.damage + 0.4 * does.sweep + 2.5 * does.poison + 2 * does.vulnerable + 9 * does.orbs;
  const defence = 1.25 * (does.block + does.summon) + 2.5 * does.weak - 1.5 * does.harm;
  // What the trial cannot show is taken to be worth its price.
  const unseen = does.power || offence + defence === 0 ? 5 * does.cost + 3 : 0;
  return offence + defence + unseen + 3 * does.cards + 2 * does.stars + 5 * (does.energy - does.cost);
});
