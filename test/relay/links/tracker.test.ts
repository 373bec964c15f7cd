// What the Communication Mod leaves out, worked out from the pushes that it does send.
import fc from "fast-check";
import { expect, test } from "vitest";
import { FightTracker } from "../../../relay/links/communication-mod/tracker.ts";
import { CombatState } from "../../../relay/links/communication-mod/wire.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { facts } from "../../support/fight.ts";
import { combat } from "../../support/pushes.ts";

/** The fight after these pushes. `sent` on a push is the play that answered the one before. */
function after(...pushes) {
  const tracker = new FightTracker();
  return pushes.map(({ sent, ...push }) => tracker.observe(CombatState.parse(combat(push)), sent)).at(-1).fight;
}

const blocksOf = (fight) => [fight, ...fight.alternatives].map(({ enemies }) => enemies[0].block);
const isCertain = (fight) => planTurn(fight).forecast.certain;

const start = { hand: "DEFEND:1 DEFEND:2 STRIKE:3", draw: "BASH:4" };
const later = { opens: false, draw: "BASH:4" };

test("block follows the command that was sent", () => {
  const sent = { type: "play", card: 0, target: -1 };
  expect(after(start, { ...later, sent, energy: 2, hand: "DEFEND:2 STRIKE:3", discard: "DEFEND:1" }).player.block).toBe(
    5,
  );
});

test("a command that changed nothing gives no block", () => {
  const sent = { type: "play", card: 0, target: -1 };
  const fight = after(start, {
    ...later,
    sent,
    energy: 2,
    hand: "DEFEND:1 DEFEND:2",
    discard: "STRIKE:3",
    enemies: [{ hp: 34 }],
  });
  expect(facts(fight)).toMatchObject({ block: 0, thisTurn: { attacks: 1, skills: 0 } });
});

test("block follows the player's own plays, even when the single slot has lost the states between", () => {
  const powers = { DEXTERITY: 1 };
  const fight = after(
    { ...start, powers },
    { ...later, powers, energy: 0, discard: "DEFEND:1 STRIKE:3 DEFEND:2", enemies: [{ hp: 34 }] },
  );
  expect(facts(fight)).toMatchObject({ block: 12, thisTurn: { cards: 3 } });
});

test("Shivs that were made and played between two pushes are counted", () => {
  const rows = { BLADE_DANCE: { Cost: "1", TargetType: "Self", DrawsCards: 3 } };
  const played = {
    opens: false,
    energy: 2,
    hand: "STRIKE:2 SHIV:13",
    exhaust: "BLADE_DANCE:1 SHIV:11 SHIV:12",
    enemies: [{ hp: 32 }],
  };
  expect(after({ hand: "BLADE_DANCE:1 STRIKE:2", rows }, played).thisTurn).toMatchObject({ attacks: 2, cards: 3 });
});

test.each([
  [
    "from the draw pile",
    { draw: "DEFEND:2 STRIKE:3 BASH:4" },
    { hand: "STRIKE:3 BASH:4", discard: "STRIKE:1 DEFEND:2" },
  ],
  ["after a reshuffle", { discard: "DEFEND:2 STRIKE:3" }, { hand: "STRIKE:3 STRIKE:1", discard: "DEFEND:2" }],
])("a card played before the turn's first push is counted: %s", (_name, piles, next) => {
  const fight = after({ hand: "STRIKE:1", ...piles }, { turn: 2, opens: false, energy: 2, hp: 40, ...next });
  expect(facts(fight)).toMatchObject({ block: 5, thisTurn: { cards: 1 } });
});

test("a potion's block is counted, and its card is free", () => {
  const holding = (...Potions) => ({ player: { Potions } });
  const first = { ...start, ...holding("BLOCK_POTION", "BLOCK_POTION", "ATTACK_POTION") };
  const fight = after(first, { ...start, opens: false, hand: `${start.hand} UPPERCUT:9`, ...holding("BLOCK_POTION") });
  expect([fight.player.block, fight.hand[3].free]).toEqual([12, true]);
});

test("joining in mid-turn is uncertain, until the next turn", () => {
  const joined = { ...start, opens: false, energy: 1 };
  expect([
    after(joined).unsure,
    after(joined, joined).unsure,
    after(joined, { ...start, turn: 2, hp: 40 }).unsure,
  ]).toEqual([true, true, false]);
});

test("HP loss that ignores block says nothing about block", () => {
  const rows = { CAPTURE_SPIRIT: { Cost: "1", TargetType: "AnyEnemy", Damage: 3, DrawsCards: 3 } };
  const joined = { turn: 3, hand: "CAPTURE_SPIRIT:1", rows, enemies: [{ id: "STRANGER" }] };
  const next = { turn: 3, opens: false, energy: 2, discard: "CAPTURE_SPIRIT:1", enemies: [{ id: "STRANGER", hp: 37 }] };
  expect(Math.max(...blocksOf(after(joined, next)))).toBeGreaterThan(0);
});

test("a discarded Defend gives none", () => {
  const rows = { SURVIVOR: { Cost: "1", TargetType: "Self", Block: 8 } };
  const fight = after(
    { hand: "SURVIVOR:1 DEFEND:2 STRIKE:3", rows },
    { opens: false, energy: 2, hand: "STRIKE:3", discard: "DEFEND:2 SURVIVOR:1" },
  );
  expect(fight.player.block).toBe(8);
});

test.each([
  ["is gone next turn", {}, 0],
  ["outlasts the attack under Barricade", { BARRICADE: 1 }, 7],
])("block %s", (_name, powers, block) => {
  const common = { powers, enemies: [{ attack: 3 }] };
  const blocked = { ...later, ...common, energy: 1, hand: "STRIKE:3", discard: "DEFEND:1 DEFEND:2" };
  expect(after({ ...start, ...common }, blocked, { ...start, ...common, turn: 2 }).player.block).toBe(block);
});

test("relics give block and Osty on their turns", () => {
  const relics = "ANCHOR HORN_CLEAT BOUND_PHYLACTERY";
  expect(facts(after({ ...start, relics }))).toMatchObject({ block: 10, ostyHp: 1 });
  expect(facts(after({ ...start, relics }, { ...start, relics, turn: 2 }))).toMatchObject({ block: 14, ostyHp: 2 });
});

test("a blade that a relic forged as the fight opened is counted once", () => {
  const fight = after({ opens: false, hand: "STRIKE:1 SOVEREIGN_BLADE:2", relics: "FENCING_MANUAL" });
  // 10, and 10 forged.
  expect([fight.thisCombat.created, fight.hand[1].damage]).toEqual([1, 20]);
});

test("the patched build's own figure for block wins", () => {
  expect(after({ ...start, relics: "ANCHOR", player: { Block: 3 } }).player.block).toBe(3);
});

test("an enemy has the block that its move gives", () => {
  const defending = { ...start, enemies: [{ id: "NIBBIT", attack: 6, intents: ["Attack", "Defend"] }] };
  const next = { ...start, turn: 2, hp: 44, discard: "", enemies: [{ id: "NIBBIT", intents: ["Buff"] }] };
  expect(after(defending, next).enemies[0].block).toBe(5);
});

test("an unknown enemy that defended may have block, until our damage gets through", () => {
  const stranger = (more) => ({ enemies: [{ id: "STRANGER", intents: ["Defend"], ...more }] });
  const [first, next] = [
    { hand: "STRIKE:1 STRIKE:2", ...stranger() },
    { hand: "STRIKE:1 STRIKE:2", turn: 2, ...stranger() },
  ];
  const struck = { turn: 2, opens: false, energy: 2, hand: "STRIKE:2", discard: "STRIKE:1", ...stranger({ hp: 34 }) };
  expect([isCertain(after(first, next)), isCertain(after(first, next, struck))]).toEqual([false, true]);
});

test.each([
  ["Pen Nib's count, for an attack", "PEN_NIB", { hand: "STRIKE:1" }, false],
  ["Pen Nib's count, for a Defend", "PEN_NIB", { hand: "DEFEND:1" }, true],
  ["Lizard Tail, when the attack would kill", "LIZARD_TAIL", { hp: 5 }, false],
  ["Lizard Tail, when it would not", "LIZARD_TAIL", { hp: 50 }, true],
  ["a relic in no table", "NEW_RELIC", { hand: "STRIKE:1" }, false],
  ["which copy is upgraded", "", { hand: "STRIKE:1 STRIKE+:2", draw: "STRIKE:3" }, false],
])("a forecast is certain unless what is hidden bears on it: %s", (_name, relics, push, certain) => {
  expect(isCertain(after({ relics, enemies: [{ id: "STRANGER" }], ...push }))).toBe(certain);
});

test.each([
  ["Butt follows Hiss, which gives none", 4, { attack: 12 }, true],
  ["Hiss follows Slice, which gives some", 3, { intents: ["Buff"] }, false],
])("joined late, a Nibbit's block is known only if its pattern rules it out: %s", (_name, turn, shown, certain) => {
  expect(isCertain(after({ turn, hand: "BASH:1", enemies: [{ id: "NIBBIT", maxHp: 44, ...shown }] }))).toBe(certain);
});

test("the card that Armaments upgraded is not known, until the next catalog", () => {
  const enemies = [{ id: "STRANGER", attack: 0 }];
  const rows = { ARMAMENTS: { Cost: "1", TargetType: "Self", Block: 5 } };
  const first = { hand: "ARMAMENTS:1 STRIKE:2 BASH:3", rows, enemies };
  const played = { opens: false, energy: 2, hand: "STRIKE:2 BASH:3", discard: "ARMAMENTS:1", enemies };
  const next = { turn: 2, hand: "STRIKE+:2 BASH:3", draw: "ARMAMENTS:1", rows, enemies };
  expect([isCertain(after(first, played)), isCertain(after(first, played, next))]).toEqual([false, true]);
});

test.each([
  [44, 12, 0],
  [47, 12, 8],
  [47, 13, 9],
])("a Nibbit with %i HP that butts for %i gives Ascension %i away", (maxHp, attack, ascension) => {
  const fight = after({ enemies: [{ id: "NIBBIT", maxHp, attack }] });
  expect([fight.ascension, fight.enemies[0].damageScale]).toEqual([ascension, 1]);
});

test("only a card that no catalog has listed is unpriced", () => {
  const fight = after({ hand: "BASH:1" }, { opens: false, hand: "BASH:1 SHIV:2" });
  expect(fight.unpriced).toEqual([fight.hand[1].ref]);
});

test("a second fight that also stops at turn 1 starts clean", () => {
  const blocked = { ...later, energy: 2, hand: "DEFEND:2 STRIKE:3", discard: "DEFEND:1" };
  const [first, second] = [after(start, blocked), after(start, blocked, { ...start, fight: 2, opens: false })];
  expect([first.player.block, second.player.block]).toEqual([5, 0]);
  expect(second.id).not.toBe(first.id);
});

test("live numbers outrank the tables, and last when the catalog is lost", () => {
  const rows = { STRIKE_IRONCLAD: { Cost: "2", Damage: 11 } };
  expect(after({ ...start, rows }, { ...start, turn: 2, opens: false }).hand[2]).toMatchObject({ cost: 2, damage: 11 });
});

test("with no catalog at all, and for a card made this turn, the tables stand in", () => {
  expect(after({ opens: false, hand: "BASH:1 SHIV:2" }).hand).toMatchObject([
    { cost: 2, damage: 8 },
    { cost: 0, damage: 4 },
  ]);
});

test.each([
  ["STRIKE+:1 BASH:2 STRIKE+:3 DEFEND:4", "STRIKE:5", "STRIKE+ BASH STRIKE+ DEFEND"],
  ["STRIKE:1 STRIKE+:2 BASH:3", "STRIKE:4", "STRIKE STRIKE+ BASH"],
  ["STRIKE:1 STRIKE+:2", "", "STRIKE STRIKE+"],
  // Either of the last two could be the upgraded one, so neither is counted on.
  ["STRIKE:1 STRIKE+:2", "STRIKE:3", "STRIKE STRIKE"],
])("upgrades are read from the catalog's order: %s", (hand, draw, expected) => {
  expect(facts(after({ hand, draw })).hand).toBe(expected);
});

test("no card in hand is taken for upgraded while the draw pile could hold its upgrade, and the draw order is dropped", () => {
  const deck = fc.array(fc.constantFrom("STRIKE", "STRIKE+", "DEFEND", "BASH"), { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(deck, (names) => {
      const cards = names.map((name, id) => `${name}:${id}`);
      const [hand, draw] = [cards.slice(0, 4).join(" "), cards.slice(4)];
      const fight = after({ hand, draw: draw.join(" ") });
      const upgrades = (list) => list.slice(0, 4).filter(Boolean).length;
      expect(upgrades(fight.hand.map((card) => card.upgraded))).toBeLessThanOrEqual(
        upgrades(names.map((name) => name.endsWith("+"))),
      );
      expect(facts(after({ hand, draw: draw.toReversed().join(" ") }))).toEqual(facts(fight));
    }),
    { seed: 2026, numRuns: 300 },
  );
});
