// The fights of a real player, from the reference data: their deck, relics, HP and potions, and whom they met.
import { readFileSync } from "node:fs";
import { ENCOUNTERS } from "../../relay/game/index.ts";

export function realFights(folder) {
  return readFileSync(`${folder}/referee/fights.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { deck: names, enchanted, relics, potions, encounter, ...rest } = JSON.parse(line);
      const deck = names.map((name) => ({ id: name.replace("+", ""), upgraded: name.endsWith("+") }));
      for (const [name, id, amount] of enchanted) {
        const card = deck.find((other) => other.id === name.replace("+", "") && !other.enchantment);
        if (card) card.enchantment = { id, amount };
      }
      const climber = {
        ...rest,
        deck,
        relics: relics.map((id) => ({ id })),
        potions,
        potionSlots: Math.max(3, potions.length),
      };
      return { climber, encounter: ENCOUNTERS.get(encounter), act: rest.act, player: rest.player };
    });
}
