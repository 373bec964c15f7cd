// The two events that a client may stage, each once a run. The client applies the effects; the rest is decided here.
import type { EventRequest } from "../api/talk.ts";
import { changeAffection, isAtLeast } from "./affection.ts";
import { dealingsWith, type Run } from "./book.ts";
import { raiseKeepsake } from "./keepsakes.ts";
import { addNote, climberOf } from "./notes.ts";
import type { Talk } from "./talk.ts";

type Choice = EventRequest["choice"];

export const CHOICES: Record<
  Choice,
  { event: keyof Run["events"]; deed: string; delta: number; effects: Record<string, number> }
> = {
  help: {
    event: "cart",
    deed: "helped to right your overturned cart",
    delta: 30,
    effects: { hp: -5, potions: 1, nextShopPercent: -15 },
  },
  steal: {
    event: "cart",
    deed: "stole from your overturned cart",
    delta: -60,
    effects: { relics: 1, shopsPercent: 15 },
  },
  pass: { event: "cart", deed: "walked past your overturned cart", delta: -5, effects: {} },
  give_gold: {
    event: "rest",
    deed: "found you resting and gave the gold that you asked for",
    delta: 6,
    effects: { upgrades: 1 },
  },
  give_potion: {
    event: "rest",
    deed: "found you resting and gave the potion that you asked for",
    delta: 6,
    effects: { upgrades: 1 },
  },
  sit: { event: "rest", deed: "found you resting and sat with you", delta: 4, effects: { upgrades: 1 } },
  refuse: { event: "rest", deed: "found you resting and refused what you asked for", delta: -2, effects: {} },
};

/** Why this cannot happen now, if it cannot. */
export function obstacleTo({ bond, meeting }: Talk, run: Run, choice: Choice): string | undefined {
  const { event } = CHOICES[choice];
  if (run.ending) return "That run has ended.";
  if (run.events[event]) return "That event has happened in this run already.";
  if ((event === "cart") !== (meeting.npc === "MERCHANT")) return "The cart is the Merchant's, and only Ancients rest.";
  if (event === "rest" && bond.talks === 0) return "Only an Ancient whom the player knows is found resting.";
  if (choice === "sit" && !isAtLeast(bond.affection, "close")) return "Only a close Ancient lets the player sit.";
  return undefined;
}

export const eventText = ({ meeting }: Talk, choice: Choice): string =>
  `${climberOf(meeting.run)} ${CHOICES[choice].deed}.`;

export function settleEvent(talk: Talk, run: Run, choice: Choice, noteId: string): void {
  const { book, bond, meeting } = talk;
  const [{ npc }, { runId }, { event, delta }] = [meeting, run.state, CHOICES[choice]];
  run.events[event] = { npc, choice };
  dealingsWith(run, npc).spoke = true;
  changeAffection(book, { id: `${runId}/${event}`, npc, runId, delta, reason: "event" });
  raiseKeepsake(book, run, npc);
  addNote(bond, { id: noteId, text: eventText(talk, choice), source: "event", runId }, book.now);
}
