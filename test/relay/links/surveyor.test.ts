import { expect, test } from "vitest";
import { combat, status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

const MAP = {
  Trigger: "MapGenerated",
  Act: 1,
  AllRooms: [{ RoomType: "Shop", Column_X: 1, Row_Y: 4, NextTargets: [{ TargetColumn_X: 2, TargetRow_Y: 5 }] }],
};
const NODES = [{ type: "shop", column: 1, row: 4, next: [2] }];
const AllEntries = [
  { RawType: "MerchantPotionEntry", Id: "FIRE_POTION", Price: 51 },
  { RawType: "MerchantRelicEntry", Price: 150 },
  { RawType: "MerchantCardRemovalEntry", Id: "Service_CardRemoval", Price: 100 },
];
const shop = (more) => ({ Trigger: "SHOP_UPDATE", Status: status(4, more), Offerings: { AllEntries } });
const INVENTORY = {
  Trigger: "PlayerInventory",
  Deck: [{ CardId: "STRIKE_IRONCLAD", IsUpgraded: true }, { CardId: "BASH" }],
};
const LOOT = {
  Trigger: "Loot",
  Rewards: [
    { Type: "Gold", Amount: 12 },
    { Type: "Relic", RelicId: "VAJRA" },
    { Type: "Card", Options: [{ CardId: "HAVOC" }, { CardId: "RAGE" }] },
  ],
};
const FIGHT = combat({ hand: "STRIKE+:1 SHIV:2", draw: "WOUND:3 BASH:4" });
const CAMPFIRE = { Trigger: "Campfire", Status: status(5) };
const deck = (inferred, ...cards) => ({ cards, inferred });

test.each([
  ["map", "with the room that the player is in", [MAP, shop()], { nodes: NODES, at: { column: 1, row: 4 } }],
  ["map", "with no place once a fight has begun", [MAP, shop(), FIGHT], { nodes: NODES }],
  ["map", "not at all if its rooms cannot be read", [{ ...MAP, AllRooms: [{}] }], undefined],
  [
    "shop",
    "without what is sold",
    [shop(), INVENTORY],
    [
      { kind: "potion", id: "FIRE_POTION", price: 51 },
      { kind: "card_removal", price: 100 },
    ],
  ],
  ["shop", "only while the player is there", [shop(), CAMPFIRE], undefined],
  [
    "rewards",
    "card by card",
    [LOOT],
    [
      { kind: "gold", amount: 12 },
      { kind: "relic", id: "VAJRA" },
      { kind: "card", card: { id: "HAVOC", upgraded: false } },
      { kind: "card", card: { id: "RAGE", upgraded: false } },
    ],
  ],
  ["rewards", "only until the next room", [LOOT, FIGHT], undefined],
  ["deck", "for certain in a shop", [INVENTORY, shop()], deck(false, "STRIKE_IRONCLAD+", "BASH")],
  [
    "deck",
    "as inferred after a change",
    [INVENTORY, shop({ MasterDeck: ["BASH", "RAGE"] })],
    deck(true, "BASH", "RAGE"),
  ],
  ["deck", "from a fight, without its passing cards", [FIGHT], deck(true, "BASH", "STRIKE_IRONCLAD+")],
  ["deck", "with a fight's upgrades in the next room", [FIGHT, CAMPFIRE], deck(true, "STRIKE_IRONCLAD+", "BASH")],
  ["deck", "not at all in a new run", [INVENTORY, MAP], undefined],
])("the Communication Mod shows the %s %s", async (part, _name, pushes, expected) => {
  const relay = await testRelay();
  for (const push of pushes) await relay.send(push);
  const { run, ...goods } = await relay.services.linkManager.survey();
  const cards = run.deck.map(({ id, upgraded }) => id + (upgraded ? "+" : ""));
  const shown = {
    ...goods,
    map: run.map && { nodes: run.map, at: run.at },
    deck: cards[0] && deck(run.deckInferred, ...cards),
  };
  expect(shown[part]).toEqual(expected);
});

test("the Communication Mod's run gathers what each push shows", async () => {
  const relay = await testRelay();
  const fight = combat({ hand: "STRIKE:1", hp: 31, relics: "VAJRA", player: { Potions: ["FIRE_POTION", null] } });
  for (const push of [{ ...MAP, Act: 2 }, { ...INVENTORY, MaxPotionSlots: 2 }, shop(), fight]) await relay.send(push);
  expect((await relay.services.linkManager.survey()).run).toMatchObject({
    ...{ character: "IRONCLAD", act: 2, hp: 31, maxHp: 80, gold: 70, map: NODES },
    ...{ relics: [{ id: "VAJRA" }], potions: ["FIRE_POTION"], potionSlots: 2 },
  });
});
