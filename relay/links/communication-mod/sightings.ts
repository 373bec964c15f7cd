// What the pushes say about the run.

import { type CardPurpose, hashText } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import { characterOf } from "../board/live-card.ts";
import type { Room, RunFacts, Sighting } from "../sighting.ts";
import { ANCIENTS } from "../vocabulary.ts";
import { type CombatState, Inventory, MapState, RoomState } from "./wire.ts";

const ROOMS: ReadonlyMap<string, Room["kind"]> = new Map([
  ["Event", "event"],
  ["SHOP_INITIAL", "shop"],
  ["SHOP_UPDATE", "shop"],
  ["Campfire", "rest"],
  ["Treasure_Initial", "treasure"],
  ["Treasure_Update", "treasure"],
]);

const deckFacts = (deck: string[] | undefined): RunFacts =>
  deck?.length ? { deck, character: characterOf(deck) } : {};

export function fightSighting({ Player }: CombatState, fight: SeenFight): Sighting {
  const { character, potions, player, id, turn, enemies } = fight;
  const relics = Player.Relics.map((relic) => relic.RelicId);
  const facts = { character, hp: player.hp, maxHp: player.maxHp, gold: Player.Gold, potions: [...potions], relics };
  return { kind: "fight", id, turn, enemies: enemies.map((enemy) => enemy.id), facts };
}

/** Undefined for a push that says nothing about the run, such as Focus. Throws a ZodError for a faulty one. */
export function sightingOf(trigger: string, body: unknown): Sighting | undefined {
  if (trigger === "Loot") return { kind: "loot" };
  if (trigger === "MapGenerated") {
    const { Act, AllRooms } = MapState.parse(body);
    return { kind: "map", act: Act, layout: String(hashText(JSON.stringify(AllRooms ?? null))) };
  }
  if (trigger === "PlayerInventory") {
    const { Gold, CurrentPotions, Relics, Deck } = Inventory.parse(body);
    const [relics, deck] = [Relics?.length ? Relics : undefined, Deck?.map((card) => card.CardId)];
    return { kind: "facts", facts: { gold: Gold, potions: CurrentPotions, relics, ...deckFacts(deck) } };
  }
  const kind = ROOMS.get(trigger);
  if (!kind) return undefined;
  const { Status, EventId = "", Offerings } = RoomState.parse(body);
  // The mod fills the status with zeros when it cannot find the player.
  const status = Status?.MaxHP ? Status : undefined;
  const ancient = kind === "event" && ANCIENTS.includes(EventId);
  const npc = ancient ? EventId : kind === "shop" ? "MERCHANT" : undefined;
  const special = Offerings?.AllEntries.find(({ OnSale }) => OnSale)?.Id;
  return {
    kind: "room",
    room: { kind: ancient ? "ancient" : kind, npc, special, column: status?.Room?.X, row: status?.Room?.Y },
    entering: /initial$/i.test(trigger),
    facts: { hp: status?.HP, maxHp: status?.MaxHP, gold: status?.Gold, ...deckFacts(status?.MasterDeck) },
  };
}

/** A selection screen does not say what it is for, but the room does. An event's could be for anything. */
export function purposeAfter(sighting: Sighting): CardPurpose | undefined {
  if (sighting.kind === "loot") return "take";
  if (sighting.kind !== "room") return undefined;
  const { kind } = sighting.room;
  return kind === "rest" ? "upgrade" : kind === "shop" ? "remove" : "unknown";
}
