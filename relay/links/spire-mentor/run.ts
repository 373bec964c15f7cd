// The run that comes with each of the mod's messages.

import type { DeckCard, MapRoom, Run } from "../../game/index.ts";
import { roomTypeOf } from "../between-fights.ts";
import type { Envelope, WireDeckCard } from "./wire.ts";

export const deckCardOf = ({
  id,
  upgrade_level,
  enchantment,
  enchantment_amount: amount = 1,
}: WireDeckCard): DeckCard => ({
  id,
  upgraded: upgrade_level > 0,
  enchantment: enchantment ? { id: enchantment, amount } : undefined,
});

/** The mod's nodes are the grid alone. The Ancient's room is below it, and the boss's above. */
function roomsOf({ nodes, visited, boss }: NonNullable<Envelope["map"]>): MapRoom[] {
  const grid = nodes.map(({ col: column, row, type, children }): MapRoom => {
    return { column, row, type: roomTypeOf(type), next: children.map(({ col }) => col) };
  });
  const start = visited?.find(({ row }) => row === 0);
  const firstColumns = grid.flatMap(({ column, row }) => (row === 1 ? [column] : []));
  const lacks = (row: number): boolean => !grid.some((room) => room.row === row);
  return [
    ...(start && lacks(0) ? [{ column: start.col, row: 0, type: "ancient" as const, next: firstColumns }] : []),
    ...grid,
    ...(boss?.row && lacks(boss.row)
      ? [{ column: boss.col ?? 0, row: boss.row, type: "boss" as const, next: [] }]
      : []),
  ];
}

/** A fight's messages have no map, so it comes from `earlier`, if that is of the same act. */
export function runOf({ act, act_name: actId, floor, map, run_state: shown }: Envelope, earlier: Run | undefined): Run {
  const { character = "", ascension = 0, hp, max_hp: maxHp, gold, potions } = shown;
  const known = earlier?.act === act ? earlier : undefined;
  return {
    ...{ character, ascension, act, actId, floor, hp, maxHp, gold },
    deck: shown.master_deck.map(deckCardOf),
    relics: shown.relics.flatMap(({ id, counter, is_wax: wax, is_melted: melted }) =>
      id ? [{ id, counter, wax, melted }] : [],
    ),
    potions: potions.flatMap(({ id }) => id ?? []),
    potionSlots: potions.length,
    map: map?.nodes.length ? roomsOf(map) : known?.map,
    at: map?.current && { column: map.current.col, row: map.current.row },
    bosses: map?.boss?.id ? [map.boss.id] : (known?.bosses ?? []),
  };
}
