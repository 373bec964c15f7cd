// What is sent for a move, and how the state shows that it was carried out. The mod's "ok" means only "queued".

import type { Action } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Post } from "./actions.ts";
import { isPlayersMove, type Player, type State } from "./wire.ts";

export interface Order {
  /** Absent for an answer that only the link needs to know, such as passing over a potion. */
  post?: Post;
  /** For the player: the id of the card or potion, or else the action. */
  what: string;
  move?: { action: Action; fight: SeenFight };
  /** The game carries it out at once, and its state may show nothing. */
  unseen?: boolean;
  /** The rest of an answer that takes several commands, given the state that this one has led to. */
  next?(now: State): Order | undefined;
  /** Remembers what the mod will not show. It is called unless the command is refused. */
  note?(): void;
  withdrawn?: AbortSignal;
  /** Tells the relay that its move has gone out. */
  sent?(): void;
}

export const order = (post: Post, more: Partial<Order> = {}): Order => ({ post, what: post.action, ...more });

export const unsent = (note: () => void): Order => ({ what: "choice", note });

export function orderFor(action: Action, fight: SeenFight, player: Player): Order {
  const move = { action, fight };
  if (action.type === "endTurn") return order({ action: "end_turn" }, { move });
  // An enemy's ref is its combat_id. Its entity_id passes to another when it dies.
  const target = fight.enemies[action.target]?.ref;
  if (action.type === "drink") {
    const slot = player.potions.find(({ id }) => id === action.potion)?.slot;
    return order({ action: "use_potion", slot, target }, { move, what: action.potion });
  }
  const card = player.hand?.[action.card];
  return order({ action: "play_card", card_index: card?.index, target }, { move, what: card?.id ?? "" });
}

const purse = ({ player }: State): string =>
  JSON.stringify([player?.energy, player?.stars, player?.hand?.map(({ id }) => id)]);

/** For a state that differs from `before`. Not every change will do: an earlier card may still have been resolving. */
export function showsIn({ move }: Order, before: State, now: State): boolean {
  const sameTurn = now.battle?.round === before.battle?.round && now.run?.floor === before.run?.floor;
  if (!move || !isPlayersMove(now) || !sameTurn) return true;
  if (move.action.type === "play") return purse(now) !== purse(before);
  return move.action.type === "drink" && JSON.stringify(now.player?.potions) !== JSON.stringify(before.player?.potions);
}

const cardsOf = ({ hand, draw_pile, discard_pile, exhaust_pile }: Player): number =>
  (hand?.length ?? 0) + draw_pile.length + discard_pile.length + exhaust_pile.length;
/** A turn can be shown as begun while its five cards are still being dealt. */
const isShortOfCards = ({ hand, draw_pile, discard_pile }: Player): boolean =>
  (hand?.length ?? 0) < 5 && draw_pile.length + discard_pile.length > 0;
const powersHeld = ({ hand }: Player): number => hand?.filter(({ type }) => type === "Power").length ?? 0;

/** Not every build has a busy flag, but a card that is resolving is in none of the piles. Only a power never comes back. */
export function seemsBusy(earlier: State | undefined, now: State): boolean {
  if (now.event?.options.some(({ was_chosen }) => was_chosen)) return true;
  if (!isPlayersMove(now) || !now.player) return false;
  // The fight is about to end, unless an enemy is to come back.
  if (now.battle?.enemies.length === 0) return true;
  if (!earlier?.player || earlier.battle?.round !== now.battle?.round) return isShortOfCards(now.player);
  const missing = cardsOf(earlier.player) - cardsOf(now.player);
  return missing > Math.max(0, powersHeld(earlier.player) - powersHeld(now.player));
}
