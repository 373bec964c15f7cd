// The screens between fights as STS2MCP shows them. Pure. `build` is "0.4.0", "zephreo" or "cat".
import { beforeFight, fightCard, title, withUpgrade } from "../../relay/game/index.ts";
import { ROOM_WORDS } from "../../relay/links/between-fights.ts";
import { cardBody } from "./sts2mcp-state.ts";

export const indexed = (items) => items.map((item, index) => ({ ...item, index }));

export function deckBody(run, cards, build) {
  const fight = beforeFight(run, "monster");
  return cards.map((card, index) => ({
    ...cardBody(fight, fightCard(card), index),
    ...(build === "zephreo" && {
      enchantment: card.enchantment ? title(card.enchantment.id).replaceAll(" ", "") : null,
    }),
  }));
}

const pointBody = ({ column: col, row, type }) => ({ col, row, type: ROOM_WORDS[type] });
export const exitsBody = (rooms) => indexed(rooms.map(pointBody));

/** `bosses` are all of the act's, beaten or not. */
export function mapBody({ map, at }, exits, bosses) {
  const all = map.filter(({ type }) => type === "boss").map((room, at) => ({ ...pointBody(room), id: bosses[at] }));
  return {
    current_position: pointBody(map.find(({ column, row }) => column === at.column && row === at.row)),
    next_options: exitsBody(exits),
    nodes: map.map((room) => ({ ...pointBody(room), children: room.next.map((col) => [col, room.row + 1]) })),
    boss: all[0],
    bosses: all,
  };
}

const REWARD_TYPES = { card_reward: "card", card: "special_card" };

export const rewardBody = ({ item: { kind, id, amount }, skipped }, build) => ({
  type: REWARD_TYPES[kind] ?? kind,
  description: title(id ?? kind),
  ...(kind === "gold" && { gold_amount: amount }),
  ...(kind === "potion" && { potion_id: id, potion_name: title(id) }),
  ...(build === "cat" && { skipped: skipped === true }),
});

/** `goods` is the step that buying it takes. */
export function wareBody({ goods }, price, isStocked, gold) {
  const category = goods.do === "change" ? "card_removal" : goods.do;
  const id = goods.card?.id ?? goods.id;
  const named = id && { [`${category}_id`]: id, [`${category}_name`]: withUpgrade(title(id), goods.card?.upgraded) };
  return { category, price, is_stocked: isStocked, can_afford: price <= gold, ...(isStocked && named) };
}

function sentenceFor(step) {
  if (step.do === "card") return `Add ${title(step.card.id)}.`;
  const what = { hp: "HP", maxHp: "Max HP", gold: "Gold" }[step.do];
  return what ? `${step.n < 0 ? "Lose" : "Gain"} ${Math.abs(step.n)} ${what}.` : [];
}

export const optionBody = ({ event, page }, { id, relic, takes }, steps, build) => ({
  ...(build === "zephreo" && { option_key: `${event}.pages.${page}.options.${id}` }),
  title: title(id.replace(/_(\d+|LOOP)$/, "")),
  description: [...steps.flatMap(sentenceFor), ...(takes ? [`Lose ${title(takes.id ?? takes.card.id)}.`] : [])].join(
    " ",
  ),
  ...(id === relic && { relic_name: title(relic) }),
});

const SCREEN_TYPES = { upgrade: "upgrade", transform: "transform", enchant: "NDeckEnchantSelectScreen" };

/** Between fights. */
export function screenTypeOf({ purpose, options, max }) {
  if (purpose === "take") return max === 1 && options.length <= 3 ? "choose" : "simple_select";
  return SCREEN_TYPES[purpose] ?? "select";
}

export function promptOf({ purpose, min, max }) {
  const count = max > 10 ? "any number of" : min < max ? `up to ${max}` : max;
  return `Choose ${count} cards to ${purpose}.`;
}

const SIDE = 11;

/** The board is empty, since the rules deal its prizes. */
export function sphereBody(clicks, divinations) {
  const cells = Array.from({ length: SIDE * SIDE }, (_cell, at) => ({ x: at % SIDE, y: Math.floor(at / SIDE) }));
  const isCovered = ({ x, y }) => clicks.every((click) => Math.abs(click.x - x) > 1 || Math.abs(click.y - y) > 1);
  return {
    ...{ clickable_cells: cells.filter(isCovered), revealed_items: [], tool: "big", can_use_big_tool: true },
    ...{ divinations_left_text: `${divinations - clicks.length} left`, can_proceed: clicks.length === divinations },
  };
}
