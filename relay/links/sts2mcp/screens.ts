// Tells which screen a state shows, and keeps what the mod forgets about the room.

import { roomOf } from "./act.ts";
import type { Post } from "./actions.ts";
import { crystalSphere } from "./crystal-sphere.ts";
import { EventVisit } from "./event.ts";
import { Loot } from "./loot.ts";
import { order } from "./orders.ts";
import { exitIf, type Row, type Screen, screen } from "./screen.ts";
import { bundleSelect, Grids, handSelect } from "./selections.ts";
import { ShopVisit } from "./shop.ts";
import type { Surveyor } from "./surveyor.ts";
import { type Block, inFight, isAway, type State, shopIn } from "./wire.ts";

const ONLY_LOOKING = "The map is open, but this room is not finished.";

function restSite({ options, can_proceed }: Block<"rest_site">): Screen {
  const open = options.filter(({ is_enabled, has_button }) => is_enabled && has_button !== false);
  return screen(
    { kind: "rest", options: open.map(({ id }) => id) },
    open.map(({ index, id, description }) => ({
      description,
      // One fork prefers the id, since its buttons may be in another order. Other builds ignore it.
      order: order({ action: "choose_rest_option", index, option_id: id }),
    })),
    exitIf(can_proceed, "proceed", "proceed"),
  );
}

const relicRows = (relics: Block<"treasure">["relics"], action: Post["action"]): Row[] =>
  relics.map(({ index, description }) => ({ description, order: order({ action, index }) }));

const chest = ({ relics, can_proceed }: Block<"treasure">): Screen =>
  screen(
    { kind: "treasure", options: relics.map(({ id }) => ({ id })) },
    relicRows(relics, "claim_treasure_relic"),
    exitIf(can_proceed, "proceed", "proceed"),
  );

const relicSelect = ({ prompt, relics, can_skip }: Block<"relic_select">): Screen =>
  screen(
    { kind: "relic", options: relics.map(({ id }) => ({ id })) },
    relicRows(relics, "select_relic"),
    exitIf(can_skip, "skip", "skip_relic_selection"),
    { prompt },
  );

/** The game would not let the player travel from here, although the mod would. */
const mustBeAnswered = ({ event, rest_site }: State): boolean =>
  event ? !event.options.some(({ is_proceed }) => is_proceed) : rest_site !== undefined && !rest_site.can_proceed;

export class Screens {
  /** We have chosen a room, and it has not yet come into view. */
  isTravelling = false;
  readonly #surveyor: Surveyor;
  readonly #grids: Grids;
  readonly #loot: Loot;
  #floor: number | undefined;
  #shop: ShopVisit;
  #event = new EventVisit(false);
  #isUnfinished = false;

  constructor(surveyor: Surveyor) {
    this.#surveyor = surveyor;
    this.#grids = new Grids(surveyor.deck);
    this.#loot = new Loot(surveyor.deck);
    this.#shop = new ShopVisit(surveyor.deck);
  }

  /** The game was closed or has left the run. It resumes at the room's start. */
  forget(): void {
    this.#grids.see(undefined);
    this.#enter(undefined);
    this.isTravelling = false;
  }

  see(state: State): void {
    if (isAway(state)) this.forget();
    // A popup hides the run, and the screen with it.
    if (!state.run) return;
    if (state.run.floor !== this.#floor) this.#enter(state.run.floor);
    this.#grids.see(state);
    this.#loot.see(state);
    this.#shop.see(state);
    if (state.map) return;
    this.isTravelling = false;
    this.#isUnfinished = mustBeAnswered(state);
  }

  /** Undefined where nothing can be done. */
  of(state: State): Screen | undefined {
    const open = this.#screenIn(state);
    return open?.leave || open?.orders.length ? open : undefined;
  }

  /** An answer of ours has been sent, so a map that comes next is no mere look. */
  answered(): void {
    this.#isUnfinished = false;
  }

  #enter(floor: number | undefined): void {
    this.#event = new EventVisit(this.#floor !== undefined && floor === this.#floor + 1);
    this.#shop = new ShopVisit(this.#surveyor.deck);
    this.#loot.forget();
    this.#isUnfinished = false;
    this.#floor = floor;
  }

  #screenIn(state: State): Screen | undefined {
    const { run } = this.#surveyor;
    const shop = shopIn(state);
    if (state.hand_select) return handSelect(state.hand_select);
    if (state.card_select) return this.#grids.screenOf(state.card_select, inFight(state));
    if (state.bundle_select) return bundleSelect(state.bundle_select);
    if (state.card_reward) return this.#loot.cardReward(state.card_reward);
    if (state.rewards) return this.#loot.screenOf(state.rewards, state);
    // In a fight, the player is only looking at it.
    if (state.map) return inFight(state) ? undefined : this.#map(state.map.next_options);
    if (state.event) return run && state.player ? this.#event.screenOf(state.event, run, state.player) : undefined;
    if (shop) return this.#shop.isBehindMap(state) ? this.#map(shop.next_options) : this.#shop.screenOf(shop, state);
    if (state.rest_site) return restSite(state.rest_site);
    if (state.treasure) return chest(state.treasure);
    if (state.relic_select) return relicSelect(state.relic_select);
    return state.crystal_sphere && crystalSphere(state.crystal_sphere);
  }

  #map(exits: Block<"map">["next_options"]): Screen {
    const rows = exits.map((exit) => {
      const note = (): void => {
        this.isTravelling = true;
        this.#surveyor.act.setsOutFor(roomOf(exit));
      };
      return { order: order({ action: "choose_map_node", index: exit.index }, { note }) };
    });
    const objection = this.#isUnfinished ? () => ONLY_LOOKING : undefined;
    return { ...screen({ kind: "map", options: exits.map(roomOf) }, rows), objection };
  }
}
