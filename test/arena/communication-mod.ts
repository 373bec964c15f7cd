// The Communication Mod's side of the contract, blind spots included.

import { type Card, type Command, type Creature, type Fight, inOrder, rulesOf } from "../../relay/game/index.ts";
import { instanceId, intentWord, TARGET_WORDS, unenchanted } from "./screen.ts";

const powersOf = ({ powers }: Creature): object[] =>
  powers.map(({ id, n }) => ({ PowerId: `${id}_POWER`, Type: "None", Amount: n }));

function catalogOf(cards: readonly Card[]): object[] {
  const alike = (a: Card, b: Card): boolean => a.id === b.id && a.upgraded === b.upgraded;
  return cards
    .filter((card) => cards.find((other) => alike(card, other)) === card)
    .map(unenchanted)
    .map((card) => ({
      CardId: card.id,
      IsUpgraded: card.upgraded,
      TotalCount: cards.filter((other) => alike(card, other)).length,
      Cost: String(card.cost),
      TargetType: TARGET_WORDS[card.target],
      Damage: rulesOf(card).extraDamage || card.osty ? 0 : card.damage,
      Block: rulesOf(card).extraBlock ? 0 : card.block,
      DrawsCards: card.cards,
      GivesEnergy: card.energy,
      AppliesVulnerable: card.applies?.VULNERABLE ?? 0,
      AppliesWeak: card.applies?.WEAK ?? 0,
    }));
}

/** The body that the mod posts to /update_state in a fight. */
export function combatPush(fight: Fight, opensTurn: boolean): object {
  const piles = { Hand: fight.hand, Draw: fight.draw.toReversed(), Discard: fight.discard, Exhaust: fight.exhaust };
  return {
    Trigger: opensTurn ? "OnTurnStarted" : "OnCardPileContentsChanged",
    TurnNumber: fight.turn,
    ActionCount: 6 * fight.thisTurn.cards,
    Player: {
      CurrentHp: fight.player.hp,
      MaxHp: fight.player.maxHp,
      Energy: fight.energy,
      MaxEnergy: fight.maxEnergy,
      Stars: fight.stars,
      Gold: fight.gold,
      MaxPotions: fight.potionSlots,
      Potions: fight.potions,
      OrbSlots: fight.orbSlots,
      Orbs: fight.orbs.map((orb) => `${orb.type}_ORB`),
      Relics: fight.relics.map(({ id }) => ({ RelicId: id, Counter: 0 })),
      Powers: powersOf(fight.player),
    },
    Piles: Object.fromEntries(
      Object.entries(piles).flatMap(([name, cards]): [string, unknown][] => [
        [`${name}Count`, cards.length],
        [`${name}Pile`, cards.map((card) => ({ Card_Name: card.id, Card_ID: instanceId(card) }))],
      ]),
    ),
    Enemies: inOrder(fight).map((enemy, index) => ({
      Index: index,
      InstanceId: String(instanceId(enemy)),
      MonsterId: enemy.id,
      CurrentHp: enemy.hp,
      MaxHp: enemy.maxHp,
      Intents: enemy.intents.map((intent) => ({
        Type: intentWord(enemy, intent),
        Damage: intent.damage,
        Hits: intent.hits,
      })),
      Powers: powersOf(enemy),
    })),
    CardCatalog: opensTurn ? catalogOf(Object.values(piles).flat()) : undefined,
  };
}

export function ancientPush(npc: string, { player }: Fight, deck: readonly string[]): object {
  const Status = {
    Room: { Type: "Ancient", X: 3, Y: 0 },
    Gold: 99,
    HP: player.hp,
    MaxHP: player.maxHp,
    MasterDeck: deck,
  };
  return { Trigger: "Event", RoomType: "Event", EventId: npc, Status, Options: [] };
}

export const mapPush = (act: number, seed: number): object => ({
  Trigger: "MapGenerated",
  Act: act,
  AllRooms: [{ RoomType: "Monster", Column_X: seed, Row_Y: 1 }],
});

/** What the mod makes of an answer to a combat push. Undefined if it would do nothing. */
export function commandIn(answer: string, fight: Fight): Command | undefined {
  if (answer === "OK") return undefined;
  const { Type, HandIndex, TargetIndex } = JSON.parse(answer) as {
    Type: string;
    HandIndex: number;
    TargetIndex: number;
  };
  if (Type !== "PlayCard") return Type === "EndTurn" ? { type: "endTurn" } : undefined;
  const enemy = fight.hand[HandIndex]?.target === "enemy" ? inOrder(fight)[TargetIndex] : undefined;
  return { type: "play", card: HandIndex, target: enemy ? fight.enemies.indexOf(enemy) : -1 };
}

export async function post(relay: string, body: object, route = "/update_state"): Promise<string> {
  const headers = { "Content-Type": "application/json; charset=utf-8" };
  return (await fetch(relay + route, { method: "POST", headers, body: JSON.stringify(body, null, 2) })).text();
}
