// Our relics against a published list of the game's, by running a fight with each and without it.
import { describe, expect, test } from "vitest";
import { FIGHT_RELICS, RELICS, startFight } from "../../relay/game/index.ts";
import { run, stage, words } from "../support/fight.ts";
import { RELIC_SCENES } from "./relic-scenes.ts";
import { difference, FOES, listOf, newContext, readBy, SCENE, sumOf, usualEffect, withoutZeros } from "./scenes.ts";

const listed = listOf("relics");

/** Of a relic that acts in fights, the number that acts outside them. */
const OUTSIDE_FIGHTS = { BIG_MUSHROOM: "max_hp", BIIIG_HUG: "cards", FUR_COAT: "combats" };

function play(relic, moves, { beside = "", joins, counter = 0, ...setup }, wholeScene) {
  const hand = wholeScene.replace(/\b(NEXT|END)\b|\|/g, "");
  const before = stage({
    ...SCENE,
    turn: 0,
    energy: 0,
    hand,
    relics: `${beside} ${relic && `${relic}:${counter}`}`,
    ...setup,
  });
  return run(startFight(before, { lineup: () => words(joins).map((id) => ({ id })) }, newContext()), moves);
}

describe("it does what its numbers say and no more", () => {
  test.each(listed.filter(({ id }) => FIGHT_RELICS.has(id)).map((relic) => [relic.id, relic]))("%s", (id, relic) => {
    const [[own = {}, moves = "", setup = {}], vars] = readBy((v) => RELIC_SCENES[id]?.(v) ?? [], relic.vars ?? {});
    delete vars[OUTSIDE_FIGHTS[id]];
    const struck = /ALL enemies/.test(relic.text) ? FOES : 1;
    const expected = sumOf(own, ...Object.entries(vars).map(([name, n]) => usualEffect(name, n, struck)));
    const made = (some) => difference(play(id, some, setup, moves), play("", some, setup, moves), expected);
    if (moves.includes("|")) expect(made(moves.split("|")[0])).toEqual({});
    expect(withoutZeros(expected)).not.toEqual({});
    expect(made(moves.replace("|", ""))).toEqual(withoutZeros(expected));
  });
});

test("every relic has its pool and rarity, and we have no other", () => {
  const theirs = listed.map(({ id, pool, rarity }) => [id, { pool: pool.toUpperCase(), rarity: rarity.toLowerCase() }]);
  expect(Object.fromEntries(RELICS)).toEqual(Object.fromEntries(theirs));
  expect([...FIGHT_RELICS.keys()].filter((id) => !RELICS.has(id))).toEqual([]);
  expect(Object.keys(RELIC_SCENES).filter((id) => !FIGHT_RELICS.has(id))).toEqual([]);
});

test("a relic that speaks of fights has a row for them, unless it acts only between them", () => {
  const ofFights =
    /\b(combats?|turns?|play|draw|Hand|Exhaust|discard|shuffle|damage|Energy|Block|Orbs?|Osty|enem(y|ies))\b/i;
  const betweenFights =
    /at the end of combat|after (each|\d+) combats?|every (other|\d+)( normal)? combats?|enemies drop|combat rewards|no longer encountered|add a card that gains Block/gi;
  const lacking = listed.filter(
    ({ id, text }) => !FIGHT_RELICS.has(id) && ofFights.test(text) && !text.match(betweenFights),
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
