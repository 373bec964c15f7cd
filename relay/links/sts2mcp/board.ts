// The mod's fight, as a board.
import type { Board, ShownCard, ShownCreature, ShownEnemy } from "../board/board.ts";
import { roomOf } from "../vocabulary.ts";
import type { Names } from "./names.ts";
import { type Enemy, monsterId, type PileCard, type Player, type State } from "./wire.ts";

function creatureOf({ hp, max_hp: maxHp, block, status }: Player | Enemy): ShownCreature {
  const powers = status.map(({ id, amount, display_amount: displayed }) =>
    displayed === undefined ? { id, displayed: amount } : { id, amount, displayed },
  );
  return { hp, maxHp, block, powers };
}

function intentOf({ type, label = "" }: Enemy["intents"][number]): ShownEnemy["intents"][number] {
  const [, damage, hits = 1] = /^\s*(\d{1,6})(?:\s*[x×]\s*(\d{1,3}))?\s*$/i.exec(label) ?? [];
  // This one's number counts cards.
  return damage === undefined || type === "StatusCard"
    ? { type }
    : { type, damage: Number(damage), hits: Number(hits) };
}

/** A screen that covers the fight hides the enemies, and its board has none. */
export function boardOf(state: State, player: Player, fightId: string, names: Names): Board {
  const { battle } = state;
  const inPile = ({ id, name, cost, star_cost: stars, description: text }: PileCard): ShownCard => {
    const named = names.card(name);
    return { id: id || named.id, upgraded: named.upgraded, name, cost, stars, text };
  };
  return {
    fightId,
    character: names.character,
    ascension: state.run?.ascension,
    room: roomOf(state.state_type),
    names: [
      ...(player.hand ?? []),
      ...player.potions,
      ...(battle?.enemies ?? []).map((enemy) => ({ ...enemy, id: monsterId(enemy) })),
    ].map(({ id, name }) => ({ id, name })),
    turn: battle?.round ?? 1,
    player: creatureOf(player),
    energy: player.energy,
    maxEnergy: player.max_energy,
    stars: player.stars,
    gold: player.gold,
    relics: player.relics,
    potions: player.potions.map(({ id }) => id),
    potionSlots: player.max_potion_slots,
    orbs: player.orbs.map(({ id, passive_val: passive, evoke_val: evoke }) => ({ id, passive, evoke })),
    orbSlots: player.orb_slots,
    osty: player.pets.flatMap(({ id, alive, hp, max_hp: maxHp }) =>
      id === "OSTY" && alive !== false ? [{ hp, maxHp }] : [],
    )[0],
    hand: (player.hand ?? []).map((card) => ({
      ...inPile(card),
      upgraded: card.is_upgraded ?? false,
      type: card.type,
      target: card.target_type,
      playable: card.can_play,
    })),
    draw: player.draw_pile.map(inPile),
    discard: player.discard_pile.map(inPile),
    exhaust: player.exhaust_pile.map(inPile),
    enemies: (battle?.enemies ?? []).map((enemy) => ({
      ...creatureOf(enemy),
      ref: String(enemy.combat_id),
      id: monsterId(enemy),
      intents: enemy.intents.map(intentOf),
    })),
  };
}
