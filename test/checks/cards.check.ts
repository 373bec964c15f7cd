// Our card tables against a published list of the game's cards.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TARGETS } from "../../relay/links/vocabulary.ts";
import { REFERENCE } from "./reference.ts";

const reference = JSON.parse(readFileSync(`${REFERENCE}/game/cards.json`, "utf8"));
const modelled = reference.filter(({ id }) => !newCard(id).guessed);

test.each(["ironclad", "silent", "defect", "necrobinder", "regent"])(
  "no %s card is filed under another character",
  (pool) => {
    const ids = reference.filter((card) => card.pool === pool).map(({ id }) => id);
    expect(Object.keys(pools()[pool.toUpperCase()]).filter((id) => !ids.includes(id))).toEqual([]);
  },
);

test("coverage accounts for every card and potion in the list, once", () => {
  const ids = (groups) => groups.flatMap(({ modelled: done, rest }) => [...done, ...rest]).sort();
  expect(ids(cardCoverage())).toEqual(reference.map(({ id }) => id).sort());
  const potions = JSON.parse(readFileSync(`${REFERENCE}/game/potions.json`, "utf8"));
  expect(ids(otherCoverage().filter(({ group }) => group === "POTIONS"))).toEqual(potions.map(({ id }) => id).sort());
});

test("every Ironclad card is modelled", () => {
  expect(reference.filter(({ id, pool }) => pool === "ironclad" && newCard(id).guessed)).toEqual([]);
});

/** Each number in a row, with those in [base, upgraded] pairs taken at one level. */
function numbersIn(value, upgraded) {
  if (typeof value === "number") return [Math.abs(value)];
  if (Array.isArray(value) && value.every((item) => typeof item === "number"))
    return [Math.abs(scale(value, upgraded))];
  if (typeof value === "function") return (String(value).match(/\b\d+\b/g) ?? []).map(Number);
  return typeof value === "object" ? Object.values(value).flatMap((inner) => numbersIn(inner, upgraded)) : [];
}

test.each([false, true])(
  "each row has the listed cost, type, target, keywords and numbers (upgraded: %s)",
  (upgraded) => {
    const faults = modelled.flatMap((listed) => {
      const card = newCard(listed.id, upgraded);
      const change = (upgraded && listed.upgrade) || {};
      const has = (keyword) =>
        [...(listed.keywords ?? []), ...(change.add_keywords ?? [])].includes(keyword) &&
        !change.remove_keywords?.includes(keyword);
      const vars = Object.fromEntries(
        Object.entries(listed.vars ?? {}).map(([name, n]) => [name, n + (change[name] ?? 0)]),
      );
      const { rules } = card;
      const pairs = {
        cost: [rules.cost === undefined ? undefined : card.cost, listed.x ? "X" : (change.cost ?? listed.cost)],
        stars: [rules.stars, listed.starX ? "X" : listed.starCost],
        type: [rules.type, listed.type === "Quest" ? "curse" : listed.type.toLowerCase()],
        target: [card.target, TARGETS.get(listed.target)],
        keywords: [
          [card.exhaust, card.ethereal, card.retain, card.sly, scale(rules.innate ?? false, upgraded)].join(),
          ["Exhaust", "Ethereal", "Retain", "Sly", "Innate"].map(has).join(),
        ],
        damage: [card.damage, vars.damage ?? vars.osty_damage ?? card.damage],
        block: [card.block, (rules.type !== "power" && card.target !== "ally" && vars.block) || card.block],
      };
      const ours = numbersIn({ ...rules, cost: 0, usually: 0 }, upgraded);
      // Whatever an upgrade changes is a number that the row must have.
      const lacking = Object.keys(listed.upgrade ?? {}).filter(
        (name) => name in vars && card.target !== "ally" && !ours.includes(vars[name]),
      );
      return [...Object.keys(pairs).filter((name) => pairs[name][0] !== pairs[name][1]), ...lacking].map(
        (name) => `${listed.id} ${name}`,
      );
    });
    expect(faults).toEqual([]);
  },
);
