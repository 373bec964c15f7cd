// What the mod sends and what we answer. Parsing keeps only these fields, so the dice and the players' ids stop here.
import * as z from "zod";
import { Id, Int, ifUsable, LIMITS, list, orElse } from "../fields.ts";

const Name = orElse(z.string().max(500), "");
const Flag = ifUsable(z.boolean());
/** For a number of things that happen one by one. */
const Count = Int.min(0).max(9999);
/** As `ifUsable`, for a field that is mostly null. Catching that as a fault would be slow. */
const seldom = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  ifUsable(orElse<T | undefined>(schema, undefined));

const Description = seldom(z.string().transform((text) => text.slice(0, 600)));

const Card = z.object({
  id: Id,
  name: Name,
  type: ifUsable(Id),
  target_type: ifUsable(Id),
  upgrade_level: orElse(Int, 0),
  cost: Int,
  base_cost: ifUsable(Int),
  /** Once this turn's discounts are over. */
  persistent_cost: seldom(Count),
  costs_x: Flag,
  star_cost: seldom(Count),
  stats: seldom(z.record(z.string(), ifUsable(Int))),
  exhaust: Flag,
  will_exhaust: Flag,
  ethereal: Flag,
  retain: Flag,
  will_retain: Flag,
  sly: Flag,
  sly_this_turn: Flag,
  enchantment: ifUsable(Id),
  enchantment_amount: ifUsable(Count),
  affliction: ifUsable(Id),
  base_replay_count: ifUsable(Count),
});
export type WireCard = z.infer<typeof Card>;

const Pile = z.object({ cards: z.array(Card).max(LIMITS.pile) });

const Creature = z.object({
  hp: Int,
  max_hp: Int,
  block: Int,
  // One that the mod could not read has only an `error`. It is then a power that no table knows.
  powers: list(
    z.object({
      id: orElse(Id, "UNREADABLE"),
      amount: orElse(Int, 1),
      display_amount: seldom(Int),
      description: Description,
      vars: seldom(z.object({ Facing: ifUsable(Int), HasGainedBlockThisTurn: ifUsable(Int) })),
    }),
  ),
});
export type WireCreature = z.infer<typeof Creature>;

const Potions = list(
  z.object({
    slot: Int,
    id: ifUsable(Id),
    name: Name,
    description: Description,
    usage: ifUsable(Id),
    can_use: Flag,
    requires_target: Flag,
  }),
);

export const Combat = z.object({
  round: Count,
  turn: ifUsable(Count),
  room_type: ifUsable(Id),
  player: Creature.extend({
    energy: Count,
    max_energy: Count,
    stars: orElse(Count, 0),
    cards_played_this_turn: ifUsable(z.array(Count).length(5)),
    cards_exhausted_this_turn: ifUsable(Count),
    card_block_gains_this_turn: ifUsable(Count),
    bound_card_played_this_turn: Flag,
    hp_lost_this_turn: Flag,
    unblocked_hits_this_combat: ifUsable(Count),
  }),
  hand: z
    .array(
      Card.extend({ description: Description, playable: z.boolean(), valid_target_indices: ifUsable(z.array(Int)) }),
    )
    .max(LIMITS.hand),
  draw_pile: Pile,
  discard_pile: Pile,
  exhaust_pile: Pile,
  play_pile: ifUsable(z.object({ count: Int })),
  enemies: z
    .array(
      Creature.extend({
        id: Id,
        combat_id: Int,
        name: ifUsable(Name),
        is_alive: Flag,
        is_hittable: Flag,
        next_move_id: seldom(Id),
        move_history: seldom(z.array(Id).max(LIMITS.pile)),
        intents: list(z.object({ intent_type: orElse(Id, "Attack"), damage: ifUsable(Int), hits: ifUsable(Count) })),
      }),
    )
    .max(LIMITS.enemies),
  pets: list(z.object({ id: ifUsable(Id), hp: orElse(Int, 0), max_hp: orElse(Int, 0) })),
  orbs: list(z.object({ id: Id, passive_value: Int, evoke_value: Int })),
  orb_capacity: orElse(Count, 0),
  potions: Potions,
});
export type Combat = z.infer<typeof Combat>;

const Spot = z.object({ col: Int, row: Int });

const DeckCard = z.object({
  id: Id,
  name: Description,
  upgrade_level: orElse(Int, 0),
  enchantment: seldom(Id),
  enchantment_amount: seldom(Count),
  type: ifUsable(Id),
  stats: seldom(z.object({ damage: ifUsable(Int), block: ifUsable(Int) }).partial()),
  description: Description,
});
export type WireDeckCard = z.infer<typeof DeckCard>;

export const Envelope = z.object({
  seed: Id,
  act: Int,
  act_name: ifUsable(Id),
  floor: Int,
  current_room: ifUsable(Id),
  player_count: orElse(Int, 1),
  run_state: z.object({
    character: ifUsable(Id),
    ascension: ifUsable(Int),
    gold: Int,
    hp: Int,
    max_hp: Int,
    is_last_act: Flag,
    /** Only while the player is in the first boss's room. */
    awaiting_second_boss: Flag,
    relics: list(
      z.object({
        id: ifUsable(Id),
        name: Description,
        counter: seldom(Int),
        is_wax: Flag,
        is_melted: Flag,
        description: Description,
      }),
    ),
    potions: Potions,
    master_deck: z.array(DeckCard).max(LIMITS.pile),
  }),
  map: ifUsable(
    z.object({
      current: ifUsable(Spot),
      visited: ifUsable(list(Spot)),
      boss: ifUsable(Spot.partial().extend({ id: ifUsable(Id) })),
      nodes: list(Spot.extend({ type: Id, children: list(Spot) })),
    }),
  ),
});
export type Envelope = z.infer<typeof Envelope>;

/** A card, a relic or a potion. */
const Item = DeckCard.extend({ name: Name, cost: seldom(Int), costs_x: Flag, star_cost: seldom(Count) });
export type WireItem = z.infer<typeof Item>;

export const Screen = z.object({
  advice_for: Id,
  cards: list(Item.extend({ index: Int }), LIMITS.pile),
  min_select: orElse(Int, 1),
  max_select: orElse(Int, 1),
  selected_count: orElse(Int, 0),
  can_skip: Flag,
  surface: ifUsable(Id),
  prompt_key: ifUsable(Id),
  source_model: ifUsable(Id),
  source_upgraded: Flag,
  source_target_index: ifUsable(Int),
  combat: ifUsable(Combat),
  nodes: list(Spot.extend({ index: Int, type: Id })),
  options: list(
    z.object({
      index: Int,
      label: Name,
      description: Description,
      id: ifUsable(Id),
      action: ifUsable(Id),
      enabled: Flag,
      event_id: ifUsable(Id),
      text_key: ifUsable(z.string().max(300)),
      relic_id: ifUsable(Id),
      reward: ifUsable(Item),
      discard_slot: seldom(Int),
      will_kill_player: Flag,
      is_proceed: Flag,
      price: ifUsable(Int),
      item: ifUsable(Item),
      relic: ifUsable(Item),
      cards: list(Item),
    }),
  ),
  stock: list(z.object({ kind: Id, price: ifUsable(Int), stocked: Flag, item: ifUsable(Item) })),
});
export type Screen = z.infer<typeof Screen>;

export const Report = z.object({
  action: ifUsable(Id),
  card: ifUsable(z.object({ id: Id, upgraded: Flag })),
  potion: ifUsable(z.object({ id: Id })),
  target_index: ifUsable(Int),
});
export type Report = Partial<z.infer<typeof Report>>;

/** What can be read of any message, however wrong the rest is. */
export const Heading = z.object({
  type: Id,
  request_id: ifUsable(Id),
  state_id: ifUsable(z.int()),
  advice_for: ifUsable(Id),
  player_count: ifUsable(Int),
  game_version: ifUsable(Id),
  mod_version: ifUsable(Id),
  victory: Flag,
  post_combat: Flag,
  run_start_time: ifUsable(z.number().positive()),
});
export type Heading = z.infer<typeof Heading>;

export type Move = { label: string } & (
  | { action: "play"; card_index: number; target_index?: number }
  | { action: "potion"; slot: number; target_index?: number }
  | { action: "choose"; index: number }
  | { action: "end_turn" | "skip" }
);

/** An option as it is drawn. `in_band` gives a lesser ring, and a share gives a row in the ranked list. */
export type Mark = Move & { is_best?: boolean; in_band?: boolean; visit_share?: number; col?: number; row?: number };

export interface Advice {
  note: string;
  best?: Move;
  plan?: Move[];
  /** In a fight the mod may play any of these in place of a refused move. */
  options?: Mark[];
  path?: { col: number; row: number; type: string; hop: number; hp: number }[];
  hand_back?: string;
}

/** Without these the mod reports no endings or picks, and asks about no potion for a full belt. */
export const CAPABILITIES = { coach: 2, potion_swap: 1 } as const;

/** All that is ever sent. The mod also takes commands that rewind a run or play with no key pressed. */
export type Outgoing =
  | { action: "ping" | "list_snapshots" }
  | { action: "advice"; request_id: string; state_id?: number; capabilities: typeof CAPABILITIES; advice: Advice };
