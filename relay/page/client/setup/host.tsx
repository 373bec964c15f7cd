import type { JSX } from "preact";
import type { HostStatus } from "../../../host/keeper.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useAsked, useTask } from "../relay.ts";

const STEPS = { downloading: "Downloading…", opening: "Starting…", moving: "Copying your memories here…" };
const PAUSED =
  "Your earlier memories have not all been copied here yet. Nothing is lost: try again once their server answers.";

/** The one click that keeps memories on this machine, and how that is going. */
export function HostControl(props: { host: HostStatus; label: string; isDone?: boolean }): JSX.Element {
  const { host, isDone } = props;
  const task = useTask();
  const { value: size } = useAsked("downloadNeeded", {}, host.state);
  const problem = "problem" in host ? host.problem : undefined;
  const starting = host.state === "starting" ? host : undefined;
  const megabytes = size && starting?.step === "downloading" ? Math.min(starting.megabytes ?? 0, size) : undefined;
  const isIdle = !starting && (problem !== undefined || !isDone);
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={isIdle ? "primary" : undefined}
          aria-disabled={!isIdle || size === undefined}
          onClick={() => isIdle && size !== undefined && task.run(() => ask("hostHere", {}))}
        >
          {problem ? "Try again" : isDone && !starting ? "In use" : props.label}
        </button>
        <span class="small dim" role="status">
          {starting
            ? STEPS[starting.step]
            : isIdle &&
              (size ? `It downloads about ${size} MB, once.` : size === 0 && !problem && "Nothing to download.")}
        </span>
        {megabytes ? <span class="small dim">{`${megabytes} of about ${size} MB`}</span> : null}
      </div>
      {starting && (
        <progress aria-label="Progress" {...(megabytes ? { max: size, value: megabytes } : {})} key={!megabytes} />
      )}
      <Notice kind="problem">{task.error ?? (host.state === "running" ? problem && PAUSED : problem)}</Notice>
      {host.state === "running" && problem && (
        <details class="small dim">
          <summary class="why">Show why</summary>
          {problem}
        </details>
      )}
      <Notice kind="hint">{host.state === "running" && isDone && host.notes.join("\n")}</Notice>
    </>
  );
}
