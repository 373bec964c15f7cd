// How the fight in this room went, and the run, for whoever is playing.
import type { Progress } from "./progress.ts";

/** Each is absent until it is over. */
export interface Results {
  fight?: "won" | "lost";
  /** `over` is for an end that the mod does not show to be either. */
  run?: "won" | "lost" | "over";
}

export function resultsOf({ run, fight, told, ended }: Progress): Results {
  if (ended?.outcome === "victory") return { run: "won" };
  if (ended?.outcome === "death") return { fight: fight && "lost", run: "lost" };
  if (ended) return { run: "over" };
  if (fight) return fight.hp <= 0 ? { fight: "lost" } : {};
  // An event goes on after its fight, in a room of its own kind.
  const isWon = run.room?.kind === "fight" || told?.some((key) => key.startsWith(`won:${run.floor}:`));
  return isWon ? { fight: "won" } : {};
}
