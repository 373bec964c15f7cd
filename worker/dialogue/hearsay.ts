// What a character has heard of the player's dealings with the other eight.
import { isForgotten, remembersFrom } from "../api/forgetting.ts";
import { RUMOURS } from "../api/script.ts";
import { type Npc, titleOf } from "../api/talk.ts";
import type { Bond } from "./book.ts";
import { shownDeal } from "./deals.ts";
import { runIdOf, type Talk } from "./talk.ts";

/** The part of a bond that other characters hear of. */
export type Reputation = Pick<Bond, "affection" | "vowAt" | "settled"> & { npc: Npc };

export interface Rumour {
  /** The same for as long as it is the same news. */
  id: string;
  kind: (typeof RUMOURS)[number];
  npc: Npc;
  fact: string;
}

export const spokenName = (npc: Npc): string => (npc === "MERCHANT" ? "the Merchant" : titleOf(npc));

function rumoursAbout(talk: Talk, { npc, affection, vowAt, settled }: Reputation): Rumour[] {
  const [name, remembers] = [spokenName(npc), talk.book.settings.crossRunMemory];
  const rumours: Rumour[] = [];
  const add = (kind: Rumour["kind"], fact: string, id: string | number = ""): void =>
    void rumours.push({ id: `${npc}/${kind}/${id}`, kind, npc, fact });
  if (settled && !isForgotten(talk.bond, settled.at) && (remembers || settled.runId === runIdOf(talk))) {
    const kind = settled.deal.status === "kept" ? "kept" : "broken";
    add(kind, `Their word to ${name}, to ${shownDeal(settled.deal).terms}, was ${kind}.`, settled.at);
  }
  // A feud has no date, so one who has forgotten the player hears of none.
  if (remembers && affection < 0 && !remembersFrom(talk.bond)) add("feud", `They have fallen out with ${name}.`);
  if (remembers && affection >= 0 && vowAt !== undefined && !isForgotten(talk.bond, vowAt))
    add("vow", `They are so dear to ${name} that a vow was made.`);
  return rumours;
}

/** The most telling kinds come first. */
export const rumoursOf = (talk: Talk): Rumour[] =>
  talk.reputations
    .filter(({ npc }) => npc !== talk.meeting.npc)
    .flatMap((reputation) => rumoursAbout(talk, reputation))
    .sort((a, b) => RUMOURS.indexOf(a.kind) - RUMOURS.indexOf(b.kind));

/** One that no greeting of this character has brought up. It then counts as brought up. */
export function freshRumour(talk: Talk): Rumour | undefined {
  const [{ bond }, rumours] = [talk, rumoursOf(talk)];
  const fresh = rumours.find(({ id }) => !bond.heard?.includes(id));
  if (fresh) bond.heard = rumours.map(({ id }) => id).filter((id) => id === fresh.id || bond.heard?.includes(id));
  return fresh;
}
