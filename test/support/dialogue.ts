// Stages a talk for the pure rules.

import { DEFAULT_SETTINGS } from "../../worker/api/settings.ts";
import { roomVisitId } from "../../worker/api/talk.ts";
import { newBond } from "../../worker/dialogue/book.ts";
import { openVisit } from "../../worker/dialogue/greeting.ts";
import { talkOf } from "../../worker/dialogue/talk.ts";
import { settleTurn } from "../../worker/dialogue/visit.ts";

export const ALL_REWARDS = "reroll_relics gold heal potion affection_relic discount gift_potion keepsake".split(" ");
export const ALL_OBSERVED = "acts elites hp gold potions removals purchases".split(" ");
export const RUN = { runId: "run", act: 1, hp: 40, maxHp: 75, gold: 137, potions: [], potionSlots: 3 };

export const newBook = (npc = "DARV", bond = {}, settings = {}) => ({
  ...{ now: 0, settings: { ...DEFAULT_SETTINGS, ...settings }, fights: { notes: [], falls: [] } },
  ...{ bonds: { [npc]: { ...newBond(), ...bond } }, runs: {}, changes: [] },
});

/** In the character's room, unless `run` is null. */
export function staged({ npc = "DARV", affection = 0, settings, bond, book, run, key = "room", ...meeting } = {}) {
  const live = run === null ? undefined : { ...RUN, room: { key, kind: "ancient", npc }, ...run };
  const request = { npc, run: live, visitId: roomVisitId(npc, live) ?? key, step: 0, ...meeting };
  return talkOf(book ?? newBook(npc, { affection, ...bond }, settings), request);
}

export function say(talk, line, { action, ...speech } = {}) {
  if (line === undefined) openVisit(talk);
  const id = `${talk.meeting.visitId}#${talk.visit.turns.length}`;
  settleTurn(talk, { id, line }, { bubbles: ["Hm."], choices: [], affectionDelta: 0, gift: () => action, ...speech });
  return talk.visit.turns.at(-1);
}

/** Just after the greeting, with exactly this affection. */
export function greeted(options = {}) {
  const talk = staged(options);
  say(talk, undefined);
  talk.bond.affection = options.affection ?? 0;
  return talk;
}
