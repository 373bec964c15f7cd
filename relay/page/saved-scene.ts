// The run in progress as the game's saves show it, ready to be drawn.
import type { CurrentRoom } from "../links/saves/saved-run.ts";
import type { Ranked, RunInProgress, SavesStatus } from "../memory/saves/saves.ts";
import { progressOf, type RunScene } from "./run-scene.ts";
import { type RankingScene, rankingOf } from "./screen-scene.ts";
import { inPageWords } from "./words.ts";

export interface SavedScene {
  room: CurrentRoom | undefined;
  progress: RunScene;
  isPending: boolean;
  /** In the order in which the player meets them. */
  rankings: RankingScene[];
}

/** Every snapshot carries them, and a whole history may be unreadable. */
const MOST_PROBLEMS = 50;

export type ShownSaves = Omit<SavesStatus, "problems" | "paused"> & {
  paused?: string;
  problems: string[];
  problemCount: number;
};

export const shownSaves = ({ problems, paused, ...status }: SavesStatus): ShownSaves => ({
  ...{ ...status, paused: paused && inPageWords(paused), problemCount: problems.length },
  problems: problems.slice(0, MOST_PROBLEMS).map(({ text }) => text),
});

export const rankedScene = ({ choice, advice }: Ranked): RankingScene | undefined =>
  rankingOf(choice, advice, advice.move);

export function savedScene({ run, room, isPending, rest, upgrade, route }: RunInProgress): SavedScene {
  const headed: [string, Ranked | undefined][] = [
    ["Rest or smith", rest],
    ["If you smith", upgrade],
    ["The next room", route],
  ];
  return {
    ...{ room, isPending, progress: progressOf(run, (route ?? rest)?.advice) },
    rankings: headed.flatMap(([heading, ranked]) => {
      const scene = ranked && rankedScene(ranked);
      return scene ? { ...scene, heading } : [];
    }),
  };
}
