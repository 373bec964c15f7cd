// A finished run beside what spirelink would have chosen.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../../review/reviewed.ts";
import type { PastFloor } from "../../past-scene.ts";
import { useEvery } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { ask, useAsked, useTask } from "../relay.ts";
import { InFull } from "./decision.tsx";
import { Floors } from "./floors.tsx";
import "./review.css";

const LOOK_MS = 300;

function Progress({ runKey }: { runKey: string }): JSX.Element {
  const { value, reload } = useAsked("reviewProgress", { key: runKey });
  useEvery(LOOK_MS, reload);
  return (
    <>
      <p>Going through your decisions{value ? `: ${value.done} of ${value.total}` : "…"}</p>
      <progress aria-label="The review" {...(value && { value: value.done, max: value.total })} />
    </>
  );
}

function Verdict({ decisions, matteredMost, unknown, warnings }: Review): JSX.Element {
  const count = (wanted: string): number => decisions.filter(({ verdict }) => verdict === wanted).length;
  const besides = count("close") > 0 ? `, with ${counted(count("close"), "close call")} besides` : "";
  const top = matteredMost.flatMap((at) => decisions[at] ?? []);
  return (
    <>
      <p role="status">
        {decisions.length === 0
          ? "There is no decision to go through."
          : `Of ${counted(decisions.length, "decision")}, spirelink would have made ${count("same")} the same${besides}.`}
        {top.length > 0 && ` By its estimate, ${top.length > 1 ? "these" : "this"} mattered most:`}
      </p>
      <ol class="plain mattered" aria-label="What mattered most" hidden={top.length === 0}>
        {top.map((decision, at) => (
          <InFull key={at} decision={decision} />
        ))}
      </ol>
      <Notice kind="warning">{warnings.join("\n")}</Notice>
      <Notice kind="hint">{unknown.length > 0 && `Unknown to spirelink: ${unknown.join(", ")}.`}</Notice>
    </>
  );
}

/** It is tried again whenever `when` changes. */
export function Reviewed(props: { runKey: string; floors: PastFloor[]; when: unknown }): JSX.Element {
  const { runKey, floors, when } = props;
  const [review, setReview] = useState<Review>();
  const { error, run, cancel } = useTask();
  useEffect(() => {
    void run(async (signal) => setReview(await ask("reviewRun", { key: runKey }, signal)));
    return cancel;
  }, [when]);
  return (
    <>
      <section class="panel" aria-label="Review">
        <header>
          <h3>Review</h3>
          <p class="small dim" hidden={error !== undefined}>
            This is spirelink's estimate, and it can be wrong. A run's file has no map and no shop prices, so usual ones
            are assumed.
          </p>
        </header>
        {error ? <Notice kind="hint">{error}</Notice> : review ? <Verdict {...review} /> : <Progress runKey={runKey} />}
      </section>
      <Floors floors={floors} decisions={review?.decisions ?? []} />
    </>
  );
}
