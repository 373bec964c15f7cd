import type { Npc } from "../../../../worker/api/talk.ts";
import { CHARACTERS } from "./emblem.tsx";

/** For the middle of a sentence. */
export const nameOf = (npc: Npc): string => CHARACTERS[npc].name.replace("The ", "the ");
export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString()} ${thing}${count === 1 ? "" : "s"}`;
export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
export const dateOf = (at: number): string => new Date(at).toLocaleDateString([], { dateStyle: "medium" });
export const timeOf = (at: number | string): string => new Date(at).toLocaleTimeString([], { timeStyle: "short" });
/** A time alone would be taken for today's. */
export const timeOrDateOf = (at: number): string => (dateOf(at) === dateOf(Date.now()) ? timeOf(at) : dateOf(at));
export const when = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const STATUSES: Record<string, string> = { pending: "accepted", void: "lapsed" };
export const statusOf = (status: string): string => STATUSES[status] ?? status;
