import { expect, test } from "vitest";
import { beforeFight, ENCOUNTERS, inOrder, kill, SeededContext, startFight } from "../../../relay/game/index.ts";
import { chooseCards } from "../../../relay/planner/choose.ts";
import { amounts, cardOf, facts, run, stage, words } from "../../support/fight.ts";
import { check } from "./check.ts";

/** The first turn of an encounter, for a player with plenty of HP. */
function meet(encounter, { ascension = 0, deck = "STRIKE_IRONCLAD", choose = chooseCards } = {}) {
  const cards = words(deck).map((id) => ({ id, upgraded: false }));
  const climber = {
    character: "IRONCLAD",
    ascension,
    hp: 999,
    maxHp: 999,
    gold: 50,
    deck: cards,
    relics: [],
    potions: [],
  };
  return startFight(beforeFight(climber, "monster"), ENCOUNTERS.get(encounter), new SeededContext(7, choose));
}

/** Kills the enemies at those positions, on a copy. */
function slay(fight, ...positions) {
  const next = run(fight, "");
  for (const position of positions) kill(next, next.enemies[position]);
  return next;
}

const wait = (fight, turns = 1) => run(fight, "NEXT ".repeat(turns));
const moves = (fight) => inOrder(fight).map(({ id, move }) => `${id} ${move}`);
const powersOf = (fight, position = 0) => amounts(fight.enemies[position].powers);
const lost = (before, after) => before.player.hp - after.player.hp;
const holding = (fight, hand) => Object.assign(run(fight, ""), { energy: 9, hand: words(hand).map(cardOf) });

test("the Phrog Parasite leaves four Wrigglers, which idle for a turn, and killing those wins", () => {
  const burst = slay(meet("PHROG_PARASITE_ELITE"), 0);
  expect([burst.phase, moves(burst)]).toEqual(["player", Array(4).fill("WRIGGLER SPAWNED_MOVE")]);
  const next = wait(burst);
  expect(lost(burst, next)).toBe(0);
  expect(inOrder(next).map(({ intents }) => intents[0].type)).toEqual(["attack", "buff", "attack", "buff"]);
  expect(slay(next, 1, 2, 3, 4).phase).toBe("won");
});

test("the Test Subject has three forms, and the last is Intangible on every second turn", () => {
  const second = wait(slay(meet("TEST_SUBJECT_BOSS"), 0));
  expect([second.enemies[0].hp, powersOf(second)]).toEqual([200, { ADAPTABLE: 1, PAINFUL_STABS: 1 }]);
  const clawed = wait(second);
  expect([lost(second, clawed), clawed.enemies[0].intents[0].hits]).toEqual([30, 4]);
  expect([...clawed.hand, ...clawed.draw].filter(({ id }) => id === "WOUND")).toHaveLength(3);
  const third = wait(slay(clawed, 0));
  expect(third.enemies[0].hp).toBe(300);
  expect([0, 1, 2].map((turns) => powersOf(wait(third, turns)).INTANGIBLE)).toEqual([1, undefined, 1]);
  expect(slay(third, 0).phase).toBe("won");
});

test("the Waterfall Giant, killed, idles for a turn and then explodes for its steam", () => {
  const killed = slay(wait(meet("WATERFALL_GIANT_BOSS"), 2), 0);
  expect([killed.phase, powersOf(killed)]).toEqual(["player", { STEAM_ERUPTION: 18 }]);
  expect([lost(killed, wait(killed)), lost(killed, wait(killed, 2)), wait(killed, 2).phase]).toEqual([0, 18, "won"]);
  expect(slay(meet("WATERFALL_GIANT_BOSS"), 0).phase).toBe("won");
});

test("a Decimillipede segment is back in two turns with 25 HP, unless all three are dead", () => {
  const cut = slay(meet("DECIMILLIPEDE_ELITE"), 1);
  expect([1, 2].map((turns) => wait(cut, turns).enemies[1].hp)).toEqual([0, 25]);
  expect(slay(wait(cut), 0, 2).phase).toBe("won");
});

test("a segment that dies on Thorns is back after its next turn", () => {
  const segment = (hp) => ({
    id: "DECIMILLIPEDE_SEGMENT_FRONT",
    hp,
    maxHp: 40,
    powers: { REATTACH: 25 },
    move: "BULK_MOVE",
  });
  const fight = stage({ powers: { THORNS: 3 }, enemies: [segment(3), segment(40)] });
  expect([1, 2].map((turns) => wait(fight, turns).enemies[0].hp)).toEqual([0, 25]);
});

test("an Axebot is replaced twice, each time by a sturdier and stronger one", () => {
  const second = slay(meet("AXEBOTS_NORMAL"), 0);
  const third = slay(second, 1);
  expect([powersOf(wait(second), 1), powersOf(wait(third), 2)]).toEqual([{ STOCK: 1, STRENGTH: 3 }, { STRENGTH: 6 }]);
  expect(third.enemies.map(({ maxHp }) => Math.floor(maxHp / 10))).toEqual([7, 8, 9]);
  expect(slay(third, 2).phase).toBe("won");
});

test("the Gremlin Merc's gold comes back if the Fat Gremlin is killed before it flees", () => {
  const split = slay(wait(meet("GREMLIN_MERC_NORMAL"), 3), 0);
  expect([split.gold, powersOf(split, 2)]).toEqual([0, { HEIST: 50 }]);
  expect(slay(split, 2).gold).toBe(50);
  expect(wait(slay(split, 1), 2)).toMatchObject({ gold: 0, phase: "won" });
});

test("the Thieving Hopper takes an Uncommon card first, and gives it up only in death", () => {
  const fight = meet("THIEVING_HOPPER_WEAK", { deck: "STRIKE_IRONCLAD ANGER INFLAME" });
  const robbed = wait(fight);
  expect(robbed.hand.map(({ id }) => id).sort()).toEqual(["ANGER", "STRIKE_IRONCLAD"]);
  expect(slay(robbed, 0).deckChanges).toEqual([]);
  expect(wait(robbed, 4)).toMatchObject({ phase: "won", deckChanges: [{ kind: "stolen", ref: 2 }] });
});

test("the Queen stops tending her minion as soon as it dies, and her own death wins", () => {
  const fight = wait(meet("QUEEN_BOSS"), 2);
  expect(powersOf(wait(fight))).toEqual({ MINION: 1, STRENGTH: 1 });
  const alone = slay(fight, 0);
  expect([...moves(alone), ...moves(wait(alone))]).toEqual(["QUEEN ENRAGE_MOVE", "QUEEN OFF_WITH_YOUR_HEAD_MOVE"]);
  expect(slay(fight, 1).phase).toBe("won");
});

test.each([
  [0, { DISINTEGRATION: 6 + 7 + 8 }],
  [1, { MIND_ROT: 1, SLOTH: 3, WASTE_AWAY: 1 }],
])("the Knowledge Demon curses three times and no more: option %i", (option, curses) => {
  const fight = meet("KNOWLEDGE_DEMON_BOSS", { choose: (_fight, { options }) => [options[option]] });
  expect(amounts(wait(fight, 14).player.powers)).toEqual(curses);
});

test("an illusion spends a turn coming back, with its buffs and without its debuffs", () => {
  const fight = holding(wait(meet("THE_OBSCURA_NORMAL")), "BASH PIERCING_WAIL");
  expect(inOrder(fight).map(({ id }) => id)).toEqual(["PARAFRIGHT", "THE_OBSCURA"]);
  const dead = slay(run(fight, "BASH>1 PIERCING_WAIL"), 1);
  expect(powersOf(dead, 1)).toEqual({ ILLUSION: 1, MINION: 1 });
  expect(wait(dead).enemies[1]).toMatchObject({ hp: 21, move: "SLAM_MOVE" });
});

test("eggs wait for a turn and then hatch, and a full nest brings no more", () => {
  const laid = wait(meet("OVICOPTER_NORMAL"));
  expect(powersOf(laid, 1)).toEqual({ HATCH: 1, MINION: 1 });
  expect(moves(wait(laid, 2))).toEqual([...Array(3).fill("TOUGH_EGG NIBBLE_MOVE"), "OVICOPTER NUTRITIONAL_PASTE_MOVE"]);
});

test("the Fabricator never builds the same bot twice running", () => {
  let fight = meet("FABRICATOR_NORMAL");
  for (let turn = 0; turn < 20; turn++)
    fight = slay(
      wait(fight),
      ...wait(fight)
        .enemies.map((_enemy, at) => at)
        .slice(1),
    );
  const ids = fight.enemies.map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(20);
  expect(ids.filter((id, at) => id === ids[at - 1])).toEqual([]);
});

test.each([
  ["LAGAVULIN_MATRIARCH_BOSS", 0, [12, 11, 0]],
  ["SLUMBERING_BEETLE_NORMAL", 2, [15, 14, 13]],
])("left alone, %s sleeps for three turns and wakes without Plating", (encounter, at, blocks) => {
  const sleeper = (turns) => wait(meet(encounter), turns).enemies[at];
  expect([1, 2, 3].map((turns) => sleeper(turns).block)).toEqual(blocks);
  expect([sleeper(2).intents[0].type, sleeper(3).intents[0].type, sleeper(3).powers]).toEqual(["sleep", "attack", []]);
});

test("a second stun adds nothing, and the move that was put off follows", () => {
  const fight = meet("CORPSE_SLUGS_NORMAL");
  const fed = slay(fight, 0, 1);
  expect([lost(fed, wait(fed)), powersOf(fed, 2).STRENGTH, wait(fed).enemies[2].move]).toEqual([
    0,
    8,
    fight.enemies[2].move,
  ]);
});

test("the claw behind the player hits harder, until the player turns or its partner dies", () => {
  const fight = holding(meet("KAISER_CRAB_BOSS"), "STRIKE");
  const taken = (state) => lost(state, wait(state));
  expect([taken(fight), taken(run(fight, "STRIKE>0")), taken(slay(fight, 1))]).toEqual([18 + 3, 12 + 4, 12 + 6]);
});

test("the sandpit kills after four turns, whatever would save the player", () => {
  const fight = { ...meet("THE_INSATIABLE_BOSS"), potions: ["FAIRY_IN_A_BOTTLE"] };
  expect([wait(fight, 4).phase, wait(fight, 5).phase]).toEqual(["player", "lost"]);
});

test("what the Lost and the Forgotten take comes back as each dies", () => {
  const drained = wait(meet("THE_LOST_AND_FORGOTTEN_NORMAL"), 3);
  expect(amounts(drained.player.powers)).toEqual({ STRENGTH: -4, DEXTERITY: -4 });
  expect(amounts(slay(drained, 0).player.powers)).toEqual({ DEXTERITY: -4 });
});

test("each knight's curse ends with that knight", () => {
  const cursed = wait(meet("KNIGHTS_ELITE"), 2);
  expect([cursed, slay(cursed, 1), slay(cursed, 2)].map(({ player }) => amounts(player.powers))).toEqual([
    { HEX: 2, DAMPEN: 1 },
    { DAMPEN: 1 },
    { HEX: 2 },
  ]);
});

test("Withers come with every sixth card, and hurt more as the Aeonglass grows", () => {
  const played = run(holding(wait(meet("AEONGLASS_BOSS"), 3), "DEFEND ".repeat(6)), "DEFEND ".repeat(6));
  expect(played.hand.map(({ id, damage }) => [id, damage])).toEqual([["WITHER", 6]]);
});

test("a dummy that is left alive escapes after three turns", () => {
  const fight = meet("BATTLEWORN_DUMMY_EVENT_V1_ENCOUNTER");
  expect([wait(fight, 2).phase, wait(fight, 3).phase, wait(fight, 3).enemies[0].escaped]).toEqual([
    "player",
    "won",
    true,
  ]);
});

test.each([
  ["Slippery", { SLIPPERY: 1 }, "TWIN_STRIKE", { dealt: 6, enemyPowers: {} }],
  ["Hard to Kill", { HARD_TO_KILL: 9 }, "BLUDGEON", { dealt: 9 }],
  ["Hardened Shell", { HARDENED_SHELL: 8 }, "STRIKE STRIKE NEXT STRIKE", { dealt: 14 }],
  ["Curl Up", { CURL_UP: 7 }, "TWIN_STRIKE STRIKE", { dealt: 10, enemyBlock: 1 }],
  ["Skittish", { SKITTISH: 6 }, "TWIN_STRIKE STRIKE STRIKE", { dealt: 16, enemyBlock: 0 }],
  ["Slow", { SLOW: 1 }, "DEFEND DEFEND STRIKE", { dealt: 7 }],
  ["Flutter", { FLUTTER: 1 }, "TWIN_STRIKE NEXT", { dealt: 7, hp: 50 }],
  ["Enrage", { ENRAGE: 2 }, "DEFEND NEXT", { hp: 50 - (7 * 2 - 5) }],
  ["Vital Spark", { VITAL_SPARK: 2 }, "DEFEND NEXT", { hp: 50 - (7 * 2 - 5), powers: {} }],
  ["Galvanic", { GALVANIC: 6 }, "INFLAME", { hp: 44 }],
  ["Personal Hive", { PERSONAL_HIVE: 1 }, "TWIN_STRIKE", { draw: "DAZED DAZED" }],
  ["Suck", { SUCK: 3 }, "DEFEND NEXT", { hp: 45, enemyPowers: { STRENGTH: 3 } }],
  ["Paper Cuts", { PAPER_CUTS: 2 }, "DEFEND NEXT", { maxHp: 78 }],
  ["Vigor", { VIGOR: 6 }, "NEXT NEXT", { hp: 50 - 22 - 10 }],
])("%s, on an enemy that attacks twice for 5", (_name, powers, plays, expected) => {
  const fight = stage({ hand: plays.replaceAll("NEXT", ""), enemies: [{ attack: 5, hits: 2, powers }] });
  expect(facts(run(fight, plays))).toMatchObject(expected);
});

test("Slow does not count a card for the one that it plays", () => {
  check("UPROAR", { draw: "BLUDGEON", enemies: [{ powers: { SLOW: 1 } }] }, { dealt: 6 + 6 + 32 });
});
