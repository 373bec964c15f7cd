// Seeded fights for all five characters: decks and relics that grow with the act, against that act's encounters.
import {
  CHARACTERS,
  cardIds,
  ENCOUNTERS,
  hashText,
  isAttack,
  newCard,
  RELICS,
  roll,
  shuffled,
  startingDeck,
  without,
} from "../../relay/game/index.ts";

export { CHARACTERS };

/** From 0. An event's fight has a deck of the second act. */
const ACTS = { OVERGROWTH: 0, UNDERDOCKS: 0, HIVE: 1, EVENT: 1, GLORY: 2 };
const ASCENSIONS = [0, 10, 0, 8, 10];
const GROWTH = [
  { added: 7, upgradedInTen: 2, removed: 0, relics: 3, enchanted: 0 },
  { added: 13, upgradedInTen: 5, removed: 1, relics: 7, enchanted: 1 },
  { added: 18, upgradedInTen: 7, removed: 2, relics: 12, enchanted: 2 },
];

const enchantmentsFor = (card) => [
  ...["ADROIT", "GLAM", "SOWN", "STEADY", "SWIFT"],
  ...(isAttack(card) ? ["CORRUPTED", "INSTINCT", "MOMENTUM", "SHARP", "VIGOROUS"] : []),
  ...(card.block > 0 ? ["NIMBLE"] : []),
];

const relicsFor = (character) =>
  [...RELICS].flatMap(([id, { pool, rarity }]) =>
    rarity !== "starter" && (pool === character || !(pool in CHARACTERS)) ? [id] : [],
  );

/** `monsters` is an encounter's id, or a list of monsters. */
export function setupFor(character, act, monsters, seed, ascension = 0) {
  const dice = { seed: hashText(`${seed}/${character}/${monsters}`) };
  const pick = (options) => options[roll(dice, options.length)];
  const { hp, relic } = CHARACTERS[character];
  const { added, upgradedInTen, removed, relics: found, enchanted } = GROWTH[act];
  const pool = cardIds(character, "common", "uncommon", "rare");
  const basics = Array(removed)
    .fill([`STRIKE_${character}`, `DEFEND_${character}`])
    .flat();
  const ids = [...without(startingDeck(character), basics), ...Array.from({ length: added }, () => pick(pool))];
  const deck = ids.map((id) => ({ id, upgraded: roll(dice, 10) < upgradedInTen }));
  for (const card of shuffled(dice, deck).slice(0, enchanted))
    card.enchantment = { id: pick(enchantmentsFor(newCard(card.id))), amount: 1 + roll(dice, 2) };
  const relics = [relic, ...shuffled(dice, relicsFor(character)).slice(0, found)];
  return { seed: dice.seed, character, ascension, hp, deck, relics, monsters };
}

/** Every encounter for every character, once. The characters share the Ascensions out differently each time. */
export const round = (seed) =>
  [...ENCOUNTERS.values()].flatMap(({ id, act }, at) =>
    Object.keys(CHARACTERS).map((character, seat) =>
      setupFor(character, ACTS[act], id, seed, ASCENSIONS[(seed + at + seat) % ASCENSIONS.length]),
    ),
  );
