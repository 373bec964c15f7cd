// A simulated run in the notation of the game's saves.
import { ENCOUNTERS, without } from "../../relay/game/index.ts";
import { deckCardKey } from "../../relay/game/run/index.ts";

/** Made up. They differ only in the last digit, which `JSON.parse` would lose. */
export const STEAM_IDS = ["76561190000000021", "76561190000000022", "76561190000000023"];
/** Every id of something that lies ahead, and all random state, holds this word. None may leave the link. */
export const SECRET = "UNSEEN_SECRET";

export const cardJson = ({ id, upgraded, enchantment }) => ({
  id: `CARD.${id}`,
  ...(upgraded && { current_upgrade_level: 1 }),
  ...(enchantment && { enchantment: { id: `ENCHANTMENT.${enchantment.id}`, amount: enchantment.amount } }),
});
export const typeJson = (type) => (type === "rest" ? "rest_site" : type);
const coordJson = ({ column, row }) => ({ col: column, row });

export const heldJson = ({ deck, relics, potions, potionSlots }) => ({
  deck: deck.map(cardJson),
  relics: relics.map(({ id }) => ({ id: `RELIC.${id}`, floor_added_to_deck: 1 })),
  potions: potions.map((id, slot_index) => ({ id: `POTION.${id}`, slot_index })),
  max_potion_slot_count: potionSlots,
});

export const fightJson = ({ id, room }) => ({
  ...{ room_type: room, model_id: `ENCOUNTER.${id}`, turns_taken: 3 },
  monster_ids: ENCOUNTERS.get(id).monsters.map((monster) => `MONSTER.${monster}`),
});

function mapJson(map) {
  const points = map.map(({ column, row, type, next }) => ({
    ...{ coord: coordJson({ column, row }), type: typeJson(type) },
    ...(next.length > 0 && { children: next.map((col) => ({ col, row: row + 1 })) }),
  }));
  const [boss, second_boss] = points.filter(({ type }) => type === "boss");
  const start = points.find(({ coord }) => coord.row === 0);
  return { start, boss, second_boss, points: without(points, [start, boss, second_boss]) };
}

/** `now` has the current act's `bosses`, beaten or not, and its `ancient`. */
export const actsJson = (run, actIds, now) =>
  actIds.map((id, at) => {
    const isNow = at === run.act - 1;
    const [boss, second] = isNow ? now.bosses : [SECRET, SECRET];
    const rooms = {
      ...{ ancient_id: `EVENT.${isNow ? now.ancient : SECRET}`, boss_id: `ENCOUNTER.${boss}` },
      ...{ second_boss_id: second ? `ENCOUNTER.${second}` : null, event_ids: [`EVENT.${SECRET}`] },
      ...{ normal_encounter_ids: [`ENCOUNTER.${SECRET}`], elite_encounter_ids: [`ENCOUNTER.${SECRET}`] },
      ...{ normal_encounters_visited: 0, elite_encounters_visited: 0, events_visited: 0 },
    };
    return { id: `ACT.${id}`, rooms, ...(isNow && { saved_map: mapJson(run.map) }) };
  });

export const visitedJson = (places) => places.map(coordJson);

export const hiddenJson = (seed) => ({
  ...{ rng: { seed, rngs: { [SECRET]: 1 } }, odds: { [SECRET]: 0.4 } },
  relic_grab_bag: { relic_id_lists: { common: [`RELIC.${SECRET}`] } },
});

/** As it is until the floor is left. */
export const newStats = () => ({
  ...{ current_hp: 0, max_hp: 0, current_gold: 0, damage_taken: 0, hp_healed: 0, max_hp_gained: 0, max_hp_lost: 0 },
  ...{ gold_gained: 0, gold_spent: 0, gold_lost: 0, gold_stolen: 0 },
});

/** The game leaves an empty list out. */
export function list(stats, name, items) {
  if (items.length > 0) stats[name] = [...(stats[name] ?? []), ...items];
}

/** Adds to a floor's stats how the run has changed. `cause` is "fight", "shop", "transform" or anything else. */
export function noteChanges(stats, before, after, cause) {
  const count = (field, up, down) => {
    stats[after[field] > before[field] ? up : down] += Math.abs(after[field] - before[field]);
  };
  count("hp", "hp_healed", "damage_taken");
  count("maxHp", "max_hp_gained", "max_hp_lost");
  count("gold", "gold_gained", cause === "shop" ? "gold_spent" : "gold_lost");

  const gone = without(before.deck, after.deck, deckCardKey);
  for (const card of without(after.deck, before.deck, deckCardKey)) {
    const at = cause === "transform" && gone.length > 0 ? 0 : gone.findIndex(({ id }) => id === card.id);
    const [old] = at < 0 ? [] : gone.splice(at, 1);
    const json = cardJson(card);
    if (!old) list(stats, "cards_gained", [json]);
    else if (cause === "transform")
      list(stats, "cards_transformed", [{ original_card: cardJson(old), final_card: json }]);
    else if (old.upgraded !== card.upgraded)
      list(stats, card.upgraded ? "upgraded_cards" : "downgraded_cards", [json.id]);
    else list(stats, "cards_enchanted", [{ card: json, enchantment: json.enchantment?.id }]);
  }
  list(stats, "cards_removed", gone.map(cardJson));

  const [had, has] = [before, after].map(({ relics }) => relics.map(({ id }) => `RELIC.${id}`));
  const [held, holds] = [before, after].map(({ potions }) => potions.map((id) => `POTION.${id}`));
  const picked = (choice) => ({ choice, was_picked: true });
  list(stats, "relic_choices", without(has, had).map(picked));
  list(stats, "relics_removed", without(had, has));
  list(stats, "potion_choices", without(holds, held).map(picked));
  list(stats, cause === "fight" ? "potion_used" : "potion_discarded", without(held, holds));
}

/** With the game's layout, and a player's id as a bare number. */
export const saveText = (json) => JSON.stringify(json, null, 2).replace(/("(?:player_|net_)?id": )"(\d+)"/g, "$1$2");
