// The STS2MCP link against bodies written to the mod's shapes, and card texts against the published list.
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { isKnown, newCard, relicCounter } from "../../relay/game/index.ts";
import { withText } from "../../relay/links/board/card-text.ts";
import { Names } from "../../relay/links/sts2mcp/names.ts";
import { hurry, startMod } from "../arena/sts2mcp.ts";
import { stage } from "../support/fight.ts";
import { testRelay } from "../support/relay.ts";
import { REFERENCE } from "./reference.ts";

const folder = `${REFERENCE}/samples/sts2mcp`;
const json = (path) => JSON.parse(readFileSync(path, "utf8"));

async function shown(name) {
  hurry({ shop: 2 });
  const mod = await startMod();
  onTestFinished(mod.close);
  mod.show(json(`${folder}/${name}`));
  const relay = await testRelay({ sts2mcpPort: mod.port });
  await mod.readAgain();
  return { mod, relay, ...relay.services };
}

test.each(readdirSync(folder))("%s is understood, and nothing is sent", async (name) => {
  const { mod, relay, driver } = await shown(name);
  expect([driver.link.id, relay.told("problem"), mod.posts]).toEqual(["sts2mcp", [], []]);
});

test("the sample fight has base numbers, and piles with ids", async () => {
  const { fight } = (await shown("combat.json")).driver;
  expect(fight.hand.map(({ id, damage, cost }) => [id, damage, cost])).toEqual([
    ["STRIKE_IRONCLAD", 6, 1],
    ["BASH", 10, 2],
    ["WOUND", 0, 0],
    ["WHIRLWIND", 5, "X"],
  ]);
  expect(fight.draw.map(({ id }) => id).sort()).toEqual(["DEFEND_IRONCLAD", "STRIKE_IRONCLAD", "STRIKE_IRONCLAD"]);
  expect(fight.enemies[0]).toMatchObject({ id: "TOADPOLE", ref: "1", intents: [{ damage: 3, hits: 3 }] });
  expect(relicCounter(fight, "PEN_NIB")).toBe(4);
});

test("Osty takes half of the sample's attack", async () => {
  const { fight, plan } = (await shown("combat_osty.json")).driver;
  expect([fight.character, fight.hand[0].damage, plan.forecast.hpLost]).toEqual(["NECROBINDER", 6, 6]);
});

test.each([
  ["card_reward.json", "card_reward", 3, "skip"],
  ["event_ancient.json", "event", 3, undefined],
  ["hand_select.json", "cards", 2, "confirm"],
  ["map.json", "map", 2, undefined],
  ["rest_site.json", "rest", 2, undefined],
  ["rewards.json", "rewards", 3, "proceed"],
  ["shop.json", "shop", 5, "leave"],
])("%s is offered as a choice", async (name, screen, count, finish) => {
  const { choice } = (await shown(name)).driver;
  expect([choice.decision.kind, choice.decision.options.length, choice.labels.leave]).toEqual([screen, count, finish]);
});

const cards = json(`${REFERENCE}/game/cards.json`).filter(({ id }) => isKnown(newCard(id)));

test("every English name gives its card's id", () => {
  const names = new Names();
  const astray = cards.filter(({ id, name, pool }) => {
    names.character = pool.toUpperCase();
    return names.card(name).id !== id;
  });
  expect(astray.map(({ name }) => name)).toEqual([]);
});

test("a card's own text, with no modifier in play, changes none of its numbers", () => {
  const numbers = ({ damage, block, exhaust, ethereal, retain, sly, gains, applies }) =>
    JSON.stringify([damage, block, exhaust, ethereal, retain, sly, gains, applies]);
  // A patched card's text may be older than its patch, and the list shows Perfected Strike as outside a fight.
  const astray = cards
    .filter(({ id, patched, partial }) => !patched && !partial && id !== "PERFECTED_STRIKE")
    .flatMap(({ id, text = "" }) => {
      const fight = stage({ hand: id });
      const [row, read] = [fight.hand[0], withText(fight, 0, fight.hand[0], text)].map(numbers);
      return row === read ? [] : [`${id}: ${read}, not ${row}, from ${text}`];
    });
  expect(astray).toEqual([]);
});
