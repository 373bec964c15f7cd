// The mod's fight as a board. Cards' numbers are base, less their enchantments. Costs, attacks and orbs are final.

import { BOUND_PLAYED } from "../../game/index.ts";
import type { Board, ShownCard, ShownCreature, ShownPower } from "../board/board.ts";
import { powerId, roomOf } from "../vocabulary.ts";
import { plain } from "./text.ts";
import type { Combat, Envelope, WireCard, WireCreature } from "./wire.ts";

function cardOf(card: WireCard & { playable?: boolean }): ShownCard {
  const { id, type, cost, stats = {}, enchantment, enchantment_amount: amount = 1, playable } = card;
  // A final cost of 0 does not say whether a power or the card itself is the cause, nor for how long.
  const free = card.base_cost === 0 && Boolean(card.persistent_cost);
  return {
    id,
    upgraded: card.upgrade_level > 0,
    type,
    target: card.target_type,
    cost: card.costs_x ? "X" : cost < 0 ? undefined : cost,
    stars: card.star_cost,
    free,
    enchantment: enchantment ? { id: enchantment, amount } : undefined,
    base: {
      cost: free ? card.persistent_cost : undefined,
      // Other cards use the same name for the base of a count of hits, or of block.
      damage: stats.damage ?? stats.ostydamage ?? (stats.extradamage ? stats.calculationbase : undefined),
      block: stats.block,
      cards: stats.cards,
      energy: stats.energy,
      vulnerable: stats.vulnerablepower,
      weak: stats.weakpower,
      powers: Object.fromEntries(
        Object.entries(stats).flatMap(([name, n]) =>
          name.endsWith("power") ? [[name.slice(0, -5).toUpperCase(), n]] : [],
        ),
      ),
    },
    playable,
    keywords: {
      exhaust: Boolean(card.exhaust || card.will_exhaust),
      ethereal: Boolean(card.ethereal),
      retain: Boolean(card.retain),
      turnRetain: Boolean(card.will_retain && !card.retain),
      sly: Boolean(card.sly),
      turnSly: Boolean(card.sly_this_turn && !card.sly),
      replay: card.base_replay_count ?? 0,
      bound: card.affliction === "Bound",
    },
  };
}

function creatureOf({ hp, max_hp: maxHp, block, powers }: WireCreature, boundPlayed?: boolean): ShownCreature {
  const powerOf = ({ id, amount, display_amount: displayed, vars }: WireCreature["powers"][number]): ShownPower => {
    const chains = boundPlayed && powerId(id) === "CHAINS_OF_BINDING" ? amount + BOUND_PLAYED : undefined;
    return { id, amount, displayed, counter: vars?.Facing ?? vars?.HasGainedBlockThisTurn ?? chains };
  };
  return { hp, maxHp, block, powers: powers.map(powerOf) };
}

/** The counts that were sent. */
const sent = (counts: Record<string, number | undefined>): Record<string, number> =>
  Object.fromEntries(Object.entries(counts).flatMap(([name, count]) => (count === undefined ? [] : [[name, count]])));

export const cardsPlayed = ({ player }: Combat): number =>
  player.cards_played_this_turn?.reduce((sum, count) => sum + count) ?? 0;

export function boardOf(fightId: string, combat: Combat, { run_state: run }: Envelope): Board {
  const { player } = combat;
  const osty = combat.pets.find(({ id }) => id === "OSTY");
  const [attacks = 0, skills = 0, powers = 0] = player.cards_played_this_turn ?? [];
  const { cards_exhausted_this_turn: exhausted, card_block_gains_this_turn: cardBlocks } = player;
  return {
    fightId,
    character: run.character,
    ascension: run.ascension,
    room: roomOf(combat.room_type),
    names: [...combat.hand, ...combat.potions, ...combat.enemies].map(({ id, name = "" }) => ({
      id,
      name: plain(name),
    })),
    turn: combat.turn ?? combat.round,
    player: creatureOf(player, player.bound_card_played_this_turn),
    energy: player.energy,
    maxEnergy: player.max_energy,
    stars: player.stars,
    gold: run.gold,
    relics: run.relics.flatMap(({ id, counter, is_melted }) => (id && !is_melted ? [{ id, counter }] : [])),
    potions: combat.potions.flatMap(({ id }) => id ?? []),
    potionSlots: combat.potions.length || undefined,
    orbs: combat.orbs.map(({ id, passive_value, evoke_value }) => ({ id, passive: passive_value, evoke: evoke_value })),
    orbSlots: combat.orb_capacity,
    osty: osty && { hp: osty.hp, maxHp: osty.max_hp },
    hand: combat.hand.map(cardOf),
    draw: combat.draw_pile.cards.map(cardOf),
    discard: combat.discard_pile.cards.map(cardOf),
    exhaust: combat.exhaust_pile.cards.map(cardOf),
    enemies: combat.enemies.map((enemy) => ({
      ...creatureOf(enemy.is_alive === false ? { ...enemy, hp: 0 } : enemy),
      ref: String(enemy.combat_id),
      id: enemy.id,
      intents: enemy.intents.map(({ intent_type, damage, hits }) => ({ type: intent_type, damage, hits })),
      move: enemy.next_move_id,
      history: enemy.move_history,
    })),
    thisTurn:
      player.cards_played_this_turn &&
      sent({ cards: cardsPlayed(combat), attacks, skills, powers, exhausted, cardBlocks }),
    thisCombat: sent({ hpLosses: player.unblocked_hits_this_combat }),
    hurtThisTurn: player.hp_lost_this_turn,
  };
}
