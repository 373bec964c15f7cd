// The mod's screens as decisions, with the move that gives each answer.

import { type Answer, type CardPurpose, type Decision, type Item, title } from "../../game/index.ts";
import { itemOf, namedIn, roomTypeOf } from "../between-fights.ts";
import type { Label, Labels, Survey, Ware } from "../link.ts";
import { deckCardOf } from "./run.ts";
import { plain } from "./text.ts";
import type { Envelope, Move, Screen, WireItem } from "./wire.ts";

export interface Offer {
  decision?: Decision;
  labels: Labels;
  /** In the order of the decision's options. */
  moves: Move[];
  leave?: Move;
}

export const moveFor = ({ moves, leave }: Offer, answer: Answer): Move | undefined =>
  answer === "leave" ? leave : moves[answer];

type Option = Screen["options"][number];
/** `label` is as the mod spells it, since it ignores a pick under any other. */
type Row = { index: number; label: string } & Label;

const SKIP: Move = { action: "skip", label: "Skip" };
const choose = ({ index, label }: Row): Move => ({ action: "choose", index, label });

function offer(
  decision: Decision,
  rows: readonly Row[],
  more: Omit<Labels, "options"> = {},
  leave: Move = SKIP,
): Offer {
  const options = rows.map(({ name, description }) => ({
    name: name && plain(name),
    description: description && plain(description),
  }));
  return {
    decision,
    labels: { ...more, options },
    moves: rows.map(choose),
    leave: decision.canLeave ? leave : undefined,
  };
}

const named = (option: Option): Row => ({ ...option, name: option.label });
const cardRows = ({ cards }: Screen): Row[] => cards.map((card) => ({ ...card, label: card.name }));

const PURPOSES: ReadonlyMap<string | undefined, CardPurpose> = new Map([
  ["TO_DISCARD", "discard"],
  ["TO_EXHAUST", "exhaust"],
  ["TO_UPGRADE", "upgrade"],
  ["TO_ENCHANT", "enchant"],
  ["TO_TRANSFORM", "transform"],
  ["TO_REMOVE", "remove"],
]);

function cardSelect(screen: Screen): Offer {
  const { cards, min_select, max_select, selected_count: picked, prompt_key: key } = screen;
  const [min, max] = [Math.max(0, min_select - picked), Math.max(1, max_select - picked)];
  const purpose = PURPOSES.get(key) ?? "unknown";
  return offer(
    { kind: "cards", options: cards.map(deckCardOf), purpose, min, max, canLeave: min === 0 },
    cardRows(screen),
    {
      prompt: key && purpose === "unknown" ? title(key) : undefined,
      leave: "confirm",
    },
  );
}

/** The mod sends a fight's choice of a new card under the same name. */
function cardReward(screen: Screen): Offer {
  const [options, canLeave] = [screen.cards.map(deckCardOf), screen.can_skip === true];
  const decision: Decision = screen.combat
    ? { kind: "cards", options, purpose: "take", min: canLeave ? 0 : 1, max: 1, canLeave }
    : { kind: "card_reward", options, canLeave };
  return offer(decision, cardRows(screen), { leave: "skip" });
}

function map({ nodes }: Screen): Offer {
  const options = nodes.map(({ col: column, row, type }) => ({ column, row, type: roomTypeOf(type) }));
  const rows = nodes.map(({ index, type, col, row }) => ({ index, label: `${type}@(${col},${row})` }));
  return offer({ kind: "map", options, canLeave: false }, rows);
}

function wareOf(action: string | undefined, item: WireItem | undefined, price = 0): Ware {
  if (action === "buy_card" && item) return { kind: "card", card: deckCardOf(item), price };
  return { ...itemOf(action === "remove_card" ? "card_removal" : (action?.replace("buy_", "") ?? ""), item), price };
}

/** Option 0 leaves. */
function shop({ options }: Screen): Offer {
  const exit = options.find(({ index }) => index === 0);
  const wares = options.filter((option) => option !== exit);
  return offer(
    {
      kind: "shop",
      options: wares.map(({ action, item, price }) => wareOf(action, item, price)),
      canLeave: exit !== undefined,
    },
    wares.map(({ index, label, item, action }) => ({
      name: action === "remove_card" ? "Card Removal" : undefined,
      ...item,
      index,
      label,
    })),
    { leave: "leave" },
    exit && choose(exit),
  );
}

/**
 * The Fake Merchant's is the one event with a stock. Its options are always these three: buy the first relic that the
 * player can afford, throw a Foul Potion, and leave. The throw is left to the player.
 */
function fakeMerchant({ options: [buy, , exit], stock }: Screen): Offer {
  const wares = stock.filter(({ item }) => buy?.enabled !== false && item && item.id === buy?.relic_id).slice(0, 1);
  return offer(
    { kind: "shop", options: wares.map(({ item, price }) => wareOf("buy_relic", item, price)), canLeave: !!exit },
    wares.flatMap(({ item }) => (buy ? { ...item, index: buy.index, label: buy.label } : [])),
    { leave: "leave" },
    exit && choose(exit),
  );
}

/** An option's key is EVENT.pages.PAGE.options.NAME. */
function event(screen: Screen, { run_state: { master_deck, relics: held, potions } }: Envelope): Offer {
  if (screen.stock.length > 0) return fakeMerchant(screen);
  const open = screen.options.filter(({ enabled }) => enabled !== false);
  const owned = [
    ...master_deck.map((card) => [card.name, { kind: "card", card: deckCardOf(card) }] as const),
    ...held.map(({ id, name }) => [name, itemOf("relic", { id })] as const),
    ...potions.map(({ id, name }) => [name, itemOf("potion", { id })] as const),
  ];
  const options = open.map(({ text_key, relic_id, will_kill_player: kills, is_proceed, label, description = "" }) => ({
    id: is_proceed ? "PROCEED" : text_key?.split(".").at(-1) || undefined,
    relic: relic_id || undefined,
    kills,
    takes: namedIn(plain(`${label} ${description}`), owned),
  }));
  const page = open.map(({ text_key = "" }) => /\.pages\.([^.]+)\./.exec(text_key)?.[1]).find(Boolean);
  return offer({ kind: "event", event: open[0]?.event_id, page, options, canLeave: false }, open.map(named));
}

const rest = ({ options }: Screen): Offer =>
  offer({ kind: "rest", options: options.map(({ id = "" }) => id), canLeave: false }, options.map(named));

const relics = (kind: "relic" | "treasure", { options }: Screen): Offer =>
  offer(
    { kind, options: options.map(({ id, relic }) => ({ id: relic?.id ?? id })), canLeave: false },
    options.map((option) => named({ ...option, label: option.relic?.name || option.label })),
  );

const bundles = ({ options }: Screen): Offer =>
  offer(
    { kind: "bundle", options: options.map(({ cards }) => cards.map(deckCardOf)), canLeave: false },
    options.map((option) => named({ ...option, label: option.cards.map(({ name }) => name).join(" + ") })),
  );

/** The option with no slot leaves the potion, as a skip does. */
function potionSwap({ options }: Screen, { run_state: { potions } }: Envelope): Offer {
  const swaps = options.filter(({ discard_slot }) => discard_slot !== undefined);
  const held = swaps.map(({ discard_slot }) => potions.find(({ slot }) => slot === discard_slot));
  const offered = options.find(({ reward }) => reward)?.reward;
  const nameOf = (potion?: { id?: string; name: string }): string => potion?.name || title(potion?.id ?? "POTION");
  return offer(
    { kind: "potion_swap", options: held.map((potion) => potion?.id ?? ""), offered: offered?.id, canLeave: true },
    swaps.map(({ index, label }, at) => ({ index, label, name: `${nameOf(offered)} in place of ${nameOf(held[at])}` })),
    { leave: "skip" },
  );
}

export const SCREENS: ReadonlyMap<string, (screen: Screen, envelope: Envelope) => Offer> = new Map([
  ["card_select", cardSelect],
  ["card_reward", cardReward],
  ["card_bundle", bundles],
  ["boss_relic", (screen) => relics("relic", screen)],
  ["treasure", (screen) => relics("treasure", screen)],
  ["event", event],
  ["rest_site", rest],
  ["map_select", map],
  ["shop", shop],
  ["potion_swap", potionSwap],
]);

export const offerOf = (screen: Screen, envelope: Envelope): Offer =>
  SCREENS.get(screen.advice_for)?.(screen, envelope) ?? {
    labels: { screen: plain(screen.advice_for), options: [] },
    moves: [],
  };

/** While a request is unanswered its screen sends no other, so only a screen that ends with one pick can be held. */
export function canBeHeld(decision: Decision | undefined): boolean {
  if (!decision?.options.length) return false;
  return decision.kind === "cards" ? decision.max <= 1 : decision.kind !== "event" && decision.kind !== "shop";
}

export function goodsOn({ advice_for, combat, cards, options, stock }: Screen): Omit<Survey, "run"> {
  const rewards: Item[] =
    advice_for === "card_reward" && !combat
      ? cards.map((card) => ({ kind: "card", card: deckCardOf(card) }))
      : options.flatMap(({ relic }) => (relic ? [itemOf("relic", relic)] : []));
  const wares = stock.flatMap(({ kind, item, price, stocked }) =>
    stocked === false ? [] : [wareOf(kind, item, price)],
  );
  return { rewards: rewards.length > 0 ? rewards : undefined, shop: wares.length > 0 ? wares : undefined };
}
