import type { JSX } from "preact";
import type { Snapshot } from "../../snapshot.ts";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";
import { TalkLink } from "../run/facts.tsx";
import { HostControl } from "./host.tsx";

export function DemoOffer({ live }: { live: Snapshot }): JSX.Element {
  const task = useTask();
  return (
    <section class="panel offer">
      <h3>See it without the game</h3>
      <p class="dim">
        Play a short simulated run, then talk to an Ancient. It costs nothing, and keeps its own memories.
      </p>
      <Notice kind="warning">
        {live.mode !== "advice" && "spirelink is playing your real game. Opening the demo stops that."}
      </Notice>
      <Action task={task} work={async () => location.assign(`${await ask("startDemo", {})}/#fight`)}>
        {task.busy ? "Starting the demo…" : "Try the demo"}
      </Action>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}

function guidance({ fight, demo, mode }: Snapshot, view: string): string {
  if (view !== "fight") return "What happens here is kept apart from your own memories.";
  if (demo?.outcome) return "Its run is over.";
  if (mode === "run") return "spirelink is playing a short simulated run. Press Stop to take over.";
  if (fight) return "A simulated fight. Try Play this turn or Autopilot, allow potions, or press Stop.";
  return "A short simulated run. Choose an option, or try Play the whole run.";
}

export const DemoEnd = ({ live: { demo, run } }: { live: Snapshot }): JSX.Element => (
  <section class="panel empty">
    <h2>{demo?.outcome === "won" ? "The boss is beaten" : "The run is lost"}</h2>
    <p class="dim">
      That is the end of the demo's run.{" "}
      {run ? `You have ${run.hp}/${run.maxHp} HP left, and Darv is waiting to talk.` : "Start over to try another way."}
    </p>
    <TalkLink npc={run?.room?.npc} isPrimary />
  </section>
);

export function DemoBanner(props: { live: Snapshot; home: string; view: string; online?: boolean }): JSX.Element {
  const { live, online } = props;
  const task = useTask();
  async function leave(): Promise<void> {
    await ask("leaveDemo", {}).catch(() => {});
    location.replace(`${props.home}/#setup`);
  }
  async function replay(): Promise<void> {
    await ask("replayDemo", {});
    location.hash = "fight";
  }
  return (
    <section class="demo notice row" aria-label="Demo">
      <p class="guidance" role="status">
        <b>This is a demo.</b> {online ? (task.error ?? guidance(live, props.view)) : "It has ended."}
      </p>
      {online && (
        <Action task={task} work={replay}>
          Start over
        </Action>
      )}
      <button type="button" onClick={leave}>
        Leave the demo
      </button>
    </section>
  );
}

export const NotInDemo = (): JSX.Element => (
  <section class="panel empty">
    <h2>The demo has no settings</h2>
    <p class="dim">Leave it to connect your game or to choose a model.</p>
  </section>
);

/** In place of the views that need memories, until the demo has them. */
export const DemoWait = ({ live }: { live: Snapshot }): JSX.Element => (
  <section class="panel empty">
    <h2>Opening the demo's memories</h2>
    <HostControl host={live.host} label="Get it ready" />
  </section>
);
