// The texts that come with a state.
import { idOf, withUpgrade } from "../../game/index.ts";
import type { Described, Texts } from "../texts.ts";
import { powerId } from "../vocabulary.ts";
import type { Names } from "./names.ts";
import { type PileCard, type State, shopIn } from "./wire.ts";

/** An icon comes as the name of its file. */
export const plain = (text: string): string => text.replace(/\[(?:\w*_)?([a-z]+)_icon\.png\]/g, "[$1]");

const described = (kind: Described["kind"], id: string | undefined, text: string | undefined): Described[] =>
  id ? [{ kind, id, text: text && plain(text) }] : [];

const each = (kind: Described["kind"], items: readonly { id: string; description?: string }[] = []): Described[] =>
  items.flatMap(({ id, description }) => described(kind, kind === "power" ? powerId(id) : id, description));

export function textsOf(state: State, names: Names): Texts {
  const { player, battle, rewards, event, treasure, relic_select } = state;
  const cards = (shown: readonly Partial<PileCard & { is_upgraded: boolean }>[] = []): Described[] =>
    shown.map(({ id, name, is_upgraded, cost, star_cost: stars, description: text }) => {
      const named = names.card(name);
      const key = withUpgrade(id || named.id, is_upgraded ?? named.upgraded);
      return { kind: "card", id: key, text: text && plain(text), cost, stars };
    });
  const wares = (shopIn(state)?.items ?? []).flatMap((ware) => {
    const { card_id: id, card_name: name, card_cost: cost, card_star_cost: star_cost } = ware;
    return [
      ...cards(id ? [{ id, name, cost, star_cost, description: ware.card_description }] : []),
      ...described("relic", ware.relic_id, ware.relic_description),
      ...described("potion", ware.potion_id, ware.potion_description),
    ];
  });
  const piles = player ? [...player.draw_pile, ...player.discard_pile, ...player.exhaust_pile] : [];
  return {
    inPlay: [
      ...cards(player?.hand ?? []),
      ...[player, ...(battle?.enemies ?? [])].flatMap((creature) => each("power", creature?.status)),
      ...each("potion", player?.potions),
      ...each("relic", player?.relics),
    ],
    offered: [
      ...cards((state.hand_select ?? state.card_select ?? state.card_reward)?.cards),
      ...cards(state.bundle_select?.bundles.flatMap((bundle) => bundle.cards)),
      ...each("relic", (treasure ?? relic_select)?.relics),
      ...(rewards?.items ?? []).flatMap((item) => described("potion", item.potion_id, item.potion_description)),
      ...(event?.options ?? []).flatMap((gift) =>
        described("relic", idOf(gift.relic_name ?? ""), gift.relic_description),
      ),
      ...wares,
    ],
    deck: cards(player?.deck ?? [...piles, ...(player?.hand ?? [])]),
  };
}
