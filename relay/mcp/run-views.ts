// The run and its screens in few words, for a model's context.

import type { RunState } from "../../worker/api/run.ts";
import { screenText } from "../driver/screen-text.ts";
import { type Answer, type DeckCard, type Item, type MapRoom, type Run, withUpgrade } from "../game/index.ts";
import { ROOM_WORDS } from "../links/between-fights.ts";
import type { Choice, Survey, Traits } from "../links/link.ts";
import { abridged } from "./words.ts";

function tallied(ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => (count > 1 ? `${id} x${count}` : id));
}

/** In a fight the lists give way to it. */
export function runView({ runId: _id, room, deck, relics, potions, ...facts }: RunState, inFight: boolean): object {
  if (inFight) return { character: facts.character, act: facts.act, gold: facts.gold };
  return {
    ...facts,
    room: room?.kind,
    npc: room?.npc,
    deck: deck && abridged(tallied(deck), 1000),
    relics: relics && abridged(relics, 600),
    potions,
  };
}

export function choiceView(choice: Choice, suggested: Answer | undefined): object {
  const { kind, prompt, options, finish } = screenText(choice);
  // Of like options, as in a large deck, the first stands for all.
  const distinct = options.flatMap((option, index) =>
    options.indexOf(option) === index ? [`${index} ${option}`] : [],
  );
  return {
    kind,
    prompt,
    options: distinct,
    finish,
    suggested: suggested === "leave" ? "finish" : suggested,
  };
}

const cardText = ({ id, upgraded }: DeckCard): string => withUpgrade(id, upgraded);

function offerText(item: Item & { price?: number }): string {
  const kind = item.kind === "card_reward" ? "card" : item.kind;
  const what =
    item.kind === "card" ? cardText(item.card) : item.kind === "gold" ? item.amount : "id" in item && item.id;
  return [kind, what, item.price !== undefined && `for ${item.price}`].filter(Boolean).join(" ");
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

export function surveyView(survey: Survey, part: Traits["reads"][number]): object | undefined {
  const { run } = survey;
  if (part === "map") return run?.map && mapView(run.map, run);
  if (part !== "deck") return survey[part] && { [part]: survey[part].map(offerText) };
  if (!run?.deck.length) return undefined;
  return { deck: abridged(tallied(run.deck.map(cardText)), 4000), inferred: run.deckInferred === true };
}
