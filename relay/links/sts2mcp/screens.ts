// Each screen as a decision, with what is sent for each answer. Only what the game would take is listed.

import {
  type CardPurpose,
  type Decision,
  type DeckCard,
  type Item,
  idOf,
  RELICS,
  title,
  withoutUpgrade,
  withUpgrade,
} from "../../game/index.ts";
import { itemOf, roomTypeOf } from "../between-fights.ts";
import type { Label, Labels, Ware } from "../link.ts";
import type { Post } from "./actions.ts";
import { type Order, order } from "./orders.ts";
import { plain } from "./texts.ts";
import { type Card, inFight, type State, waresIn } from "./wire.ts";

export interface Screen {
  decision: Decision;
  labels: Labels;
  /** In the order of the decision's options. */
  orders: Order[];
  leave?: Order;
}

type Block<Name extends keyof State> = NonNullable<State[Name]>;
type ShownWare = NonNullable<ReturnType<typeof waresIn>>[number];
type Row = Label & { order: Order };
type Exit = { button: Labels["leave"]; order: Order };
/** Over each kind of decision, so that a kind keeps its own fields. */
type Asked<Kind = Decision> = Kind extends Decision ? Omit<Kind, "canLeave"> : never;

function screen(asked: Asked, rows: readonly Row[], exit?: Exit, heading?: Pick<Labels, "prompt" | "picked">): Screen {
  const options = rows.map(({ name, description }) => ({ name, description: description && plain(description) }));
  return {
    decision: { ...asked, canLeave: exit !== undefined },
    labels: { ...heading, options, leave: exit?.button },
    orders: rows.map((row) => row.order),
    leave: exit?.order,
  };
}

const exitIf = (allowed: boolean | undefined, button: Exit["button"], action: Post["action"]): Exit | undefined =>
  allowed ? { button, order: order({ action }) } : undefined;

export const deckCardOf = ({ id, is_upgraded: upgraded = false }: Pick<Card, "id" | "is_upgraded">): DeckCard => ({
  id,
  upgraded,
});

export const rewardOf = ({ type, potion_id: id, gold_amount: amount }: Block<"rewards">["items"][number]): Item =>
  itemOf(type, { id, amount });

/** A ware's upgrade shows only in its name. */
export function wareOf({ category, card_id, card_name: name = "", relic_id, potion_id, price = 0 }: ShownWare): Ware {
  return {
    ...itemOf(category, { id: card_id ?? relic_id ?? potion_id, upgraded: name !== withoutUpgrade(name) }),
    price,
  };
}

const cardTitle = ({ id, name, is_upgraded }: Card): string =>
  withUpgrade(withoutUpgrade(name || title(id)), is_upgraded);

const PURPOSES: ReadonlyMap<string | undefined, CardPurpose> = new Map([
  ["upgrade", "upgrade"],
  ["upgrade_select", "upgrade"],
  ["transform", "transform"],
  ["choose", "take"],
  ["NDeckEnchantSelectScreen", "enchant"],
]);

/** A removal differs from other uses of the plain deck screen only by its prompt. */
const REMOVAL = /\bremove\b|移除|删除/i;

/**
 * The mod gives no minimum or maximum, and a pick too many takes an earlier one back. So one pick is asked for at a
 * time and, once the screen can be confirmed, another only if the prompt seems to allow it.
 */
function picksWanted(picked: number, canConfirm: boolean | undefined, prompt = ""): { min: number; max: number } {
  const most = /any number|任意/i.test(prompt) ? Infinity : Number(/\d+/.exec(prompt)?.[0] ?? 1);
  return canConfirm ? { min: 0, max: +(picked < most) } : { min: 1, max: 1 };
}

function handSelect({ mode, prompt, cards, selected_cards, can_confirm }: Block<"hand_select">): Screen {
  const purpose = PURPOSES.get(mode) ?? "unknown";
  const confirm: Post = { action: "combat_confirm_selection" };
  // A card picked for an upgrade is not listed as selected.
  const picked = purpose === "upgrade" ? Infinity : selected_cards.length;
  const then = can_confirm ? {} : { confirm };
  return screen(
    { kind: "cards", options: cards.map(deckCardOf), purpose, ...picksWanted(picked, can_confirm, prompt) },
    cards.map((card) => ({ ...card, order: order({ action: "combat_select_card", card_index: card.index }, then) })),
    exitIf(can_confirm, "confirm", confirm.action),
    { prompt, picked: selected_cards.flatMap(({ name }) => name ?? []) },
  );
}

function cardSelect(grid: Block<"card_select">, fighting: boolean, toggled: readonly number[]): Screen {
  const { screen_type, prompt, cards, preview_showing, can_confirm, can_cancel, can_skip } = grid;
  const confirm: Post = { action: "confirm_selection" };
  const toggles = screen_type === "choose" ? {} : { unseen: true, confirm: can_confirm ? undefined : confirm };
  const removes = screen_type === "select" && !fighting && REMOVAL.test(prompt ?? "");
  // Between fights, the simple grid lists cards that are not in the deck.
  const takes = screen_type === "simple_select" && !fighting;
  const purpose = PURPOSES.get(screen_type) ?? (removes ? "remove" : takes ? "take" : "unknown");
  const left = preview_showing ? [] : cards.filter(({ index }) => !toggled.includes(index));
  const wanted = can_skip ? { min: 0, max: 1 } : picksWanted(toggled.length, can_confirm, prompt);
  return screen(
    { kind: "cards", options: left.map(deckCardOf), purpose, ...wanted, fromPile: fighting || undefined },
    left.map((card) => ({ ...card, order: order({ action: "select_card", index: card.index }, toggles) })),
    exitIf(can_confirm, "confirm", confirm.action) ??
      exitIf(can_skip || can_cancel, can_skip ? "skip" : "cancel", "cancel_selection"),
    { prompt, picked: cards.filter(({ index }) => toggled.includes(index)).map(cardTitle) },
  );
}

function bundleSelect({ prompt, bundles, preview_showing, can_confirm }: Block<"bundle_select">): Screen {
  const confirm: Post = { action: "confirm_bundle_selection" };
  const open = preview_showing ? [] : bundles;
  return screen(
    { kind: "bundle", options: open.map(({ cards }) => cards.map(deckCardOf)) },
    open.map(({ index, cards }) => ({
      name: cards.map(cardTitle).join(", "),
      order: order({ action: "select_bundle", index }, { confirm }),
    })),
    exitIf(can_confirm, "confirm", confirm.action),
    { prompt },
  );
}

const cardReward = ({ cards, can_skip }: Block<"card_reward">): Screen =>
  screen(
    { kind: "card_reward", options: cards.map(deckCardOf) },
    cards.map((card) => ({
      ...card,
      order: order({ action: "select_card_reward", card_index: card.index }, { gains: card.name }),
    })),
    exitIf(can_skip, "skip", "skip_card_reward"),
  );

const loot = (items: Block<"rewards">["items"], canProceed: boolean | undefined): Screen =>
  screen(
    { kind: "rewards", options: items.map(rewardOf) },
    items.map(({ index, type, description }) => ({
      name: title(type),
      description,
      order: order({ action: "claim_reward", index }),
    })),
    exitIf(canProceed, "proceed", "proceed"),
  );

const mapSelect = ({ next_options: next }: Block<"map">): Screen =>
  screen(
    { kind: "map", options: next.map(({ col: column, row, type }) => ({ column, row, type: roomTypeOf(type) })) },
    next.map(({ index }) => ({ order: order({ action: "choose_map_node", index }) })),
  );

/** The mod gives no key for an option, and a relic only by its name, which in English spells its id. */
function eventPage({ event_id: event, event_name: prompt, in_dialogue, options }: Block<"event">): Screen {
  if (in_dialogue) {
    const advance = order({ action: "advance_dialogue" }, { unseen: true });
    return screen({ kind: "event", event, options: [{ id: "CONTINUE" }] }, [{ order: advance }], undefined, { prompt });
  }
  const open = options.filter(({ is_locked }) => !is_locked);
  const gifts = open.map(({ relic_name = "" }) => (RELICS.has(idOf(relic_name)) ? { relic: idOf(relic_name) } : {}));
  const rows = open.map(({ index, title: name, description }) => ({
    name,
    description,
    order: order({ action: "choose_event_option", index }),
  }));
  return screen({ kind: "event", event, options: gifts }, rows, undefined, { prompt });
}

const shop = (wares: readonly ShownWare[], isLoaded: boolean): Screen =>
  screen(
    { kind: "shop", options: wares.map(wareOf) },
    wares.map((ware) => ({
      description: ware.card_description ?? ware.relic_description ?? ware.potion_description,
      order: order({ action: "shop_purchase", index: ware.index }, { gains: ware.card_name }),
    })),
    // This works although the mod says that it cannot: it closes the wares first.
    exitIf(isLoaded, "leave", "proceed"),
  );

function restSite({ options, can_proceed }: Block<"rest_site">): Screen {
  const open = options.filter(({ is_enabled }) => is_enabled);
  return screen(
    { kind: "rest", options: open.map(({ id }) => id) },
    open.map(({ index, description }) => ({ description, order: order({ action: "choose_rest_option", index }) })),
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

function crystalSphere({ clickable_cells, can_proceed }: Block<"crystal_sphere">): Screen {
  const cells = can_proceed ? [] : clickable_cells;
  return screen(
    { kind: "event", event: "CRYSTAL_SPHERE", options: cells.map(({ x, y }) => ({ id: `REVEAL_${x},${y}` })) },
    cells.map(({ x, y }) => ({
      name: `Reveal ${x},${y}`,
      order: order({ action: "crystal_sphere_click_cell", x, y }),
    })),
    exitIf(can_proceed, "proceed", "crystal_sphere_proceed"),
  );
}

function screenIn(state: State, toggled: readonly number[]): Screen | undefined {
  const { player, rewards } = state;
  const wares = waresIn(state);
  const fits = (kind: string): boolean =>
    kind !== "potion" || (player?.potions.length ?? 0) < (player?.max_potion_slots ?? Infinity);

  if (state.hand_select) return handSelect(state.hand_select);
  if (state.card_select) return cardSelect(state.card_select, inFight(state), toggled);
  if (state.bundle_select) return bundleSelect(state.bundle_select);
  if (state.card_reward) return cardReward(state.card_reward);
  if (rewards)
    return loot(
      rewards.items.filter(({ type }) => fits(type)),
      rewards.can_proceed,
    );
  // In a fight, the player is only looking at it.
  if (state.map && !inFight(state)) return mapSelect(state.map);
  if (state.event) return eventPage(state.event);
  if (wares)
    return shop(
      wares.filter((ware) => ware.is_stocked && ware.can_afford && fits(ware.category)),
      wares.length > 0,
    );
  if (state.rest_site) return restSite(state.rest_site);
  if (state.treasure) return chest(state.treasure);
  if (state.relic_select) return relicSelect(state.relic_select);
  return state.crystal_sphere && crystalSphere(state.crystal_sphere);
}

/** Undefined where nothing can be done. `toggled` are the cards that we have picked, which the state hides. */
export function screenOf(state: State, toggled: readonly number[]): Screen | undefined {
  const open = screenIn(state, toggled);
  return open?.leave || open?.orders.length ? open : undefined;
}

export const canConfirm = ({ hand_select, card_select, bundle_select }: State): boolean =>
  (hand_select ?? card_select ?? bundle_select)?.can_confirm === true;

/** The same grid of cards is still open, with its picks. Going back from the preview clears them. */
export function keepsPicks(was: State["card_select"], is: State["card_select"]): boolean {
  if (!was || !is || (was.preview_showing && !is.preview_showing)) return false;
  const faceOf = ({ prompt, cards }: typeof is): string => JSON.stringify([prompt, cards.map(({ id }) => id)]);
  return faceOf(was) === faceOf(is);
}
