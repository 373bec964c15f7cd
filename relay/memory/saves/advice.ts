// Advice on what a save shows: a rest site, and the next room. It is asked apart from the driver's screens.

import { Failure } from "../../basics/failure.ts";
import type { Journal } from "../../driver/journal.ts";
import { answerName } from "../../driver/picks.ts";
import type { Planner } from "../../driver/planning/questions.ts";
import type { Decision, Run } from "../../game/index.ts";
import { answer, decisionOf, exits, resumeRun, steps } from "../../game/run/index.ts";
import type { Choice } from "../../links/link.ts";
import type { CurrentSave } from "../../links/saves/saved-run.ts";
import type { Ranked, RunInProgress } from "./saves.ts";

/** In these the save comes before the HP is lost, and another follows a fight. */
const FIGHTS = ["monster", "elite", "boss"];

export async function ranked(planner: Planner, run: Run, decision: Decision, signal?: AbortSignal): Promise<Ranked> {
  const { screen: advice } = (await planner.ask({ kind: "aside", run, decision }, {}, signal)) ?? {};
  signal?.throwIfAborted();
  if (!advice) throw new Failure("The planner could not weigh that.");
  const labels = { options: [], leave: "skip" } satisfies Choice["labels"];
  return { advice, choice: { run, decision, labels, holdMs: 0, signal: new AbortController().signal, answer() {} } };
}

async function adviceOn({ run, room }: CurrentSave, rank: (run: Run, decision: Decision) => Promise<Ranked>) {
  const advice: Pick<RunInProgress, "rest" | "upgrade" | "route"> = {};
  // With no place on the map, the rules stop at the room's end.
  const inRoom = { ...run, at: undefined };
  const rest = room?.type === "rest" && decisionOf(resumeRun(inRoom, 0, [{ do: "restSite", used: [] }]));
  let { hp } = run;
  if (rest) {
    advice.rest = await rank(run, rest);
    const upgrade = decisionOf(resumeRun(inRoom, 0, [steps.upgrade(1)]));
    if (upgrade?.kind === "cards") advice.upgrade = await rank(run, upgrade);
    const { move } = advice.rest.advice;
    if (move !== undefined) hp = answer(resumeRun(inRoom, 0, rest), move).run.hp;
  }
  const map = exits(run).length > 0 && decisionOf(resumeRun(run, 0));
  if (map) advice.route = await rank({ ...run, hp }, map);
  return advice;
}

export class Adviser {
  current: RunInProgress | undefined;
  readonly #planner: Planner;
  readonly #journal: Journal;
  #save: CurrentSave | undefined;
  #asking: AbortController | undefined;
  #work = Promise.resolve();

  constructor(planner: Planner, journal: Journal) {
    this.#planner = planner;
    this.#journal = journal;
  }

  /** Resolves once that save has its advice, or another has taken its place. */
  show(save: CurrentSave | undefined): Promise<void> {
    if (save === this.#save) return this.#work;
    this.#save = save;
    this.#asking?.abort();
    this.#asking = new AbortController();
    this.current = save && { run: save.run, room: save.room, isPending: true };
    this.#journal.changed();
    this.#work = save ? this.#advise(save, this.#asking.signal) : Promise.resolve();
    return this.#work;
  }

  async #advise(save: CurrentSave, signal: AbortSignal): Promise<void> {
    const { run, room } = save;
    try {
      const advice = await adviceOn(save, (run, decision) => ranked(this.#planner, run, decision, signal));
      if (signal.aborted) return;
      this.current = { run, room, isPending: false, ...advice };
      const { rest, upgrade, route } = advice;
      this.#tell("Rest site", rest);
      this.#tell("If you smith", upgrade);
      if (room?.moment !== "entered" || !FIGHTS.includes(room.type)) this.#tell("Next room", route);
    } catch (error) {
      if (signal.aborted) return;
      this.current = { run, room, isPending: false };
      throw error;
    } finally {
      this.#journal.changed();
    }
  }

  #tell(subject: string, screen: Ranked | undefined): void {
    if (screen?.advice.move === undefined || screen.advice.ranking.length < 2) return;
    this.#journal.add("advice", `${subject}: ${answerName(screen.choice, screen.advice.move)}`, { screen });
  }
}
