// Follows the run. The mod shows the map only while it is open, and no deck unless it is a fork.

import { ENCOUNTERS, type Item, type Run } from "../../game/index.ts";
import { deckAmong, roomTypeOf } from "../between-fights.ts";
import type { Survey } from "../link.ts";
import type { Names } from "./names.ts";
import { deckCardOf, rewardOf, wareOf } from "./screens.ts";
import { isAway, isPlayersMove, type Player, type State, waresIn } from "./wire.ts";

type Act = Pick<Run, "actId" | "map" | "bosses">;

function actOf({ nodes, boss, bosses: all }: NonNullable<State["map"]>): Act {
  const bosses = (all?.length ? all : [boss]).flatMap((encounter) => encounter?.id ?? []);
  const map = nodes.map(({ col: column, row, type, children }) => ({
    column,
    row,
    type: roomTypeOf(type),
    next: children.map(([to]) => to),
  }));
  return { actId: ENCOUNTERS.get(bosses[0] ?? "")?.act, map, bosses };
}

export class Surveyor {
  readonly #names: Names;
  #place: State["run"];
  #player: Player | undefined;
  #act: Act | undefined;
  #floor: Omit<Survey, "run"> & Pick<Run, "at"> = {};
  /** By name, since a name's id may be learned later. */
  #deck: (string | undefined)[] | undefined;
  #deckFloor: number | undefined;

  constructor(names: Names) {
    this.#names = names;
  }

  get survey(): Survey {
    const { rewards, shop } = this.#floor;
    return { run: this.run, rewards, shop };
  }

  get run(): Run | undefined {
    if (!this.#place || !this.#player) return undefined;
    const { act, floor, ascension = 0 } = this.#place;
    const { hp, max_hp: maxHp, gold = 0, relics, potions, max_potion_slots, deck } = this.#player;
    return {
      ...{ character: this.#names.character ?? "", ascension, act, floor, hp, maxHp, gold },
      relics: relics.map(({ id, counter }) => ({ id, counter })),
      deck: deck?.map(deckCardOf) ?? deckAmong(this.#deck?.map((name) => this.#names.card(name)) ?? []),
      deckInferred: !deck,
      potions: potions.map(({ id }) => id),
      potionSlots: max_potion_slots ?? potions.length,
      ...(this.#act ?? { bosses: [] }),
      at: this.#floor.at,
    };
  }

  see(state: State): void {
    const { run, player, map, rewards, card_reward } = state;
    const last = this.#place;
    if (isAway(state) || state.state_type === "game_over" || (run && last && run.floor < last.floor)) {
      this.#floor = {};
      this.#act = this.#player = this.#deck = this.#deckFloor = undefined;
    }
    if (!run) return;
    this.#place = run;
    this.#player = player ?? this.#player;
    if (run.act !== last?.act) this.#act = undefined;
    if (run.act !== last?.act || run.floor !== last.floor) this.#floor = {};

    const here = this.#floor;
    if (map) {
      this.#act = actOf(map);
      here.at = map.current_position && { column: map.current_position.col, row: map.current_position.row };
      here.rewards = undefined;
    }
    if (rewards) here.rewards = rewards.items.map(rewardOf);
    if (card_reward) here.rewards = card_reward.cards.map((card): Item => ({ kind: "card", card: deckCardOf(card) }));
    here.shop =
      waresIn(state)
        ?.filter(({ is_stocked }) => is_stocked)
        .map(wareOf) ?? here.shop;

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
