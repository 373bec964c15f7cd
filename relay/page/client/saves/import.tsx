// How far the finished runs have come, and where to go once they are in.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ShownSaves } from "../../saved-scene.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Action } from "../parts/controls.tsx";
import { Emblem, ownColour } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { ask, useAsked, useTask } from "../relay.ts";

const FEW_PROBLEMS = 3;

export function Problems({ problems, problemCount }: ShownSaves): JSX.Element | null {
  if (problemCount === 0) return null;
  return (
    <details class="notice warning problems" open={problemCount <= FEW_PROBLEMS}>
      <summary>{counted(problemCount, "file")} could not be read in full. The rest still count.</summary>
      <ul class="small">
        {problems.map((text, at) => (
          <li key={at}>{text}</li>
        ))}
        {problemCount > problems.length && <li>And {(problemCount - problems.length).toLocaleString()} more.</li>}
      </ul>
    </details>
  );
}

export function Importing({ importing, paused }: ShownSaves): JSX.Element {
  return (
    <>
      {importing && (
        <label class="field">
          Reading your runs: {importing.done.toLocaleString()} of {importing.total.toLocaleString()}
          <progress value={importing.done} max={Math.max(1, importing.total)} />
        </label>
      )}
      <Notice kind="warning">{paused && `Some runs have to wait, and are tried again. ${paused}`}</Notice>
    </>
  );
}

/** Once the account has a run for her to know of. Her greeting may cost a model call, so she speaks unasked only once. */
export function Greeting(props: {
  added: number;
  visit: Snapshot["visits"]["NEOW"];
  speaksUnasked: boolean;
}): JSX.Element | null {
  const { exchanges, waiting, setback } = props.visit;
  const task = useTask();
  const hasRuns = Boolean(useAsked("runs", { page: 1 }, props.added).value?.count);
  const greeting = exchanges[0]?.reply.text;
  const greet = (): Promise<void> => ask("speak", { npc: "NEOW" });
  const isDue = hasRuns && props.speaksUnasked && !greeting && !waiting && !setback;
  useEffect(() => void (isDue && task.run(greet)), [isDue]);
  if (!hasRuns) return null;
  async function talk(): Promise<void> {
    if (!greeting && !waiting) await greet();
    location.hash = "talk/neow";
  }
  return (
    <>
      <div class="greeting" style={ownColour("NEOW")}>
        <Emblem npc="NEOW" size={56} />
        <p role="status" dir="auto">
          {greeting ?? "Neow has watched you climb, and has something to say."}
        </p>
        <div class="row">
          <Action task={task} work={talk} class="primary">
            {greeting ? "Answer Neow" : "Hear Neow"}
          </Action>
          <a class="button" href="#record">
            See your record
          </a>
        </div>
      </div>
      <Notice kind="problem">{task.error ?? (!greeting && setback?.text)}</Notice>
    </>
  );
}
