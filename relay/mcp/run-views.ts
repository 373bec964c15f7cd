// The run in few words, for a model's context.

import type { RunState } from "../../worker/api/run.ts";
import { type DeckCard, type Item, type MapRoom, type Run, withUpgrade } from "../game/index.ts";
import { ROOM_WORDS } from "../links/between-fights.ts";
import type { Survey, Traits } from "../links/link.ts";
import type { Described, Texts } from "../links/texts.ts";
import { cardFacts } from "./screen-views.ts";
import { textLines, textsView } from "./text-views.ts";
import { abridged, join, tallied } from "./words.ts";

const cardText = ({ id, upgraded }: DeckCard): string => withUpgrade(id, upgraded);

/** In a fight the lists give way to it. `shown` is the run as the link has it, which knows more of the deck. */
export function runView(live: RunState, inFight: boolean, shown?: Run): object {
  const { runId: _id, key: _key, room, deck: remembered, relics, potions, ...facts } = live;
  if (inFight) return { character: facts.character, act: facts.act, floor: facts.floor, gold: facts.gold };
  const own = shown?.deck.length ? shown : undefined;
  const deck = own?.deck.map(cardText) ?? remembered;
  return {
    ...facts,
    room: room?.kind,
    npc: room?.npc,
    deck: deck && abridged(tallied(deck), 1000),
    deckInferred: deck && (own ? own.deckInferred === true : true),
    relics: relics && abridged(relics, 600),
    potions,
  };
}

/** What a screen's options may cost. */
export const playerView = ({ floor, hp, maxHp, gold, potions, potionSlots }: Run): string =>
  join([
    `floor ${floor}`,
    `hp ${hp}/${maxHp}`,
    `gold ${gold}`,
    `potions ${potions.length}/${potionSlots} ${potions.join(" ")}`.trim(),
  ]);

function offerText(item: Item & { price?: number }, offered: Described[]): string {
  const kind = item.kind === "card_reward" ? "card" : item.kind;
  const what =
    item.kind === "card" ? cardText(item.card) : item.kind === "gold" ? item.amount : "id" in item && item.id;
  const facts = item.kind === "card" && `(${cardFacts(item.card, offered)})`;
  return [kind, what, item.price !== undefined && `for ${item.price}`, facts].filter(Boolean).join(" ");
}

/** Only the rooms that can still be reached. */
function mapView(nodes: readonly MapRoom[], { at, bosses: [boss] }: Run): object {
  const rows = new Map<number, MapRoom[]>();
  const placed = nodes.some(({ column, row }) => column === at?.column && row === at.row) ? at : undefined;
  for (const node of nodes.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const isHere = node.row === placed?.row && node.column === placed.column;
    const isReached = rows.get(node.row - 1)?.some(({ next }) => next.includes(node.column));
    if (!placed || isHere || isReached) rows.set(node.row, [...(rows.get(node.row) ?? []), node]);
  }
  const text = ({ column, type, next }: MapRoom): string =>
    `${column} ${ROOM_WORDS[type]}${next.length > 0 ? `>${next.join("|")}` : ""}`;
  return {
    at,
    boss,
    legend: "row: column Type>columns in the next row",
    rows: [...rows].map(([row, rooms]) => `${row}: ${rooms.map(text).join(", ")}`),
  };
}

export function surveyView(survey: Survey, part: Traits["reads"][number], texts?: Texts): object | undefined {
  const { run } = survey;
  if (part === "map") return run?.map && mapView(run.map, run);
  if (part !== "deck") {
    const left = [...(texts?.offered ?? [])];
    const offers = survey[part]?.map((item) => offerText(item, left));
    return offers && { [part]: offers, texts: textsView(textLines(texts?.offered)) };
  }
  if (!run?.deck.length) return undefined;
  return {
    deck: abridged(tallied(run.deck.map(cardText)), 4000),
    inferred: run.deckInferred === true,
    // Sorted, since they may come from a draw pile.
    texts: textsView(textLines(texts?.deck).sort()),
  };
}
