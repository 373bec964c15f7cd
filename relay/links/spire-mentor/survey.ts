// What the latest messages show of the map, the deck and what is on offer.

import { withUpgrade } from "../../game/index.ts";
import type { Offer, Survey } from "../survey.ts";
import type { Envelope, Screen } from "./wire.ts";

function mapOf({ nodes, current, boss }: NonNullable<Envelope["map"]>): Survey["map"] {
  return {
    nodes: nodes.map(({ col, row, type, children }) => ({
      column: col,
      row,
      type,
      next: children.map((to) => to.col),
    })),
    at: current && { column: current.col, row: current.row },
    boss: boss?.id,
  };
}

const cardText = ({ id, upgrade_level }: { id: string; upgrade_level: number }): string =>
  withUpgrade(id, upgrade_level > 0);

function rewardsOf({ advice_for, combat, cards, options }: Screen): Offer[] {
  if (advice_for === "card_reward" && !combat) return cards.map((card) => ({ kind: "card", id: cardText(card) }));
  return options.flatMap(({ relic }) => (relic ? [{ kind: "relic", id: relic.id }] : []));
}

const shopOf = ({ stock }: Screen): Offer[] =>
  stock
    .filter(({ stocked }) => stocked !== false)
    .map(({ kind, item, price }) => ({
      kind: kind === "remove_card" ? "card_removal" : kind.replace("buy_", ""),
      id: item?.id,
      price,
    }));

/** A fight's messages have no map, so `earlier` is the act's last. */
export function surveyOf({ map, run_state }: Envelope, screen: Screen | undefined, earlier: Survey["map"]): Survey {
  const [rewards, shop] = screen ? [rewardsOf(screen), shopOf(screen)] : [];
  return {
    map: map ? mapOf(map) : earlier && { ...earlier, at: undefined },
    rewards: rewards?.length ? rewards : undefined,
    shop: shop?.length ? shop : undefined,
    deck: { cards: run_state.master_deck.map(cardText), inferred: false },
  };
}
