// Bodies in the Communication Mod's format, written out apart from the stand-in game.
import { idOf, words } from "./fight.ts";

const ROWS = {
  STRIKE_IRONCLAD: { Cost: "1", TargetType: "AnyEnemy", Damage: 6 },
  "STRIKE_IRONCLAD+": { Cost: "1", TargetType: "AnyEnemy", Damage: 9 },
  DEFEND_IRONCLAD: { Cost: "1", TargetType: "Self", Block: 5 },
  BASH: { Cost: "2", TargetType: "AnyEnemy", Damage: 8, AppliesVulnerable: 2 },
  WOUND: { Cost: "0", TargetType: "None" },
};
const NO_NUMBERS = { Damage: 0, Block: 0, DrawsCards: 0, GivesEnergy: 0, AppliesVulnerable: 0, AppliesWeak: 0 };
const powerList = (powers = {}) =>
  Object.entries(powers).map(([id, Amount]) => ({ PowerId: `${id}_POWER`, Type: "Buff", Amount }));

/**
 * A card is written as NAME:ID, such as STRIKE+:3, and its id is that plus 100 times `fight`. With `opens` the push is
 * a turn's first and has a catalog, to which `rows` adds live numbers.
 */
export function combat({
  opens = true,
  fight = 1,
  turn = 1,
  hp = 50,
  energy = 3,
  stars = 0,
  powers,
  relics,
  rows = {},
  enemies = [{}],
  player,
  ...piles
} = {}) {
  const cards = (names) =>
    words(names).map((word) => {
      const [name, id] = word.split(":");
      return { Card_Name: idOf(name), Card_ID: 100 * fight + Number(id), upgraded: name.endsWith("+") };
    });
  const [hand, draw, discard, exhaust] = [piles.hand, piles.draw, piles.discard, piles.exhaust].map(cards);
  const catalog = new Map();
  for (const { Card_Name: CardId, upgraded } of [...hand, ...draw, ...discard, ...exhaust]) {
    const key = CardId + (upgraded ? "+" : "");
    const TotalCount = (catalog.get(key)?.TotalCount ?? 0) + 1;
    catalog.set(key, { CardId, IsUpgraded: upgraded, TotalCount, ...NO_NUMBERS, ...ROWS[key], ...rows[key] });
  }
  const wire = (pile) => pile.map(({ Card_Name, Card_ID }) => ({ Card_Name, Card_ID }));
  return {
    Trigger: opens ? "OnTurnStarted" : "OnCardPileContentsChanged",
    TurnNumber: turn,
    ActionCount: opens ? 0 : 6,
    Player: {
      ...{
        CurrentHp: hp,
        MaxHp: 80,
        Energy: energy,
        MaxEnergy: 3,
        Stars: stars,
        Gold: 70,
        Potions: [],
        OrbSlots: 0,
        Orbs: [],
      },
      Relics: words(relics).map((RelicId) => ({ RelicId, Counter: 0 })),
      Powers: powerList(powers),
      ...player,
    },
    Piles: { HandPile: wire(hand), DrawPile: wire(draw), DiscardPile: wire(discard), ExhaustPile: wire(exhaust) },
    Enemies: enemies.map(
      (
        { id = "MAWLER", ref, hp: CurrentHp = 40, maxHp: MaxHp = 72, attack = 10, intents = ["Attack"], powers: own },
        Index,
      ) => ({
        Index,
        InstanceId: `${fight}0${ref ?? Index}`,
        MonsterId: id,
        CurrentHp,
        MaxHp,
        Intents: intents.map((Type) => ({ Type, Damage: Type === "Attack" ? attack : 0, Hits: 1 })),
        Powers: powerList(own),
      }),
    ),
    CardCatalog: opens ? [...catalog.values()] : undefined,
  };
}

export const playCard = (HandIndex, TargetIndex = -1) => ({ Type: "PlayCard", HandIndex, TargetIndex });
export const END_TURN = { Type: "EndTurn" };

export const rejection = (CardName, more = {}) => ({
  ...{
    Trigger: "PlayRejected",
    CardName,
    HandIndex: 0,
    TargetIndex: -1,
    Reason: "NotPlayable",
    Energy: 3,
    CardCost: "0",
    TurnNumber: 1,
  },
  ...more,
});

export const status = (Y, more = {}) => ({
  Room: { Type: "Shop", X: 1, Y },
  Gold: 120,
  HP: 44,
  MaxHP: 80,
  MasterDeck: ["STRIKE_IRONCLAD", "BASH"],
  ...more,
});
