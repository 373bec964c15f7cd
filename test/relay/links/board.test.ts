import { expect, test } from "vitest";
import {
  energyCost,
  inOrder,
  intentDamage,
  isKnown,
  obstacle,
  power,
  relicCounter,
  starCost,
} from "../../../relay/game/index.ts";
import { UNSEEN } from "../../../relay/links/board/board.ts";
import { BoardTracker } from "../../../relay/links/board/tracker.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { facts, idOf, run, words } from "../../support/fight.ts";

const card = (name, shown = {}) => ({ id: idOf(name), upgraded: name.endsWith("+"), ...shown });
const cards = (names) => words(names).map((name) => card(name));
const powersOf = (powers = {}) =>
  Object.entries(powers).map(([id, shown]) => ({
    id: `${id}_POWER`,
    ...(typeof shown === "number" ? { amount: shown } : shown),
  }));
const enemy = ({ powers, ...shown } = {}) => ({
  ...{ ref: "1", id: "DUMMY", hp: 100, maxHp: 100, block: 0, intents: [], powers: powersOf(powers) },
  ...shown,
});
const board = ({ powers, ...shown } = {}) => ({
  ...{ fightId: "f", turn: 1, energy: 3, maxEnergy: 3, stars: 0, relics: [], potions: [], orbs: [], orbSlots: 0 },
  ...{ hand: [], draw: [], discard: [], exhaust: [], enemies: [enemy()] },
  player: { hp: 50, maxHp: 80, block: 0, powers: powersOf(powers) },
  ...shown,
});

function tracker() {
  const witnessed = [];
  const tracking = new BoardTracker({ witnessed: (transition) => witnessed.push(transition) });
  return { witnessed, see: (shown, taken) => tracking.observe(board(shown), taken) };
}
const seen = (shown) => tracker().see(shown);
const play = (position, target = -1) => ({ type: "play", card: position, target });

test.each([
  ["with no modifier", 9, {}, {}, 9],
  ["less Strength", 9, { STRENGTH: 3 }, {}, 6],
  ["with Strength taken away", 4, { STRENGTH: -2 }, {}, 6],
  ["before Weak", 9, { WEAK: 1 }, {}, 12],
  ["before the player's Vulnerable", 15, {}, { VULNERABLE: 1 }, 10],
  ["before all three", 18, { STRENGTH: 4, WEAK: 2 }, { VULNERABLE: 1 }, 12],
  ["below nothing, if something unknown has weakened it", 0, { STRENGTH: 2 }, {}, -2],
])("an intent's base is its damage %s", (_name, damage, own, powers, base) => {
  const fight = seen({ powers, enemies: [enemy({ powers: own, intents: [{ type: "Attack", damage, hits: 2 }] })] });
  expect(fight.enemies[0].intents).toEqual([{ type: "attack", damage: base, hits: 2 }]);
  expect(intentDamage(fight, fight.enemies[0])).toBe(2 * damage);
});

test("of two bases that round alike, the one seen earlier in the turn is kept", () => {
  const { see } = tracker();
  see({ enemies: [enemy({ intents: [{ type: "Attack", damage: 13 }] })] });
  const weakened = see({ enemies: [enemy({ powers: { WEAK: 1 }, intents: [{ type: "Attack", damage: 9 }] })] });
  expect(weakened.enemies[0].intents[0].damage).toBe(13);
});

test("an attack that Intangible shows as 1 keeps its base", () => {
  const { see } = tracker();
  see({ enemies: [enemy({ intents: [{ type: "Attack", damage: 20 }] })] });
  const fight = see({ powers: { INTANGIBLE: 1 }, enemies: [enemy({ intents: [{ type: "Attack", damage: 1 }] })] });
  expect([fight.enemies[0].intents[0].damage, planTurn(fight).forecast.hpLost]).toEqual([20, 1]);
});

test("an attack that could not be read hurts, and makes the forecast uncertain", () => {
  const { hpLost, certain } = planTurn(seen({ enemies: [enemy({ intents: [{ type: "Attack" }] })] })).forecast;
  expect(hpLost).toBeGreaterThan(0);
  expect(certain).toBe(false);
});

test.each([
  ["as listed", "BASH", 2, {}, 2],
  ["changed by a patch", "BASH", 1, {}, 1],
  ["without Tangled's extra", "STRIKE", 2, { TANGLED: 1 }, 1],
  ["as listed, though Corruption makes it free", "DEFEND", 0, { CORRUPTION: 1 }, 1],
  ["as shown, for a card in no table", "NEW_CARD", 2, {}, 2],
])("a card's own cost is %s", (_name, name, cost, powers, own) => {
  const fight = seen({ powers, hand: [card(name, { cost })] });
  expect([fight.hand[0].cost, energyCost(fight, fight.hand[0])]).toEqual([own, cost]);
});

test("X and stars are as shown", () => {
  const fight = seen({ stars: 5, hand: [card("WHIRLWIND", { cost: "X" }), card("FALLING_STAR", { stars: 4 })] });
  expect([fight.hand[0].cost, starCost(fight, fight.hand[1])]).toEqual(["X", 4]);
});

test.each([
  ["Strength", "STRIKE", "Deal 9 damage.", { STRENGTH: 3 }, { damage: 6 }],
  ["an enchantment", "STRIKE", "Deal 11 damage. Retain.", { STRENGTH: 3 }, { damage: 8, retain: true }],
  ["Replay", "STRIKE", "Deal 6 damage. Replay 1.", {}, { damage: 6, replay: 1 }],
  ["Chinese keywords", "STRIKE", "虚无。 造成6点伤害。 重放2。", {}, { ethereal: true, exhaust: false, replay: 2 }],
  ["Weak", "STRIKE", "Deal 4 damage.", { WEAK: 1 }, { damage: 6 }],
  ["Frail and Dexterity", "DEFEND", "Gain 6 Block.", { FRAIL: 1, DEXTERITY: 3 }, { block: 5 }],
  ["Chinese", "IRON_WAVE", "获得8点格挡。 造成9点伤害。", { STRENGTH: 2 }, { block: 8, damage: 7 }],
  ["a language that is not read", "STRIKE", "Inflige 9 dégâts.", { STRENGTH: 3 }, { damage: 6 }],
  ["a number that is a power's", "PANACHE", "Every 5 cards, deal 10 damage to ALL enemies.", {}, { damage: 0 }],
])("a card's text gives base numbers, with %s", (_name, name, text, powers, numbers) => {
  expect(seen({ powers, hand: [card(name, { text })] }).hand[0]).toMatchObject(numbers);
});

test.each([
  ["DARK_ORB", 8, 22, { type: "DARK", charge: 22 }],
  ["GLASS_ORB", 5, 10, { type: "GLASS", charge: 3 }],
  ["LIGHTNING_ORB", 5, 10, { type: "LIGHTNING", charge: 0 }],
])("%s is read without 2 Focus", (id, passive, evoke, orb) => {
  expect(seen({ powers: { FOCUS: 2 }, orbSlots: 3, orbs: [{ id, passive, evoke }] }).orbs).toEqual([orb]);
});

test("energy that a power adds to the maximum is counted once", () => {
  const fight = seen({ powers: { PYRE: 1 }, maxEnergy: 4, energy: 4 });
  expect(run(fight, "NEXT").energy).toBe(4);
});

test.each([
  ["bars a card that our rules allow", "STRIKE", false],
  ["allows a card whose condition we think fails", "CLASH", true],
  ["allows a card that we think unplayable", "WOUND", true],
])("the game's verdict %s", (_name, name, playable) => {
  const fight = seen({ hand: [card(name, { cost: 0, playable }), card("DEFEND")] });
  expect(obstacle(fight, fight.hand[0]) === undefined).toBe(playable);
});

test("the order of the draw pile leaves no trace", () => {
  const draw = cards("STRIKE BASH DEFEND STRIKE+ ANGER");
  expect(seen({ draw })).toEqual(seen({ draw: draw.toReversed() }));
});

test("a counter gives way to the amount that the card gave, once for all instances", () => {
  const { see } = tracker();
  const panache = { id: "PANACHE_POWER", displayed: 5 };
  const player = (powers) => ({ hp: 50, maxHp: 80, block: 0, powers });
  see({ hand: cards("PANACHE+ PANACHE") });
  see({ hand: cards("PANACHE"), player: player([panache]) }, play(0));
  see({ player: player([panache, panache]) }, play(0));
  expect(power(see({ player: player([panache, panache]) }).player, "PANACHE")).toBe(24);
});

test.each([
  ["Slow adds a tenth for each card already played", { SLOW: { displayed: 50 } }, 9],
  ["Hardened Shell lets through only what is left", { HARDENED_SHELL: { displayed: 4 } }, 4],
  ["a spent Hardened Shell lets nothing through", { HARDENED_SHELL: { displayed: 0 } }, 0],
])("in a turn joined late, %s", (_name, powers, dealt) => {
  const fight = seen({ energy: 1, hand: cards("STRIKE"), enemies: [enemy({ powers })] });
  expect(100 - run(fight, "STRIKE").enemies[0].hp).toBe(dealt);
});

test("a stated count of cards played outranks Sloth's display, and a conflict is a doubt", () => {
  const under = (displayed) =>
    seen({ hand: cards("STRIKE"), powers: { SLOTH: { amount: 3, displayed } }, thisTurn: { cards: 1 } });
  expect(obstacle(under(3), under(3).hand[0])).toBeUndefined();
  expect([under(1).unsure, under(3).unsure]).toEqual([false, true]);
});

test("a card played by hand is found, counted and witnessed", () => {
  const { see, witnessed } = tracker();
  see({ hand: cards("DEFEND STRIKE STRIKE") });
  const fight = see({
    energy: 2,
    hand: cards("DEFEND STRIKE"),
    discard: cards("STRIKE"),
    enemies: [enemy({ hp: 94 })],
  });
  expect(fight.thisTurn).toMatchObject({ cards: 1, attacks: 1 });
  expect(witnessed.map(({ before, command }) => before.hand[command.card].id)).toEqual(["STRIKE_IRONCLAD"]);
});

test("a card keeps its growth in the discard pile", () => {
  const { see } = tracker();
  const [{ damage }] = see({ hand: cards("RAMPAGE") }).hand;
  const fight = see({ energy: 2, discard: cards("RAMPAGE"), enemies: [enemy({ hp: 100 - damage })] }, play(0, 0));
  expect(fight.discard[0].damage).toBeGreaterThan(damage);
});

test("an attack in no table is valued by its text alone", () => {
  const shown = { type: "Attack", target: "AnyEnemy", cost: 2, text: "Deal 12 damage." };
  const { forecast } = planTurn(seen({ powers: { STRENGTH: 2 }, hand: [card("NEW_CARD", shown)] }));
  expect([forecast.damage, forecast.certain]).toEqual([12, false]);
});

test("a card known only by name is the same card once it is drawn", () => {
  const { see } = tracker();
  const [hidden] = see({ draw: [card(UNSEEN, { name: "痛击", cost: 2 })] }).draw;
  const [drawn] = see({ turn: 2, hand: [card("BASH", { name: "痛击", cost: 2 })] }).hand;
  expect(drawn).toMatchObject({ ref: hidden.ref, id: "BASH", damage: 8 });
  expect(isKnown(drawn)).toBe(true);
});

test("a card known only by name is the token that the rules have just made", () => {
  const { see } = tracker();
  see({ hand: cards("GRAVE_WARDEN") });
  const fight = see({ energy: 2, draw: [card(UNSEEN, { name: "灵魂" })], discard: cards("GRAVE_WARDEN") }, play(0));
  expect(fight.draw[0].id).toBe("SOUL");
});

test("a card played by hand is found though a copy has taken its place", () => {
  const { see } = tracker();
  const held = { relics: [{ id: "BURNING_STICKS" }], hand: cards("IMPERVIOUS") };
  see(held);
  const fight = see({ ...held, energy: 1, exhaust: cards("IMPERVIOUS") });
  expect([fight.thisTurn.cards, relicCounter(fight, "BURNING_STICKS")]).toEqual([1, 1]);
});

const attack = (damage, hits = 1) => ({ type: "Attack", damage, hits });
const monster = (id, intents, more) => enemy({ id, intents, ...more });
const END = { type: "endTurn" };

test.each([
  ["its intent", monster("CRUSHER", [attack(4)]), 2, "ENLARGING_STRIKE_MOVE"],
  ["the turn, where two moves look alike", monster("BOWLBUG_NECTAR", [attack(3)]), 3, "THRASH2_MOVE"],
  ["its id", monster("BOWLBUG_NECTAR", [attack(3)], { move: "THRASH_MOVE" }), 3, "THRASH_MOVE"],
  ["an older id", monster("BOWLBUG_NECTAR", [attack(3)], { move: "THRASH" }), 3, "THRASH_MOVE"],
  ["its intent, if the id is new", monster("CRUSHER", [attack(4)], { move: "NEW_MOVE" }), 2, "ENLARGING_STRIKE_MOVE"],
  ["nothing, if no move is like it", monster("CRUSHER", [{ type: "Escape" }]), 2, undefined],
])("a monster's move is told by %s", (_name, shown, turn, move) => {
  expect(seen({ ascension: 0, turn, enemies: [shown] }).enemies[0].move).toBe(move);
});

test.each([[["CLAMP_MOVE"]], [["CLAMP", "SCREECH"]]])(
  "the history %j is what came before the coming move",
  (history) => {
    const chomper = monster("CHOMPER", [{ type: "StatusCard" }], { move: "SCREECH_MOVE", history });
    expect(seen({ turn: 2, enemies: [chomper] }).enemies[0].history).toEqual(["CLAMP_MOVE"]);
  },
);

test("a patched attack is kept as shown, and the pattern goes on to scale", () => {
  // Its table has 15, and then 11.
  const fight = seen({ ascension: 0, enemies: [monster("INFESTED_PRISM", [attack(30)])] });
  const next = run(fight, "NEXT");
  expect([next.player.hp, next.enemies[0].move, next.enemies[0].intents[0].damage]).toEqual([20, "RADIATE_MOVE", 22]);
});

test("a dead segment that the mod leaves out is kept after the listed ones, until it is back", () => {
  const { see } = tracker();
  const segment = (ref, hp, intent) =>
    monster("DECIMILLIPEDE_SEGMENT_FRONT", [intent], { ref, hp, maxHp: 40, powers: { REATTACH: 25 } });
  const back = segment("2", 40, attack(5, 2));
  see({ hand: cards("STRIKE"), enemies: [segment("1", 6, attack(5, 2)), back] });
  const state = ({ enemies }) => enemies.map(({ ref, hp, returning }) => [ref, hp, returning]);
  expect(state(see({ energy: 2, discard: cards("STRIKE"), enemies: [back] }, play(0, 0)))).toEqual([
    ["2", 40, false],
    ["1", 0, true],
  ]);
  expect(see({ turn: 2, enemies: [back] }, END).enemies[1].move).toBe("REATTACH_MOVE");
  expect(state(see({ turn: 3, enemies: [segment("1", 25, attack(5, 2)), back] }, END))).toEqual([
    ["1", 25, false],
    ["2", 40, false],
  ]);
});

test("an enchantment is laid over the base numbers once, and is spent by a play", () => {
  const { see } = tracker();
  const strike = (id) => card("STRIKE", { base: { damage: 6 }, enchantment: { id, amount: 3 } });
  see({ hand: [strike("SHARP"), strike("VIGOROUS")] });
  see({ energy: 2, hand: [strike("SHARP")], discard: [strike("VIGOROUS")], enemies: [enemy({ hp: 91 })] }, play(1, 0));
  const fight = see({ turn: 2, hand: [strike("SHARP"), strike("VIGOROUS")], enemies: [enemy({ hp: 91 })] }, END);
  expect(planTurn(fight).forecast).toMatchObject({ damage: 9 + 6, certain: true });
});

test.each([
  ["is taken as spent after joining late", { turn: 3 }, 1],
  ["is fresh as the fight starts", { turn: 1 }, 0],
  ["is as the mod counts it", { turn: 3, relics: [{ id: "VAMBRACE", counter: 0 }] }, 0],
  ["is fresh while block is shown doubled", { turn: 3, hand: [card("DEFEND", { text: "Gain 10 Block." })] }, 0],
])("Vambrace %s", (_name, shown, counter) => {
  expect(relicCounter(seen({ relics: [{ id: "VAMBRACE" }], ...shown }), "VAMBRACE")).toBe(counter);
});

test("a relic that follows the player's HP is not given its Strength twice", () => {
  const player = { hp: 30, maxHp: 80, block: 0, powers: powersOf({ STRENGTH: 3 }) };
  const fight = seen({ player, relics: [{ id: "RED_SKULL" }], enemies: [enemy({ intents: [attack(5)] })] });
  expect(power(run(fight, "NEXT").player, "STRENGTH")).toBe(3);
});

test.each([
  ["its type", { type: "Attack", target: "AnyEnemy" }, { dealt: 12, block: 0 }],
  ["its type, as a Skill", { type: "Skill", target: "Self" }, { dealt: 0, block: 8 }],
  ["its type, as a Power", { type: "Power", target: "Self" }, { dealt: 0, block: 0, discard: "" }],
  ["its target", { target: "Self" }, { dealt: 0, block: 8 }],
  ["its hits", { text: "Deal 12 damage 3 times." }, { dealt: 36, block: 0 }],
  ["its debuffs", { text: "Deal 12 damage. Apply 2 Weak." }, { enemyPowers: { WEAK: 2, VULNERABLE: 2 } }],
  ["its draw", { type: "Skill", text: "Gain 8 Block. Draw 3 cards." }, { block: 8, hand: "BASH" }],
  ["its energy, in Chinese", { text: "获得8点格挡。获得2点能量。" }, { block: 8, energy: 4 }],
  ["its Strength", { text: "Gain 2 Strength." }, { block: 0, powers: { STRENGTH: 2, DEXTERITY: 2 } }],
])("Mad Science's design is read from %s", (_name, shown, expected) => {
  const hand = [card("MAD_SCIENCE", { base: { damage: 12, block: 8 }, ...shown })];
  expect(facts(run(seen({ hand, draw: cards("BASH") }), "MAD_SCIENCE"))).toMatchObject(expected);
});

test.each([3, 4, 5])("two sources of energy count once each, when the mod gives the most as %i", (maxEnergy) => {
  const fight = seen({ maxEnergy, powers: { FRIENDSHIP: 1 }, relics: [{ id: "SOZU" }] });
  expect(run(fight, "NEXT").energy).toBe(5);
});

test("enemies act in the order in which the game lists them", () => {
  const { see } = tracker();
  const [first, second] = [enemy(), enemy({ ref: "2" })];
  see({ enemies: [first, second] });
  expect(inOrder(see({ enemies: [second, first] })).map(({ ref }) => ref)).toEqual(["2", "1"]);
});

test.each([
  ["ZAPBOT", "STABBOT"],
  ["STABBOT", "ZAPBOT"],
])("a Fabricator that was seen to build a %s builds a %s next", (built, next) => {
  const { see } = tracker();
  const intents = [{ type: "Attack", damage: 18 }, { type: "Summon" }];
  const fabricator = enemy({ id: "FABRICATOR", hp: 150, maxHp: 150, move: "FABRICATING_STRIKE_MOVE", intents });
  see({ enemies: [fabricator] });
  const player = { hp: 32, maxHp: 80, block: 0, powers: [] };
  const bot = enemy({ ref: "2", id: built, hp: 20, maxHp: 20, powers: { MINION: 1 } });
  const fight = see({ turn: 2, player, enemies: [bot, fabricator] }, { type: "endTurn" });
  expect(run(fight, "END").enemies.at(-1).id).toBe(next);
});

test.each([
  ["FEEL_NO_PAIN", { FEELNOPAIN: 9 }, { FEEL_NO_PAIN: 9 }],
  ["FRIENDSHIP", { STRENGTH: 3 }, { STRENGTH: -3, FRIENDSHIP: 1 }],
])("the mod's amounts for the powers of %s outrank the tables", (name, powers, expected) => {
  expect(facts(run(seen({ hand: [card(name, { base: { powers } })] }), name)).powers).toEqual(expected);
});

test("the Strength that Resonance gives is not what it takes from enemies", () => {
  const fight = seen({ stars: 3, hand: [card("RESONANCE", { base: { powers: { STRENGTH: 4 } } })] });
  expect(facts(run(fight, "RESONANCE"))).toMatchObject({ powers: { STRENGTH: 4 }, enemyPowers: { STRENGTH: -1 } });
});

test("a played card is the one in the discard pile, and not its copy in the hand", () => {
  const { see } = tracker();
  const [strike, relics] = [card("STRIKE", { enchantment: { id: "VIGOROUS", amount: 8 } }), [{ id: "MUSIC_BOX" }]];
  const [played] = see({ hand: [strike], relics }).hand;
  const after = { hand: [strike], discard: [strike], relics, energy: 2, enemies: [enemy({ hp: 86 })] };
  expect(see(after, play(0, 0)).discard).toMatchObject([{ ref: played.ref, enchantment: { spent: true } }]);
});

test("the mod's damage outranks what was tracked of a Sharp card", () => {
  const { see } = tracker();
  const sharp = (damage) => ({ hand: [card("CLAW", { base: { damage }, enchantment: { id: "SHARP", amount: 3 } })] });
  see(sharp(9));
  expect(see(sharp(7)).hand[0].damage).toBe(10);
});
