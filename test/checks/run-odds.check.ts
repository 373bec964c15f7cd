// Maps, rooms, rewards and shops, by the thousand, against the figures in the reference's run-rules.md.
import { describe, expect, test } from "vitest";
import { answer, decisionOf, encounterOf, type MapRoom, type RunState, steps } from "../../relay/game/run/index.ts";
import { after, before, choose, deckOf, finishRoom, idsOf, inRoom, screen, win } from "../support/run.ts";
import { CARDS, mean, POTION_FACTS, RELIC_FACTS, range, seeds } from "./run-support.ts";

/** Within four standard errors of that percentage. */
function expectShare(trials: readonly boolean[], percent: number) {
  const share = percent / 100;
  expect(Math.abs(mean(trials) - share), `${100 * mean(trials)}% for ${percent}%`).toBeLessThanOrEqual(
    4 * Math.sqrt((share * (1 - share)) / trials.length),
  );
}
const actStart = (act: number, ascension: number, seed: number) => after({ ascension }, [{ do: "act", act }], seed);
const count = (map: MapRoom[], type: string) => map.filter((room) => room.type === type).length;

describe.each([
  [1, 15, 9, [10, 14], [6, 7], 61, 59],
  [2, 14, 8, [9, 13], [6, 7], 39, 54],
  [3, 13, 7, [9, 13], [5, 6], 50, 52],
])("act %i's maps", (act, rows, chestRow, unknowns, rests, moreRests, rooms) => {
  const maps = seeds(600).map((seed) => actStart(act, 0, seed).run.map ?? []);

  test("keep the rules of paths and rooms", () => {
    for (const map of maps) {
      const children = (room: MapRoom) =>
        map.filter(({ row, column }) => row === room.row + 1 && room.next.includes(column));
      const broken = map.filter((room) => {
        const { row, column, type, next } = room;
        const fixed = { 0: "ancient", 1: "monster", [chestRow]: "treasure", [rows]: "rest", [rows + 1]: "boss" }[row];
        const dealt = children(room).filter(
          (child) => child.row < rows && !["monster", "treasure"].includes(child.type),
        );
        const inGrid = row > 0 && row < rows;
        return (
          (fixed ?? type) !== type ||
          children(room).length !== next.length ||
          (next.length === 0) !== (type === "boss") ||
          (row > 0 && !map.some((other) => children(other).includes(room))) ||
          (inGrid && next.some((to) => Math.abs(to - column) > 1)) ||
          (inGrid &&
            next.includes(column + 1) &&
            map.some((other) => other.row === row && other.column === column + 1 && other.next.includes(column))) ||
          (["rest", "elite"].includes(type) && row < 6) ||
          (type === "rest" && row >= rows - 2 && row < rows) ||
          (["rest", "elite", "shop"].includes(type) && children(room).some((child) => child.type === type)) ||
          new Set(dealt.map((child) => child.type)).size < dealt.length
        );
      });
      expect(broken).toEqual([]);
    }
  });

  test("have the right numbers of rooms", () => {
    const average = (of: (map: MapRoom[]) => number) => mean(maps.map(of));
    const dealtRests = (map: MapRoom[]) =>
      count(
        map.filter(({ row }) => row < rows),
        "rest",
      );
    expect(
      Math.abs(average((map) => map.length - 2) - rooms),
      `${average((map) => map.length - 2)} rooms`,
    ).toBeLessThan(2);
    expect(Math.round(average((map) => count(map, "treasure")))).toBe(4);
    expect(Math.abs(average((map) => count(map, "rest")) - 9)).toBeLessThan(1.1);
    // Few rows can take a rest, so some that are queued find no room.
    expect(range(maps.map(dealtRests))[1]).toBe(rests[1]);
    expect(average(dealtRests)).toBeLessThan(rests[0] + moreRests / 100 + 0.06);
    expect(average(dealtRests)).toBeGreaterThan(rests[0]);
    expect(range(maps.map((map) => count(map, "unknown")))).toEqual(unknowns);
    expectShare(
      maps.map((map) => count(map, "unknown") === unknowns[0] + 2),
      39,
    );
    expect(average((map) => count(map, "shop"))).toBeCloseTo(3, 1);
    expect(average((map) => count(map, "elite"))).toBeCloseTo(5, 1);
    expect(Math.round(mean(seeds(200).map((seed) => count(actStart(act, 1, seed).run.map ?? [], "elite"))))).toBe(8);
  });
});

test("acts, Ancients and bosses are drawn evenly", () => {
  const [first, second, third] = [1, 2, 3].map((act) => seeds(1500).map((seed) => actStart(act, 10, seed)));
  expectShare(
    first.map(({ run }) => run.actId === "OVERGROWTH"),
    50,
  );
  expectShare(
    second.map(({ event }) => event === "DARV"),
    50 / 4,
  );
  expectShare(
    third.map(({ event }) => event === "DARV"),
    25 / 4,
  );
  expect(second.filter(({ event }, seed) => event === "DARV" && third[seed]?.event === "DARV")).toEqual([]);
  expect([first, second, third].map((runs) => range(runs.map(({ run }) => new Set(run.bosses).size)))).toEqual([
    [1, 1],
    [1, 1],
    [2, 2],
  ]);
  expect(second[0]?.run.hp).toBe(90);
});

test("an unknown room's odds grow until they come up", () => {
  const kindOf = (state: RunState) => (state.eventsSeen.length > 0 ? "event" : (decisionOf(state)?.kind ?? "fight"));
  const firsts = seeds(4000).map((seed) => inRoom("unknown", {}, seed));
  for (const [kind, percent] of Object.entries({ fight: 10, treasure: 2, shop: 3 }))
    expectShare(
      firsts.map((state) => kindOf(state) === kind),
      percent,
    );
  expect(firsts.find((state) => kindOf(state) === "event")?.unknownOdds).toEqual({ monster: 20, treasure: 4, shop: 6 });
  expect(firsts.find((state) => kindOf(state) === "fight")?.unknownOdds).toEqual({ monster: 10, treasure: 4, shop: 6 });
  for (const seed of seeds(150))
    for (const state of [
      answer(finishRoom(answer(before(["shop", "unknown"], {}, seed), 0)), 0),
      answer(before(["unknown", "shop"], {}, seed), 0),
    ])
      expect([state.inShop, state.unknownOdds.shop]).toEqual([false, 3]);
});

test.each([
  [1, "OVERGROWTH", 3],
  [1, "UNDERDOCKS", 3],
  [2, "HIVE", 2],
  [3, "GLORY", 2],
])("act %i, %s, opens with %i weak fights, and repeats none", (act, actId, weak) => {
  const rooms = [...Array(8).fill("monster"), ...Array(4).fill("elite")];
  for (const seed of seeds(30)) {
    const state = before(rooms, { act, actId }, seed);
    const met = rooms.map(() => {
      const encounter = encounterOf(answer(state, 0));
      answer(win(state), "leave");
      return encounter;
    });
    expect(met.map((one) => `${one?.act} ${one?.pool}`)).toEqual(
      rooms.map((room, at) => `${actId} ${room === "elite" ? room : at < weak ? "weak" : "normal"}`),
    );
    expect([new Set(met.slice(0, 11)).size, met[11] === met[10]]).toEqual([11, false]);
  }
});

describe("rewards", () => {
  const lootOf = (room, parts, hidden = {}) =>
    seeds(2500).map((seed) => win(Object.assign(inRoom(room, parts, seed), hidden)));
  const items = (states: RunState[], kind: string) =>
    states.flatMap((state) =>
      screen(state, "rewards")
        .options.filter((item) => item.kind === kind)
        .map(Object),
    );
  const cardsOf = (states: RunState[]) =>
    states.map((state) => screen(choose(state, "card_reward"), "card_reward").options);

  test.each([
    ["monster", 0, [10, 20], 3, 37, 40, 0],
    ["monster", 7, [7, 15], 1.49, 37, 40, 0],
    ["elite", 2, [35, 45], 10, 40, 52.5, 1],
    ["elite", 7, [26, 33], 5, 40, 52.5, 1],
    ["boss", 0, [100, 100], 100, 0, 40, 0],
    ["boss", 3, [75, 75], 100, 0, 40, 0],
  ])("of a %s at Ascension %i", (room, ascension, gold, rare, uncommon, potion, relics) => {
    const states = lootOf(room, { ascension }, { rareOffset: 0 });
    expect(range(items(states, "gold").map(({ amount }) => amount))).toEqual(gold);
    expect(items(states, "relic").length).toBe(relics * states.length);
    const drops = states.map((state) => items([state], "potion").length > 0);
    expectShare(drops, potion);
    expect(states.map(({ potionChance }) => potionChance)).toEqual(drops.map((dropped) => (dropped ? 30 : 50)));
    const offers = cardsOf(states);
    expect(range(offers.map((cards) => new Set(idsOf(cards)).size))).toEqual([3, 3]);
    expectShare(
      offers.map(([card]) => CARDS[card.id].rarity === "Rare"),
      rare,
    );
    expectShare(
      offers.map(([card]) => CARDS[card.id].rarity === "Uncommon"),
      uncommon,
    );
    const offsetAfter = (cards) =>
      cards.reduce((offset, { id }) => (CARDS[id].rarity === "Rare" ? -5 : offset + (ascension >= 7 ? 0.5 : 1)), 0);
    expect(states.map(({ rareOffset }) => rareOffset)).toEqual(offers.map(offsetAfter));
  });

  test("the first card is never Rare, at the cost of the Uncommon share", () => {
    const rarities = cardsOf(lootOf("monster", {})).map(([card]) => CARDS[card.id].rarity);
    expect(rarities).not.toContain("Rare");
    expectShare(
      rarities.map((rarity) => rarity === "Uncommon"),
      35,
    );
  });

  test.each([
    [1, 0, 0],
    [2, 0, 25],
    [3, 0, 50],
    [3, 7, 25],
  ])("in act %i at Ascension %i, %i in 100 come upgraded", (act, ascension, percent) => {
    const cards = cardsOf(lootOf("elite", { act, ascension })).flat();
    expectShare(
      cards.filter(({ id }) => CARDS[id].rarity !== "Rare").map(({ upgraded }) => upgraded),
      percent,
    );
    expect(cards.filter(({ id, upgraded }) => upgraded && CARDS[id].rarity === "Rare")).toEqual([]);
  });

  test("relics and potions have their rarities", () => {
    const states = lootOf("elite", {});
    for (const [rarity, relic, potion] of [
      ["Common", 50, 65],
      ["Uncommon", 33, 25],
      ["Rare", 17, 10],
    ] as const) {
      expectShare(
        items(states, "relic").map(({ id }) => RELIC_FACTS[id].rarity === rarity),
        relic,
      );
      expectShare(
        items(states, "potion").map(({ id }) => POTION_FACTS[id].rarity === rarity),
        potion,
      );
    }
  });

  test("chests hold gold, and the last act's boss nothing", () => {
    const gold = (ascension: number) =>
      range(seeds(200).map((seed) => inRoom("treasure", { gold: 0, ascension }, seed).run.gold));
    expect([gold(0), gold(3)]).toEqual([
      [42, 52],
      [31, 39],
    ]);
    expect(win(answer(before([], { act: 3 }), 0)).outcome).toBe("won");
  });

  test.each([
    ["BASH", "ironclad"],
    ["ZAP", "defect"],
    ["PECK", "colorless"],
    ["BREAK", "colorless"],
    ["SPOILS_MAP", "colorless"],
    ["INJURY", "curse"],
  ])("%s transforms into another %s card", (id, pool) => {
    const cards = seeds(100).flatMap((seed) => after({ deck: deckOf(`${id}+`) }, [steps.transform(1)], seed).run.deck);
    expect(
      cards.filter(
        (card) =>
          card.id === id ||
          card.upgraded ||
          CARDS[card.id].pool !== pool ||
          /Basic|Ancient/.test(CARDS[card.id].rarity),
      ),
    ).toEqual([]);
  });
});

describe("shops", () => {
  const states = seeds(2000).map((seed) => inRoom("shop", { gold: 999 }, seed));
  const stocks = states.map((state) =>
    screen(state, "shop").options.map((item) => {
      const { kind, id, card, price } = Object(item);
      return {
        kind,
        price,
        ...({ card: CARDS, relic: RELIC_FACTS, potion: POTION_FACTS }[kind]?.[card?.id ?? id] ?? {}),
      };
    }),
  );
  const USUAL = { Common: 50, Uncommon: 75, Rare: 150 };
  const onSale = ({ price, rarity }) => price < 0.6 * USUAL[rarity];

  test("stock different things, with one card at half price", () => {
    for (const stock of stocks) {
      expect(
        stock
          .map(
            ({ kind, type, pool, rarity }) =>
              (pool === "ironclad" && type) || (pool === "colorless" || rarity === "Shop" ? rarity : kind),
          )
          .join(" "),
      ).toBe("Attack Attack Skill Skill Power Uncommon Rare relic relic Shop potion potion potion card_removal");
      expect([new Set(idsOf(stock)).size, stock.slice(0, 5).filter(onSale).length]).toEqual([14, 1]);
    }
    expectShare(
      stocks.map(([first]) => first.rarity === "Rare"),
      9 - 5,
    );
    expect(range(states.map(({ rareOffset }) => rareOffset))).toEqual([-5, -5]);
  });

  test.each([
    ["cards", 0, 5, USUAL, 0.05],
    ["colorless cards", 5, 7, { Uncommon: 86, Rare: 172 }, 0.05],
    ["relics", 7, 10, { Common: 175, Uncommon: 225, Rare: 275, Shop: 200 }, 0.15],
    ["potions", 10, 13, { Common: 50, Uncommon: 75, Rare: 100 }, 0.05],
  ])("price %s", (name, from, to, prices, spread) => {
    const wares = stocks.flatMap((stock) => stock.slice(from, to)).filter((ware) => name !== "cards" || !onSale(ware));
    for (const [rarity, usual] of Object.entries(prices)) {
      const [least, most] = range(wares.filter((ware) => ware.rarity === rarity).map(({ price }) => price));
      expect(
        Math.max(Math.abs(least - usual * (1 - spread)), Math.abs(most - usual * (1 + spread))),
      ).toBeLessThanOrEqual(1);
    }
  });

  test.each([
    [5, [75, 100, 125]],
    [6, [100, 150, 200]],
  ])("at Ascension %i, removals cost %j", (ascension, costs) => {
    const state = before(["shop", "shop", "shop"], { ascension });
    const paid = costs.map(() => state.run.gold - finishRoom(choose(answer(state, 0), "card_removal")).run.gold);
    expect(paid).toEqual(costs);
  });
});
