// Our potions against a published list of the game's, by running a scene with each and without it.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHARACTERS, POTIONS, potionIds } from "../../relay/game/index.ts";
import { TARGETS } from "../../relay/links/vocabulary.ts";
import { run, stage } from "../support/fight.ts";
import { REFERENCE } from "./reference.ts";
import { difference, FOES, foes, listOf, newContext, readBy, SCENE, withoutZeros } from "./scenes.ts";

const listed = listOf("potions");
const RARITIES = ["common", "uncommon", "rare"];

const gives =
  (name, moves, setup) =>
  ({ a }) => [{ [name]: a }, moves, setup];
const gains = (effects, moves, setup) => () => [effects, moves, setup];
const discovers = ({ a, b }) => [{ created: a, freeCards: a, offered: b }];
const struck = (attack) => ({ ostyHp: 0, enemies: [{ attack }] });

/** A row takes its text's numbers as a, b and c, and gives [effects, the moves after drinking, changes to the scene]. */
const SCENES = {
  AMBERGRIS: ({ a }) => [{ hp: 0.8 * a + 9 }, "NEXT", struck(9)],
  ASHWATER: gains({ exhausted: 3 }),
  ATTACK_POTION: discovers,
  BEETLE_JUICE: ({ a, b }) => [{ hp: (10 * a * b) / 100 }, "NEXT NEXT NEXT NEXT NEXT NEXT", { hp: 80, ...struck(10) }],
  BLESSING_OF_THE_FORGE: gains({ upgraded: 3 }),
  BLOCK_POTION: gives("block", "", { powers: { DEXTERITY: 2, FRAIL: 1 } }),
  BLOOD_POTION: ({ a }) => [{ hp: 0.8 * a }],
  BONE_BREW: gives("osty"),
  BOTTLED_POTENTIAL: ({ a }) => [{ drawn: a, hand: a - 3 }],
  CLARITY: ({ a, b, c }) => [{ drawn: a + b * c }, "NEXT NEXT NEXT NEXT"],
  COLORLESS_POTION: discovers,
  COSMIC_CONCOCTION: ({ a }) => [{ created: a, upgraded: a }],
  CUNNING_POTION: ({ a }) => [{ created: a, upgraded: a }],
  CURE_ALL: ({ a, b }) => [{ energy: a, drawn: b }],
  DEXTERITY_POTION: gives("DEXTERITY", "NEXT"),
  DISTILLED_CHAOS: ({ a }) => [{ block: 9 * a }],
  DROPLET_OF_PRECOGNITION: gains({ hand: 1, offered: 40 }),
  DUPLICATOR: gains({ block: 5 }, "DEFEND STRIKE"),
  ENERGY_POTION: gives("energy"),
  ENTROPIC_BREW: gains({ potions: 3 }),
  ESSENCE_OF_DARKNESS: gains({ DARK: 6 }),
  EXPLOSIVE_AMPOULE: ({ a }) => [{ dealt: FOES * a }],
  FAIRY_IN_A_BOTTLE: ({ a, b }) => [{ hp: 0.8 * b - a }, "END", struck(99)],
  FIRE_POTION: gives("dealt", "", { powers: { STRENGTH: 2 }, ...foes({ powers: { VULNERABLE: 1 } }) }),
  FLEX_POTION: ({ a, b }) => [{ dealt: a, STRENGTH: a - b }, "STRIKE END"],
  FOCUS_POTION: gives("FOCUS", "NEXT"),
  FORTIFIER: gains({ block: 14 }, "", { block: 7 }),
  FOUL_POTION: ({ a, b: _merchantsGold }) => [{ hp: -a, dealt: FOES * a }],
  FRUIT_JUICE: ({ a }) => [{ hp: a, maxHp: a }],
  FYSH_OIL: ({ a, b }) => [{ STRENGTH: a, DEXTERITY: b }],
  GAMBLERS_BREW: gains({ discarded: 3, drawn: 3 }),
  GHOST_IN_A_JAR: gives("INTANGIBLE"),
  GIGANTIFICATION_POTION: gains({ dealt: 12 }, "DEFEND STRIKE BASH"),
  GLOWWATER_POTION: ({ a }) => [{ exhausted: 3, drawn: a }],
  HEART_OF_IRON: gives("PLATING"),
  KINGS_COURAGE: ({ a }) => [{ forge: a, created: 1 }],
  LIQUID_BRONZE: gives("THORNS"),
  LIQUID_MEMORIES: gains({ hand: 1, freeCards: 1 }),
  LUCKY_TONIC: gives("BUFFER"),
  MAZALETHS_GIFT: ({ a }) => [{ RITUAL: a, STRENGTH: 2 * a }, "NEXT NEXT"],
  OROBIC_ACID: gains({ created: 3, freeCards: 3 }),
  POISON_POTION: gives("foePOISON"),
  POTION_OF_BINDING: ({ a, b }) => [{ foeWEAK: FOES * a, foeVULNERABLE: FOES * b }],
  POTION_OF_CAPACITY: gives("slots"),
  POTION_OF_DOOM: gives("foeDOOM"),
  POTION_SHAPED_ROCK: gives("dealt"),
  POT_OF_GHOULS: gives("created"),
  POWDERED_DEMISE: ({ a }) => [{ foeDEMISE: a, dealt: 2 * a }, "NEXT NEXT"],
  POWER_POTION: discovers,
  RADIANT_TINCTURE: ({ a, b, c }) => [{ energy: a + b * c }, "NEXT NEXT NEXT NEXT", { relics: "ICE_CREAM" }],
  REGEN_POTION: ({ a }) => [{ hp: a + a - 1, REGEN: a - 2 }, "NEXT NEXT"],
  SHACKLING_POTION: ({ a }) => [{ hp: FOES * a }, "END", { ostyHp: 0, ...foes({ attack: 10 }) }],
  SHIP_IN_A_BOTTLE: ({ a, b }) => [{ block: a + b }, "NEXT", { powers: { BARRICADE: 1 } }],
  SKILL_POTION: discovers,
  SNECKO_OIL: gives("drawn"),
  SOLDIERS_STEW: ({ a }) => [{ replays: (1 + 4) * a, dealt: 6 * a }, "STRIKE"],
  SPEED_POTION: ({ a, b }) => [{ block: a, DEXTERITY: a - b }, "DEFEND END"],
  STABLE_SERUM: ({ a }) => [{ hand: 1 + 5 * (a - 1) }, `${"NEXT ".repeat(a - 1)} END`, { hand: "BASH" }],
  STAR_POTION: gives("stars"),
  STRENGTH_POTION: gives("STRENGTH", "NEXT"),
  SWIFT_POTION: gives("drawn"),
  TOUCH_OF_INSANITY: gains({ handCost: -1 }, "NEXT", { draw: "", discard: "" }),
  VULNERABLE_POTION: gives("foeVULNERABLE"),
  WEAK_POTION: gives("foeWEAK"),
};

describe("it does what its text says and no more", () => {
  test.each(listed.map((potion) => [potion.id, potion]))("%s", (id, { text, target = "Self" }) => {
    const numbers = Object.fromEntries((text.match(/\d+/g) ?? []).map((n, at) => ["abc"[at], Number(n)]));
    const [[expected, moves = "", setup = {}], unread] = readBy(SCENES[id], numbers);
    expect(unread).toEqual({});
    const scene = { ...SCENE, hand: "DEFEND STRIKE BASH", ...setup };
    const row = POTIONS.get(id);
    const drunk = run(stage({ ...scene, potions: [id] }), row.revives ? moves : `${id} ${moves}`, newContext());
    expect(difference(drunk, run(stage(scene), moves, newContext()), expected)).toEqual(withoutZeros(expected));
    expect(row.target ?? "self").toBe(TARGETS.get(target));
  });
});

test("we have no potion that the list lacks", () =>
  expect([...POTIONS.keys()].sort()).toEqual(listed.map(({ id }) => id).sort()));

test.each(RARITIES)("the %s potions that turn up are those of the list", (rarity) => {
  const ours = new Set(Object.keys(CHARACTERS).flatMap((character) => potionIds(character, rarity)));
  expect([...ours].sort()).toEqual(
    listed
      .filter((potion) => potion.rarity.toLowerCase() === rarity)
      .map(({ id }) => id)
      .sort(),
  );
});

// The list calls every potion shared, so real runs are the evidence for the pools.
test("each potion offered in a real run is in its character's pool", () => {
  const folder = `${REFERENCE}/samples/saves/runs`;
  const random = listed.filter(({ rarity }) => RARITIES.includes(rarity.toLowerCase())).map(({ id }) => id);
  const offers = readdirSync(folder).flatMap((file) => {
    const { players, map_point_history: acts } = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    if (players.length > 1) return [];
    const character = players[0].character.replace("CHARACTER.", "");
    const choices = acts.flat().flatMap(({ player_stats: [stats] }) => stats.potion_choices ?? []);
    return choices.map(({ choice }) => [character, choice.replace("POTION.", "")]);
  });
  expect(offers.length).toBeGreaterThan(50);
  const isOwn = (character, id) => RARITIES.some((rarity) => potionIds(character, rarity).includes(id));
  expect(offers.filter(([character, id]) => random.includes(id) && !isOwn(character, id))).toEqual([]);
});
