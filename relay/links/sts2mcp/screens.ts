// What can be picked on each screen, and what is sent for it. Only what the game would take is listed.

import { type Purpose, title, withoutUpgrade, withUpgrade } from "../../game/index.ts";
import type { Selection } from "../../planner/selection.ts";
import type { Post } from "./actions.ts";
import { type Order, order } from "./orders.ts";
import { type Card, inFight, type State, waresIn } from "./wire.ts";

type Option = [text: string, order: Order];

export interface Screen {
  screen: string;
  prompt?: string;
  options: Option[];
  finish?: Option;
  selection?: Selection;
}

const PURPOSES: ReadonlyMap<string | undefined, Purpose> = new Map([
  ["upgrade", "upgrade"],
  ["upgrade_select", "upgrade"],
  ["transform", "transform"],
  ["choose", "take"],
  ["NDeckEnchantSelectScreen", "upgrade"],
]);

/** An icon comes as the name of its file. */
const plain = (text: string): string => text.replace(/\[(?:\w*_)?([a-z]+)_icon\.png\]/g, "[$1]");
const described = (name: string, text: string | undefined): string => (text ? `${name}: ${plain(text)}` : name);
const cardTitle = ({ id, name, is_upgraded }: Card): string =>
  withUpgrade(withoutUpgrade(name || title(id)), is_upgraded);
const exit = (allowed: boolean | undefined, text: string, action: Post["action"]): Option | undefined =>
  allowed ? [text, order({ action })] : undefined;

function cardOptions(cards: Card[], orderOf: (card: Card) => Order, wanted: Omit<Selection, "options">) {
  return {
    options: cards.map((card): Option => [described(cardTitle(card), card.description), orderOf(card)]),
    selection: { options: cards.map(({ id, is_upgraded = false }) => ({ id, upgraded: is_upgraded })), ...wanted },
  };
}

/**
 * The mod gives no minimum or maximum, and a pick too many takes an earlier one back. So once the screen can be
 * confirmed, another pick is suggested only if the prompt seems to allow it.
 */
function picksWanted(picked: number, canConfirm: boolean | undefined, prompt = ""): { min: number; max: number } {
  const most = /any number|任意/i.test(prompt) ? Infinity : Number(/\d+/.exec(prompt)?.[0] ?? 1);
  return canConfirm ? { min: 0, max: +(picked < most) } : { min: 1, max: 1 };
}

/** A card that has been picked is no longer among the options, so the prompt names it. */
const withPicks = (prompt: string | undefined, names: (string | undefined)[]): string | undefined =>
  names.length > 0 ? `${prompt ?? ""} Picked: ${names.join(", ")}.`.trim() : prompt;

function handSelect({ mode, prompt, cards, selected_cards, can_confirm }: NonNullable<State["hand_select"]>): Screen {
  const purpose = PURPOSES.get(mode) ?? "unknown";
  const confirm: Post = { action: "combat_confirm_selection" };
  // A card picked for an upgrade is not listed as selected.
  const picked = purpose === "upgrade" ? Infinity : selected_cards.length;
  return {
    screen: "cards",
    prompt: withPicks(
      prompt,
      selected_cards.map(({ name }) => name),
    ),
    ...cardOptions(
      cards,
      ({ index }) => order({ action: "combat_select_card", card_index: index }, can_confirm ? {} : { confirm }),
      { ...picksWanted(picked, can_confirm, prompt), purpose },
    ),
    finish: exit(can_confirm, "confirm", confirm.action),
  };
}

function cardSelect(screen: NonNullable<State["card_select"]>, fighting: boolean, toggled: readonly number[]): Screen {
  const { screen_type, prompt, cards, preview_showing, can_confirm, can_cancel, can_skip } = screen;
  const confirm: Post = { action: "confirm_selection" };
  const toggles = screen_type === "choose" ? {} : { unseen: true, confirm: can_confirm ? undefined : confirm };
  // Between fights, the plain deck screen most often removes a card.
  const purpose = PURPOSES.get(screen_type) ?? (screen_type === "select" && !fighting ? "transform" : "take");
  return {
    screen: "cards",
    prompt: withPicks(prompt, cards.filter(({ index }) => toggled.includes(index)).map(cardTitle)),
    ...cardOptions(
      preview_showing ? [] : cards.filter(({ index }) => !toggled.includes(index)),
      ({ index }) => order({ action: "select_card", index }, toggles),
      { ...(can_skip ? { min: 0, max: 1 } : picksWanted(toggled.length, can_confirm, prompt)), purpose },
    ),
    finish:
      exit(can_confirm, "confirm", confirm.action) ??
      exit(can_skip || can_cancel, can_skip ? "skip" : "cancel", "cancel_selection"),
  };
}

function bundles({ prompt, bundles, preview_showing, can_confirm }: NonNullable<State["bundle_select"]>): Screen {
  const confirm: Post = { action: "confirm_bundle_selection" };
  const options = (preview_showing ? [] : bundles).map(
    ({ index, cards }): Option => [
      cards.map(cardTitle).join(", "),
      order({ action: "select_bundle", index }, { confirm }),
    ],
  );
  return { screen: "bundle", prompt, options, finish: exit(can_confirm, "confirm", confirm.action) };
}

function eventOptions({ in_dialogue, options }: NonNullable<State["event"]>): Option[] {
  if (in_dialogue) return [["Continue", order({ action: "advance_dialogue" }, { unseen: true })]];
  return options
    .filter(({ is_locked }) => !is_locked)
    .map(({ index, title: name = `Option ${index + 1}`, description }) => [
      described(name, description),
      order({ action: "choose_event_option", index }),
    ]);
}

function shopOptions(wares: NonNullable<ReturnType<typeof waresIn>>): Option[] {
  return wares.map((item) => {
    const name = `${title(item.card_id ?? item.relic_id ?? item.potion_id ?? item.category)} (${item.price} gold)`;
    return [
      described(name, item.card_description ?? item.relic_description ?? item.potion_description),
      order({ action: "shop_purchase", index: item.index }, { gains: item.card_name }),
    ];
  });
}

const relicOptions = (relics: NonNullable<State["treasure"]>["relics"], action: Post["action"]): Option[] =>
  relics.map(({ index, id, description }) => [described(title(id), description), order({ action, index })]);

function screenIn(state: State, toggled: readonly number[]): Screen | undefined {
  const { player, card_reward, rewards, map, event, rest_site, treasure, relic_select, crystal_sphere } = state;
  const wares = waresIn(state);
  const fits = (kind: string): boolean =>
    kind !== "potion" || (player?.potions.length ?? 0) < (player?.max_potion_slots ?? Infinity);

  if (state.hand_select) return handSelect(state.hand_select);
  if (state.card_select) return cardSelect(state.card_select, inFight(state), toggled);
  if (state.bundle_select) return bundles(state.bundle_select);
  if (card_reward) {
    const { cards, can_skip } = card_reward;
    const take = ({ index, name }: Card): Order =>
      order({ action: "select_card_reward", card_index: index }, { gains: name });
    const options = cardOptions(cards, take, { min: can_skip ? 0 : 1, max: 1, purpose: "take" });
    return { screen: "card_reward", ...options, finish: exit(can_skip, "skip", "skip_card_reward") };
  }
  if (rewards) {
    const options = rewards.items
      .filter(({ type }) => fits(type))
      .map(({ index, type, description }): Option => {
        return [described(title(type), description), order({ action: "claim_reward", index })];
      });
    return { screen: "rewards", options, finish: exit(rewards.can_proceed, "proceed", "proceed") };
  }
  // In a fight, the player is only looking at it.
  if (map && !inFight(state)) {
    const options = map.next_options.map(({ index, type, col, leads_to }): Option => {
      const then = leads_to.map((next) => next.type).join(" or ");
      return [`${type} at column ${col}${then && `, then ${then}`}`, order({ action: "choose_map_node", index })];
    });
    return { screen: "map", options };
  }
  if (event) return { screen: "event", prompt: event.event_name, options: eventOptions(event) };
  if (wares) {
    const options = shopOptions(wares.filter((item) => item.is_stocked && item.can_afford && fits(item.category)));
    // This works although the mod says that it cannot: it closes the wares first.
    return { screen: "shop", options, finish: exit(wares.length > 0, "leave", "proceed") };
  }
  if (rest_site) {
    const options = rest_site.options
      .filter(({ is_enabled }) => is_enabled)
      .map(({ index, id, description }): Option => {
        return [described(title(id), description), order({ action: "choose_rest_option", index })];
      });
    return { screen: "rest", options, finish: exit(rest_site.can_proceed, "proceed", "proceed") };
  }
  if (treasure) {
    const options = relicOptions(treasure.relics, "claim_treasure_relic");
    return { screen: "treasure", options, finish: exit(treasure.can_proceed, "proceed", "proceed") };
  }
  if (relic_select) {
    const { prompt, relics, can_skip } = relic_select;
    const finish = exit(can_skip, "skip", "skip_relic_selection");
    return { screen: "relic", prompt, options: relicOptions(relics, "select_relic"), finish };
  }
  if (!crystal_sphere) return undefined;
  const options = (crystal_sphere.can_proceed ? [] : crystal_sphere.clickable_cells).map(
    ({ x, y }): Option => [`Reveal ${x},${y}`, order({ action: "crystal_sphere_click_cell", x, y })],
  );
  const finish = exit(crystal_sphere.can_proceed, "proceed", "crystal_sphere_proceed");
  return { screen: "event", prompt: "Crystal Sphere", options, finish };
}

/** Undefined where nothing can be done. `toggled` are the cards that we have picked, which the state hides. */
export function screenOf(state: State, toggled: readonly number[]): Screen | undefined {
  const screen = screenIn(state, toggled);
  return screen?.finish || screen?.options.length ? screen : undefined;
}

export const canConfirm = ({ hand_select, card_select, bundle_select }: State): boolean =>
  (hand_select ?? card_select ?? bundle_select)?.can_confirm === true;

/** The same grid of cards is still open, with its picks. Going back from the preview clears them. */
export function keepsPicks(was: State["card_select"], is: State["card_select"]): boolean {
  if (!was || !is || (was.preview_showing && !is.preview_showing)) return false;
  const faceOf = ({ prompt, cards }: typeof is): string => JSON.stringify([prompt, cards.map(({ id }) => id)]);
  return faceOf(was) === faceOf(is);
}
