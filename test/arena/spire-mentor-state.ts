// A fight as Spire Mentor sends it: base numbers on cards, final costs and attacks, and the draw order given away.

import {
  allCards,
  BOUND_PLAYED,
  counterOf,
  energyCost,
  evokeOf,
  FACING_LEFT,
  inOrder,
  obstacle,
  POTIONS,
  passiveOf,
  rulesOf,
  shownAmount,
  starCost,
  title,
  turnEnergy,
} from "../../relay/game/index.ts";
import { instanceId, intentWord, shownCounter, shownHit, TARGET_WORDS, unenchanted } from "./screen.ts";

export const PLAYER_ID = "76561190000000001";
/** For these the mod sends whether they are spent, though the game displays no number. */
const SPENT_RELICS = ["CENTENNIAL_PUZZLE", "LIZARD_TAIL", "PERMAFROST", "VAMBRACE"];
const CHINESE = { Strike: "打击", Defend: "防御", Bash: "痛击" };

const hanzi = (text) => [...text].map((letter) => String.fromCodePoint(0x4e00 + letter.codePointAt(0))).join("");
export const nameOf = (id, { chinese } = {}) => (chinese ? (CHINESE[title(id)] ?? hanzi(title(id))) : title(id));

const PROMPTED = ["discard", "exhaust", "upgrade", "transform", "remove", "enchant"];
export const promptKey = (purpose) => (PROMPTED.includes(purpose) ? `TO_${purpose.toUpperCase()}` : null);

function statsOf(card) {
  const { damage, block, cards, energy, osty, applies = {} } = unenchanted(card);
  const { extraDamage, extraBlock } = rulesOf(card);
  const attack = extraDamage
    ? { calculationbase: damage, extradamage: 1 }
    : { [osty ? "ostydamage" : "damage"]: damage };
  const all = { ...attack, block: extraBlock ? 0 : block, cards, energy };
  const stats = Object.entries({ ...all, vulnerablepower: applies.VULNERABLE, weakpower: applies.WEAK }).filter(
    ([, n]) => n,
  );
  return stats.length > 0 ? Object.fromEntries(stats) : null;
}

export function cardBody(fight, card, options) {
  const { id, upgraded, unplayable, exhaust, ethereal, retain, innate, sly, enchantment } = card;
  const x = card.cost === "X";
  const undiscounted = { ...fight, relics: [], player: { ...fight.player, powers: [] } };
  const isCheapenedForTurn = !unplayable && !x && (card.free || card.turnCost !== undefined);
  return {
    id,
    name: nameOf(id, options) + (upgraded ? "+" : ""),
    description: options?.chinese ? "造成[gold]99[/gold]点伤害。" : "Deal [gold]99[/gold] damage.",
    type: title(card.type),
    target_type: TARGET_WORDS[card.target],
    upgrade_level: Number(upgraded),
    cost: unplayable ? -1 : x ? 0 : energyCost(fight, card),
    base_cost: unplayable || x ? -1 : energyCost(undiscounted, card),
    persistent_cost: isCheapenedForTurn ? card.cost : null,
    effective_cost: unplayable ? 0 : energyCost(fight, card),
    costs_x: x,
    star_cost: card.stars > 0 ? starCost(undiscounted, card) : null,
    stats: statsOf(card),
    ...{ exhaust, ethereal, retain, innate, sly },
    ...{ will_exhaust: false, will_retain: retain || card.turnRetain, sly_this_turn: sly || card.turnSly },
    ...{ enchantment: enchantment?.id, enchantment_amount: enchantment?.amount },
    affliction: card.bound ? "Bound" : undefined,
    base_replay_count: unenchanted(card).replay || undefined,
  };
}

function varsOf({ id, counter }) {
  if (id === "SURROUNDED") return { Facing: Number(counter === FACING_LEFT) };
  return id === "SKITTISH" ? { HasGainedBlockThisTurn: counter } : null;
}

const creatureBody = (fight, { hp, maxHp, block, powers }) => ({
  ...{ hp, max_hp: maxHp, block },
  powers: powers.map((held) => ({
    id: `${held.id}_POWER`,
    amount: held.n,
    display_amount: shownAmount(fight, held),
    vars: varsOf(held),
  })),
});

function intentBody(fight, enemy, intent) {
  const intent_type = intentWord(enemy, intent);
  if (intent.type !== "attack") return { intent_type };
  const damage = shownHit(fight, enemy, intent.damage);
  return { intent_type, damage, hits: intent.hits, total_damage: damage * intent.hits };
}

const enemyBody = (fight, enemy, options) => ({
  ...{ id: enemy.id, combat_id: instanceId(enemy), name: nameOf(enemy.id, options) },
  ...{ ...creatureBody(fight, enemy), is_alive: enemy.hp > 0, is_hittable: enemy.hp > 0 },
  intents: enemy.intents.map((intent) => intentBody(fight, enemy, intent)),
  next_move_id: enemy.move ?? null,
  move_history: enemy.history,
});

const orbBody = (fight, orb, index) => ({
  ...{ index, id: `${orb.type}_ORB` },
  ...{ passive_value: passiveOf(fight, orb), evoke_value: evokeOf(fight, orb) },
});

/** The first slot is left empty, so that a slot is never a position in the list of potions. */
const potionsBody = (fight, options) => [
  { slot: 0, empty: true },
  ...fight.potions.map((id, at) => ({
    ...{ slot: at + 1, empty: false, id, name: nameOf(id, options) },
    ...{ can_use: !POTIONS.get(id)?.revives, requires_target: POTIONS.get(id)?.target === "enemy" },
  })),
];

/** What comes with every message. `run` overrides parts of `run_state`, and the rest overrides the envelope. */
export function envelope(fight, { chinese, run, ...rest } = {}) {
  const { character, ascension, gold, player } = fight;
  const counter = (relic) => (SPENT_RELICS.includes(relic.id) ? relic.n : shownCounter(fight, relic));
  return {
    ...{ mod_version: "0.11.10", game_version: "v0.111.0", seed: "ARENA", act: 1, act_name: "OVERGROWTH", floor: 2 },
    player_count: 1,
    rng: { run_seed: fight.context?.seed ?? 0 },
    run_state: {
      ...{ character, ascension, gold, hp: player.hp, max_hp: player.maxHp, potion_slot_count: fight.potionSlots },
      relics: fight.relics.map((relic) => ({ id: relic.id, counter: counter(relic), is_melted: false })),
      potions: potionsBody(fight, { chinese }),
      master_deck: allCards(fight).map((card) => cardBody(fight, card, { chinese })),
      ...run,
    },
    ...rest,
  };
}

/** `playing` is the card that has opened a selection. */
export function boardBody(fight, options) {
  const { thisTurn, player } = fight;
  const { cards, attacks, skills, powers } = thisTurn;
  const enemies = inOrder(fight);
  const pile = (held) => ({ count: held.length, cards: held.map((card) => cardBody(fight, card, options)) });
  return {
    round: fight.turn,
    room_type: title(fight.room),
    player: {
      ...creatureBody(fight, player),
      energy: fight.energy,
      max_energy: turnEnergy(fight),
      stars: fight.character === "REGENT" ? fight.stars : undefined,
      cards_played_this_turn: [attacks, skills, powers, 0, cards - attacks - skills - powers],
      cards_exhausted_this_turn: thisTurn.exhausted,
      cards_exhausted_this_combat: fight.thisCombat.exhausted,
      card_block_gains_this_turn: thisTurn.cardBlocks,
      bound_card_played_this_turn: counterOf(player, "CHAINS_OF_BINDING") >= BOUND_PLAYED,
      hp_lost_this_turn: thisTurn.hpLost > 0,
      unblocked_hits_this_combat: fight.thisCombat.hpLosses,
      net_id: PLAYER_ID,
    },
    hand: fight.hand.map((card) => ({
      ...cardBody(fight, card, options),
      playable: !obstacle(fight, card),
      valid_target_indices: card.target === "enemy" ? enemies.flatMap(({ hp }, at) => (hp > 0 ? [at] : [])) : [],
    })),
    draw_pile: pile(fight.draw.toReversed()),
    discard_pile: pile(fight.discard),
    exhaust_pile: pile(fight.exhaust),
    play_pile: pile(options?.playing ? [options.playing] : []),
    enemies: enemies.map((enemy) => enemyBody(fight, enemy, options)),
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
  const target = fight.enemies.indexOf(inOrder(fight)[target_index]);
  if (action === "potion") return { type: "drink", potion: fight.potions[slot - 1], target };
  return { type: "play", card: card_index, target };
}
