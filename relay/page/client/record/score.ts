import type { Stats } from "../../../../worker/api/past.ts";

export type Score = Pick<Stats, "runs" | "wins">;

/** Below this, one more win would move a rate by more than a tenth, so none is given. */
export const FEWEST_FOR_RATE = 10;

export const rateOf = ({ runs, wins }: Score): string | undefined => {
  if (runs < FEWEST_FOR_RATE) return undefined;
  // Rounding must not hide a win, or a loss.
  return `${Math.max(Math.min(wins, 1), Math.min(wins < runs ? 99 : 100, Math.round((100 * wins) / runs)))}%`;
};

export const wonOf = ({ runs, wins }: Score): string => `${wins.toLocaleString()} of ${runs.toLocaleString()} won`;

export const sumOf = (scores: Score[]): Score =>
  scores.reduce((sum, { runs, wins }) => ({ runs: sum.runs + runs, wins: sum.wins + wins }), { runs: 0, wins: 0 });
