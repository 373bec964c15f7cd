// A fight as STS2MCP shows it: final numbers, counters in place of some amounts, and piles with names but no ids.

import { enemyHitDamage, hashText, newCard, obstacle, targetOf, title } from "../../relay/game/index.ts";
import { COUNTED_RELICS, orbValues, shownMaxEnergy } from "./screen.ts";

const TARGETS = { enemy: "AnyEnemy", all: "AllEnemies", random: "RandomEnemy", self: "Self", ally: "AnyAlly" };
const KEYWORDS = { ethereal: "虚无", retain: "保留", sly: "奇巧", exhaust: "消耗" };

/** Made-up Chinese: four characters that stand for the English name and give nothing of it away. */
function nameOf(id, { chinese }) {
  const english = title(id);
  if (!chinese) return english;
  return String.fromCharCode(...[0, 8, 16, 24].map((shift) => 0x4e00 + ((hashText(english) >>> shift) & 255)));
}

function textOf(card, { block, damage }, { chinese }) {
  const keywords = Object.entries(KEYWORDS).filter(([keyword]) => card[keyword]);
  const sentences = [
    card.block > 0 && (chinese ? `获得${block}点格挡。` : `Gain ${block} Block.`),
    isAttack(card) && (chinese ? `造成${damage}点伤害。` : `Deal ${damage} damage.`),
    card.replay > 0 && (chinese ? `重放${card.replay}。` : `Replay ${card.replay}.`),
    ...keywords.map(([keyword, word]) => (chinese ? `${word}。` : `${title(keyword)}.`)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The numbers that the card shows in the hand: with the player's modifiers, and without the target's. */
function displayed(fight, card) {
  const nobody = newEnemy({ id: "", hp: 1 });
  const cast = newCast({ ...copyFight(fight), hand: fight.hand.filter((held) => held !== card) }, card, nobody);
  const damage = playerHitDamage(cast, card.damage + (card.rules.extraDamage?.(cast) ?? 0), nobody);
  gainCardBlock(cast, card.block + (card.rules.extraBlock?.(cast) ?? 0));
  return { damage, block: cast.blocked };
}

function pileCard(fight, card, options) {
  const { cost, stars } = card.rules;
  return {
    name: nameOf(card.id, options) + (card.upgraded ? "+" : ""),
    cost: card.cost === "X" ? "X" : String(cost === undefined ? 0 : energyCost(fight, card)),
    star_cost: stars === undefined ? null : stars === "X" ? "X" : String(starCost(fight, card)),
    description: textOf(card, card, options),
  };
}

export const cardBody = (fight, card, index, options = {}) => ({
  ...pileCard(fight, card, options),
  index,
  id: card.id,
  type: title(card.rules.type),
  rarity: "Common",
  is_upgraded: card.upgraded,
  description: textOf(card, displayed(fight, card), options),
  keywords: [],
});

function powersBody(fight, creature, options) {
  const { cards, freeAttacks, energySpent } = fight.thisTurn;
  const counters = {
    SLOW: cards * 10,
    SLOTH: cards,
    TENDER: cards,
    PANACHE: 5 - (cards % 5),
    AUTOMATION: 10 - (fight.thisCombat.drawn % 10),
    ORBIT: 4 - (energySpent % 4),
    FERAL: Math.max(0, power(creature, "FERAL") - freeAttacks),
    HARDENED_SHELL: Math.max(0, power(creature, "HARDENED_SHELL") - creature.hpLostThisTurn),
    MONOLOGUE: 0,
    // The game does not show which way the player faces.
    SURROUNDED: 1,
  };
  return [...creature.powers].map(([id, amount]) => ({
    id: `${id}_POWER`,
    name: nameOf(id, options),
    amount: counters[id] ?? amount,
    type: "Buff",
    description: null,
    keywords: [],
  }));
}

function creatureBody(fight, creature, options) {
  const { hp, maxHp, block } = creature;
  return { hp, max_hp: maxHp, block, status: powersBody(fight, creature, options) };
}

function intentBody(fight, enemy, { type, damage, hits }, { chinese }) {
  if (type === "status") return { type: "StatusCard", label: "2" };
  if (type !== "attack") return { type: title(type), label: "" };
  const times = hits === 1 ? "" : `${chinese ? "×" : "x"}${hits}`;
  return { type: "Attack", label: `${enemyHitDamage(fight, enemy, damage)}${times}` };
}

function orbBody(fight, orb) {
  const [passive_val, evoke_val] = orbValues(fight, orb);
  return { id: `${orb.type}_ORB`, passive_val, evoke_val };
}

/** The dead stay in a fight's list, so a position lasts for the fight as a combat_id does. */
export const combatId = (fight, enemy) => fight.enemies.indexOf(enemy) + 1;

/** Potions fill the belt from its last slot, so that a slot is never a position in the list. */
export const slotOf = (fight, position) => Math.max(0, 3 - fight.potions.length) + position;

/** The player between fights. */
export function playerBody(fight, options = {}) {
  return {
    character: nameOf(`THE_${fight.character}`, options),
    ...creatureBody(fight, { ...fight.player, block: 0, powers: new Map() }, options),
    gold: 99,
    relics: [...fight.relics].map(([id, counter]) => ({
      id,
      name: nameOf(id, options),
      counter: COUNTED_RELICS.includes(id) ? counter : null,
    })),
    potions: fight.potions.map((id, position) => ({
      id,
      name: nameOf(id, options),
      slot: slotOf(fight, position),
      can_use_in_combat: true,
      target_type: TARGETS[POTIONS.get(id)?.target ?? "self"],
    })),
    max_potion_slots: 3,
  };
}

/** The answer to a read. Pure. The options are `chinese`, `rank`, `act` and `floor`. */
export function stateBody(fight, options = {}) {
  const { rank = "monster", act = 1, floor = 2 } = options;
  const { ostyHp, ostyMaxHp, orbs, orbSlots } = fight;
  const pile = (name, cards) => ({
    [`${name}_pile_count`]: cards.length,
    [`${name}_pile`]: cards.map((card) => pileCard(fight, card, options)),
  });
  const enemies = living(fight).map((enemy, position, all) => ({
    entity_id: `${enemy.id}_${all.slice(0, position).filter(({ id }) => id === enemy.id).length}`,
    combat_id: combatId(fight, enemy),
    name: nameOf(enemy.id, options),
    ...creatureBody(fight, enemy, options),
    intents: enemy.intents.map((intent) => intentBody(fight, enemy, intent, options)),
  }));
  const hand = fight.hand.map((card, index) => {
    const why = obstacle(fight, card);
    const aim = card.target === "enemy" ? card.target : targetOf(fight, card);
    return {
      ...cardBody(fight, card, index, options),
      target_type: TARGETS[aim] ?? "None",
      can_play: !why,
      unplayable_reason: why ? (/energy/.test(why) ? "EnergyCostTooHigh" : "BlockedByHook") : null,
    };
  });
  return {
    state_type: rank,
    battle: { round: fight.turn, turn: "player", is_play_phase: true, enemies },
    run: { act, floor, ascension: 0 },
    player: {
      ...playerBody(fight, options),
      ...creatureBody(fight, fight.player, options),
      energy: fight.energy,
      max_energy: shownMaxEnergy(fight),
      ...((fight.character === "REGENT" || fight.stars > 0) && { stars: fight.stars }),
      hand,
      ...pile(
        "draw",
        fight.draw.toSorted((a, b) => a.id.localeCompare(b.id) || a.key - b.key),
      ),
      ...pile("discard", fight.discard),
      ...pile("exhaust", fight.exhaust),
      ...(orbSlots > 0 && {
        orbs: orbs.map((orb) => orbBody(fight, orb)),
        orb_slots: orbSlots,
        orb_empty_slots: orbSlots - orbs.length,
      }),
      ...(ostyMaxHp > 0 && { pets: [{ id: "OSTY", alive: ostyHp > 0, hp: ostyHp, max_hp: ostyMaxHp, block: 0 }] }),
    },
  };
}

/** Cards for a screen, by id. */
export const cardsBody = (fight, ids, options) => ids.map((id, index) => cardBody(fight, newCard(id), index, options));
