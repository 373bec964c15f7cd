// Runs every encounter in the engine, and compares what its monsters do with the reference data.
import { expect, test } from "vitest";
import {
  attackHit,
  beforeFight,
  ENCOUNTERS,
  endTurn,
  hurt,
  inOrder,
  inPlay,
  isOver,
  kill,
  land,
  living,
  MONSTERS,
  makeMove,
  power,
  roll,
  SeededContext,
  STUNNED,
  setPower,
  startFight,
  startTurn,
} from "../../relay/game/index.ts";
import { intentOf, powerId } from "../../relay/links/vocabulary.ts";
import {
  amountsOf,
  applyEffects,
  attackOf,
  chancesOf,
  encounters,
  figureOf,
  holds,
  monsters,
  summary,
} from "./monster-notation.ts";

const ASCENSIONS = [0, 8, 9];
const SEEDS = 120;
const ROUNDS = 16;
const DECK = Array(10).fill({ id: "STRIKE_IRONCLAD", upgraded: false });

/** An older version's boss, which has no encounter now. */
const DOORMAKER = { id: "DOORMAKER_BOSS", monsters: ["DOORMAKER"], lineups: [[{ id: "DOORMAKER" }]] };
const FIGHTS = [...encounters, DOORMAKER];

function start({ id }, ascension, seed) {
  const climber = {
    character: "IRONCLAD",
    ascension,
    hp: 1e6,
    maxHp: 1e6,
    gold: 70,
    deck: DECK,
    relics: [],
    potions: [],
  };
  const choose = (_fight, { options }) => [options[seed % options.length]];
  const encounter = id === DOORMAKER.id ? { lineup: () => DOORMAKER.lineups[0] } : ENCOUNTERS.get(id);
  return startFight(beforeFight(climber, "monster"), encounter, new SeededContext(seed, choose));
}

/** Counts outcomes against their chances, and gives those that are further from them than luck explains. */
class Tally {
  rows = new Map();

  add(name, chances, outcome) {
    for (const [option, chance] of Object.entries({ [outcome]: 0, ...chances })) {
      const row = this.rows.get(`${name}: ${option}`) ?? { seen: 0, due: 0, variance: 0, impossible: 0 };
      row.seen += +(option === outcome);
      row.impossible += +(chance === 0);
      row.due += chance;
      row.variance += chance * (1 - chance);
      this.rows.set(`${name}: ${option}`, row);
    }
  }

  get faults() {
    return [...this.rows].filter(
      ([, row]) => row.impossible || Math.abs(row.seen - row.due) > 4.5 * Math.sqrt(row.variance) + 1e-6,
    );
  }
}

/** These change an attack or answer it, and have tests of their own. */
const RIDERS = ["SUCK", "VIGOR", "PAPER_CUTS", "PAINFUL_STABS"];

function compareMove(scene, move) {
  const fight = inPlay(scene.fight, new SeededContext(1, scene.fight.context.choose));
  const enemy = fight.enemies.find(({ ref }) => ref === scene.enemy.ref);
  const uses = figureOf(`uses:${move.id}`, scene);
  const effects = move.do ?? [];
  const name = `${enemy.id} ${move.id} at Ascension ${fight.ascension}`;

  const kinds = (move.intents ?? []).filter((type) => type !== "Hidden").map((type) => intentOf(type, 0, 1).type);
  const attacks = effects
    .filter((effect) => effect.attack !== undefined)
    .map((effect) => attackOf(effect, uses, scene));
  expect(enemy.intents.map(({ type }) => type).sort(), name).toEqual(kinds.sort());
  expect(
    enemy.intents.filter(({ type }) => type === "attack").map(({ damage, hits }) => [damage, hits]),
    name,
  ).toEqual(attacks);

  Object.assign(fight, { phase: "enemy", hand: [], player: { ...fight.player, block: 0, powers: [] } });
  if (attacks.length > 0) for (const id of RIDERS) setPower(enemy, id, 0);
  const [due, unmoved] = [summary(fight), inPlay(fight, fight.context)];
  makeMove(fight, enemy);
  const seen = summary(fight);
  applyEffects(
    due,
    effects,
    uses,
    { ...scene, fight: unmoved, enemy: unmoved.enemies[fight.enemies.indexOf(enemy)] },
    seen,
  );
  expect(seen, name).toEqual(due);
}

function compareArrival(scene, { note }, hpSeen) {
  const { fight, enemy } = scene;
  const { hp, hpA8 = hp, powers = [], block = 0 } = monsters.get(enemy.id);
  const respawns = enemy.id === "AXEBOT" ? figureOf("respawns", scene) : 0;
  const range = fight.ascension >= 8 ? hpA8 : hp;
  const key = JSON.stringify([enemy.id, ...range]);
  hpSeen.set(key, (hpSeen.get(key) ?? new Set()).add(enemy.maxHp - 10 * respawns));
  if (note?.includes("2 to 9 HP below")) expect([2, 3, 4, 5, 6, 7, 8, 9]).toContain(enemy.maxHp - enemy.hp);
  else expect(enemy.hp).toBe(enemy.maxHp);
  // One that is summoned may have gained a power, or spent one, by the time that the player sees it.
  if (scene.isSummoned) {
    expect(Object.keys(amountsOf(enemy)), enemy.id).toEqual(
      expect.arrayContaining(powers.filter(() => respawns < 2).map((held) => powerId(held.power))),
    );
    return;
  }
  const own = powers.filter(({ target }) => target === "self");
  expect(amountsOf(enemy), enemy.id).toEqual(
    Object.fromEntries(own.map((held) => [powerId(held.power), figureOf(held.amount, scene)])),
  );
  for (const held of powers.filter(({ target }) => target === "player"))
    expect(power(fight.player, powerId(held.power))).toBe(held.amount);
  // Rampart gives its block as the first turn starts.
  const rampart = enemy.id === "TURRET_OPERATOR" ? 25 : 0;
  expect(enemy.block, enemy.id).toBe(figureOf(block, scene) + rampart);
}

/** Plays one fight, in which the player does nothing or lands blows at random, and tells `watcher` what happens. */
function watch(encounter, ascension, seed, watcher) {
  const fight = start(encounter, ascension, seed);
  const [dice, moves, known] = [{ seed }, new Map(), new Set()];
  const made = ({ ref }) => moves.get(ref) ?? [];
  let steam = 0;
  const sceneOf = (enemy, state = fight) => ({
    fight: state,
    enemy,
    slots: encounter.slots ?? [],
    made,
    steam,
    isSummoned: known.size >= opening,
  });
  const opening = fight.enemies.length;
  const greet = () => {
    for (const enemy of fight.enemies.filter(({ ref }) => !known.has(ref))) {
      watcher.arrived?.(sceneOf(enemy));
      known.add(enemy.ref);
    }
  };
  for (let round = 0; round < ROUNDS && !isOver(fight); round++) {
    greet();
    for (const enemy of inOrder(fight)) watcher.shows?.(sceneOf(enemy));
    const target = living(fight)[roll(dice, living(fight).length)];
    if (seed % 3 > 0 && target)
      land(fight, attackHit(fight, fight.player, target, roll(dice, seed % 3 === 1 ? 25 : 120)));
    greet();
    if (isOver(fight)) return;
    const acting = inOrder(fight).map((enemy) => [enemy, enemy.move]);
    for (const [enemy] of acting) {
      watcher.moves?.(sceneOf(enemy));
      steam = power(enemy, "STEAM_ERUPTION") || steam;
      // The Insatiable would end the fight before its pattern came round.
      if (power(enemy, "SANDPIT")) setPower(enemy, "SANDPIT", 4);
    }
    endTurn(fight);
    for (const [enemy, move] of acting) if (move !== STUNNED) moves.set(enemy.ref, [...made(enemy), move]);
    // Each picks in turn, seeing the picks before its own.
    const picking = inPlay(fight, fight.context);
    startTurn(fight);
    if (isOver(fight)) return;
    for (const enemy of inOrder(picking)) {
      const { move } = fight.enemies.find(({ ref }) => ref === enemy.ref);
      watcher.picked?.(sceneOf(enemy, picking), acting.find(([{ ref }]) => ref === enemy.ref)?.[1], move);
      enemy.move = move;
    }
  }
}

function watchAll(watcher, seeds = SEEDS) {
  for (const encounter of FIGHTS)
    for (const ascension of ASCENSIONS)
      for (let seed = 0; seed < seeds; seed++) watch(encounter, ascension, 1000 * ascension + seed, watcher(encounter));
}

const moveIn = ({ id }, move) => monsters.get(id).moves.find((row) => row.id === move);

test("the tables have the reference's monsters and encounters, each in its pool", () => {
  expect([...MONSTERS.keys()].sort()).toEqual([...monsters.keys()].sort());
  const listing = (id, act, pool, room, tags, ids) =>
    [id, act, pool, room, tags.map((tag) => tag.toLowerCase()).sort(), ids.toSorted()].join(" ");
  const due = encounters.map(({ id, act, event, weak, room, tags = [], monsters: ids }) => {
    const pool = weak ? "weak" : room === "Monster" ? "normal" : room.toLowerCase();
    return listing(id, event ? "EVENT" : act.split(" ").at(-1).toUpperCase(), pool, room.toLowerCase(), tags, ids);
  });
  const ours = [...ENCOUNTERS.values()].map((row) =>
    listing(row.id, row.act, row.pool, row.room, row.tags, row.monsters),
  );
  expect(ours.sort()).toEqual(due.sort());
});

test("line-ups, slots and opening moves come with their odds", () => {
  const tally = new Tally();
  for (const encounter of encounters) {
    const { lineups, slots = [], distinct } = encounter;
    const [first] = start(encounter, 0, 0).enemies;
    const fill = ([place, ...rest], taken, chance) => {
      if (!place) return [[taken.map((one) => one.join(" ")).join(", "), chance]];
      const slot = place.slot ? slots.indexOf(place.slot) : taken.length;
      const ids = [place.id].flat().filter((id) => !distinct || !taken.some(([other]) => other === id));
      return ids.flatMap((id) => {
        const fight = { enemies: [], ascension: 0 };
        const scene = { fight, enemy: { ...first, slot }, slots, made: () => [] };
        return Object.entries(chancesOf(place.first ?? monsters.get(id).first, scene)).flatMap(([move, share]) =>
          fill(rest, [...taken, [id, slot, move]], (chance * share) / ids.length),
        );
      });
    };
    // An event's Wrigglers have no Phrog's slot before theirs.
    const shift = encounter.event && slots[0] === "wriggler1" ? 1 : 0;
    const chances = {};
    for (const [text, chance] of lineups.flatMap((lineup) => fill(lineup, [], 1 / lineups.length)))
      chances[text] = (chances[text] ?? 0) + chance;
    for (let seed = 0; seed < 1000; seed++) {
      const seen = inOrder(start(encounter, ASCENSIONS[seed % 3], seed)).map(
        ({ id, slot, move }) => `${id} ${slot - shift} ${move}`,
      );
      tally.add(encounter.id, chances, seen.join(", "));
    }
  }
  expect(tally.faults).toEqual([]);
});

test("each monster arrives with its powers and block, and with any HP in its range", () => {
  const hpSeen = new Map();
  watchAll((encounter) => ({ arrived: (scene) => compareArrival(scene, encounter, hpSeen) }));
  for (const [key, seen] of hpSeen) {
    const [id, least, most] = JSON.parse(key);
    const all = Array.from({ length: most - least + 1 }, (_, more) => least + more);
    expect(
      [...seen].sort((a, b) => a - b),
      id,
    ).toEqual(all.filter((hp) => !id.startsWith("DECIMILLIPEDE") || hp % 2 === 0));
  }
  expect(new Set([...hpSeen.keys()].map((key) => JSON.parse(key)[0])).size).toBe(monsters.size);
});

test("each move shows its intents and has its effects, at each Ascension", () => {
  const reached = new Set();
  const compare = (scene) => {
    const { id, move } = scene.enemy;
    if (move === STUNNED) return;
    reached.add(`${id} ${move} ${scene.fight.ascension}`);
    compareMove(scene, moveIn(scene.enemy, move));
  };
  watchAll(() => ({ moves: compare }), 36);
  const all = [...monsters.values()].flatMap(({ id, moves }) =>
    moves.flatMap((move) => ASCENSIONS.map((level) => `${id} ${move.id} ${level}`)),
  );
  expect(all.filter((move) => !reached.has(move))).toEqual([]);
});

test("each move is followed by one that the reference allows, with its odds", () => {
  const tally = new Tally();
  watchAll(({ event }) => ({
    picked(scene, last, move) {
      // What follows a stun is compared with the reactions.
      if (last === STUNNED || !scene.enemy.moved) return;
      const { enemy, slots } = scene;
      const next = last ? moveIn(enemy, last).next : monsters.get(enemy.id).first;
      const chances = chancesOf(next, { ...scene, slots: event ? ["", ...slots] : slots });
      tally.add(`${enemy.id} after ${last} among ${Object.keys(chances)}`, chances, move);
    },
  }));
  expect(tally.rows.size).toBeGreaterThan(300);
  expect(tally.faults).toEqual([]);
});

const strike = (fight, enemy, damage) => land(fight, attackHit(fight, fight.player, enemy, damage));

/** How each event is brought about. */
const CAUSES = {
  death: (fight, enemy) => kill(fight, enemy),
  allyDeath: (fight, enemy) => kill(fight, living(fight).find((other) => other !== enemy) ?? enemy),
  hpLoss: (fight, enemy) => hurt(fight, enemy, 1, "loss"),
  blockBroken: (fight, enemy) => hurt(fight, enemy, enemy.block),
  fullyBlocked: (fight, enemy) => makeMove(fight, enemy),
  spent: (fight, enemy) => strike(fight, enemy, 2),
};

/** Sets the scene for a reaction, on one side of its threshold or the other. False if it cannot be set off now. */
function prepare(fight, enemy, { when, if: test }, side) {
  const [event, spent] = when.split(":");
  const threshold = test?.[0] === "hp" && power(enemy, powerId(test[2].split(":")[1]));
  if (threshold) enemy.hp = threshold + 1 + side;
  if (event === "fullyBlocked") fight.player.block = 999;
  if (spent && !power(enemy, powerId(spent))) return false;
  if (spent) {
    setPower(enemy, powerId(spent), 1);
    enemy.block = 0;
  }
  if (event === "blockBroken") return enemy.block > 0;
  return event === "death" || (enemy.hp > 1 && (event !== "allyDeath" || living(fight).length > 1));
}

test("each reaction has its effects, and leads to its move", () => {
  const fired = new Set();
  const react = (scene, reaction, side) => {
    const fight = inPlay(scene.fight, new SeededContext(1, scene.fight.context.choose));
    const at = scene.fight.enemies.indexOf(scene.enemy);
    const enemy = fight.enemies[at];
    const { id, move: intended } = enemy;
    if (enemy.hp <= 0 || intended === STUNNED || !prepare(fight, enemy, reaction, side)) return;
    const [event] = reaction.when.split(":");
    const before = inPlay(fight, fight.context);
    CAUSES[event](fight, enemy);
    const self = Object.assign(
      before.enemies[at],
      { hp: event === "death" ? 0 : enemy.hp },
      event === "blockBroken" && { block: 0 },
    );
    const then = { ...scene, fight: before, enemy: self };
    const name = `${id} on ${reaction.when}`;
    if (!holds(reaction.if, then)) {
      if (!isOver(fight)) expect([enemy.move, fight.enemies.length], name).toEqual([intended, before.enemies.length]);
      return;
    }
    if (isOver(fight) && (power(enemy, "MINION") || event !== "death")) return;
    expect(fight.phase, name).toBe("player");
    fired.add(name);

    const [due, seen] = [summary(before), summary(fight)];
    applyEffects(due, reaction.do ?? [], 0, then, seen);
    // A death strips powers as the notes say, which the staged fights test.
    const compared = ({ enemies }) => [
      event === "death" ? enemies[at].hp : event === "spent" ? 0 : enemies[at],
      enemies.slice(before.enemies.length),
    ];
    expect(compared(seen), name).toEqual(compared(due));
    const summons = (reaction.do ?? []).filter((effect) => effect.summon);
    expect(
      fight.enemies.slice(before.enemies.length).map(({ move }) => move),
      name,
    ).toEqual(summons.map(({ first, summon }) => first ?? monsters.get(summon).first));
    if (reaction.intent) expect([enemy.move, inOrder(fight).includes(enemy)], name).toEqual([reaction.intent, true]);
    if (!reaction.stun) return;
    expect(
      enemy.intents.map(({ type }) => type),
      name,
    ).toEqual(["stun"]);
    endTurn(fight);
    startTurn(fight);
    expect(enemy.move, name).toBe(
      { same: intended, next: moveIn(enemy, intended).next }[reaction.stun] ?? reaction.stun,
    );
  };
  const shows = (scene) => {
    for (const reaction of monsters.get(scene.enemy.id).on ?? [])
      for (const side of [0, 1]) react(scene, reaction, side);
  };
  watchAll(() => ({ shows }), 6);
  const all = [...monsters.values()].flatMap(({ id, on = [] }) => on.map(({ when }) => `${id} on ${when}`));
  expect([...fired].sort()).toEqual(all.sort());
});
