// The fields of the game's files that we read. What is not named here, such as the coming rooms, is dropped at once.
import * as z from "zod";
import { Int, ifUsable, LIMITS, list, orElse } from "../fields.ts";

/** The game never rewrites a finished run, so one folder holds the ids of many versions. */
const RENAMED: ReadonlyMap<string, string> = new Map([
  ["CARD.PREPARE", "PREPARED"],
  ["CARD.SCARE", "SIDESTEP"],
  ["CARD.RAPID_SHOT", "TWIN_SHOT"],
  ["ENCOUNTER.TOADPOLES_NORMAL", "SEAPUNK_NORMAL"],
]);

const Word = z.string().transform((text) => text.slice(0, LIMITS.id));
const Id = z
  .string()
  .min(1)
  .transform((id) => RENAMED.get(id) ?? id.slice(id.indexOf(".") + 1).slice(0, LIMITS.id));
const IdOrNone = Id.nullish().transform((id) => (id && id !== "NONE" ? id : undefined));
const PlayerId = z.string();
/** The game often leaves out what is zero, false or empty. It never writes null for a number. */
const Count = Int.nonnegative().default(0);
const Flag = z.boolean().default(false);
/** In Unix seconds, up to the year 5000. */
const Time = z.int().nonnegative().max(1e11);
const many = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> => list(item, LIMITS.pile);

const named = <T extends z.ZodType>(value: T) => list(z.object({ name: z.string(), value: value.optional() }));

const Card = z.object({
  id: Id,
  current_upgrade_level: Count,
  floor_added_to_deck: ifUsable(Int),
  enchantment: z.object({ id: Id, amount: orElse(Int, 0) }).nullish(),
  props: ifUsable(z.object({ ints: named(Int) })),
});
export type WireCard = z.infer<typeof Card>;

const Relic = z.object({
  id: Id,
  props: ifUsable(
    z.object({
      ints: named(Int),
      bools: named(z.boolean()),
      int_arrays: named(list(Int)),
      card_arrays: named(list(Card)),
    }),
  ),
});
export type WireRelic = z.infer<typeof Relic>;

const Title = z.object({ key: z.string(), table: z.string().optional() });
const Choice = z.object({ choice: Id, was_picked: Flag });

export const Stats = z.object({
  current_hp: Count,
  max_hp: Count,
  current_gold: Count,
  damage_taken: Count,
  hp_healed: Count,
  max_hp_gained: Count,
  max_hp_lost: Count,
  gold_gained: Count,
  gold_spent: Count,
  gold_lost: Count,
  gold_stolen: Count,
  ancient_choice: list(z.object({ TextKey: Word.optional(), title: Title.optional(), was_chosen: Flag })),
  card_choices: many(z.object({ card: Card, was_picked: Flag })),
  relic_choices: list(Choice),
  potion_choices: list(Choice),
  event_choices: list(z.object({ title: Title })),
  rest_site_choices: list(Word),
  cards_gained: many(Card),
  cards_removed: many(Card),
  cards_transformed: many(z.object({ original_card: Card, final_card: Card })),
  upgraded_cards: many(Id),
  downgraded_cards: many(Id),
  cards_enchanted: many(z.object({ card: Card })),
  relics_removed: list(Id),
  potion_used: list(Id),
  potion_discarded: list(Id),
});
export type Stats = z.infer<typeof Stats>;

/** Only the local player's stats are read further. */
export const Entry = z.object({
  map_point_type: orElse(Word, ""),
  rooms: list(z.object({ room_type: orElse(Word, ""), model_id: IdOrNone, monster_ids: list(Id), turns_taken: Count })),
  player_stats: list(z.unknown()),
});
export type Entry = z.infer<typeof Entry>;

const HELD = {
  deck: many(Card),
  relics: many(Relic),
  potions: list(z.object({ id: Id })),
  max_potion_slot_count: Int.nonnegative().optional(),
};
const Held = z.object(HELD);
export type Held = z.infer<typeof Held>;

const Heading = z.object({
  start_time: Time,
  run_time: Count,
  ascension: Count,
  game_mode: orElse(Word, "standard"),
  is_custom_game: Flag,
  modifiers: list(z.object({ id: Id })),
  /** Each floor is read by itself, so that a damaged one costs no other. */
  map_point_history: list(list(z.unknown()), LIMITS.hand),
});
export type Heading = z.infer<typeof Heading>;

const party = <T extends z.ZodType>(player: T) => z.tuple([player], player);

export const WireRun = Heading.extend({
  players: party(z.object({ id: PlayerId.optional(), character: Id, ...HELD })),
  seed: z.string(),
  build_id: ifUsable(Word),
  win: z.boolean().optional(),
  was_abandoned: Flag,
  killed_by_encounter: IdOrNone,
  killed_by_event: IdOrNone,
  acts: list(Id),
  // A file that says nothing of how the run ended must not pass for a death.
}).refine((run) => run.win !== undefined || run.was_abandoned || run.killed_by_encounter || run.killed_by_event, {
  path: ["win"],
});

const Coord = z.object({ col: Count, row: Count });
const Point = z.object({ coord: Coord, type: orElse(Word, ""), children: list(Coord) });
export type Point = z.infer<typeof Point>;

/** Only the current act is read this far. */
export const Act = z.object({
  id: Id,
  rooms: z.object({ ancient_id: IdOrNone, boss_id: IdOrNone, second_boss_id: IdOrNone }),
  saved_map: ifUsable(z.object({ start: Point, boss: Point, second_boss: Point.nullish(), points: list(Point) })),
});
export type Act = z.infer<typeof Act>;

export const WireSave = Heading.extend({
  players: party(
    z.object({
      net_id: PlayerId.optional(),
      character_id: Id,
      current_hp: Count,
      max_hp: Int.positive(),
      gold: Count,
      ...HELD,
    }),
  ),
  rng: z.object({ seed: z.string() }),
  save_time: orElse(Time, 0),
  win_time: orElse(z.number(), 0),
  current_act_index: Count,
  acts: list(z.unknown()),
  visited_map_coords: list(Coord),
  pre_finished_room: z.object({ encounter_id: IdOrNone }).nullish(),
});

export const WireProfile = z.object({ last_profile_id: Int });
