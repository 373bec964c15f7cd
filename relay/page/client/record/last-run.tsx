import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../snapshot.ts";
import { useStanding } from "../parts/standing.tsx";
import { useAsked } from "../relay.ts";
import { Run } from "./run.tsx";

/** Between runs, so that a run's end leads to its epilogue and its review. */
export function LastRun({ live }: { live: Snapshot }): JSX.Element | null {
  const standing = useStanding(live);
  const { added, importing } = live.saves;
  useEffect(() => void (added > 0 && !importing && standing.reload()), [added, !importing]);
  const { value, reload } = useAsked("runs", { page: 1 }, standing.value);
  const run = value?.runs.find(({ outcome }) => outcome);
  if (!run) return null;
  return (
    <ol class="record plain" aria-label="Your last run">
      <Run key={run.id} isListed run={run} standing={standing.value} reload={reload} />
    </ol>
  );
}
