// Every run once: what mods watched of a run is listed with its file.
import type { RunRecord } from "../../../worker/api/memory.ts";
import { byEnding, savedRunOf } from "../../../worker/api/same-run.ts";
import type { Mirror } from "../sync/mirror.ts";

/** The facts are the file's, or else those of the part that saw most of the end. The id is the one that has its epilogue. */
function joined(saved: RunRecord | undefined, parts: RunRecord[]): RunRecord {
  const ordered = parts.toSorted((a, b) => byEnding(b, a) || (a.id < b.id ? 1 : -1));
  const facts = saved ?? (ordered[0] as RunRecord);
  const { id, narrator, epilogue } =
    ordered.find(({ epilogue }) => epilogue) ?? ordered.find(({ narrator }) => narrator) ?? ordered[0] ?? facts;
  // SpireTalk's profile is given the account's deals, so one can come back.
  const deals = new Map(
    parts.toSorted((a, b) => a.seenAt - b.seenAt).flatMap(({ deals }) => deals.map((deal) => [deal.id, deal])),
  );
  const levels = parts.flatMap(({ keepsakes }) => Object.entries(keepsakes)).sort(([, a], [, b]) => a - b);
  return { ...facts, id, narrator, epilogue, deals: [...deals.values()], keepsakes: Object.fromEntries(levels) };
}

export function newestRuns({ runs, past }: Pick<Mirror, "runs" | "past">): RunRecord[] {
  const saved = Object.values(past);
  const parts = new Map<string, RunRecord[]>(saved.map(({ id }) => [id, []]));
  for (const run of Object.values(runs)) {
    const key = (past[run.key ?? ""] ?? savedRunOf(run, saved))?.id ?? run.key ?? run.id;
    parts.set(key, [...(parts.get(key) ?? []), run]);
  }
  return [...parts]
    .map(([key, watched]) => joined(past[key], watched))
    .reverse()
    .sort((a, b) => b.seenAt - a.seenAt);
}
