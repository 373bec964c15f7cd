// Reads progress.save, which the game changes only at a run's end.
import { parsed, readJson } from "./file.ts";
import type { Totals } from "./saved-run.ts";
import { WireProgress } from "./wire.ts";

/** Throws a `MissingSave` if the file is not there, and otherwise a `Failure` that names it and the cause. */
export async function readTotals(file: string): Promise<Totals> {
  const progress = parsed(file, await readJson(file), { schema: WireProgress, name: "a profile's progress" });
  return {
    ancients: progress.ancient_stats.map(({ ancient_id: id, character_stats }) => ({
      id,
      wins: character_stats.reduce((sum, { wins }) => sum + wins, 0),
      losses: character_stats.reduce((sum, { losses }) => sum + losses, 0),
    })),
    characters: progress.character_stats.flatMap(({ id, total_wins: wins, total_losses: losses, ...more }) => {
      const { max_ascension: maxAscension, current_streak: streak, best_win_streak: bestStreak } = more;
      return id ? { id, wins, losses, maxAscension, streak, bestStreak } : [];
    }),
  };
}
