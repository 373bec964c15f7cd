// A run and its screens between fights, as Spire Mentor sends them.
import { beforeFight, fightCard, title } from "../../relay/game/index.ts";
import { LAST_ACT } from "../../relay/game/run/index.ts";
import { cardBody, promptKey } from "./spire-mentor-state.ts";

const ROOM_WORDS = { rest: "RestSite" };
const roomWord = (type) => ROOM_WORDS[type] ?? title(type);
const spot = ({ column, row }) => ({ col: column, row });
const indexed = (rows) => rows.map((row, index) => ({ ...row, index }));
const named = (id) => ({ id, name: title(id) });

export function cardBodies(run, cards) {
  const table = beforeFight({ ...run, deck: [], relics: [] }, "monster");
  return cards.map((card) => cardBody(table, fightCard(card)));
}

/** `boss` is the act's first, which the mod goes on naming. It shows the grid alone, and nothing of a second boss. */
export function runEnvelope(run, boss, visited) {
  const { character, ascension, gold, hp, maxHp, act, actId, floor, map, at, potions } = run;
  const [bossRoom, second] = map.filter(({ type }) => type === "boss");
  const grid = map.filter(({ type }) => type !== "boss" && type !== "ancient");
  const slot = (_slot, at) => ({ slot: at, empty: !potions[at], ...(potions[at] && named(potions[at])) });
  return {
    ...{ mod_version: "0.11.10", game_version: "v0.111.0", player_count: 1, act, act_name: actId, floor },
    run_state: {
      ...{ character, ascension, gold, hp, max_hp: maxHp, potion_slot_count: run.potionSlots },
      potions: Array.from({ length: run.potionSlots }, slot),
      relics: run.relics.map(({ id, counter = null, wax = false, melted = false }) => ({
        ...named(id),
        ...{ counter, is_wax: wax, is_melted: melted },
      })),
      master_deck: cardBodies(run, run.deck),
      is_last_act: act === LAST_ACT,
      awaiting_second_boss: second !== undefined && at.row === bossRoom.row,
    },
    map: {
      ...{ current: spot(at), visited: visited.map(spot), boss: { ...spot(bossRoom), id: boss } },
      nodes: grid.map((room) => ({
        ...spot(room),
        type: roomWord(room.type),
        children: room.next.map((col) => ({ col, row: room.row + 1 })),
      })),
    },
  };
}

function wareBody(run, ware) {
  if (ware.kind === "card_removal") return { action: "remove_card", label: "remove_card", price: ware.price };
  const item = ware.kind === "card" ? cardBodies(run, [ware.card])[0] : named(ware.id);
  return { action: `buy_${ware.kind}`, label: item.id, price: ware.price, item };
}

const eventOption = (event, page, { id, relic = "", kills = null }) => ({
  ...{ label: title(id), enabled: true, event_id: event, text_key: `${event}.pages.${page}.options.${id}` },
  ...{ relic_id: relic, will_kill_player: kills, is_proceed: false },
});

/** An event's last page, or one of its speech. `page` is known to the mod, and not sent. */
export const proceedScreen = (event, page) => ({
  advice_for: "event",
  fields: { options: indexed([{ label: "Proceed", event_id: event, text_key: "PROCEED", is_proceed: true }]) },
  answers: [0],
  page,
});

/** `wares` are all that he has left. He sells only the first that the player can afford. */
export function fakeMerchantScreen(run, { options: [first] }, wares) {
  const options = [
    { label: "Buy", enabled: first !== undefined, relic_id: first?.id ?? "", gold_delta: -(first?.price ?? 0) },
    { label: "Throw", enabled: run.potions.includes("FOUL_POTION"), relic_id: "" },
    { label: "Leave", enabled: true, relic_id: "" },
  ];
  const stock = wares.map(({ goods, price }) => ({ kind: "buy_relic", price, stocked: true, item: named(goods.id) }));
  return {
    advice_for: "event",
    fields: {
      options: indexed(options.map((option) => ({ ...option, event_id: "FAKE_MERCHANT" }))),
      stock: [...stock, { kind: "buy_relic", price: 50, stocked: false }],
    },
    answers: [first && 0, undefined, "leave"],
    labels: options.map(({ label }) => label),
  };
}

/**
 * Beside the request's own `fields`: the game's answer for each index, the `labels` that a pick is checked against,
 * and whether a `skip` does anything.
 */
export function screenOf(run, decision) {
  const { kind, options, canLeave } = decision;
  const screen = (advice_for, fields, more) => ({ advice_for, fields, answers: [...options.keys()], ...more });
  const labelled = (advice_for, rows, more) =>
    screen(advice_for, { options: indexed(rows) }, { labels: rows.map(({ label }) => label), ...more });
  const answersAfterLeaving = ["leave", ...options.keys()];
  switch (kind) {
    case "map":
      return screen("map_select", { nodes: indexed(options.map((to) => ({ ...spot(to), type: roomWord(to.type) }))) });
    case "cards":
    case "card_reward": {
      const cards = indexed(cardBodies(run, options));
      const checks = { labels: cards.map(({ name }) => name), skips: canLeave };
      if (kind === "card_reward") return screen(kind, { cards, can_skip: true }, checks);
      const limits = { min_select: decision.min, max_select: decision.max, selected_count: 0 };
      return screen("card_select", { cards, ...limits, prompt_key: promptKey(decision.purpose), combat: null }, checks);
    }
    case "bundle": {
      const bundles = options.map((cards) => ({ cards: cardBodies(run, cards) }));
      const labels = bundles.map(({ cards }) => cards.map(({ name }) => name).join(" + "));
      return screen("card_bundle", { options: indexed(bundles) }, { labels });
    }
    case "relic":
    case "treasure":
      return labelled(
        kind === "relic" ? "boss_relic" : kind,
        options.map(({ id }) => ({ id, label: title(id), relic: named(id) })),
      );
    case "rest":
      return labelled(
        "rest_site",
        options.map((id) => ({ id, label: title(id) })),
      );
    case "potion_swap": {
      const swaps = options.map((id, discard_slot) => ({ label: `discard ${id}`, discard_slot }));
      const rows = [{ label: "decline", discard_slot: null }, ...swaps];
      const offered = rows.map((row) => ({ ...row, reward: named(decision.offered) }));
      return labelled(kind, offered, { answers: answersAfterLeaving, skips: true });
    }
    case "shop": {
      const wares = options.map((ware) => wareBody(run, ware));
      const fields = {
        options: indexed([{ action: "leave_shop", label: "Leave shop" }, ...wares]),
        stock: wares.map(({ action, ...ware }) => ({ ...ware, kind: action, stocked: true, affordable: true })),
      };
      return screen(kind, fields, { answers: answersAfterLeaving });
    }
    case "event": {
      const { event, page } = decision;
      return screen(kind, { options: indexed(options.map((option) => eventOption(event, page, option))) }, { page });
    }
  }
}
