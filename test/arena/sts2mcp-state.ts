// A fight as STS2MCP shows it: final numbers, counters in place of some amounts, and piles with names but no ids.

import {
  amountOf,
  energyCost,
  evokeOf,
  hashText,
  inOrder,
  isAttack,
  moveOf,
  newCard,
  obstacle,
  POTIONS,
  passiveOf,
  shownAmount,
  starCost,
  targetOf,
  title,
  turnEnergy,
} from "../../relay/game/index.ts";
import { intentWord, shownCounter, shownHit, shownNumbers, TARGET_WORDS } from "./screen.ts";

const REASONS = {
  unplayable: "HasUnplayableKeyword",
  ally: "NoLivingAllies",
  energy: "EnergyCostTooHigh",
  stars: "StarCostTooHigh",
  condition: "BlockedByCardLogic",
};
const KEYWORDS = { ethereal: "虚无", retain: "保留", sly: "奇巧", exhaust: "消耗" };

/** Made-up Chinese: four characters that stand for the English name and give nothing of it away. */
function nameOf(id, { chinese }) {
  const english = title(id);
  if (!chinese) return english;
  return String.fromCharCode(...[0, 8, 16, 24].map((shift) => 0x4e00 + ((hashText(english) >>> shift) & 255)));
}

function textOf(card, { block, damage }, { chinese }) {
  const has = { ...card, retain: card.retain || card.turnRetain, sly: card.sly || card.turnSly };
  const keywords = Object.entries(KEYWORDS).filter(([keyword]) => has[keyword]);
  const sentences = [
    card.block > 0 && (chinese ? `获得${block}点格挡。` : `Gain ${block} Block.`),
    isAttack(card) && (chinese ? `造成${damage}点伤害。` : `Deal ${damage} damage.`),
    card.replay > 0 && (chinese ? `重放${card.replay}。` : `Replay ${card.replay}.`),
    ...keywords.map(([keyword, word]) => (chinese ? `${word}。` : `${title(keyword)}.`)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Null for a card that can be played. */
export function unplayableReason(fight, card) {
  const why = obstacle(fight, card);
  return why ? (REASONS[why] ?? "BlockedByHook") : null;
}

function pileCard(fight, card, options) {
  const { unplayable, stars } = card;
  return {
    name: nameOf(card.id, options) + (card.upgraded ? "+" : ""),
    cost: card.cost === "X" ? "X" : String(unplayable ? 0 : energyCost(fight, card)),
    star_cost: stars === 0 ? null : stars === "X" ? "X" : String(starCost(fight, card)),
    description: textOf(card, card, options),
    ...(options.build === "zephreo" && { id: card.id }),
  };
}

export const cardBody = (fight, card, index, options = {}) => ({
  ...pileCard(fight, card, options),
  index,
  id: card.id,
  type: title(card.type),
  rarity: "Common",
  is_upgraded: card.upgraded,
  description: textOf(card, shownNumbers(fight, card), options),
  keywords: [],
});

const powersBody = (fight, { powers }, options) =>
  powers.map((held) => ({
    id: `${held.id}_POWER`,
    name: nameOf(held.id, options),
    amount: shownAmount(fight, held),
    ...(options.build === "zephreo" && { amount: held.n, display_amount: shownAmount(fight, held) }),
    type: "Buff",
    description: null,
    keywords: [],
  }));

function creatureBody(fight, creature, options) {
  const { hp, maxHp, block } = creature;
  return { hp, max_hp: maxHp, block, status: powersBody(fight, creature, options) };
}

function intentBody(fight, enemy, intent, { chinese }) {
  const type = intentWord(enemy, intent);
  if (intent.type === "status") return { type, label: String(statusCount(fight, enemy)) };
  if (intent.type !== "attack") return { type, label: "" };
  const times = intent.hits === 1 ? "" : `${chinese ? "×" : "x"}${intent.hits}`;
  return { type, label: `${shownHit(fight, enemy, intent.damage)}${times}` };
}

const statusCount = (fight, enemy) =>
  moveOf(enemy)?.adds?.reduce((all, [, count]) => all + amountOf(count, fight, enemy), 0) ?? 1;

const orbBody = (fight, orb) => ({
  id: `${orb.type}_ORB`,
  passive_val: passiveOf(fight, orb),
  evoke_val: evokeOf(fight, orb),
});

/** The mod leaves out the dead, even one that will come back. */
export const listedEnemies = (fight) => inOrder(fight).filter(({ hp }) => hp > 0);

/** The dead stay in a fight's list, so a position lasts for the fight as a combat_id does. */
export const combatId = (fight, enemy) => fight.enemies.indexOf(enemy) + 1;

/** Potions fill the belt from its last slot, so that a slot is never a position in the list. */
export const slotOf = (fight, position) => Math.max(0, fight.potionSlots - fight.potions.length) + position;

/** The player between fights. */
export function playerBody(fight, options = {}) {
  return {
    character: nameOf(`THE_${fight.character}`, options),
    ...creatureBody(fight, { ...fight.player, block: 0, powers: [] }, options),
    gold: fight.gold,
    relics: fight.relics.map((relic) => ({
      id: relic.id,
      name: nameOf(relic.id, options),
      counter: shownCounter(fight, relic),
    })),
    potions: fight.potions.map((id, position) => ({
      id,
      name: nameOf(id, options),
      slot: slotOf(fight, position),
      can_use_in_combat: true,
      target_type: TARGET_WORDS[POTIONS.get(id)?.target ?? "self"],
    })),
    max_potion_slots: fight.potionSlots,
  };
}

/** The answer to a read. Pure. The options are `build`, `chinese`, `rank`, `act` and `floor`. */
export function stateBody(fight, options = {}) {
  const { rank = fight.room, act = 1, floor = 2 } = options;
  const { ostyHp, ostyMaxHp, orbs, orbSlots } = fight;
  const pile = (name, cards) => ({
    [`${name}_pile_count`]: cards.length,
    [`${name}_pile`]: cards.map((card) => pileCard(fight, card, options)),
  });
  const enemies = listedEnemies(fight).map((enemy, position, all) => ({
    entity_id: `${enemy.id}_${all.slice(0, position).filter(({ id }) => id === enemy.id).length}`,
    combat_id: combatId(fight, enemy),
    name: nameOf(enemy.id, options),
    ...creatureBody(fight, enemy, options),
    intents: enemy.intents.map((intent) => intentBody(fight, enemy, intent, options)),
  }));
  const hand = fight.hand.map((card, index) => {
    const why = unplayableReason(fight, card);
    const aim = card.target === "enemy" ? card.target : targetOf(fight, card);
    return {
      ...cardBody(fight, card, index, options),
      target_type: TARGET_WORDS[aim],
      can_play: !why,
      unplayable_reason: why,
    };
  });
  return {
    state_type: rank,
    battle: { round: fight.turn, turn: "player", is_play_phase: true, enemies },
    run: { act, floor, ascension: fight.ascension },
    player: {
      ...playerBody(fight, options),
      ...creatureBody(fight, fight.player, options),
      energy: fight.energy,
      max_energy: turnEnergy(fight),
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
