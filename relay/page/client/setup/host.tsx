import type { JSX } from "preact";
import type { HostStatus } from "../../../memory/host/local-memories.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";

const STEPS = { opening: "Starting…", moving: "Copying your memories here…" };
const PAUSED =
  "Your earlier memories have not all been copied here yet. Nothing is lost: try again once their server answers.";

/** The one click that keeps memories on this machine, and how that is going. */
export function HostControl(props: { host: HostStatus; label: string; isDone?: boolean }): JSX.Element {
  const { host, isDone } = props;
  const task = useTask();
  const problem = "problem" in host ? host.problem : undefined;
  const starting = host.state === "starting" ? host : undefined;
  const isIdle = !starting && (problem !== undefined || !isDone);
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={isIdle ? "primary" : undefined}
          aria-disabled={!isIdle}
          onClick={() => isIdle && task.run(() => ask("hostHere", {}))}
        >
          {problem ? "Try again" : isDone && !starting ? "In use" : props.label}
        </button>
        <span class="small dim" role="status">
          {starting && STEPS[starting.step]}
        </span>
      </div>
      {starting && <progress aria-label="Progress" />}
      <Notice kind="problem">{task.error ?? (host.state === "running" ? problem && PAUSED : problem)}</Notice>
      {host.state === "running" && problem && (
        <details class="small dim">
          <summary>Show why</summary>
          {problem}
        </details>
      )}
      <Notice kind="hint">{host.state === "running" && isDone && host.notes.join("\n")}</Notice>
    </>
  );
}
