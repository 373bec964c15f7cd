// The texts that come with a request.
import { withUpgrade } from "../../game/index.ts";
import type { Described, Texts } from "../texts.ts";
import { powerId } from "../vocabulary.ts";
import { plain } from "./text.ts";
import type { Combat, Envelope, Screen, WireItem } from "./wire.ts";

type Shown = Partial<WireItem> | undefined;

const each = (kind: Described["kind"], items: readonly Shown[] = []): Described[] =>
  items.flatMap((item) => {
    if (!item?.id) return [];
    const { id, upgrade_level = 0, description, cost = -1, costs_x, star_cost: stars } = item;
    return {
      ...{ kind, id: kind === "power" ? powerId(id) : withUpgrade(id, upgrade_level > 0) },
      ...{ text: description && plain(description), cost: costs_x ? "X" : cost < 0 ? undefined : cost, stars },
    };
  });

const offeredOn = ({ cards, options, stock }: Screen): Described[] => [
  ...each("card", [...cards, ...options.flatMap((bundle) => bundle.cards)]),
  ...options.flatMap(({ relic, reward }) => [...each("relic", [relic]), ...each("potion", [reward])]),
  ...stock.flatMap(({ kind, item }) =>
    each(kind === "buy_card" ? "card" : kind === "buy_potion" ? "potion" : "relic", [item]),
  ),
];

export function textsOf({ run_state: run }: Envelope, combat: Combat | undefined, screen?: Screen): Texts {
  const creatures = combat ? [combat.player, ...combat.enemies] : [];
  return {
    inPlay: [
      ...each("card", combat?.hand),
      ...creatures.flatMap(({ powers }) => each("power", powers)),
      ...each("potion", run.potions),
      ...each("relic", run.relics),
    ],
    offered: screen ? offeredOn(screen) : [],
    deck: each("card", run.master_deck),
  };
}
