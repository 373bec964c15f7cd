// Parts for states of STS2MCP that a test writes itself. Their names are in Chinese.
import { stage } from "../support/fight.ts";
import { cardsBody, playerBody } from "./sts2mcp-state.ts";

const staged = stage({ relics: "BURNING_BLOOD" });

export const cards = (...ids) => cardsBody(staged, ids, { chinese: true });
export const indexed = (...items) => items.map((item, index) => ({ index, ...item }));
export const point = (col, row, type, children = []) => ({ col, row, type, children });
export const ware = (category, more) => ({ category, price: 50, is_stocked: true, can_afford: true, ...more });

/** Without it, nothing can be weighed until a fight has been seen. */
export const DECK = { deck: cards("STRIKE_IRONCLAD", "DEFEND_IRONCLAD", "BASH") };

export const room = (type, screen, { act = 1, floor = 2, ...player } = {}) => ({
  state_type: type,
  [type]: screen,
  run: { act, floor, ascension: 0 },
  player: { ...playerBody(staged, { chinese: true }), ...player },
});

export const MAP = {
  current_position: point(0, 0, "Ancient"),
  next_options: indexed(point(1, 1, "Monster"), point(2, 1, "Shop")),
  nodes: [point(0, 0, "Ancient", [[1, 1]]), point(1, 1, "Monster")],
  boss: { id: "VANTOM_BOSS" },
};
