import type { RunState } from "../api/run.ts";
import { type Answer, LINES_PER_VISIT, type Npc, type TurnRequest } from "../api/talk.ts";
import { affectionRange, clamp, earnedDelta, TEMPERAMENT, tierOf } from "./affection.ts";
import { type Note, noteText } from "./notes.ts";
import type { Proposal } from "./parse.ts";
import { bubblesOf, tidyChoices } from "./tidy.ts";

/** Stored as JSON, so later releases may only add optional fields. */
export interface Turn {
  id: string;
  /** Absent on the greeting. */
  line?: string;
  text: string;
  choices: string[];
  /** The line's own change in affection, after every clamp. */
  delta: number;
}

/** Everything that the rules need to know for the next turn. */
export interface Visit {
  npc: Npc;
  turns: Turn[];
  affection: number;
  /** This visit is counted once it has been greeted. */
  talks: number;
  /** From other visits, oldest first. */
  notes: Note[];
  run?: RunState;
  /** False when `run` is only the last one that the Worker was told of. */
  live: boolean;
}

/** What one turn adds to the account. */
export interface Outcome {
  turn: Turn;
  /** The change in affection, with the greeting's bonus. */
  change: number;
  /** Rewritten by every line, so a visit that is cut short has its note already. */
  note?: Note;
}

export const linesLeftAfter = (index: number): number => LINES_PER_VISIT - index;

/** A bare number picks one of the last reply's suggestions. */
export function heardLine({ turns }: Visit, typed: string | undefined): string | undefined {
  const number = typed?.normalize("NFKC") ?? "";
  return (/^[1-3]$/.test(number) && turns.at(-1)?.choices[Number(number) - 1]) || typed?.replace(/\s+/g, " ");
}

/** The model, or the script, proposes. This decides. */
export function settleTurn(visit: Visit, id: string, line: string | undefined, proposal: Proposal): Outcome {
  const { npc, turns, affection, run } = visit;
  const spoken = { id, line, text: bubblesOf(proposal.text, npc).join("\n"), choices: tidyChoices(proposal.choices) };
  const [greeting] = turns;
  if (!greeting || line === undefined) return { turn: { ...spoken, delta: 0 }, change: TEMPERAMENT.bonus };

  const earned = earnedDelta(proposal.affectionDelta, line, turns);
  const delta = clamp(affection + earned, ...affectionRange(npc)) - affection;
  const lines = [...turns.flatMap((turn) => turn.line ?? []), line];
  const note = { id: greeting.id, text: noteText(lines, visit.live ? run : undefined), runId: run?.runId ?? null };
  return { turn: { ...spoken, delta }, change: delta, note };
}

/** The answer that the visit already holds: a repeated turn gets its own again, and a second greeting the latest. */
export function answerTo(request: TurnRequest, visit: Pick<Visit, "turns" | "affection">): Answer | undefined {
  const { turns, affection } = visit;
  const own = turns.findIndex(({ id }) => id === request.id);
  const resumed = own < 0 && request.line === undefined;
  const index = resumed ? turns.length - 1 : own;
  const turn = turns[index];
  if (!turn) return undefined;
  const { text, choices, line, delta } = turn;
  const affectionDelta = resumed ? 0 : delta;
  const reply = { text, choices, affection, affectionDelta, reward: null, linesLeft: linesLeftAfter(index) };
  return { reply, line, tier: tierOf(affection), resumed };
}
