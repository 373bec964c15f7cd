// The mod's fight as a board. Cards' numbers are base, less their enchantments. Costs, attacks and orbs are final.

import { alter, type Fight } from "../../game/index.ts";
import type { Board, ShownCard, ShownCreature } from "../board/board.ts";
import { plain } from "./text.ts";
import type { Combat, Envelope, WireCard, WireCreature } from "./wire.ts";

/** The enchantments that a card's numbers, cost and keywords can express in full. */
const MODELLED = "SHARP NIMBLE TEZCATARAS_EMBER SPIRAL STEADY ROYALLY_APPROVED SOULS_POWER IMBUED CLONE".split(" ");

function damageOf({ stats = {}, enchantment, enchantment_amount: amount = 1 }: WireCard): number | undefined {
  // Other cards use the same name for the base of a count of hits, or of block.
  const base = stats.damage ?? stats.ostydamage ?? (stats.extradamage ? stats.calculationbase : undefined);
  if (base === undefined) return undefined;
  if (enchantment === "CORRUPTED") return Math.floor(base * 1.5);
  return base + (enchantment === "SHARP" ? amount : enchantment === "TEZCATARAS_EMBER" ? 3 : 0);
}

function cardOf(card: WireCard & { playable?: boolean }): ShownCard {
  const { id, type, cost, stats = {}, enchantment, enchantment_amount: amount = 1, playable } = card;
  return {
    id,
    upgraded: card.upgrade_level > 0,
    type,
    target: card.target_type,
    cost: card.costs_x ? "X" : cost < 0 ? undefined : cost,
    stars: card.star_cost,
    base: {
      damage: damageOf(card),
      block: stats.block && stats.block + (enchantment === "NIMBLE" ? amount : 0),
      cards: stats.cards,
      energy: stats.energy,
      vulnerable: stats.vulnerablepower,
      weak: stats.weakpower,
    },
    playable,
    keywords: {
      exhaust: Boolean(card.exhaust || card.will_exhaust),
      ethereal: Boolean(card.ethereal),
      retain: Boolean(card.retain || card.will_retain),
      sly: Boolean(card.sly || card.sly_this_turn),
      replay: (card.base_replay_count ?? 0) + (enchantment === "SPIRAL" ? 1 : 0),
      bound: card.affliction === "Bound",
    },
  };
}

const creatureOf = ({ hp, max_hp, block, powers }: WireCreature): ShownCreature => ({
  hp,
  maxHp: max_hp,
  block,
  // Our Surrounded is 1 while facing right and 2 while facing left.
  powers: powers.map(({ id, amount, vars }) => ({ id, amount: vars?.Facing ? 2 : amount })),
});

export const cardsPlayed = ({ player }: Combat): number =>
  player.cards_played_this_turn?.reduce((sum, count) => sum + count) ?? 0;

export function boardOf(fightId: string, combat: Combat, { run_state: run }: Envelope): Board {
  const { player } = combat;
  const osty = combat.pets.find(({ id }) => id === "OSTY");
  const [attacks = 0, skills = 0, powers = 0] = player.cards_played_this_turn ?? [];
  const exhausted = player.cards_exhausted_this_turn ?? 0;
  return {
    fightId,
    character: run.character,
    names: [...combat.hand, ...combat.potions, ...combat.enemies].map(({ id, name = "" }) => ({
      id,
      name: plain(name),
    })),
    turn: combat.turn ?? combat.round,
    player: creatureOf(player),
    energy: player.energy,
    maxEnergy: player.max_energy,
    stars: player.stars,
    relics: run.relics.flatMap(({ id, counter, is_melted }) => (id && !is_melted ? [{ id, counter }] : [])),
    potions: combat.potions.flatMap(({ id }) => id ?? []),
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
    })),
    thisTurn: player.cards_played_this_turn && { cards: cardsPlayed(combat), attacks, skills, powers, exhausted },
  };
}

/** Gives the fight, in place, what this mod reports and a board has no room for. */
export function withExtras(fight: Fight, { player, enemies, hand }: Combat): Fight {
  const { thisTurn, thisCombat } = fight;
  const { hp_lost_this_turn: hurt = thisTurn.hpLost > 0, bound_card_played_this_turn: bound } = player;
  const vambrace = fight.relics.get("VAMBRACE") ?? -1;
  fight.thisTurn = {
    ...thisTurn,
    hpLost: hurt ? Math.max(1, thisTurn.hpLost) : 0,
    cardBlocks: player.card_block_gains_this_turn ?? thisTurn.cardBlocks,
    boundPlayed: Number(bound ?? thisTurn.boundPlayed),
  };
  fight.thisCombat = {
    ...thisCombat,
    hpLosses: player.unblocked_hits_this_combat ?? thisCombat.hpLosses,
    cardBlocks: vambrace < 0 ? thisCombat.cardBlocks : vambrace,
  };
  fight.enemies.forEach((enemy, position) => {
    for (const { vars } of enemies[position]?.powers ?? [])
      enemy.flinched = Boolean(vars?.HasGainedBlockThisTurn ?? enemy.flinched);
  });
  // A final cost of 0 does not say whether a power or the card itself is the cause, nor for how long.
  fight.hand = fight.hand.map((card, position) => {
    const { base_cost, persistent_cost: cost } = hand[position] ?? {};
    return base_cost === 0 && cost && !card.rules.discount ? alter(card, { cost, free: true }) : card;
  });
  fight.unsure ||= hand.some(({ enchantment }) => enchantment && !MODELLED.includes(enchantment));
  return fight;
}
