// What a run's events do to the account.
import type { RunEvent } from "../api/run.ts";
import { Npc, titleOf } from "../api/talk.ts";
import { type Book, bondWith, type Run, type RunOutline, runFor } from "./book.ts";
import { redrawCurve } from "./curve.ts";
import { settleDeals } from "./deals.ts";
import { noteFall, noteWin } from "./feats.ts";
import { enterRoom } from "./keepsakes.ts";
import { climberOf } from "./notes.ts";

const OUTCOMES = ["victory", "death", "probable_death"] as const;

/** Several times the longest run. */
const TRAIL_EVENTS = 1000;

/** False for an event that the trail has, or that is older than all of a full trail. */
export function extendTrail({ trail }: Run, entry: Run["trail"][number]): boolean {
  const place = trail.findLastIndex(({ step }) => step <= entry.step) + 1;
  for (let at = place - 1; trail[at]?.step === entry.step; at--) if (trail[at]?.id === entry.id) return false;
  trail.splice(place, 0, entry);
  return trail.length <= TRAIL_EVENTS || trail.shift() !== entry;
}

/** The later state stands. It keeps the key, which not every link can give. */
export function takeState(run: Run, { state, step, seenAt }: Pick<Run, "state" | "step" | "seenAt">): void {
  const key = state.key ?? run.state.key;
  if (step > run.step) Object.assign(run, { state, step, seenAt });
  if (key && !run.state.key) run.state = { ...run.state, key };
}

/** An event that comes again changes nothing. */
export function applyEvent(book: Book, event: RunEvent, seenAt: number): void {
  const run = runFor(book, event.run);
  const { act, floor, hp, gold } = event.run;
  // Within one step, the start of an id is enough to tell events apart.
  if (!extendTrail(run, { act, floor, hp, gold, id: event.id.slice(0, 8), step: event.step, kind: event.kind })) return;
  redrawCurve(run);
  takeState(run, { state: event.run, step: event.step, seenAt });
  if (run.ending) return;
  settleDeals(book, run, event);

  const { room } = event.run;
  const npc = Npc.options.find((npc) => npc === room?.npc);
  if (event.kind === "room_entered" && room && npc) enterRoom(book, run, npc, room.key);
  if (event.kind === "fight_won" && event.fight) noteWin(book, event, event.fight);
  if (event.kind === "run_ended") endRun(book, run, event);
}

function endRun(book: Book, run: Run, event: RunEvent): void {
  const outcome = OUTCOMES.find((outcome) => outcome === event.outcome) ?? "unknown";
  const fatal = outcome === "death" || outcome === "probable_death" ? event.fight : undefined;
  const met = Npc.options.filter((npc) => run.met[npc]);
  const [narrator] = met
    .filter((npc) => run.met[npc]?.spoke)
    .sort((a, b) => bondWith(book, b).affection - bondWith(book, a).affection);
  run.ending = { outcome, enemy: fatal?.enemy, narrator };
  if (fatal) noteFall(book, event, fatal);
  for (const npc of met) {
    if (outcome === "victory") bondWith(book, npc).wins++;
    if (outcome === "death") bondWith(book, npc).losses++;
  }
}

export function summaryOf({ state, ending }: RunOutline): string {
  const { floor, act } = state;
  const where = floor === undefined ? (act === undefined ? "" : ` in act ${act}`) : ` on floor ${floor}`;
  const killer = ending?.enemy ? ` to ${titleOf(ending.enemy)}` : "";
  const fate = {
    victory: "won",
    death: `died${killer}${where}`,
    probable_death: `probably died${killer}${where}`,
    unknown: `was last seen${where}; how the climb ended is not known`,
  };
  return `${climberOf(state)} ${ending ? fate[ending.outcome] : `is climbing${where}`}.`;
}
