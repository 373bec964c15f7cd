// Our cards and powers against a published list of the game's, by playing each card.
import { describe, expect, test } from "vitest";
import {
  alter,
  applyPower,
  CARD_IDS,
  canUpgrade,
  changeCards,
  fightCard,
  isDefend,
  isKnown,
  isShiv,
  isStrike,
  newCard,
  PILES,
  POWERS,
  poolOf,
  rarityOf,
  startFight,
  upgrade,
} from "../../relay/game/index.ts";
import { TARGETS } from "../../relay/links/vocabulary.ts";
import { facts, run, stage, words } from "../support/fight.ts";
import { CARD_SCENES, X } from "./card-scenes.ts";
import {
  difference,
  FOES,
  listOf,
  newContext,
  readBy,
  repeated,
  SCENE,
  sumOf,
  usualEffect,
  withoutZeros,
} from "./scenes.ts";

const CO_OP = words(
  `BEACON_OF_HOPE BELIEVE_IN_YOU BLADE_SYMPHONY BLAZE CACOPHONY CONCOCT CONSTELLATION COORDINATE
  DEMONIC_SHIELD ENERGY_SURGE FADE FLANKING GANG_UP GLIMPSE_BEYOND HAMMER_TIME HIBERNATE HUDDLE_UP IGNITION
  IMITATION_LEARNING INTERCEPT KNOCKDOWN LARGESSE LEGION_OF_BONE LIFT MIDNIGHT MIMIC ONE_FOR_ALL OUTRAGE PLOT RALLY
  SNEAKY SOULBOUND TAG_TEAM TANK THE_BALL TUTOR UNDERWORLD`.replaceAll("\n", ""),
);

/** Their numbers act outside fights, on a selection screen, or by a design. */
const NUMBERS_ELSEWHERE = words("GUILTY SPOILS_MAP DISINTEGRATION MIND_ROT SLOTH WASTE_AWAY NORMALITY MAD_SCIENCE");

const listed = listOf("cards").filter(({ id }) => !CO_OP.includes(id));

/** The record as it reads at one level. */
function atLevel(card, upgraded) {
  const change = (upgraded && card.upgrade) || {};
  const keywords = [...(card.keywords ?? []), ...(change.add_keywords ?? [])];
  return {
    ...card,
    upgraded,
    name: card.id + (upgraded ? "+" : ""),
    cost: card.x ? "X" : (change.cost ?? card.cost),
    stars: card.starX ? "X" : (card.starCost ?? 0),
    has: (keyword) => keywords.includes(keyword) && !change.remove_keywords?.includes(keyword),
    vars: Object.fromEntries(Object.entries(card.vars ?? {}).map(([name, n]) => [name, n + (change[name] ?? 0)])),
  };
}

const hasUpgrade = ({ type, upgrade }) => upgrade || words("Attack Skill Power").includes(type);
const levels = listed.flatMap((card) => [false, ...(hasUpgrade(card) ? [true] : [])].map((up) => atLevel(card, up)));
const each = (cards) => test.each(cards.map((card) => [card.name, card]));

/** The scene with the card, and with a card of the listed cost that does nothing. */
function playBoth(card, setup, moves) {
  const scene = {
    ...SCENE,
    hand: "IT DEFEND DEFEND BASH",
    ...(card.x && { energy: X }),
    ...(card.starX && { stars: X }),
    ...setup,
  };
  return [card.name, "BLANK"].map((name) => {
    const named = (names) => names.replace(/\bIT\b/g, name);
    const fight = stage({ ...scene, hand: named(scene.hand), draw: named(scene.draw) });
    const blank = { cost: card.cost ?? 0, stars: card.stars };
    changeCards(fight, PILES, (other) => (other.id === "BLANK" ? alter(other, blank) : other));
    return run(fight, named(moves), newContext());
  });
}

/** What the text says and the vars do not. */
function effectsInText({ text = "", type }, isRead) {
  const effects = [];
  for (const [, count, orb] of text.matchAll(/(?:^|\. )Channel (\d) (Lightning|Frost|Dark|Glass|Plasma)(?=\.)/g))
    if (!isRead(orb.toUpperCase())) effects.push({ [orb.toUpperCase()]: Number(count) });
  if (type !== "Power" && /Exhaust 1 card/.test(text)) effects.push({ exhausted: 1 });
  if (/Discard 1 card/.test(text) && !isRead("discarded")) effects.push({ discarded: 1 });
  return effects;
}

function expectation(card) {
  const { id, type, text = "", target } = card;
  const row = CARD_SCENES[id];
  const [[own = {}, setup = {}, moves = "IT"], vars] = readBy((v) => row?.(v, card.upgraded) ?? [], card.vars);
  const effects = [own, ...effectsInText(card, (name) => name in own)];
  const struck = target === "AllEnemies" ? FOES : 1;
  let hits = /X times/.test(text) ? X : /damage[^.]* twice/.test(text) ? 2 : 1;
  if (vars.repeat && vars.damage) hits = vars.repeat;
  if (vars.damage) delete vars.repeat;
  // A Power that gives nothing at once gives a power of its own name, with its one number.
  if (type === "Power" && !row && !/^Gain \d+ \w+\.|^Gain \d+ \w+$/.test(text)) {
    expect(Object.keys(vars).length).toBeLessThan(2);
    effects.push({ [id]: Object.values(vars)[0] ?? 1 });
  } else {
    for (const [name, n] of Object.entries(vars))
      effects.push(usualEffect(name, name.endsWith("damage") ? n * hits : n, struck));
  }
  if (words(moves).includes("IT") && card.has("Exhaust")) effects.push({ exhausted: 1 });
  const expected = sumOf(...effects);
  // The first Forge creates the Blade.
  return { expected: sumOf(expected, { created: +("forge" in expected) }), setup, moves };
}

describe("played, it does what its numbers say and no more", () => {
  const acts = ({ id, cost }) => !NUMBERS_ELSEWHERE.includes(id) && (cost !== undefined || id in CARD_SCENES);
  each(levels.filter(acts))("%s", (_name, card) => {
    const { expected, setup, moves } = expectation(card);
    expect(difference(...playBoth(card, setup, moves), expected)).toEqual(withoutZeros(expected));
  });
});

describe("it has its type, target, pool, rarity and tags", () => {
  each(levels)("%s", (_name, { id, upgraded, type, target, pool, rarity, tags = [], cost, stars }) => {
    const card = newCard(id, upgraded);
    expect(isKnown(card)).toBe(true);
    expect(card).toMatchObject({ unplayable: cost === undefined, cost: cost ?? 0, stars, target: TARGETS.get(target) });
    expect(card.type).toBe(type === "Quest" ? "curse" : type.toLowerCase());
    expect([poolOf(id), rarityOf(id)]).toEqual([pool.toUpperCase(), rarity.toLowerCase()]);
    const ours = { Strike: isStrike(card), Defend: isDefend(card), OstyAttack: card.osty, Shiv: isShiv(card) };
    // The list gives these two the tag that their text speaks of.
    const theirs = id === "FASTEN" || id === "KNIFE_TRAP" ? [] : tags.filter((tag) => tag !== "Minion");
    expect(Object.keys(ours).filter((tag) => ours[tag])).toEqual(theirs);
  });
});

describe("its keywords show in where it goes", () => {
  each(levels)("%s", (_name, { id, name, has }) => {
    const after = (setup, moves) => run(stage({ ...SCENE, ...setup }), moves, newContext());
    const isIn = (pile) => pile.some((card) => card.id === id && card.ref === 0);
    const ended = after({ hand: name }, "END");
    const buried = stage({ turn: 0, draw: `${repeated(9, "BLANK")} ${name}` });
    const opened = startFight(buried, { lineup: () => [] }, newContext());
    expect({
      Ethereal: isIn(ended.exhaust),
      Retain: isIn(ended.hand),
      Innate: facts(opened).hand.includes(name.replace("_IRONCLAD", "")),
      Sly: after({ hand: `${name} SURVIVOR` }, id === "SURVIVOR" ? name : "SURVIVOR").thisTurn.autoPlays > 0,
    }).toEqual(Object.fromEntries(words("Ethereal Retain Innate Sly").map((keyword) => [keyword, has(keyword)])));
  });
});

describe("upgrading it in a fight gives the upgraded card", () => {
  each(levels.filter((card) => card.upgraded && canUpgrade(newCard(card.id))))("%s", (_name, { id }) =>
    expect(upgrade(newCard(id))).toEqual(newCard(id, true)),
  );
});

test("we have no card, and no scene, that the list lacks", () => {
  const ids = listOf("cards").map(({ id }) => id);
  expect([...CARD_IDS, ...Object.keys(CARD_SCENES)].filter((id) => !ids.includes(id))).toEqual([]);
  expect(CO_OP.filter(poolOf)).toEqual([]);
});

test("Mad Science does what each design's numbers say", () => {
  const { vars } = listed.find(({ id }) => id === "MAD_SCIENCE");
  const designed = (design) => {
    const fight = stage({ ...SCENE, hand: "LEAP" });
    fight.hand = [fightCard({ id: "MAD_SCIENCE", upgraded: false, design })];
    return difference(run(fight, "MAD_SCIENCE"), fight);
  };
  expect(words("VIOLENCE WISDOM ENERGIZED CURIOUS").map(designed)).toEqual([
    { energy: -1, dealt: vars.damage * vars.violence_hits },
    { energy: -1, block: vars.block, drawn: vars.wisdom_cards },
    { energy: vars.energized_energy - 1, block: vars.block },
    { energy: -1, CURIOUS: vars.curious_reduction },
  ]);
});

test("Artifact cancels just the powers that the list calls debuffs", () => {
  // The list has these under their kind's base class, which is a debuff only when it takes away.
  const powers = listOf("powers").filter(({ id }) => !id.startsWith("TEMPORARY_"));
  const wrong = powers.filter(({ id, type }) => {
    const name = id.replace(/_POWER$/, "");
    const fight = run(stage({ powers: { ARTIFACT: 1 } }), "");
    return POWERS.has(name) && (applyPower(fight, fight.player, name, 1) === 0) !== (type === "Debuff");
  });
  expect(wrong.map(({ id }) => id)).toEqual([]);
});
