// The mod's state. Forks add keys and values, which are ignored, and any text can be null.
import * as z from "zod";
import { Id, Int, ifUsable, LIMITS, list, orElse } from "../fields.ts";
import { RANKS } from "../vocabulary.ts";

const Text = ifUsable(z.string().transform((text) => text.slice(0, 600)));
const Flag = ifUsable(z.boolean());
const Count = orElse(Int, 0);
const Cost = ifUsable(
  z
    .union([z.string().regex(/^(X|\d{1,3})$/), z.int().min(0).max(999), z.null()])
    .transform((cost): number | "X" => (cost === "X" ? cost : Number(cost))),
);
/** For a screen that is only offered or surveyed: if it cannot be read, it is left to the player. */
const screen = <Shape extends z.ZodRawShape>(shape: Shape) => ifUsable(z.object(shape));

const PileCard = z.object({ id: ifUsable(Id), name: Text, cost: Cost, star_cost: Cost, description: Text });
export type PileCard = z.infer<typeof PileCard>;

const DeckCard = z.object({ id: Id, name: Text, description: Text, is_upgraded: Flag, enchantment: ifUsable(Id) });

const Card = PileCard.extend({ ...DeckCard.shape, index: Int, type: Text, selected: Flag });
export type Card = z.infer<typeof Card>;

/** With a `display_amount`, the amount is the true one. Otherwise it is what is displayed, which may be a counter. */
const Power = z.object({
  id: Id,
  amount: orElse(Int, 1),
  display_amount: ifUsable(Int),
  is_visible: Flag,
  description: Text,
});

const creature = {
  hp: Int,
  max_hp: Int,
  block: Count,
  status: list(Power).transform((powers) => powers.filter(({ is_visible }) => is_visible !== false)),
};

const Player = z.object({
  ...creature,
  character: Text,
  character_id: ifUsable(Id),
  gold: ifUsable(Int),
  relics: list(z.object({ id: Id, name: Text, counter: ifUsable(Int), melted: Flag, description: Text })),
  potions: list(z.object({ id: Id, name: Text, slot: Int, description: Text })),
  max_potion_slots: ifUsable(Int),
  /** Only forks show it. */
  deck: ifUsable(z.array(DeckCard).max(LIMITS.pile)),
  energy: Count,
  max_energy: orElse(Int, 3),
  stars: Count,
  /** There for as long as a fight lasts, whatever screen covers it. */
  hand: z
    .array(Card.extend({ target_type: Text, can_play: Flag }))
    .max(LIMITS.hand)
    .nullish(),
  draw_pile: list(PileCard, LIMITS.pile),
  discard_pile: list(PileCard, LIMITS.pile),
  exhaust_pile: list(PileCard, LIMITS.pile),
  orbs: list(z.object({ id: Id, passive_val: orElse(z.number(), 0), evoke_val: orElse(z.number(), 0) })),
  orb_slots: Count,
  pets: list(z.object({ id: Id, alive: Flag, hp: Int, max_hp: Int })),
});
export type Player = z.infer<typeof Player>;

const Enemy = z.object({
  ...creature,
  entity_id: Id,
  combat_id: Int,
  name: Text,
  alive: Flag,
  intents: list(z.object({ type: Id, label: Text })),
});
export type Enemy = z.infer<typeof Enemy>;

const Point = z.object({ col: Int, row: Int, type: orElse(Id, "Unknown") });
export type Point = z.infer<typeof Point>;
const Exits = list(Point.extend({ index: Int }));
const bounds = { min_select: ifUsable(Int), max_select: ifUsable(Int) };
const Relic = z.object({ index: Int, id: Id, description: Text });

const Shop = screen({
  items: list(
    z.object({
      index: Int,
      category: Id,
      price: ifUsable(Int),
      /** The price, in some builds. */
      cost: ifUsable(Int),
      is_stocked: Flag,
      can_afford: Flag,
      on_sale: Flag,
      card_id: ifUsable(Id),
      card_name: Text,
      card_cost: Cost,
      card_star_cost: Cost,
      card_description: Text,
      relic_id: ifUsable(Id),
      relic_description: Text,
      potion_id: ifUsable(Id),
      potion_description: Text,
    }),
  ),
  can_proceed: Flag,
  error: Text,
  /** Only from the fork whose reads leave the wares shut. */
  inventory_open: Flag,
  next_options: Exits,
});

const Body = z.object({
  state_type: Id,
  menu_screen: Text,
  in_run: Flag,
  is_resolving: Flag,
  transition_in_flight: Flag,
  run: z.object({ act: Int, floor: Int, ascension: ifUsable(Int) }).nullish(),
  player: Player.nullish(),
  players: ifUsable(z.array(z.unknown()).transform((players) => players.length)),
  battle: z
    .object({
      round: Int,
      turn: Id,
      is_play_phase: z.boolean(),
      actions_disabled: Flag,
      // Only one fork lists the dead.
      enemies: list(Enemy, LIMITS.enemies).transform((enemies) => enemies.filter(({ alive }) => alive !== false)),
    })
    .nullish(),
  hand_select: screen({
    ...bounds,
    mode: Text,
    prompt: Text,
    cards: list(Card),
    selected_cards: list(z.object({ name: Text })),
    can_confirm: Flag,
  }),
  card_select: screen({
    ...bounds,
    screen_type: Text,
    prompt: Text,
    cards: list(Card, LIMITS.pile),
    preview_showing: Flag,
    can_confirm: Flag,
    can_cancel: Flag,
    can_skip: Flag,
  }),
  card_reward: screen({
    cards: list(Card),
    can_skip: Flag,
    alternatives: list(z.object({ option_id: Id, title: Text, enabled: Flag })),
  }),
  rewards: screen({
    items: list(
      z.object({
        index: Int,
        type: Id,
        description: Text,
        gold_amount: ifUsable(Int),
        potion_id: ifUsable(Id),
        potion_name: Text,
        potion_description: Text,
        skipped: Flag,
      }),
    ),
    can_proceed: Flag,
  }),
  map: screen({
    current_position: ifUsable(Point),
    next_options: Exits,
    travel_in_flight: Flag,
    transition_in_flight: Flag,
    nodes: list(Point.extend({ children: list(z.tuple([Int, Int])) })),
    boss: screen({ id: ifUsable(Id) }),
    bosses: ifUsable(list(z.object({ id: ifUsable(Id) }))),
  }),
  event: screen({
    event_id: Id,
    event_name: Text,
    is_ancient: Flag,
    in_dialogue: Flag,
    transition_in_flight: Flag,
    options: list(
      z.object({
        index: Int,
        title: Text,
        description: Text,
        option_key: Text,
        is_locked: Flag,
        is_enabled: Flag,
        is_proceed: Flag,
        was_chosen: Flag,
        relic_name: Text,
        relic_description: Text,
      }),
    ),
  }),
  shop: Shop,
  fake_merchant: screen({ shop: Shop, started_fight: Flag }),
  rest_site: screen({
    options: list(z.object({ index: Int, id: Id, description: Text, is_enabled: Flag, has_button: Flag })),
    can_proceed: Flag,
  }),
  treasure: screen({ relics: list(Relic), can_proceed: Flag }),
  relic_select: screen({ prompt: Text, relics: list(Relic), can_skip: Flag }),
  bundle_select: screen({
    prompt: Text,
    bundles: list(z.object({ index: Int, cards: list(Card) })),
    preview_showing: Flag,
    can_confirm: Flag,
  }),
  crystal_sphere: screen({
    clickable_cells: list(z.object({ x: Int, y: Int })),
    revealed_items: list(z.object({ x: Int, y: Int, width: Count, height: Count, is_good: Flag })),
    tool: Text,
    can_use_big_tool: Flag,
    divinations_left_text: Text,
    can_proceed: Flag,
  }),
});
export type State = z.infer<typeof Body>;
export type Block<Name extends keyof State> = NonNullable<State[Name]>;

/** One fork shows the run under its pause menu, though not the screen or the enemies. It is hidden, as under a popup. */
export const State = Body.transform(
  (state): State => (state.state_type === "menu" ? { ...state, run: undefined, player: undefined } : state),
);

const Outdated = z.object({ player: z.null().optional() }).loose();

/** Before 0.4.0 the player was inside the fight or the screen. */
export function isOutdated(body: unknown): boolean {
  const { data } = Outdated.safeParse(body);
  return data !== undefined && Object.values(data).some((block) => Object(block).player);
}

/** The answer to an action, and the body of any failure. */
export const Verdict = z.object({ status: Text, error: Text }).catch({ status: undefined, error: undefined });

export const Profile = screen({ total_wins: Int, total_losses: Int });
export type Profile = z.infer<typeof Profile>;

export const inFight = ({ player }: State): boolean => Boolean(player?.hand);
export const shopIn = ({ shop, fake_merchant }: State): State["shop"] => shop ?? fake_merchant?.shop;
/** Each read reopens a shop's wares. */
export const readingActs = (state: State): boolean =>
  ["shop", "fake_merchant"].includes(state.state_type) && shopIn(state)?.inventory_open === undefined;

/** A fork says that the game is not at rest. A selection can be answered while other actions are disabled. */
export const isBusy = ({ state_type, is_resolving, transition_in_flight, battle, event, map }: State): boolean =>
  [
    is_resolving,
    transition_in_flight,
    event?.transition_in_flight,
    map?.transition_in_flight,
    map?.travel_in_flight,
  ].includes(true) ||
  (RANKS.includes(state_type) && battle?.actions_disabled === true);
export const monsterId = ({ entity_id }: Enemy): string => entity_id.replace(/_\d+$/, "");

/** A card can be played now. */
export const isPlayersMove = (state: State): boolean =>
  RANKS.includes(state.state_type) && inFight(state) && state.battle?.turn === "player" && state.battle.is_play_phase;

/** The game has left the run, perhaps to resume it. A popup, a tutorial or a pause also shows as a menu. */
export const isAway = ({ state_type, menu_screen = "", in_run }: State): boolean =>
  state_type === "menu" && !in_run && !/popup|tutorial/.test(menu_screen);

/** Something covers the run, and only the player can close it. */
export const isPopup = (state: State): boolean =>
  state.state_type === "overlay" || (state.state_type === "menu" && !isAway(state));
