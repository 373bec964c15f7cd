import { describe, expect, test } from "vitest";
import { newPowers, setRelic } from "../../../../relay/game/index.ts";
import {
  answer,
  beginFight,
  type Decision,
  decisionOf,
  dropPotion,
  encounterOf,
  finishFight,
  legalAnswers,
  newRun,
  resumeRun,
  steps,
  usablePotions,
  usePotion,
} from "../../../../relay/game/run/index.ts";
import { chooseCards } from "../../../../relay/planner/choose.ts";
import {
  after,
  before,
  choose,
  deckOf,
  finishRoom,
  idsOf,
  inRoom,
  relicsOf,
  runWith,
  screen,
  win,
} from "../../../support/run.ts";

const event = (id: string, parts = {}) => after(parts, [{ do: "event", id }]);

describe("the start", () => {
  test.each([
    [0, 80, 3, 10],
    [2, 64, 3, 10],
    [4, 64, 2, 10],
    [5, 64, 2, 11],
  ])("Ascension %i has %i HP, %i potion slots and %i cards", (ascension, hp, potionSlots, cards) => {
    const state = newRun("IRONCLAD", ascension, 1);
    expect(state.run).toMatchObject({ hp, potionSlots, gold: 99, floor: 1, deck: { length: cards } });
    expect(decisionOf(state)).toMatchObject({ event: "NEOW", options: { length: 3 } });
  });

  test("bad input is named", () => {
    expect(() => newRun("FOOL", 0, 1)).toThrow("FOOL is not a known character");
    expect(() => newRun("SILENT", 11, 1)).toThrow("cannot be 11");
    expect(() => newRun("SILENT", 0, Number.NaN)).toThrow("seed");
  });

  test("an illegal move throws, and changes nothing", () => {
    const state = newRun("SILENT", 0, 1);
    for (const given of [3, -1, 0.5, "leave"] as const) expect(() => answer(state, given)).toThrow("not an answer");
    expect(() => beginFight(state, chooseCards)).toThrow("not at a fight");
    expect(() => usePotion(state, "FRUIT_JUICE")).toThrow("cannot be used");
    expect(state).toEqual(newRun("SILENT", 0, 1));
    const fighting = inRoom("monster");
    expect(() => answer(fighting, 0)).toThrow("not at a decision");
    expect(() => finishFight(fighting, beginFight(fighting, chooseCards))).toThrow("not over");
  });
});

describe("after a fight", () => {
  test("HP, potions and lasting counters carry over, and gold goes through the relics", () => {
    const { run } = win(
      inRoom("monster", { relics: relicsOf("BOWLER_HAT", "PEN_NIB", "CENTENNIAL_PUZZLE") }),
      (fight) => {
        Object.assign(fight, { gold: 520, potions: ["FIRE_POTION"] });
        Object.assign(fight.player, { hp: 31, maxHp: 103 });
        setRelic(fight, "PEN_NIB", 7);
        setRelic(fight, "CENTENNIAL_PUZZLE", 1);
      },
    );
    expect(run).toMatchObject({ hp: 31, maxHp: 103, gold: 525, potions: ["FIRE_POTION"] });
    expect(run.relics.map(({ counter }) => counter)).toEqual([undefined, 7, undefined]);
  });

  test("cards keep what they grew, and a stolen one is gone", () => {
    const goopy = { id: "DEFEND_IRONCLAD", upgraded: false, enchantment: { id: "GOOPY", amount: 1 } };
    const { run } = win(inRoom("monster", { deck: [...deckOf("BASH THE_SCYTHE"), goopy] }), (fight) => {
      fight.deckChanges = [
        { ref: 0, kind: "stolen", n: 1 },
        { ref: 1, kind: "growth", n: 4 },
        { ref: 2, kind: "enchantment", n: 1 },
      ];
    });
    expect(run.deck).toMatchObject([{ id: "THE_SCYTHE", growth: 4 }, { enchantment: { amount: 2 } }]);
  });

  test("powers pay out", () => {
    const state = win(inRoom("monster", { deck: deckOf("BASH") }), ({ player }) => {
      player.powers = newPowers({ ROYALTIES: 30, THE_HUNT: 1, FORBIDDEN_GRIMOIRE: 1, IMPROVEMENT: 1 });
    });
    expect(screen(state, "rewards").options.slice(-4)).toEqual([
      { kind: "card_reward" },
      { kind: "card_removal" },
      { kind: "gold", amount: 30 },
      { kind: "card_reward" },
    ]);
    expect(state.run.deck).toEqual(deckOf("BASH+"));
  });

  test("enemies that escape take the gold with them, and the dummy its prize", () => {
    const flee = (state) =>
      finishFight(state, Object.assign(beginFight(state, chooseCards), { phase: "won", enemies: [{ escaped: true }] }));
    expect(screen(flee(inRoom("monster")), "rewards").options.map(({ kind }) => kind)).not.toContain("gold");
    expect(flee(choose(event("BATTLEWORN_DUMMY"), "SETTING_3")).run.relics).toEqual([]);
    expect(win(choose(event("BATTLEWORN_DUMMY"), "SETTING_3")).run.relics.length).toBe(1);
  });

  test("a lost fight ends the run", () => {
    expect(win(inRoom("elite"), (fight) => Object.assign(fight, { phase: "lost" })).outcome).toBe("lost");
  });

  test("Guilty leaves after five fights", () => {
    const state = before(Array(5).fill("monster"), { deck: deckOf("GUILTY") });
    expect([1, 2, 3, 4, 5].map(() => idsOf(finishRoom(answer(state, 0)).run.deck).includes("GUILTY"))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});

describe("the deck", () => {
  test("Eternal cards cannot be removed, and a selection comes again without its pick", () => {
    const state = after({ deck: deckOf("GREED BASH ANGER HAVOC") }, [steps.remove(2)]);
    expect(idsOf(screen(state, "cards").options)).toEqual(["BASH", "ANGER", "HAVOC"]);
    expect(decisionOf(choose(state, "ANGER"))).toMatchObject({
      options: deckOf("BASH HAVOC"),
      min: 1,
      max: 1,
      canLeave: false,
    });
    expect(choose(state, "HAVOC").run.deck).toEqual(deckOf("GREED BASH"));
  });

  test("the egg hatches at a rest site", () => {
    const { run } = choose(inRoom("rest", { deck: deckOf("BYRDONIS_EGG") }), "HATCH");
    expect(idsOf([...run.deck, ...run.relics])).toEqual(["BYRD_SWOOP", "BYRDPIP"]);
  });

  test("Dowsing becomes Abundance in the fifth unknown room", () => {
    const state = before(["unknown"], { deck: [{ id: "DOWSING", upgraded: false, counter: 4 }] });
    expect(idsOf(answer(state, 0).run.deck)).toEqual(["ABUNDANCE"]);
    expect(inRoom("unknown", { deck: deckOf("DOWSING") }).run.deck).toMatchObject([{ id: "DOWSING", counter: 1 }]);
  });

  test("the Spoils Map leads every path of act 2 to one chest, which pays 600 more", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { run } = after({ deck: deckOf("SPOILS_MAP") }, [{ do: "act", act: 2 }], seed);
      expect(run.map?.filter(({ row }) => row === 8)).toMatchObject([{ type: "treasure" }]);
    }
    const { run } = inRoom("treasure", { act: 2, gold: 0, deck: deckOf("SPOILS_MAP") });
    expect([run.deck, run.gold >= 642 && run.gold <= 652]).toEqual([[], true]);
  });

  test("the Lantern Key opens act 3's unknown rooms", () => {
    const state = inRoom("unknown", { act: 3, deck: deckOf("LANTERN_KEY") });
    expect(choose(state, "UNLOCK_CAGE").run).toMatchObject({ deck: [], relics: relicsOf("HISTORY_COURSE") });
  });
});

describe("potions", () => {
  test("a full belt asks which to give up", () => {
    const state = after({ potions: ["FIRE_POTION"], potionSlots: 1 }, [steps.potion("BLOCK_POTION")]);
    expect(screen(state, "potion_swap")).toMatchObject({ options: ["FIRE_POTION"], offered: "BLOCK_POTION" });
    expect(answer(state, 0).run.potions).toEqual(["BLOCK_POTION"]);
  });

  test("a Foul Potion earns 100 gold from the merchant, and a fight from the fake one", () => {
    const potions = ["FOUL_POTION"];
    expect(usablePotions(inRoom("rest", { potions }))).toEqual([]);
    const shop = usePotion(inRoom("shop", { potions, gold: 0 }), "FOUL_POTION");
    expect([shop.run.gold, screen(shop, "shop").options.length > 0]).toEqual([100, true]);
    const fake = usePotion(answer(event("FAKE_MERCHANT", { potions }), 0), "FOUL_POTION");
    expect(encounterOf(fake)?.id).toBe("FAKE_MERCHANT_EVENT_ENCOUNTER");
    const loot = screen(win(fake), "rewards").options;
    expect([loot[0], loot.filter(({ kind }) => kind === "relic").length]).toEqual([{ kind: "gold", amount: 300 }, 6]);
  });

  test("none is used or dropped where an event asks for one", () => {
    const state = event("STONE_OF_ALL_TIME", { potions: ["FRUIT_JUICE"] });
    expect(usablePotions(state)).toEqual([]);
    expect(() => dropPotion(state, "FRUIT_JUICE")).toThrow("cannot be dropped");
    expect(usePotion(inRoom("rest", { potions: ["FRUIT_JUICE"] }), "FRUIT_JUICE").run).toMatchObject({
      hp: 55,
      maxHp: 105,
      potions: [],
    });
  });
});

describe("death in an event", () => {
  test.each([
    ["at the HP that it costs", { hp: 18 }, true],
    ["with 1 HP more", { hp: 19 }, false],
    ["with Tungsten Rod", { hp: 18, relics: relicsOf("TUNGSTEN_ROD") }, false],
    ["with a fairy", { hp: 1, potions: ["FAIRY_IN_A_BOTTLE"] }, false],
    ["with a spent Lizard Tail", { hp: 1, relics: [{ id: "LIZARD_TAIL", counter: 1 }] }, true],
  ])("is foretold rightly %s", (_name, parts, kills) => {
    const state = event("JUNGLE_MAZE_ADVENTURE", parts);
    expect(screen(state, "event").options[0]?.kills).toBe(kills);
    expect(answer(state, 0).outcome === "lost").toBe(kills);
  });

  test("is foretold where a relic's pickup kills", () => {
    expect(screen(event("HUNGRY_FOR_MUSHROOMS", { hp: 15 }), "event").options.map(({ kills }) => kills)).toEqual([
      false,
      true,
    ]);
  });
});

describe("a real game's screen", () => {
  test("is answered on a copy, with the figure that it shows", () => {
    const run = runWith();
    const decision: Decision = {
      kind: "event",
      event: "THIS_OR_THAT",
      canLeave: false,
      options: [{ id: "PLAIN", gold: 44 }, { id: "PATCHED_IN" }],
    };
    const state = resumeRun(run, 1, decision);
    expect(legalAnswers(state)).toEqual([0]);
    expect(answer(state, 0)).toMatchObject({ outcome: "stopped", run: { hp: 44, gold: 544 } });
    expect(run).toEqual(runWith());
  });

  test("takes a relic with its effect", () => {
    const state = resumeRun(runWith(), 1, { kind: "treasure", canLeave: true, options: [{ id: "PEAR" }] });
    expect(answer(state, 0).run).toMatchObject({ hp: 60, maxHp: 110 });
  });
});
