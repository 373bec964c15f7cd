// The play that a character's lines show and the account has never seen. It stands in for totals that have no base. Pure.
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Character, Profile } from "./format.ts";

type Line = Character["history"][number];

/** The mod's normal temperament. The file does not say which one the player has chosen. */
const [PER_LINE, PER_VISIT, VISIT_BONUS] = [3, 8, 2];

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
const proposedBy = ({ role, text }: Line): number =>
  role === "npc" ? Number(/^\[affection_delta: *set +([+-]?\d+)/m.exec(text)?.[1] ?? 0) : 0;

/** An estimate: events and kept deals move affection with no line. */
export function affectionOf(npc: Npc, newLines: Line[], newVisits: string[], { runs }: Profile): number {
  const byVisit = new Map<Line["visit"], number>();
  for (const line of newLines)
    byVisit.set(line.visit, within((byVisit.get(line.visit) ?? 0) + within(proposedBy(line), PER_LINE), PER_VISIT));
  const visitRuns = newVisits.map((id) => newLines.find(({ visit }) => visit === id)?.run ?? "");
  const bonusesIn = (run: string): number =>
    Math.min(
      visitRuns.filter((each) => each === run).length,
      runs[run]?.visitBonus?.filter((room) => room.startsWith(`${npc}@`)).length ?? 0,
    );
  const bonuses = [...new Set(visitRuns)].map((run) => VISIT_BONUS * bonusesIn(run));
  return [...byVisit.values(), ...bonuses].reduce((sum, gain) => sum + gain, 0);
}
