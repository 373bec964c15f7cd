// What the account keeps of a run's file, ready to be drawn.
import { killerOf, nameOf } from "../../worker/api/names.ts";
import type { PastRun } from "../../worker/api/past.ts";
import { ROOM_NAMES } from "../driver/room-names.ts";
import { type DeckEntry, deckEntries } from "./run-scene.ts";

export interface PastFloor {
  floor: number;
  act: number;
  room: string;
  /** The Ancient, event, encounter or room, by name. */
  place: string;
  /** These two are on leaving it. */
  hp: number;
  maxHp: number;
  damage: number;
}

export interface PastScene {
  minutes: number;
  killer: string | undefined;
  /** What was taken from each Ancient, and the relics bought from the Merchant. */
  gifts: { floor: number; npc: string | undefined; names: string[] }[];
  floors: PastFloor[];
  deck: DeckEntry[];
  relics: string[];
}

function placeOf({ room, event, encounter }: PastRun["floors"][number]): string {
  const id = event ?? (encounter && killerOf(encounter));
  return id ? nameOf(id) : (new Map(Object.entries(ROOM_NAMES)).get(room) ?? nameOf(room));
}

export function pastScene({ seconds, killer, floors, deck, relics }: PastRun): PastScene {
  return {
    minutes: Math.round(seconds / 60),
    killer: killer && nameOf(killerOf(killer)),
    gifts: floors.flatMap(({ room, event, gifts }, at) =>
      gifts ? { floor: at + 1, npc: room === "shop" ? "MERCHANT" : event, names: gifts.map(nameOf) } : [],
    ),
    floors: floors.map((floor, at) => {
      const { act, room, hp, maxHp, damage } = floor;
      return { floor: at + 1, act, room, place: placeOf(floor), hp, maxHp, damage };
    }),
    deck: deckEntries(
      deck.map(({ id, upgraded = false, enchantment }) => ({
        ...{ id, upgraded },
        enchantment: enchantment ? { id: enchantment, amount: 1 } : undefined,
      })),
    ),
    relics: relics.map(nameOf),
  };
}
