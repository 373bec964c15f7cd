// Follows the run from state to state.

import type { Item, Run } from "../../game/index.ts";
import type { Survey } from "../link.ts";
import { Act } from "./act.ts";
import { Deck } from "./deck.ts";
import { rewardOf } from "./loot.ts";
import type { Names } from "./names.ts";
import { deckCardOf } from "./screen.ts";
import { stockIn, wareOf } from "./shop.ts";
import { isAway, type Player, type State } from "./wire.ts";

export class Surveyor {
  readonly deck: Deck;
  act = new Act();
  readonly #names: Names;
  #place: State["run"];
  #player: Player | undefined;
  #goods: Omit<Survey, "run"> = {};

  constructor(names: Names) {
    this.#names = names;
    this.deck = new Deck(names);
  }

  get survey(): Survey {
    return { ...this.#goods, run: this.run };
  }

  get run(): Run | undefined {
    if (!this.#place || !this.#player) return undefined;
    const { act, floor, ascension = 0 } = this.#place;
    const { hp, max_hp: maxHp, gold = 0, relics, potions, max_potion_slots } = this.#player;
    return {
      ...{ character: this.#names.character ?? "", ascension, act, floor, hp, maxHp, gold },
      relics: relics.map(({ id, counter, melted }) => ({ id, counter, melted })),
      potions: potions.map(({ id }) => id),
      potionSlots: max_potion_slots ?? potions.length,
      ...this.deck.known,
      ...this.act.known,
    };
  }

  see(state: State): void {
    const { run, player, map, rewards, card_reward } = state;
    const last = this.#place;
    if (isAway(state) || state.state_type === "game_over" || (run && last && run.floor < last.floor)) {
      this.#goods = {};
      this.#player = undefined;
      this.act = new Act();
      this.deck.forget();
    }
    if (!run) return;
    this.#place = run;
    this.#player = player ?? this.#player;
    if (run.act !== last?.act) this.act = new Act();
    if (run.act !== last?.act || run.floor !== last.floor) this.#goods = {};
    this.act.see(state, run.floor);
    this.deck.see(state);

    const here = this.#goods;
    if (map) here.rewards = undefined;
    if (rewards) here.rewards = rewards.items.map(rewardOf);
    if (card_reward) here.rewards = card_reward.cards.map((card): Item => ({ kind: "card", card: deckCardOf(card) }));
    here.shop = stockIn(state)?.map(wareOf) ?? here.shop;
  }
}
