import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../calls/talk.ts";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { type Asked, useAsked } from "../relay.ts";
import { NoRuns } from "./no-runs.tsx";
import { Run } from "./run.tsx";

/** The page is in the address, so Back and a reload keep it. */
export function Runs({ asked, standing }: { asked: number; standing: Asked<Standing> }): JSX.Element {
  const { value, error, reload } = useAsked("runs", { page: asked }, standing.value);
  // Held here, or a run that arrives would wipe a number that is half typed.
  const [typed, setTyped] = useState<string>();
  if (!value) return <Notice kind="problem">{error}</Notice>;
  const { runs, page, pages, count } = value;
  if (count === 0) return <NoRuns heading="No runs yet" />;

  function turnTo(wanted: number): void {
    setTyped(undefined);
    if (!Number.isFinite(wanted)) return;
    location.hash = `record/runs/${Math.min(pages, Math.max(1, Math.round(wanted)))}`;
  }
  return (
    <>
      <ol class="plain pair runs" aria-label="Past runs, newest first">
        {runs.map((run) => (
          <Run
            key={run.key ?? run.id}
            isListed
            run={run}
            standing={standing.value}
            reload={() => reload().then(() => void standing.reload())}
          />
        ))}
      </ol>
      {pages > 1 && (
        <nav class="row pager" aria-label="Pages of runs">
          <button type="button" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Newer
          </button>
          <label title={counted(count, "run")}>
            Page{" "}
            <input
              {...{ type: "number", min: 1, max: pages, value: typed ?? page }}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              onChange={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
            />{" "}
            of {pages}
          </label>
          <button type="button" aria-disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Older
          </button>
        </nav>
      )}
    </>
  );
}
