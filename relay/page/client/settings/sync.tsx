import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../parts/controls.tsx";
import { useEvery } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { counted, when } from "../parts/words.ts";
import { ask, useAsked, useTask } from "../relay.ts";
import { Archive } from "./archive.tsx";
import { NotSetUp } from "./needs.tsx";
import { Repair } from "./repair.tsx";

export function Sync(): JSX.Element {
  const { value: status, error, reload } = useAsked("syncStatus", {});
  const [isDone, setDone] = useState(false);
  const task = useTask();
  useEvery(5000, reload);
  if (status === null) return <NotSetUp what="All that syncs is" />;
  if (!status)
    return (
      <>
        <Notice kind="problem">{error}</Notice>
        {error && <Repair onRepaired={reload} />}
      </>
    );
  const { url, isOwn, waiting, gaps, refused, last } = status;

  async function sync(): Promise<void> {
    setDone(false);
    await ask("syncNow", {}).finally(reload);
    setDone(true);
  }

  return (
    <>
      <section class="panel" aria-label="Sync">
        <dl>
          <dt>Memories live</dt>
          <dd>
            {isOwn ? "On this machine" : `At ${url}`}{" "}
            <a class="small" href="#setup">
              Change
            </a>
          </dd>
          <dt>Last sync</dt>
          <dd>{last ? when(last.at) : "Not yet"}</dd>
          <dt>Remembered</dt>
          <dd>{last ? `${counted(last.talks, "talk")} and ${counted(last.runs, "run")}` : "Not known yet"}</dd>
          <dt>Waiting to go</dt>
          <dd>{waiting > 0 ? `${counted(waiting, "change")}, safe on this machine` : "Nothing"}</dd>
        </dl>
        <Notice kind="warning">{gaps.join("\n")}</Notice>
        <Notice kind="hint">
          {refused.length > 0 && (
            <>
              {refused.map(({ reason, refusedAt }) => `A change was refused on ${when(refusedAt)}. ${reason}\n`)}
              <a href="#memories/deleted">See what can be restored</a>.
            </>
          )}
        </Notice>
        <div class="row">
          <Action task={task} work={sync} class="primary">
            {task.busy ? "Syncing…" : "Sync now"}
          </Action>
          <span class="small dim">It also syncs by itself as you play.</span>
        </div>
        <Notice kind="good">{isDone && waiting === 0 && gaps.length === 0 && "Everything is in sync."}</Notice>
        <Notice kind="problem">
          {task.error && (
            <>
              Not synced, and nothing is lost. {task.error} <a href="#setup">See Set-up</a>.
            </>
          )}
        </Notice>
      </section>
      <Archive onImported={reload} />
      <Repair onRepaired={reload} />
    </>
  );
}
