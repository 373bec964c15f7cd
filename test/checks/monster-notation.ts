// Reads the reference's notation for monsters, to say what one should do in a given state of our engine.
import { readFileSync } from "node:fs";
import { living, power } from "../../relay/game/index.ts";
import { powerId } from "../../relay/links/vocabulary.ts";
import { REFERENCE } from "./reference.ts";

const read = (name) => JSON.parse(readFileSync(`${REFERENCE}/game/${name}.json`, "utf8"));

/** The Architect stands in the closing scene, and is not fought. */
export const monsters = new Map(
  read("monsters")
    .filter(({ id, unused, type }) => !unused && type !== "Pet" && id !== "ARCHITECT")
    .map((monster) => [monster.id, monster]),
);
export const encounters = read("encounters").filter(
  (row) => !row.removed && row.monsters.every((id) => monsters.has(id)),
);

/** A scene is {fight, enemy, slots, made, steam}: `made` gives the moves that we have watched an enemy make. */
export function figureOf(value, scene) {
  const { fight, enemy, slots, made } = scene;
  if (typeof value === "number" || Array.isArray(value)) return value;
  if (typeof value === "object")
    return (fight.ascension >= 9 && value.a9) || (fight.ascension >= 8 && value.a8) || value.a0;
  const [word, name] = value.split(":");
  const others = living(fight).filter(({ ref }) => ref !== enemy.ref);
  const CALL = "CALL_FOR_BACKUP_MOVE";
  const meanings = {
    hp: () => enemy.hp,
    halfHp: () => Math.floor(enemy.maxHp / 2),
    power: () => power(enemy, powerId(name)),
    slot: () => slots[enemy.slot],
    intent: () => enemy.move,
    allies: () => others.length,
    uses: () => made(enemy).filter((move) => move === name).length,
    respawns: () => fight.enemies.findIndex(({ ref }) => ref === enemy.ref),
    steam: () => scene.steam,
    canCall: () =>
      +(
        made(enemy).length >= 2 &&
        fight.enemies.flatMap(made).filter((move) => move === CALL).length < 3 &&
        others.length + 1 < slots.length &&
        !others.some(({ move }) => move === CALL)
      ),
  };
  return meanings[word]?.() ?? value;
}

export function holds(test, scene) {
  if (!test) return true;
  const [a, b] = [figureOf(test[0], scene), figureOf(test[2], scene)];
  return test[1] === "in"
    ? b.includes(a)
    : { "<": a < b, "<=": a <= b, "==": a === b, ">=": a >= b, ">": a > b }[test[1]];
}

/** The chance of each move that may come. */
export function chancesOf(next, scene) {
  if (typeof next === "string") return { [next]: 1 };
  if (next.if) return chancesOf(holds(next.if, scene) ? next.then : next.else, scene);
  const past = scene.made(scene.enemy);
  const open = next.random.filter(
    ({ move, maxRun, cooldown, once }) =>
      !(once && past.includes(move)) &&
      !(cooldown && past.slice(-cooldown).includes(move)) &&
      !(maxRun && past.slice(-maxRun).filter((made) => made === move).length === maxRun),
  );
  const total = open.reduce((all, { weight = 1 }) => all + weight, 0);
  return total
    ? Object.fromEntries(open.map(({ move, weight = 1 }) => [move, weight / total]))
    : { [next.random[0].move]: 1 };
}

export const amountsOf = ({ powers }) => Object.fromEntries(powers.map(({ id, n }) => [id, n]));

/** All that an effect can change, as plain values. */
export function summary(fight) {
  const cards = ["hand", "draw", "discard"].flatMap((pile) => fight[pile].map(({ id }) => `${id} in ${pile}`));
  return {
    player: { hp: fight.player.hp, gold: fight.gold, powers: amountsOf(fight.player) },
    cards: cards.sort(),
    enemies: fight.enemies.map((enemy) => {
      const { id, hp, maxHp, block, slot, escaped } = enemy;
      return { id, hp, maxHp, block, slot, escaped, powers: amountsOf(enemy) };
    }),
  };
}

const gain = ({ powers }, id, n) => {
  powers[id] = (powers[id] ?? 0) + n;
  if (powers[id] === 0) delete powers[id];
};

/** Damage and hits, for an attack. */
export function attackOf({ attack, hits = 1, grow = 0, growHits = 0, plus = 0 }, uses, scene) {
  return [figureOf(attack, scene) + figureOf(plus, scene) + grow * uses, figureOf(hits, scene) + growHits * uses];
}

/**
 * Changes the summary `state` as the effects say. Where chance or the player decides, it takes the outcome in `seen` if
 * that is an allowed one. The player must have no block and no powers.
 */
export function applyEffects(state, effects, uses, scene, seen) {
  const at = scene.fight.enemies.findIndex(({ ref }) => ref === scene.enemy.ref);
  const self = state.enemies[at];
  const alive = () => state.enemies.filter(({ hp }) => hp > 0);
  const value = (of) => figureOf(of, scene);
  const apply = (effect) => {
    if (effect.attack !== undefined) {
      const [damage, hits] = attackOf(effect, uses, scene);
      state.player.hp -= (damage + (self.powers.STRENGTH ?? 0)) * hits;
    } else if (effect.block) {
      for (const enemy of effect.target ? alive().filter(({ id }) => id === effect.target) : [self])
        enemy.block += value(effect.block) + (effect.flat ? 0 : (self.powers.DEXTERITY ?? 0));
    } else if (effect.power) {
      const amount = (value(effect.amount) + (effect.grow ?? 0) * uses) * value(effect.times ?? 1);
      const targets = {
        self: [self],
        player: [state.player],
        all: alive(),
        allies: alive().filter((one) => one !== self),
      };
      for (const target of targets[effect.target]) gain(target, powerId(effect.power), amount);
    } else if (effect.remove) delete self.powers[powerId(effect.remove)];
    else if (effect.card)
      state.cards = [...state.cards, ...Array(value(effect.count)).fill(`${effect.card} in ${effect.pile}`)].sort();
    else if (effect.summon) for (let i = 0; i < (effect.count ?? 1); i++) summon(effect);
    else if (effect.heal) self.hp = Math.min(self.maxHp, self.hp + value(effect.heal));
    else if (effect.setHp) {
      const range = [value(effect.setHp)].flat();
      self.hp = self.maxHp = Math.min(range.at(-1), Math.max(range[0], seen.enemies[at].maxHp));
    } else if (effect.leave) Object.assign(self, { hp: 0, block: 0, escaped: effect.leave === "escape" });
    else if (effect.choose)
      apply(effect.choose.find((one) => powerId(one.power) in seen.player.powers) ?? effect.choose[0]);
    else SPECIALS[effect.special]();
  };
  const summon = ({ summon: kinds, slot: named, minion }) => {
    const free = scene.slots.flatMap((_name, slot) => (alive().some((enemy) => enemy.slot === slot) ? [] : [slot]));
    const places = {
      firstFree: free[0],
      lastFree: free.at(-1),
      undefined: Math.max(...state.enemies.map((one) => one.slot)) + 1,
    };
    const slot = named in places ? places[named] : scene.slots.indexOf(named);
    if (slot === undefined) return;
    // Its HP and powers are compared when it is first watched.
    const newcomer = seen.enemies[state.enemies.length];
    const id = [kinds].flat().includes(newcomer?.id) ? newcomer.id : kinds;
    state.enemies.push({ ...newcomer, id, slot, powers: { ...newcomer?.powers, ...(minion && { MINION: 1 }) } });
  };
  const SPECIALS = {
    shed: () => {
      self.powers = self.powers.MINION ? { MINION: 1 } : {};
    },
    stealGold: () => {
      state.player.gold = Math.max(0, state.player.gold - 20);
    },
    stealCard: () => {
      const gone = state.cards.findIndex((card, place) => !card.endsWith("hand") && seen.cards[place] !== card);
      state.cards.splice(Math.max(0, gone), 1);
      gain(self, "SWIPE", 1);
    },
    // A card's damage is not in the summary.
    witherUp: () => {},
  };
  for (const effect of effects.filter((one) => holds(one.if, scene))) apply(effect);
}
