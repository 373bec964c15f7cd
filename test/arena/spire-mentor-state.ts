// A fight as Spire Mentor sends it: base numbers on cards, final costs and attacks, and the draw order given away.

import { aimsOf, allCards, energyCost, living, obstacle, POTIONS, title } from "../../relay/game/index.ts";
import { TARGETS } from "../../relay/links/vocabulary.ts";
import { COUNTED_RELICS, orbValues, shownMaxEnergy } from "./screen.ts";

export const PLAYER_ID = "76561190000000001";
const COUNTED = [...COUNTED_RELICS, "PERMAFROST", "CENTENNIAL_PUZZLE"];
const CHINESE = { Strike: "打击", Defend: "防御", Bash: "痛击" };

const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);
const hanzi = (text) => [...text].map((letter) => String.fromCodePoint(0x4e00 + letter.codePointAt(0))).join("");
export const nameOf = (id, { chinese } = {}) => (chinese ? (CHINESE[title(id)] ?? hanzi(title(id))) : title(id));

function statsOf({ rules, damage, block, cards, energy, vulnerable, weak }) {
  const attack = rules.extraDamage
    ? { calculationbase: damage, extradamage: 1 }
    : { [rules.osty ? "ostydamage" : "damage"]: damage };
  const all = { ...attack, block: rules.extraBlock ? 0 : block, cards, energy };
  const stats = Object.entries({ ...all, vulnerablepower: vulnerable, weakpower: weak }).filter(([, n]) => n);
  return stats.length > 0 ? Object.fromEntries(stats) : null;
}

export function cardBody(fight, card, options) {
  const { id, rules, upgraded, exhaust, ethereal, retain, sly, free } = card;
  const [unplayable, x] = [rules.cost === undefined, card.cost === "X"];
  return {
    id,
    name: nameOf(id, options) + (upgraded ? "+" : ""),
    description: options?.chinese ? "造成[gold]99[/gold]点伤害。" : "Deal [gold]99[/gold] damage.",
    type: capitalised(rules.type),
    target_type: [...TARGETS].find(([, target]) => target === card.target)[0],
    upgrade_level: Number(upgraded),
    cost: unplayable ? -1 : x ? 0 : energyCost(fight, card),
    base_cost: unplayable || x ? -1 : free ? 0 : card.cost,
    persistent_cost: free && !unplayable && !x ? card.cost : null,
    effective_cost: unplayable ? 0 : energyCost(fight, card),
    costs_x: x,
    star_cost: typeof rules.stars === "number" ? (free ? 0 : rules.stars) : null,
    stats: statsOf(card),
    ...{ exhaust, ethereal, retain, sly, will_exhaust: false, will_retain: retain },
    affliction: card.bound ? "Bound" : undefined,
    base_replay_count: card.replay || undefined,
  };
}

function varsOf(creature, id, amount) {
  if (id === "SURROUNDED") return { Facing: amount - 1 };
  return id === "SKITTISH" ? { HasGainedBlockThisTurn: Number(creature.flinched) } : null;
}

const creatureBody = (creature) => ({
  hp: creature.hp,
  max_hp: creature.maxHp,
  block: creature.block,
  powers: [...creature.powers].map(([id, n]) => ({
    id: `${id}_POWER`,
    amount: id === "SURROUNDED" ? 1 : n,
    vars: varsOf(creature, id, n),
  })),
});

function intentBody(fight, enemy, { type, damage, hits }) {
  if (type !== "attack") return { intent_type: type === "status" ? "StatusCard" : capitalised(type) };
  const final = Math.min(enemyHitDamage(fight, enemy, damage), power(fight.player, "INTANGIBLE") ? 1 : Infinity);
  return { intent_type: "Attack", damage: final, hits, total_damage: final * hits };
}

function orbBody(fight, orb, index) {
  const [passive_value, evoke_value] = orbValues(fight, orb);
  return { index, id: `${orb.type}_ORB`, passive_value, evoke_value };
}

/** The first slot is left empty, so that a slot is never a position in the list of potions. */
const potionsBody = (fight, options) => [
  { slot: 0, empty: true },
  ...fight.potions.map((id, at) => ({
    ...{ slot: at + 1, empty: false, id, name: nameOf(id, options) },
    ...{ can_use: id !== "FAIRY_IN_A_BOTTLE", requires_target: POTIONS.get(id)?.target === "enemy" },
  })),
];

/** What comes with every message. `run` overrides parts of `run_state`, and the rest overrides the envelope. */
export function envelope(fight, { chinese, run, ...rest } = {}) {
  const counterOf = (id, n) =>
    id === "VAMBRACE" ? Math.sign(fight.thisCombat.cardBlocks) : COUNTED.includes(id) ? n : null;
  return {
    ...{ mod_version: "0.11.10", game_version: "v0.111.0", seed: "ARENA", act: 1, act_name: "OVERGROWTH", floor: 2 },
    player_count: 1,
    rng: { run_seed: fight.seed },
    run_state: {
      ...{ character: fight.character, ascension: 0, gold: 99, hp: fight.player.hp, max_hp: fight.player.maxHp },
      relics: [...fight.relics].map(([id, n]) => ({ id, counter: counterOf(id, n), is_melted: false })),
      potions: potionsBody(fight, { chinese }),
      master_deck: allCards(fight).map((card) => cardBody(fight, card, { chinese })),
      ...run,
    },
    ...rest,
  };
}

export function boardBody(fight, options) {
  const { thisTurn, player } = fight;
  const { cards, attacks, skills, powers } = thisTurn;
  const pile = (held) => ({ count: held.length, cards: held.map((card) => cardBody(fight, card, options)) });
  return {
    round: fight.turn,
    room_type: "Monster",
    player: {
      ...creatureBody(player),
      energy: fight.energy,
      max_energy: shownMaxEnergy(fight),
      stars: fight.character === "REGENT" ? fight.stars : undefined,
      cards_played_this_turn: [attacks, skills, powers, 0, cards - attacks - skills - powers],
      cards_exhausted_this_turn: thisTurn.exhausted,
      card_block_gains_this_turn: thisTurn.cardBlocks,
      bound_card_played_this_turn: thisTurn.boundPlayed > 0,
      hp_lost_this_turn: thisTurn.hpLost > 0,
      unblocked_hits_this_combat: fight.thisCombat.hpLosses,
      net_id: PLAYER_ID,
    },
    hand: fight.hand.map((card) => ({
      ...cardBody(fight, card, options),
      playable: !obstacle(fight, card),
      valid_target_indices: aimsOf({ enemies: living(fight) }, card).filter((aim) => aim >= 0),
    })),
    draw_pile: pile(fight.draw.toReversed()),
    discard_pile: pile(fight.discard),
    exhaust_pile: pile(fight.exhaust),
    play_pile: pile([]),
    enemies: living(fight).map((enemy) => ({
      ...{ id: enemy.id, combat_id: Number(enemy.ref), name: nameOf(enemy.id, options) },
      ...{ ...creatureBody(enemy), is_alive: true, is_hittable: true },
      intents: enemy.intents.map((intent) => intentBody(fight, enemy, intent)),
    })),
    pets: fight.ostyMaxHp
      ? [{ id: "OSTY", hp: fight.ostyHp, max_hp: fight.ostyMaxHp, is_alive: fight.ostyHp > 0 }]
      : [],
    orbs: fight.orbs.map((orb, index) => orbBody(fight, orb, index)),
    orb_capacity: fight.orbSlots,
    potions: potionsBody(fight, options),
  };
}

/** The request for a move in this fight, less the ids that the mod gives it on sending. */
export const combatRequest = (fight, options) => ({
  type: "advice_request",
  advice_for: "combat_action",
  ...boardBody(fight, options),
  turn: fight.turn,
  ...envelope(fight, options),
});

export const screenRequest = (advice_for, fields, fight, options) => ({
  type: "advice_request",
  advice_for,
  ...fields,
  ...envelope(fight, options),
});

/** An answer's move in the fight's positions, in which the dead stay listed. */
export function actionOf(fight, { action, card_index, slot, target_index }) {
  if (action === "end_turn") return { type: "endTurn" };
  const target = fight.enemies.indexOf(living(fight)[target_index]);
  if (action === "potion") return { type: "drink", potion: fight.potions[slot - 1], target };
  return { type: "play", card: card_index, target };
}
