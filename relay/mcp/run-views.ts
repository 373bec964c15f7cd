// The run and its screens in few words, for a model's context.
import type { RunState } from "../../worker/api/run.ts";
import type { Choice, Pick } from "../links/link.ts";
import type { MapNode, Offer, Survey } from "../links/survey.ts";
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

export function choiceView({ screen, prompt, options, finish, suggested }: Choice & { suggested?: Pick }): object {
  // Of like options, as in a large deck, the first stands for all.
  const distinct = options.flatMap((option, index) =>
    options.indexOf(option) === index ? [`${index} ${option}`] : [],
  );
  return { kind: screen, prompt, options: distinct, finish, suggested };
}

const offerText = ({ kind, id, amount, price }: Offer): string =>
  [kind, id, amount, price !== undefined && `for ${price}`].filter(Boolean).join(" ");

/** Only the rooms that can still be reached. */
function mapView({ nodes, at, boss }: NonNullable<Survey["map"]>): object {
  const rows = new Map<number, MapNode[]>();
  const placed = nodes.some(({ column, row }) => column === at?.column && row === at.row) ? at : undefined;
  for (const node of nodes.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const isHere = node.row === placed?.row && node.column === placed.column;
    const isReached = rows.get(node.row - 1)?.some(({ next }) => next.includes(node.column));
    if (!placed || isHere || isReached) rows.set(node.row, [...(rows.get(node.row) ?? []), node]);
  }
  const text = ({ column, type, next }: MapNode): string =>
    `${column} ${type}${next.length > 0 ? `>${next.join("|")}` : ""}`;
  return {
    at,
    boss,
    legend: "row: column Type>columns in the next row",
    rows: [...rows].map(([row, rooms]) => `${row}: ${rooms.map(text).join(", ")}`),
  };
}

export function surveyView(survey: Survey, part: keyof Survey): object | undefined {
  if (part === "map") return survey.map && mapView(survey.map);
  if (part !== "deck") return survey[part] && { [part]: survey[part].map(offerText) };
  return survey.deck && { deck: abridged(tallied(survey.deck.cards), 4000), inferred: survey.deck.inferred };
}
