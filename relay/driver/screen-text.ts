// An open screen in words, for the faces and the journal.

import {
  type DeckCard,
  type Item,
  type MapRoom,
  type Place,
  type RoomType,
  restOptionName,
  title,
  withoutUpgrade,
  withUpgrade,
} from "../game/index.ts";
import { ROOM_WORDS } from "../links/between-fights.ts";
import type { Choice } from "../links/link.ts";

export interface ScreenText {
  kind: string;
  prompt: string | undefined;
  /** Each is a name, and perhaps a colon and a description. */
  options: string[];
  /** What leaving would do. Absent if the screen cannot be left yet. */
  finish: string | undefined;
}

const SAID_PURPOSES = ["discard", "exhaust", "upgrade", "enchant", "transform", "remove"];

const cardText = ({ id, upgraded }: DeckCard, name?: string): string =>
  withUpgrade(withoutUpgrade(name || title(id)), upgraded);

export const itemText = (item: Item, name?: string): string =>
  item.kind === "card" ? cardText(item.card, name) : name || title(("id" in item && item.id) || item.kind);

function roomText({ type, column, row }: Place & { type: RoomType }, map: readonly MapRoom[] = []): string {
  const next = map.find((room) => room.column === column && room.row === row)?.next ?? [];
  const after = map.filter((room) => room.row === row + 1 && next.includes(room.column));
  const then = after.map((room) => ROOM_WORDS[room.type]).join(" or ");
  return `${ROOM_WORDS[type]} at column ${column}${then && `, then ${then}`}`;
}

export function optionNames({ decision, labels, run }: Choice): string[] {
  const shown = (at: number): string | undefined => labels.options[at]?.name;
  switch (decision?.kind) {
    case undefined:
      return [];
    case "cards":
      return decision.options.map((card, at) => cardText(card, shown(at)));
    case "card_reward":
      return [
        ...decision.options.map((card, at) => cardText(card, shown(at))),
        ...(decision.others ?? []).map((id, at) => shown(decision.options.length + at) || title(id)),
      ];
    case "bundle":
      return decision.options.map((cards, at) => shown(at) || cards.map((card) => cardText(card)).join(", "));
    case "map":
      return decision.options.map((room) => roomText(room, run?.map));
    case "rewards":
      return decision.options.map((item, at) => itemText(item, shown(at)));
    case "shop":
      return decision.options.map((ware, at) => `${itemText(ware, shown(at))} (${ware.price} gold)`);
    case "rest":
      return decision.options.map((id, at) => shown(at) || restOptionName(id));
    case "potion_swap":
      return decision.options.map((id, at) => shown(at) || title(id));
    case "relic":
    case "treasure":
    case "event":
      return decision.options.map(({ id, kills }: { id?: string; kills?: boolean }, at) => {
        const name = shown(at) || (id ? title(id) : `Option ${at + 1}`);
        return kills ? `${name} (it would kill you)` : name;
      });
  }
}

export const isRunOver = ({ labels }: Choice): boolean => labels.screen === "game_over";

function promptOf(choice: Choice): string | undefined {
  const { decision, labels } = choice;
  if (!decision) return isRunOver(choice) ? "The run is over." : "Nothing can be chosen from here.";
  if (labels.prompt) return labels.prompt;
  if (decision.kind === "event") return decision.event && title(decision.event);
  const isSaid = decision.kind === "cards" && SAID_PURPOSES.includes(decision.purpose);
  return isSaid ? `Choose a card to ${decision.purpose}.` : undefined;
}

export function screenText(choice: Choice): ScreenText {
  const { decision, labels } = choice;
  const picked = labels.picked?.length ? `Picked: ${labels.picked.join(", ")}.` : undefined;
  return {
    kind: decision?.kind ?? labels.screen ?? "unknown",
    prompt: [promptOf(choice), picked].filter(Boolean).join(" ") || undefined,
    options: optionNames(choice).map((name, at) => [name, labels.options[at]?.description].filter(Boolean).join(": ")),
    finish: decision?.canLeave ? (labels.leave ?? "leave") : undefined,
  };
}
