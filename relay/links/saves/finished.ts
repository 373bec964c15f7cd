// Reads a finished run: a .run file in a profile's history.
import type * as z from "zod";
import { Failure } from "../../basics/failure.ts";
import { type Format, parsed, readJson, unreadable, versionWarnings } from "./file.ts";
import { floorsOf } from "./floors.ts";
import { headingOf, localPlayer } from "./heading.ts";
import { heldBy } from "./held.ts";
import type { FinishedRun } from "./saved-run.ts";
import { WireRun } from "./wire.ts";

type Wire = z.infer<typeof WireRun>;
const FORMAT: Format<Wire> = { schema: WireRun, name: "a finished run", newest: 12 };

/** Most abandoned runs name a killer too. */
function endOf(run: Wire): Pick<FinishedRun, "outcome" | "killer"> {
  const { was_abandoned, win, killed_by_encounter: encounter, killed_by_event: event } = run;
  if (was_abandoned || win) return { outcome: was_abandoned ? "abandoned" : "victory", killer: undefined };
  if (encounter) return { outcome: "death", killer: { kind: "encounter", id: encounter } };
  return { outcome: "death", killer: event ? { kind: "event", id: event } : undefined };
}

/**
 * Throws a `Failure` that names the file and the cause. In co-op it is the local player's run, unless `position` names
 * another, from 0 for the host.
 */
export async function readFinishedRun(file: string, position?: number): Promise<FinishedRun> {
  const json = await readJson(file);
  if ("current_act_index" in Object(json))
    throw unreadable(file, "it is a run in progress. Finished runs are the .run files in the history folder beside it");
  const run = parsed(file, json, FORMAT);
  const { players } = run;
  const ids = players.map(({ id }) => id);
  const local = position ?? localPlayer(file, ids);
  const player = players[local ?? 0];
  if (!player) throw new Failure(`That run has only ${players.length} player${players.length === 1 ? "" : "s"}.`);
  const { floors, warnings } = floorsOf(run, players.length > 1 ? player.id : undefined, run.was_abandoned);
  return {
    ...{ ...headingOf(run, run.seed), ...endOf(run), ...heldBy(player) },
    ...{ version: run.build_id, character: player.character, ascension: run.ascension, floors },
    ...{ players: players.length, isPlayerGuessed: local === undefined },
    acts: run.acts.slice(0, floors.at(-1)?.act ?? 1),
    warnings: [...versionWarnings(json, FORMAT), ...warnings],
  };
}
