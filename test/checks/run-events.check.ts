// Every event and Ancient, played, against the reference's conditions, effects and pages.
import { describe, expect, test } from "vitest";
import { CHARACTERS, idOf, roll, shuffled, takeOut } from "../../relay/game/index.ts";
import { answer, EVENTS, type Run, steps } from "../../relay/game/run/index.ts";
import { before, choose, DECK, deckOf, idsOf, relicsOf, runWith, screen } from "../support/run.ts";
import {
  CARDS,
  mean,
  POTION_FACTS,
  passes,
  RELIC_FACTS,
  range,
  reference,
  seeds,
  staged,
  takes,
  watch,
} from "./run-support.ts";

const events = reference("events").filter(({ beta }) => !beta);
const keyOf = ({ key }) => idOf(key.split(".options.").at(-1));
const pages = events.flatMap((event) =>
  Object.entries(event.pages).map(([name, page]) => [event.id, name, event, page]),
);
const shownAt = (id: string, name: string, parts: Partial<Run>, seed: number) =>
  staged(parts, seed, [steps.page(name)], id);

test("every event has a row, with the same pages", () => {
  expect([...EVENTS.keys()].sort()).toEqual(idsOf(events).sort());
  for (const { id, pages: theirs, shop } of events)
    expect(Object.keys(EVENTS.get(id)?.pages ?? {})).toEqual(shop ? [] : Object.keys(theirs));
});

describe("conditions", () => {
  const holds = (conditions, run: Run): boolean =>
    Object.entries(conditions ?? {}).every(([name, value]: [string, never]) => {
      const held = idsOf([...run.relics, ...run.deck]);
      return {
        act: () => run.act === value,
        any: () => [value].flat().some((one) => holds(one, run)),
        cards: () =>
          [value]
            .flat()
            .every(
              ({ min, id, ...filter }) =>
                run.deck.filter((card) => passes(card, filter) && (id ?? card.id) === card.id).length >= min,
            ),
        floorMin: () => run.floor >= value,
        freePotionSlot: () => run.potions.length < run.potionSlots,
        goldMin: () => run.gold >= value,
        hpMin: () => run.hp >= value,
        hpPctMax: () => 100 * run.hp <= value * run.maxHp,
        hurt: () => run.hp < run.maxHp,
        noPet: () => !["BYRDPIP", "PAELS_LEGION", "BYRDONIS_EGG"].some((id) => held.includes(id)),
        notCharacter: () => run.character !== value,
        othersLocked: () =>
          !run.deck.some((card) => takes(card, { Attack: "SHARP", Power: "SWIFT" }[CARDS[card.id].type] ?? "NIMBLE")),
        potion: () => run.potions.includes(value),
        potionsMin: () => run.potions.length >= value,
        starterRelic: () => run.relics.some(({ id }) => RELIC_FACTS[id].rarity === "Starter"),
        tradableRelicsMin: () => run.relics.filter(({ id }) => RELIC_FACTS[id].tradable).length >= value,
      }[name]();
    });

  /** Runs on both sides of every threshold. */
  const runs = seeds(500).map((seed) => {
    const dice = { seed };
    const some = (items) => shuffled(dice, items).slice(0, roll(dice, items.length + 1));
    const near = (...limits) => limits[roll(dice, limits.length)] - roll(dice, 2);
    return runWith({
      ...{
        character: Object.keys(CHARACTERS)[seed % 5],
        act: 2 + roll(dice, 2),
        floor: near(7, 8, 20),
        hp: near(6, 10, 12, 19, 71, 100),
      },
      gold: near(40, 44, 55, 99, 100, 120, 125, 149, 150, 200, 250, 300),
      deck: deckOf(
        ["INJURY", ...some(`${DECK} GREED BYRDONIS_EGG`.split(/\s+/))].slice(seed % 50 === 0 ? 1 : 0).join(" ") ||
          "GREED",
      ),
      relics: relicsOf(...some(["BURNING_BLOOD", "PEAR", "ANCHOR", "VAJRA", "LANTERN", "GIRYA", "BREAD", "BYRDPIP"])),
      potions: some(["FIRE_POTION", "FOUL_POTION", "DUPLICATOR"]),
    });
  });
  const drawn = events.filter(
    ({ kind, acts, id }) => kind === "event" && acts.length > 0 && id !== "WAR_HISTORIAN_REPY",
  );
  const enterEvent = (state, eventOrder: string[]) =>
    answer(Object.assign(state, { eventOrder, unknownOdds: { monster: 0, treasure: 0, shop: 0 } }), 0);

  test.each([
    ["OVERGROWTH", 1],
    ["UNDERDOCKS", 1],
    ["HIVE", 2],
    ["GLORY", 3],
  ] as const)("%s has its events", (actId, act) => {
    const { eventOrder } = enterEvent(before(["unknown"], { act, actId }), []);
    expect([...eventOrder].sort()).toEqual(idsOf(drawn.filter(({ acts }) => acts.includes(actId))).sort());
  });

  test.each(drawn.map((event) => [event.id, event]))("%s comes only when it may", (id, { when }) => {
    for (const run of runs) {
      const { event } = enterEvent(before(["unknown"], { ...run, floor: run.floor - 1 }), [
        id,
        id === "BUGSLAYER" ? "LOST_WISP" : "BUGSLAYER",
      ]);
      expect(event === id, JSON.stringify(run)).toBe(holds(when, run));
    }
  });

  test.each(pages.filter(([, , { shop }]) => !shop))(
    "%s %s shows the options that it may",
    (id, name, event, { options, show }) => {
      const allowed = runs.filter(
        (run) =>
          id === "WAR_HISTORIAN_REPY" || holds(event.when, run) || (id === "ENDLESS_CONVEYOR" && name !== "INITIAL"),
      );
      const unseen = new Set(options.filter(({ weight }) => weight !== 0).map(keyOf));
      for (const [seed, run] of allowed.entries()) {
        const shown = idsOf(screen(shownAt(id, name, run, seed), "event").options);
        const eligible = options.filter(({ needs }) => holds(needs, run));
        if (id === "THE_FUTURE_OF_POTIONS") expect(shown).toEqual(run.potions.map(() => "POTION"));
        else if (show || event.draw || options[0].weight)
          expect(eligible.map(keyOf)).toEqual(expect.arrayContaining(shown));
        else if (id === "DOLL_ROOM") expect(shown.toSorted()).toEqual(eligible.map(keyOf).sort());
        else expect(shown).toEqual(eligible.map(keyOf));
        if (show) expect(shown.length).toBe(show);
        for (const one of shown) unseen.delete(one);
      }
      expect([...unseen]).toEqual([]);
    },
  );
});

const RICH = {
  ...{ act: 2, potions: ["POTION_SHAPED_ROCK"], deck: deckOf(`${DECK} LANTERN_KEY`) },
  relics: relicsOf("CRACKED_CORE", "ANCHOR", "VAJRA", "LANTERN"),
};

/** Strikes each effect off what was seen. Nothing may be left. */
function expectEffects(effects, seen, run: Run) {
  let { hp, maxHp, gold } = run;
  let [picks, fight] = [0, ""];
  const strike = (list: string, n: number, fits = (_thing) => true) => {
    for (let i = 0; i < n; i++)
      expect(takeOut(seen[list], fits), `${list} in ${JSON.stringify(effects)}`).toBeDefined();
  };
  const named = (effect, id: string, facts) =>
    (effect.id ?? id) === id &&
    (effect.oneOf ?? [id]).includes(id) &&
    (effect.rarity ?? facts[id].rarity) === facts[id].rarity;
  const inPool = (effect) => (card) => passes(card, { pool: run.character.toLowerCase(), ...effect });
  for (const effect of effects.flatMap((one) => [one, ...(one.win ?? [])])) {
    const { op, n, by, id } = effect;
    const fits = (card) => passes(card, effect);
    if (by === "choice") picks += n;
    const rules = {
      hp: () => (hp = Math.min(maxHp, hp + (n ?? Math.floor((maxHp * effect.pctMax) / 100)))),
      maxHp: () => {
        maxHp = effect.setTo ?? maxHp + n;
        hp = Math.min(maxHp, hp + Math.max(0, n ?? 0));
      },
      gold: () =>
        (gold = effect.loseAll ? 0 : gold + (Array.isArray(n) ? Math.max(n[0], Math.min(n[1], seen.gold)) : n)),
      addCard: () =>
        strike(
          "added",
          n,
          id ? (card) => card.id === id && card.design === effect.rider : effect.oneOf ? fits : inPool(effect),
        ),
      relic: () => strike("relics", n, (got) => named(effect, got, RELIC_FACTS)),
      potion: () => strike("potions", n, (got) => named(effect, got, POTION_FACTS)),
      offerCards: () => {
        const [{ cards, forced }] = seen.offers.splice(0, effect.pick);
        expect([cards.length, forced, cards.every(inPool(effect))]).toEqual([effect.of, !!effect.forced, true]);
        if (!effect.upgradeRoll)
          expect(cards.map(({ upgraded }) => upgraded)).toEqual(cards.map(() => !!effect.upgraded));
        strike("added", effect.pick, inPool(effect));
      },
      remove: () => strike("removed", n, (card) => fits(card) && (id ?? card.id) === card.id),
      upgrade: () =>
        strike("upgraded", n ?? run.deck.filter((card) => !card.upgraded && CARDS[card.id].upgrade).length),
      downgrade: () => {
        // One that is upgraded again looks untouched.
        const undone = effects.some((other) => other.op === "upgrade") ? n - seen.downgraded.length : 0;
        seen.upgraded.push(...Array(undone).fill({}));
        strike("downgraded", n - undone);
      },
      transform: () => {
        strike("removed", n, fits);
        strike("added", n, effect.into ? (card) => card.id === effect.into : inPool({}));
      },
      enchant: () => {
        if (run.deck.filter((card) => fits(card) && takes(card, id)).length <= n) picks -= n;
        strike(
          "enchanted",
          n,
          (card) =>
            fits(card) && takes(card, id) && card.enchantment.id === id && card.enchantment.amount === effect.amount,
        );
      },
      losePotion: () => strike("lostPotions", 1),
      loseRelic: () => strike("lostRelics", 1, (lost) => RELIC_FACTS[lost].tradable),
      fight: () => {
        fight = id;
        expect(seen.looted).toBe(!effect.noRewards);
      },
      copyDeck: () => {
        for (const card of run.deck)
          strike("added", 1, (copy) => copy.id === card.id && copy.upgraded === card.upgraded);
      },
      endRun: () => expect(seen.outcome).toBe(effect.won ? "won" : "lost"),
    };
    rules[op]();
  }
  expect(seen).toMatchObject({ hp: hp - run.hp, maxHp: maxHp - run.maxHp, gold: gold - run.gold, picks, fight });
  expect(Object.entries(seen).filter(([, list]) => Array.isArray(list) && list.length > 0)).toEqual([]);
}

describe("effects", () => {
  const options = pages.flatMap(([id, name, event, page]) =>
    page.options.map((option) => [id, name, keyOf(option), option, event]),
  );

  test.each(options.filter(([id]) => id !== "CRYSTAL_SPHERE"))("%s %s %s", (id, name, key, option, event) => {
    const { effects, next, needs } = option;
    const parts = {
      ...RICH,
      ...(needs?.othersLocked && { deck: deckOf("INJURY") }),
      ...(key === "IRONCLAD" && { character: "SILENT" }),
    };
    const visit = option.weight === 0 ? { times: 4 } : undefined;
    const nexts = new Set();
    let played = 0;
    for (let seed = 0; played < 25 && seed < 2000; seed++) {
      const state = staged(parts, seed, [steps.page(name, visit)], id);
      if (!idsOf(screen(state, "event").options).includes(key)) continue;
      played++;
      const run = structuredClone(state.run);
      const seen = watch(state, () => choose(state, key));
      nexts.add(seen.next);
      // What a relic does on pickup has a check of its own.
      if (event.kind === "ancient" || id === "HUNGRY_FOR_MUSHROOMS") expect(seen.relics).toContain(effects[0].id);
      else expectEffects(effects, seen, run);
    }
    expect([...nexts].sort()).toEqual([next].flat());
  });

  const ranged = options.flatMap(([id, name, key, { effects }]) =>
    effects.filter(({ n }) => Array.isArray(n)).map(({ n }) => [id, key, name, n]),
  );
  test.each(ranged)("%s %s rolls its gold over the whole range", (id, key, name, n) => {
    const shown = seeds(600).map(
      (seed) => screen(shownAt(id, name, {}, seed), "event").options.find((option) => option.id === key)?.gold ?? 0,
    );
    expect(range(shown)).toEqual(n);
  });

  const stepped = options.flatMap(([id, name, key, { effects }]) =>
    effects.filter(({ step }) => step).map((effect) => [id, key, name, effect, effects]),
  );
  test.each(stepped)("%s %s costs more each time", (id, key, name, { n, step }, effects) => {
    const state = shownAt(id, name, {}, 1);
    const healed = effects.find(({ op }) => op === "maxHp")?.n ?? 0;
    for (const times of seeds(3)) expect(watch(state, () => choose(state, key)).hp).toBe(healed + n + step * times);
  });

  test("the conveyor's dishes come by weight, never twice running, with a salad fifth", () => {
    const dishes = events
      .find(({ id }) => id === "ENDLESS_CONVEYOR")
      .pages.INITIAL.options.filter(({ weight }) => weight);
    const meals = seeds(2000).map((seed) => {
      const state = shownAt("ENDLESS_CONVEYOR", "INITIAL", {}, seed);
      return seeds(5).map(() => {
        const [{ id }] = screen(state, "event").options;
        watch(state, () => answer(state, 0));
        return id;
      });
    });
    const total = dishes.reduce((sum, { weight }) => sum + weight, 0);
    for (const dish of dishes)
      expect(Math.abs(mean(meals.map(([first]) => first === keyOf(dish))) - dish.weight / total)).toBeLessThan(0.03);
    expect(
      meals.filter((meal) => meal.indexOf("SEAPUNK_SALAD") !== 4 || meal.some((id, at) => id === meal[at - 1])),
    ).toEqual([]);
  });

  test("the bridge names a card that is not Basic, then others", () => {
    for (const seed of seeds(50)) {
      const state = shownAt("SLIPPERY_BRIDGE", "INITIAL", {}, seed);
      const named = seeds(5).map(
        (times) => Object(screen(times ? answer(state, 1) : state, "event").options[0]?.takes).card,
      );
      expect(CARDS[named[0].id].rarity).not.toBe("Basic");
      expect(new Set(named.map(({ growth }) => growth)).size).toBe(5);
      expect(watch(state, () => answer(state, 0)).removed).toEqual([named[4]]);
    }
  });

  test("the Crystal Sphere gives only what its board hides, and more for more divinations", () => {
    const { items } = events.find(({ id }) => id === "CRYSTAL_SPHERE");
    const most = (op: string) =>
      items.filter(({ effects }) => effects[0].op === op).reduce((sum, { count }) => sum + count, 0);
    const [few, many] = [0, 1].map((at) =>
      seeds(300).map((seed) => {
        const state = shownAt("CRYSTAL_SPHERE", "INITIAL", {}, seed);
        return watch(state, () => answer(state, at));
      }),
    );
    expect(many.every(({ added }) => added[0]?.id === "DEBT")).toBe(true);
    for (const [list, op] of [
      ["relics", "relic"],
      ["potions", "potion"],
      ["offers", "offerCards"],
    ])
      expect(range(many.map((seen) => seen[list].length))).toEqual([0, most(op)]);
    expect(mean(many.map(({ offers }) => offers.length))).toBeGreaterThan(mean(few.map(({ offers }) => offers.length)));
  });

  test("the fake merchant sells his relics, with no discount", () => {
    const { shop } = events.find(({ id }) => id === "FAKE_MERCHANT");
    const stocks = seeds(100).map(
      (seed) =>
        screen(staged({ relics: relicsOf("MEMBERSHIP_CARD") }, seed, [{ do: "event", id: "FAKE_MERCHANT" }]), "shop")
          .options,
    );
    expect(range(stocks.map((stock) => new Set(idsOf(stock)).size))).toEqual([shop.show, shop.show]);
    expect([...new Set(idsOf(stocks.flat()))].sort()).toEqual(shop.relics);
    expect(range(stocks.flat().map(({ price }) => price))).toEqual(shop.price);
  });
});

test.each(events.filter(({ draw }) => draw).map((event) => [event.id, event]))(
  "%s draws gifts at the reference's odds",
  (id, event) => {
    const dice = { seed: 1 };
    const theirs = seeds(4000).map(() => {
      const gifts: string[] = [];
      for (const { n, from, plusOneOfEach = [] } of event.draw.toReversed()) {
        const barred = gifts.flatMap((gift) => event.excludes?.[gift] ?? []);
        const tickets = [
          ...Object.keys(from).flatMap((gift) => Array(from[gift]).fill(gift)),
          ...plusOneOfEach.map((pair) => pair[roll(dice, 2)]),
        ];
        gifts.unshift(...[...new Set(shuffled(dice, tickets))].filter((gift) => !barred.includes(gift)).slice(0, n));
      }
      return event.replaceLast && roll(dice, 100) < 100 * event.replaceLast.chance
        ? gifts.with(2, event.replaceLast.id)
        : gifts;
    });
    const ours = seeds(4000).map((seed) => idsOf(screen(shownAt(id, "INITIAL", RICH, seed), "event").options));
    for (const gift of event.pages.INITIAL.options.map(keyOf))
      for (const at of seeds(3)) {
        const [a, b] = [ours, theirs].map((draws) => mean(draws.map((gifts) => gifts[at] === gift)));
        expect(Math.abs(a - b), `${gift} at ${at}`).toBeLessThanOrEqual(4 * Math.sqrt((a + b) / 4000));
      }
    expect(
      ours.filter(
        (gifts) => new Set(gifts).size !== 3 || gifts.some((gift) => event.excludes?.[gifts[2]]?.includes(gift)),
      ),
    ).toEqual([]);
  },
);
