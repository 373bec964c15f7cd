// The ids that the STS2MCP link works out for an event's options, against the game's own titles and keys.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idOf, RELICS, title } from "../../relay/game/index.ts";
import { EVENTS, newRun } from "../../relay/game/run/index.ts";
import { pagesOf, readPage } from "../../relay/links/sts2mcp/event-options.ts";
import { REFERENCE } from "./reference.ts";

const json = (name) => JSON.parse(readFileSync(`${REFERENCE}/game/${name}.json`, "utf8"));

const start = newRun("IRONCLAD", 0, 1).run;
const relics = ["ANCHOR", "VAJRA", "LANTERN", "GOLD_PLATED_CABLES", "AKABEKO"].map((id) => ({ id }));
const deck = [...start.deck, { id: "INFLAME", upgraded: false }];
const run = { ...start, deck, gold: 500, relics, potions: ["FIRE_POTION"] };

/** A doll's key is its name. */
const idIn = ({ key, title: name }) => idOf(key.includes(" ") ? name : key.split(".").at(-1));
const FILLED = { "{Potion}": "Fruit Juice", "{Relic}": "Gold-Plated Cables", "{Rarity}": "Common" };

/** Each page as the game could show it. One that draws its options is shown with each run of two of them. */
const showings = json("events")
  .filter(({ id }) => EVENTS.has(id))
  .flatMap(({ id: event, pages }) =>
    Object.entries(pages).flatMap(([page, { options: all }]) => {
      const options = all.filter((option) => idIn(option) !== "NO_OPTIONS");
      const isDrawn = "show" in (EVENTS.get(event).pages[page] ?? {});
      const sets = isDrawn ? options.slice(1).map((_option, at) => options.slice(at, at + 2)) : [options];
      return sets.filter(({ length }) => length > 0).map((set) => ({ event, page, set }));
    }),
  );

/** The options that get another id than their key's, and those that get none. */
function faults(titleOf, expectedFor) {
  const all = showings.flatMap(({ event, page, set }) => {
    const shown = set.map((option, index) => ({ index, title: titleOf(option) }));
    const { ids } = readPage(shown, pagesOf(event, run), expectedFor(page), run);
    return set.map((option, at) => ({ event, page, id: ids[at], truth: idIn(option) }));
  });
  expect(all.length).toBeGreaterThan(300);
  const wrong = all.filter(({ id, truth }) => id && id !== truth);
  return { wrong, untold: [...new Set(all.flatMap(({ event, id }) => (id ? [] : [event])))].sort() };
}

const english = ({ title: text }) => text.replace(/\{\w+\}/, (blank) => FILLED[blank]);
const foreign = () => "选";

test("in English, every option of an event that is followed from its start gets its id", () => {
  expect(faults(english, (page) => [page])).toEqual({ wrong: [], untold: [] });
});

test("in another language, only options that are drawn at random go without", () => {
  const drawn = [...EVENTS].filter(([, { pages }]) => Object.values(pages).some((page) => "show" in page));
  expect(faults(foreign, (page) => [page])).toEqual({ wrong: [], untold: drawn.map(([id]) => id).sort() });
});

test.each([english, foreign])("no option gets a wrong id on a page that is met out of the blue (%#)", (titleOf) => {
  expect(faults(titleOf, () => []).wrong).toEqual([]);
});

test("no relic is shown under part of its name, as Strike Dummy under Strike", () => {
  const words = (name) => idOf(name).replace(/^(FAKE_|THE_)+/, "");
  const astray = json("relics").filter(({ id, name }) => RELICS.has(id) && words(title(id)) !== words(name));
  expect(astray).toEqual([]);
});
