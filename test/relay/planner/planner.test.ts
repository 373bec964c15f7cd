import { describe, expect, test } from "vitest";
import { alter, newCard } from "../../../relay/game/index.ts";
import { lineText } from "../../../relay/planner/explain.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { refusalOf } from "../../../relay/planner/refusals.ts";
import { stage } from "../../support/fight.ts";

const DECK = { draw: "STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND" };
const plan = (setup) => planTurn(stage({ ...DECK, ...setup }));
const cards = (setup) => plan(setup).steps.map((step) => step.card);

test("finds a kill that needs Bash first", () => {
  const found = plan({ hand: "WOUND STRIKE BASH DEFEND STRIKE", enemies: [{ hp: 17, attack: 12 }] });
  expect(lineText(found)).toBe("Bash > Dummy, Strike > Dummy");
  expect(found).toMatchObject({
    command: { type: "play", card: 2, target: 0 },
    forecast: { damage: 17, kills: ["Dummy"], hpLost: 0, wins: true, certain: true },
    reason: "Wins the fight this turn.",
    runnerUp: { forecast: { wins: false } },
  });
});

describe("the original bridge's five scenarios", () => {
  test("a normal turn spends all its energy, and blocks no more than is coming", () => {
    expect(cards({ hand: "STRIKE STRIKE DEFEND DEFEND DEFEND", enemies: [{ hp: 40, attack: 5 }] }).sort()).toEqual([
      "Defend",
      "Strike",
      "Strike",
    ]);
  });
  test("Stomp is played after the attacks that cheapen it", () => {
    expect(cards({ hand: "STOMP STRIKE STRIKE", enemies: [{ hp: 40 }, { hp: 40 }] })).toEqual([
      "Strike",
      "Strike",
      "Stomp",
    ]);
  });
  test("high threat at low HP is blocked", () => {
    const { forecast } = plan({ hand: "BASH STRIKE DEFEND DEFEND DEFEND", hp: 6, enemies: [{ attack: 20 }] });
    expect(forecast).toMatchObject({ block: 15, hpLost: 5, dies: false });
  });
  test("an enemy that is buffing is attacked", () => {
    expect(cards({ hand: "DEFEND STRIKE DEFEND INFLAME STRIKE" })).toEqual(["Inflame", "Strike", "Strike"]);
  });
  test("one energy goes to the best card that it buys", () => {
    expect(cards({ hand: "BASH STRIKE TWIN_STRIKE", energy: 1 })).toEqual(["Twin Strike"]);
  });
});

test.each([
  [
    "kills the attacker rather than the idle one",
    { hand: "STRIKE", enemies: [{ hp: 6 }, { hp: 6, attack: 9 }] },
    "Strike > Dummy 2",
  ],
  ["does not die on Thorns", { hand: "STRIKE", hp: 3, enemies: [{ powers: { THORNS: 3 } }] }, "End the turn"],
  ["does not pay its last HP for energy", { hand: "OFFERING", hp: 6 }, "End the turn"],
  [
    "lets Poison finish the job",
    { hand: "HEMOKINESIS", enemies: [{ hp: 4, attack: 9, powers: { POISON: 4 } }] },
    "End the turn",
  ],
  ["lands the killing blow with Feed", { hand: "FEED STRIKE", enemies: [{ hp: 16 }] }, "Strike > Dummy, Feed > Dummy"],
  [
    "plays Frantic Escape to stay out of the Sandpit",
    { hand: "STRIKE FRANTIC_ESCAPE", energy: 1, enemies: [{ powers: { SANDPIT: 1 } }] },
    "Frantic Escape",
  ],
  [
    "draws before it commits its energy",
    { hand: "STRIKE BATTLE_TRANCE", energy: 1, draw: "TWIN_STRIKE TWIN_STRIKE TWIN_STRIKE WOUND" },
    "Battle Trance, Strike > Dummy",
  ],
])("%s", (_name, setup, line) => expect(lineText(plan(setup))).toBe(line));

test("a power is worth its energy in a long fight, and not in a short one", () => {
  const setup = (hp) => ({ hand: "DEMON_FORM STRIKE STRIKE STRIKE", enemies: [{ id: "MAWLER", hp }] });
  expect(cards(setup(250))).toEqual(["Demon Form"]);
  expect(cards(setup(22))).toEqual(["Strike", "Strike", "Strike"]);
});

test("one-use cards are not hoarded", () => {
  expect(cards({ hand: "BLADE_DANCE FINISHER", enemies: [{ hp: 80, attack: 8 }] })).toEqual([
    "Blade Dance",
    "Shiv",
    "Shiv",
    "Shiv",
    "Finisher",
  ]);
});

test("an endless combo ends, and is used to win", () => {
  const setup = { hand: "FLASH_OF_STEEL FLASH_OF_STEEL", draw: "" };
  expect(plan({ ...setup, enemies: [{ hp: 900 }] }).command.type).toBe("play");
  expect(plan({ hand: "FINESSE FINESSE", draw: "", block: 50, enemies: [{ attack: 5 }] }).command.type).toBe("endTurn");
});

describe("what the tables do not know", () => {
  const withNew = (numbers, setup = {}) =>
    planTurn({ ...stage({ ...DECK, ...setup }), hand: [alter(newCard("JAPE"), { ref: 99, ...numbers })] });

  test("a kill by an unknown card is taken, named and marked uncertain", () => {
    expect(
      withNew({ type: "attack", target: "enemy", damage: 11 }, { enemies: [{ id: "MAWLER", hp: 11 }] }),
    ).toMatchObject({
      command: { type: "play", card: 0, target: 0 },
      forecast: { wins: true, certain: false },
      unmodelled: ["Jape (card)"],
    });
  });
  test("its block is counted", () =>
    expect(withNew({ block: 7 }, { enemies: [{ attack: 9 }] }).forecast.hpLost).toBe(2));
  test("one with no numbers gets spare energy", () => expect(withNew({}).command.type).toBe("play"));
  test("an unknown status in the hand makes the turn's end uncertain", () =>
    expect(withNew({ type: "status", unplayable: true }).forecast.certain).toBe(false));
  test("an unknown relic makes a kill uncertain", () => {
    expect(plan({ hand: "STRIKE", relics: "ODD_CHARM", enemies: [{ id: "MAWLER", hp: 6 }] })).toMatchObject({
      forecast: { wins: true, certain: false },
      unmodelled: ["Odd Charm (relic)"],
    });
  });
  test("an unknown monster is named, and is in doubt only if it may change another's attack", () => {
    const attacker = { id: "MAWLER", move: "CLAW_MOVE" };
    expect(plan({ enemies: [attacker, {}] })).toMatchObject({
      forecast: { certain: true },
      unmodelled: ["Dummy (monster)"],
    });
    expect(plan({ enemies: [{}, attacker] }).forecast.certain).toBe(false);
  });
  test("an unknown power makes a kill uncertain", () => {
    expect(plan({ hand: "STRIKE", enemies: [{ id: "MAWLER", hp: 6, powers: { ODD_WARD: 1 } }] })).toMatchObject({
      forecast: { wins: true, certain: false },
      unmodelled: ["Odd Ward (power)"],
    });
  });
  test.each(["constructor", "__proto__"])("%s is an id like any other", (id) => {
    const powers = { [id]: 1 };
    const enemies = [{ id, powers, hp: 6 }];
    const found = planTurn({
      ...stage({ character: id, relics: id, powers, enemies }),
      hand: [newCard(id), newCard("BASH")],
    });
    expect(found.forecast).toMatchObject({ wins: true, certain: false });
    expect(found.unmodelled).toHaveLength(5);
  });
  test("an unknown character is named", () =>
    expect(plan({ hand: "STRIKE", character: "FOOL", enemies: [{ id: "MAWLER" }] }).unmodelled).toEqual([
      "Fool (character)",
    ]));
});

describe("a forecast", () => {
  test("before an extra turn does not claim to stop the attack", () =>
    expect(plan({ powers: { AMBERGRIS: 1 }, enemies: [{ attack: 9 }] }).reason).toBe(
      "Nothing more is worth playing; an extra turn follows.",
    ));
  test("of a plan that draws is uncertain, unless it wins without the cards", () => {
    expect(plan({ hand: "SHRUG_IT_OFF", enemies: [{ attack: 9 }] }).forecast).toMatchObject({
      hpLost: 1,
      certain: false,
    });
    expect(plan({ hand: "POMMEL_STRIKE STRIKE", enemies: [{ hp: 15 }] }).forecast).toMatchObject({
      wins: true,
      certain: true,
    });
  });
  test("is certain only if it holds in each state that the fight may be in", () => {
    const setup = { ...DECK, hand: "STRIKE", enemies: [{ hp: 6, attack: 9 }] };
    const certainBeside = (other) => plan({ ...setup, alternatives: [stage({ ...setup, ...other })] }).forecast.certain;
    expect(certainBeside({ enemies: [{ hp: 6, attack: 9, block: 5 }] })).toBe(false);
    expect(certainBeside({ relics: "PEN_NIB:9" })).toBe(true);
  });
  test("does not call a revival a death, and no plan spends one that it can keep", () => {
    const setup = { hp: 5, potions: ["FAIRY_IN_A_BOTTLE"], hand: "STRIKE DEFEND", energy: 1 };
    expect(plan({ ...setup, enemies: [{ attack: 20 }] }).forecast).toMatchObject({
      dies: false,
      revives: true,
      hpLost: 5,
    });
    expect(plan({ ...setup, enemies: [{ hp: 7, attack: 9 }] }).forecast).toMatchObject({ revives: false, hpLost: 4 });
  });
  test("knows that Phrog Parasite's death does not end the fight", () => {
    const enemies = [{ id: "PHROG_PARASITE", hp: 6, move: "LASH_MOVE", powers: { INFESTED: 4 } }];
    expect(plan({ hand: "STRIKE", enemies }).forecast).toMatchObject({
      wins: false,
      kills: ["Phrog Parasite"],
      hpLost: 0,
    });
  });
  const giant = { id: "WATERFALL_GIANT", hp: 999_999_999 };
  const subject = { id: "TEST_SUBJECT", hp: 5, maxHp: 100, move: "BITE_MOVE" };
  test.each([
    ["a Giant that blows up", [{ ...giant, counter: 30, move: "EXPLODE_MOVE", powers: { POISON: 4 } }], 0, []],
    ["a Gas Bomb that blows up", [{ id: "GAS_BOMB", hp: 7, move: "EXPLODE_MOVE", powers: { POISON: 2 } }, {}], 2, []],
    ["one that heals", [{ id: "KNOWLEDGE_DEMON", maxHp: 379, move: "PONDER_MOVE", powers: { POISON: 9 } }], 9, []],
    ["one that flees", [{ id: "FAT_GREMLIN", hp: 14, move: "FLEE_MOVE", powers: { POISON: 3 } }], 3, []],
    ["one that dies and returns", [{ ...subject, powers: { ADAPTABLE: 1, POISON: 9 } }], 5, ["Test Subject"]],
    ["one that is doomed", [{ hp: 8, powers: { DOOM: 8 } }], 8, ["Dummy"]],
  ])("counts only the harm done to %s", (_name, enemies, damage, kills) =>
    expect(plan({ enemies }).forecast).toMatchObject({ damage, kills }),
  );
  test("counts the damage to a newcomer", () => {
    const enemies = [{ id: "AXEBOT", hp: 1, move: "ONE_TWO_MOVE", powers: { STOCK: 2 } }];
    expect(plan({ hand: "STRIKE STRIKE", enemies })).toMatchObject({
      steps: [{ target: "Axebot" }, { target: "Axebot 2" }],
      forecast: { damage: 7, kills: ["Axebot"] },
    });
  });
  test("is uncertain if an extra turn comes first", () =>
    expect(plan({ relics: "PAELS_EYE", enemies: [{ attack: 9 }] }).forecast.certain).toBe(false));
  test("is uncertain if a drawn card could take the discount that the win needs", () => {
    const setup = { hand: "POMMEL_STRIKE INFLAME BASH", energy: 2, relics: "MUMMIFIED_HAND", enemies: [{ hp: 19 }] };
    for (const draw of ["WOUND BLUDGEON", "WOUND WOUND BLUDGEON", "WOUND WOUND WOUND WOUND BLUDGEON"]) {
      const { steps, forecast } = plan({ ...setup, draw });
      expect([steps[0].card, forecast.certain]).not.toEqual(["Pommel Strike", true]);
    }
  });
  test("is uncertain if the top card may play itself", () =>
    expect(plan({ draw: "I_AM_INVINCIBLE STRIKE", enemies: [{ attack: 9 }] }).forecast.certain).toBe(false));
  test("is uncertain if Stampede wins with a card still to be drawn", () => {
    const setup = { hand: "SHRUG_IT_OFF", powers: { STAMPEDE: 1 }, enemies: [{ hp: 6, attack: 9 }] };
    for (const draw of ["STRIKE WOUND", "STRIKE STRIKE DEFEND", "STRIKE DEFEND", "TWIN_STRIKE DEFEND"])
      expect(plan({ ...setup, draw }).forecast.certain).toBe(false);
  });
  test("counts the Vulnerable that one enemy applies before another attacks", () => {
    const enemies = [{ id: "FLYCONID", move: "VULNERABLE_SPORES_MOVE" }, { attack: 10 }];
    expect(plan({ enemies }).forecast).toMatchObject({ hpLost: 15, certain: true });
  });
});

test.each([
  ["PHROG_PARASITE", "INFECT_MOVE", { INFESTED: 4 }],
  ["AXEBOT", "ONE_TWO_MOVE", { STOCK: 2 }],
  ["TEST_SUBJECT", "BITE_MOVE", { ADAPTABLE: 1 }],
  ["GREMLIN_MERC", "GIMME_MOVE", { SURPRISE: 1 }],
])("the kill of %s is not put off for what follows it", (id, move, powers) => {
  const setup = { hand: "STRIKE STRIKE STRIKE DEFEND DEFEND", enemies: [{ id, move, powers, hp: 1, maxHp: 100 }] };
  // What follows may be killed in the same turn too.
  expect(plan(setup).forecast.kills).not.toEqual([]);
});

test("two segments are killed when the third will fall before they return", () => {
  const segment = { id: "DECIMILLIPEDE_SEGMENT_FRONT", hp: 6, maxHp: 44, move: "BULK_MOVE", powers: { REATTACH: 25 } };
  expect(plan({ hand: "STRIKE STRIKE", block: 40, enemies: Array(3).fill(segment) }).forecast.kills).toHaveLength(2);
});

test("a card that joined the fight is not tried again at a price that was refused", () => {
  const fight = stage({ ...DECK, energy: 1 });
  fight.hand = [newCard("STRIKE_IRONCLAD")];
  const refusals = [refusalOf(fight, { type: "play", card: 0, target: 0 }, "energy", fight)];
  expect(planTurn({ ...fight, turn: 2 }, { refusals }).command).toEqual({ type: "endTurn" });
});

describe("what lasts beyond the turn", () => {
  const two = (first, second) => ({
    hand: "STRIKE",
    enemies: [first, second].map((enemy) => ({ hp: 30, maxHp: 40, ...enemy })),
  });
  test.each([
    [
      "the enemy that grows is hit first",
      two({ id: "CALCIFIED_CULTIST", attack: 9 }, { id: "CALCIFIED_CULTIST", attack: 9, powers: { RITUAL: 5 } }),
      1,
    ],
    [
      "a leader is hit before its minion",
      two({ id: "MAWLER", attack: 4, powers: { MINION: 1 } }, { id: "MAWLER", attack: 4 }),
      1,
    ],
    ["one that Poison will kill is left to it", two({ id: "MAWLER", powers: { POISON: 30 } }, { id: "MAWLER" }), 1],
  ])("%s", (_name, setup, target) => expect(plan(setup).command).toEqual({ type: "play", card: 0, target }));

  test("Poison beats a Strike against a boss", () => {
    expect(cards({ hand: "STRIKE DEADLY_POISON", energy: 1, enemies: [{ hp: 250 }] })).toEqual(["Deadly Poison"]);
  });
});

describe("what outlasts the fight", () => {
  const dying = { enemies: [{ id: "MAWLER", hp: 6, maxHp: 72, attack: 12 }] };
  test("Royalties is played before the kill", () =>
    expect(cards({ hand: "STRIKE ROYALTIES", ...dying })).toEqual(["Royalties", "Strike"]));
  test("Hand of Greed lands the killing blow", () =>
    expect(cards({ hand: "STRIKE HAND_OF_GREED", ...dying })).toEqual(["Hand of Greed"]));
  test("a card that grows is played before the kill", () =>
    expect(cards({ hand: "STRIKE GENETIC_ALGORITHM", ...dying })).toEqual(["Genetic Algorithm", "Strike"]));
  test("a relic's counter is run up before the kill, but not past its gift", () => {
    const setup = (counter) => ({ hand: "STRIKE DEFEND DEFEND", relics: `TUNING_FORK:${counter}`, ...dying });
    expect(cards(setup(3))).toEqual(["Defend", "Defend", "Strike"]);
    expect(cards(setup(8))).toEqual(["Defend", "Strike"]);
  });
});

describe("the chance of winning, and the HP left", () => {
  const against = (hp, enemyHp) =>
    plan({ hand: "STRIKE DEFEND", hp, enemies: [{ id: "MAWLER", hp: enemyHp, maxHp: 72, move: "CLAW_MOVE" }] });
  test("are exact for a kill", () => expect(against(31, 6)).toMatchObject({ winChance: 1, hpLeft: 31 }));
  test("are nothing for a certain death", () => expect(against(1, 72)).toMatchObject({ winChance: 0, hpLeft: 0 }));
  test("rise with the player's HP, and fall with the enemy's", () => {
    const [strong, weak, nearlyDone] = [against(70, 72), against(9, 72), against(9, 14)];
    expect(strong.winChance).toBeGreaterThan(0.95);
    expect(weak.winChance).toBeLessThan(0.5);
    expect(nearlyDone.winChance).toBeGreaterThan(weak.winChance);
    expect(strong.hpLeft).toBeLessThanOrEqual(70 - strong.forecast.hpLost);
  });
});
