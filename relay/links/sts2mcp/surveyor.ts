// Remembers the map, the rewards and the shop, and works out the deck, which the mod never shows.

import { poolOf, withUpgrade } from "../../game/index.ts";
import type { Survey } from "../survey.ts";
import type { Names } from "./names.ts";
import { isAway, isPlayersMove, type State, waresIn } from "./wire.ts";

export class Surveyor {
  readonly #names: Names;
  #run: State["run"];
  #seen: Omit<Survey, "deck"> = {};
  /** By name, since a name's id may be learned later. */
  #deck: (string | undefined)[] | undefined;
  #deckFloor: number | undefined;

  constructor(names: Names) {
    this.#names = names;
  }

  get survey(): Survey {
    const cards = this.#deck
      ?.map((name) => this.#names.card(name))
      .filter(({ id }) => !["TOKEN", "STATUS"].includes(poolOf(id) ?? ""))
      .map(({ id, upgraded }) => withUpgrade(id, upgraded));
    return { ...this.#seen, deck: cards && { cards: cards.sort(), inferred: true } };
  }

  see(state: State): void {
    const { run, player, map, rewards } = state;
    const last = this.#run;
    if (isAway(state) || state.state_type === "game_over" || (run && last && run.floor < last.floor)) {
      this.#seen = {};
      this.#deck = this.#deckFloor = undefined;
    }
    if (!run) return;
    this.#run = run;
    if (run.act !== last?.act) this.#seen = {};
    // The map stays true for the act, but for where the player stands.
    else if (run.floor !== last.floor) this.#seen = { map: this.#seen.map && { ...this.#seen.map, at: undefined } };

    if (map) {
      const { nodes, current_position: at, boss } = map;
      this.#seen.rewards = undefined;
      this.#seen.map = {
        nodes: nodes.map(({ col, row, type, children }) => ({
          column: col,
          row,
          type,
          next: children.map(([to]) => to),
        })),
        at: at && { column: at.col, row: at.row },
        boss: boss?.id,
      };
    }
    if (rewards)
      this.#seen.rewards = rewards.items.map(({ type, potion_id, gold_amount }) => ({
        kind: type,
        id: potion_id,
        amount: gold_amount,
      }));
    if (state.card_reward)
      this.#seen.rewards = state.card_reward.cards.map(({ id, is_upgraded }) => ({
        kind: "card",
        id: withUpgrade(id, is_upgraded),
      }));
    this.#seen.shop =
      waresIn(state)
        ?.filter(({ is_stocked }) => is_stocked)
        .map((item) => ({
          kind: item.category,
          id: item.card_id ?? item.relic_id ?? item.potion_id,
          price: item.price,
        })) ?? this.#seen.shop;

    // Later in a fight, powers have left the piles.
    if (player?.hand && isPlayersMove(state) && state.battle?.round === 1 && this.#deckFloor !== run.floor) {
      const cards = [...player.hand, ...player.draw_pile, ...player.discard_pile, ...player.exhaust_pile];
      this.#deck = cards.map(({ name }) => name);
      this.#deckFloor = run.floor;
    }
  }

  gained(name: string): void {
    this.#deck?.push(name);
  }
}
