// The values of a card's read-only variables. One that is undefined here shows the card's default.
import { titleOf } from "../api/talk.ts";
import { tierOf } from "./affection.ts";
import { climberOf } from "./notes.ts";
import { linesLeftAfter, type Visit } from "./visit.ts";

export function factsOf({ npc, turns, affection, talks, run, live }: Visit): Map<string, string | number | undefined> {
  return new Map(
    Object.entries({
      npc,
      talks: turns.length === 0 ? talks + 1 : talks,
      affection,
      affection_tier: tierOf(affection),
      lines_left: linesLeftAfter(turns.length),
      run_status: run && (live ? "live" : "last seen"),
      character: run?.character && climberOf(run),
      character_id: run?.character,
      hp: run?.hp,
      max_hp: run?.maxHp,
      gold: run?.gold,
      act_index: run?.act,
      floor_in_act: run?.floorInAct,
      relics: run?.relics && listed(run.relics.slice(0, 14).map(titleOf)),
      relic_count: run?.relics?.length,
      deck: run?.deck && listed(grouped(run.deck).slice(0, 18)),
      deck_size: run?.deck?.length,
      potions: run?.potions && listed(run.potions.map(titleOf)),
    }),
  );
}

const listed = (titles: string[]): string => titles.join(", ") || "none";

/** Commonest first. Each climber has a Strike and a Defend of its own, which the game shows under one title. */
function grouped(deck: string[]): string[] {
  const counts = new Map<string, number>();
  for (const card of deck) {
    const id = card.replace(/^(STRIKE|DEFEND)_(IRONCLAD|SILENT|DEFECT|NECROBINDER|REGENT)\b/, "$1");
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([id, count]) => titleOf(id) + (count > 1 ? ` x${count}` : ""));
}
