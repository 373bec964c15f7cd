// The bodies that the Communication Mod sends. Unknown fields are dropped, and only what a fight needs is required.
import * as z from "zod";
import { Id, Int, ifUsable, LIMITS, list, orElse } from "../fields.ts";

const Powers = list(z.object({ PowerId: Id, Amount: Int }));
const pile = (most: number): z.ZodType<WireCard[]> => z.array(z.object({ Card_Name: Id, Card_ID: z.int() })).max(most);
export interface WireCard {
  Card_Name: string;
  Card_ID: number;
}

const CatalogRow = z.object({
  CardId: Id,
  IsUpgraded: orElse(z.boolean(), false),
  TotalCount: orElse(Int, 1),
  Cost: z.union([z.string(), Int]).nullish(),
  TargetType: z.string().nullish(),
  Damage: orElse(Int, 0),
  Block: orElse(Int, 0),
  DrawsCards: orElse(Int, 0),
  GivesEnergy: orElse(Int, 0),
  AppliesVulnerable: orElse(Int, 0),
  AppliesWeak: orElse(Int, 0),
});
export type CatalogRow = z.infer<typeof CatalogRow>;

/** The patched build reports block under a name that was never published. These are the two likely ones. */
const PatchedBlock = { Block: ifUsable(Int.nonnegative()), CurrentBlock: ifUsable(Int.nonnegative()) };

export const CombatState = z.object({
  Trigger: z.string(),
  TurnNumber: Int,
  Player: z.object({
    CurrentHp: Int,
    MaxHp: Int,
    Energy: Int,
    MaxEnergy: orElse(Int, 3),
    Stars: orElse(Int, 0),
    Gold: ifUsable(Int),
    MaxPotions: ifUsable(Int),
    Potions: ifUsable(list(Id.nullable())),
    OrbSlots: orElse(Int, 0),
    Orbs: list(Id, 20),
    Relics: list(z.object({ RelicId: Id })),
    Powers,
    ...PatchedBlock,
  }),
  Piles: z.object({
    HandPile: pile(LIMITS.hand),
    DrawPile: pile(LIMITS.pile),
    DiscardPile: pile(LIMITS.pile),
    ExhaustPile: orElse(pile(LIMITS.pile), []),
  }),
  Enemies: z
    .array(
      z.object({
        Index: Int,
        InstanceId: Id,
        MonsterId: Id,
        CurrentHp: Int,
        MaxHp: Int,
        Intents: list(z.object({ Type: Id, Damage: orElse(Int, 0), Hits: orElse(Int, 1) }), 20),
        Powers,
        ...PatchedBlock,
      }),
    )
    .max(LIMITS.enemies),
  CardCatalog: z.array(CatalogRow).max(LIMITS.pile).nullish(),
});
export type CombatState = z.infer<typeof CombatState>;

export const Push = z.object({ Trigger: z.string(), Piles: z.unknown().optional(), Enemies: z.unknown().optional() });

const Status = z.object({
  Room: ifUsable(z.object({ X: Int, Y: Int })),
  Gold: ifUsable(Int),
  HP: ifUsable(Int),
  MaxHP: ifUsable(Int),
  MasterDeck: ifUsable(list(Id, LIMITS.pile)),
});
const Entry = z.object({
  RawType: ifUsable(Id),
  Id: ifUsable(Id),
  Price: ifUsable(Int),
  OnSale: ifUsable(z.boolean()),
});
const Offerings = z.object({ AllEntries: list(Entry) });
export const RoomState = z.object({ Status: ifUsable(Status), EventId: ifUsable(Id), Offerings: ifUsable(Offerings) });
export const EventPage = z.object({ Options: ifUsable(list(z.object({ Key: z.string() }))) });
export type RoomState = z.infer<typeof RoomState>;
export const MapState = z.object({ Act: Int, AllRooms: z.unknown().optional() });
const MapRoom = z.object({
  RoomType: Id,
  Column_X: Int,
  Row_Y: Int,
  NextTargets: list(z.object({ TargetColumn_X: Int })),
});
export const MapRooms = z.object({ AllRooms: ifUsable(z.array(MapRoom).max(LIMITS.list)) });
const Reward = z.object({
  Type: Id,
  Amount: ifUsable(Int),
  PotionId: ifUsable(Id),
  RelicId: ifUsable(Id),
  Options: ifUsable(list(z.object({ CardId: Id }))),
});
export const Loot = z.object({ Rewards: ifUsable(list(Reward)) });
/** The shapes of this push's relics and potions are not published, so a plain id and a record are both read. */
export const Inventory = z.object({
  Gold: ifUsable(Int),
  MaxPotionSlots: ifUsable(Int),
  CurrentPotions: ifUsable(list(z.union([Id, z.object({ PotionId: Id }).transform((potion) => potion.PotionId)]))),
  Relics: ifUsable(list(z.union([Id, z.object({ RelicId: Id }).transform((relic) => relic.RelicId)]))),
  Deck: ifUsable(list(z.object({ CardId: Id, IsUpgraded: ifUsable(z.boolean()) }), LIMITS.pile)),
});

export const PlayRejected = z.object({
  CardName: Id,
  HandIndex: ifUsable(Int),
  TargetIndex: ifUsable(Int),
  Reason: orElse(Id, "NotPlayable"),
  Energy: ifUsable(Int),
  CardCost: ifUsable(Id),
  TurnNumber: ifUsable(Int),
});
export type PlayRejected = z.infer<typeof PlayRejected>;

export const SelectCards = z.object({
  Options: z.array(z.object({ Card_Name: Id })).max(LIMITS.pile),
  MinSelect: orElse(Int, 1),
  MaxSelect: orElse(Int, 1),
});
