// All that can be sent to the mod. It has more, which could give up a run or delete a profile: those are left out.

export const ACTIONS = [
  "play_card",
  "end_turn",
  "use_potion",
  "discard_potion",
  "combat_select_card",
  "combat_confirm_selection",
  "select_card",
  "confirm_selection",
  "cancel_selection",
  "claim_reward",
  "select_card_reward",
  "select_card_reward_alternative",
  "skip_card_reward",
  "choose_map_node",
  "advance_dialogue",
  "choose_event_option",
  "shop_open",
  "shop_purchase",
  "choose_rest_option",
  "claim_treasure_relic",
  "select_relic",
  "skip_relic_selection",
  "select_bundle",
  "confirm_bundle_selection",
  "crystal_sphere_set_tool",
  "crystal_sphere_click_cell",
  "crystal_sphere_proceed",
  "proceed",
] as const;

export interface Post {
  action: (typeof ACTIONS)[number];
  index?: number;
  card_index?: number;
  slot?: number;
  /** A `combat_id`. The mod wants it as a string. */
  target?: string;
  option_id?: string;
  tool?: "big";
  x?: number;
  y?: number;
}
