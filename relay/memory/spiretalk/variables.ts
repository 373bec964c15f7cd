// The variables that the mod fills in, by the type of their values.
const ids = (list: string): string[] => list.split(" ");

export const NUMBERS = ids(
  "hp max_hp gold act_index floor_in_act floor_total ascension players relic_count deck_size visits talks ancient_wins ancient_losses affection lines_left",
);
export const TEXTS = ids(
  "npc language canon_language character character_id act relics deck potions party party_talk affection_source affection_tier allowed_actions deal_offer deals keepsake shop_special",
);
