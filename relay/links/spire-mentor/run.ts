// The run that comes with each of the mod's messages.

import { type DeckCard, type MapRoom, newCard, type Run, rulesOf } from "../../game/index.ts";
import { roomTypeOf } from "../between-fights.ts";
import { riderIn } from "../board/design.ts";
import { plain } from "./text.ts";
import type { Envelope, WireDeckCard } from "./wire.ts";

/** The Ascension from which the last act has a second boss. */
const TWO_BOSSES = 10;

export function deckCardOf(shown: WireDeckCard): DeckCard {
  const { id, upgrade_level, enchantment, enchantment_amount: amount = 1, stats, description, type } = shown;
  const plainCard = newCard(id, upgrade_level > 0);
  const { grows, designed } = rulesOf(plainCard);
  return {
    ...{ id, upgraded: upgrade_level > 0, enchantment: enchantment ? { id: enchantment, amount } : undefined },
    ...(grows && { growth: Math.max(0, (stats?.[grows] ?? 0) - plainCard[grows]) }),
    ...(designed && { design: riderIn(plain(description ?? "")) ?? type?.toUpperCase() }),
  };
}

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

/** The mod shows neither the second boss's room nor who is in it. */
function withSecondBoss(rooms: MapRoom[]): MapRoom[] {
  const [first, second] = rooms.filter(({ type }) => type === "boss");
  if (!first || second) return rooms;
  const leadingOn = rooms.map((room) => (room === first ? { ...first, next: [first.column] } : room));
  return [...leadingOn, { ...first, row: first.row + 1 }];
}

/** The mod goes on naming the first boss once it is beaten. */
function bossesOn({ boss, current }: NonNullable<Envelope["map"]>, inFight: boolean): string[] {
  const isBeaten = current && boss?.row !== undefined && current.row - (inFight ? 1 : 0) >= boss.row;
  return boss?.id && !isBeaten ? [boss.id] : [];
}

/** A fight's messages have no map, so it comes from `earlier`, if that is of the same act. */
export function runOf(envelope: Envelope, earlier: Run | undefined, inFight: boolean): Run {
  const { act, act_name: actId, floor, map, run_state: shown } = envelope;
  const { character = "", ascension = 0, hp, max_hp: maxHp, gold, potions } = shown;
  const known = earlier?.act === act ? earlier : undefined;
  const rooms = map?.nodes.length ? roomsOf(map) : known?.map;
  const hasTwoBosses = shown.awaiting_second_boss || (shown.is_last_act && ascension >= TWO_BOSSES);
  return {
    ...{ character, ascension, act, actId, floor, hp, maxHp, gold },
    deck: shown.master_deck.map(deckCardOf),
    relics: shown.relics.flatMap(({ id, counter, is_wax: wax, is_melted: melted }) =>
      id ? [{ id, counter, wax, melted }] : [],
    ),
    potions: potions.flatMap(({ id }) => id ?? []),
    potionSlots: potions.length,
    map: rooms && hasTwoBosses ? withSecondBoss(rooms) : rooms,
    at: map?.current && { column: map.current.col, row: map.current.row },
    bosses: map?.boss?.id ? bossesOn(map, inFight) : (known?.bosses ?? []),
  };
}
