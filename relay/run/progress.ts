// How one sighting moves the run on. Pure: the clock and new ids arrive as arguments.
import type { RunEvent, RunState } from "../../worker/api/run.ts";
import type { Room, RunFacts, Sighting } from "../links/sighting.ts";

export interface Progress {
  run: RunState;
  /** The last event's step. */
  step: number;
  /** The first act's map, which tells a reloaded save from a new run. */
  layout?: string;
  /** The fight in progress, as its monsters. */
  enemies?: string[];
  /** When the room was last updated. */
  updatedAt?: number;
}

export interface Advance {
  progress: Progress;
  events: RunEvent[];
}

/** Room pushes are sent from separate tasks, so one may be this much later than the next. */
const OVERTAKING_MS = 2000;

const hasLeftNeow = ({ run }: Progress): boolean =>
  (run.act ?? 1) > 1 || (run.room !== undefined && run.room.npc !== "NEOW");

function beginsRun(progress: Progress, sighting: Sighting): boolean {
  if (sighting.kind === "loot") return false;
  // Neow's room and the first map come together, in either order.
  if (sighting.kind === "map")
    return sighting.act === 1 && (progress.layout ? progress.layout !== sighting.layout : hasLeftNeow(progress));
  if (sighting.kind === "room" && sighting.room.npc === "NEOW" && hasLeftNeow(progress)) return true;
  const [was, is] = [progress.run.character, sighting.facts.character];
  return was !== undefined && is !== undefined && was !== is;
}

/** An Ancient's key leaves out the act, whose map may be still on its way. */
function keyOf({ kind, npc, column, row }: Room, run: RunState): string {
  if (kind === "ancient") return `ancient:${npc}`;
  return row === undefined && run.room?.kind === kind
    ? run.room.key
    : `${kind}:${run.act ?? 0}:${column ?? "?"}:${row ?? "?"}`;
}

const withFacts = (run: RunState, facts: RunFacts): RunState => ({
  ...run,
  ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
});

export function advance(earlier: Progress | undefined, sighting: Sighting, now: number, newId: () => string): Advance {
  const continuing = earlier && !beginsRun(earlier, sighting);
  const progress: Progress = continuing ? { ...earlier } : { run: { runId: newId() }, step: 0 };
  const happened: Pick<RunEvent, "kind" | "enemies">[] = continuing ? [] : [{ kind: "run_started" }];
  const { run } = progress;

  if (sighting.kind === "facts") progress.run = withFacts(run, sighting.facts);
  else if (sighting.kind === "loot") {
    if (progress.enemies) happened.push({ kind: "fight_won", enemies: progress.enemies });
    progress.enemies = undefined;
  } else if (sighting.kind === "map") {
    if (sighting.act === 1) progress.layout = sighting.layout;
    if (sighting.act !== run.act) {
      progress.run = {
        ...run,
        act: sighting.act,
        floorInAct: 0,
        room: run.room?.kind === "ancient" ? run.room : undefined,
      };
      happened.push({ kind: "act_entered" });
    }
  } else if (sighting.kind === "fight") {
    const key = `fight:${sighting.id}`.slice(0, 80);
    progress.run = { ...withFacts(run, sighting.facts), room: { key, kind: "fight" } };
    if (run.room?.key !== key) {
      progress.enemies = sighting.enemies;
      happened.push({ kind: "fight_started", enemies: sighting.enemies });
    }
  } else {
    const { room, entering, facts } = sighting;
    const key = keyOf(room, run);
    const moved = run.room?.key !== key;
    const recent = now - (progress.updatedAt ?? 0) < OVERTAKING_MS;
    const behind = moved ? room.kind !== "ancient" && (room.row ?? Infinity) < (run.floorInAct ?? 0) : entering;
    if (!(recent && behind)) {
      progress.run = {
        ...withFacts(run, facts),
        floorInAct: room.row ?? run.floorInAct,
        room: { key, kind: room.kind, npc: room.npc },
      };
      progress.updatedAt = now;
      progress.enemies = undefined;
      if (moved) happened.push({ kind: "room_entered" });
    }
  }
  return {
    progress,
    events: happened.map((event) => ({ ...event, id: newId(), step: ++progress.step, run: progress.run })),
  };
}
