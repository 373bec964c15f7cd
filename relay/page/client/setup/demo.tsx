import type { JSX } from "preact";
import type { Snapshot } from "../../snapshot.ts";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";
import { HostControl } from "./host.tsx";

export function DemoOffer({ live, isPrimary }: { live: Snapshot; isPrimary: boolean }): JSX.Element {
  const task = useTask();
  return (
    <section class="panel offer">
      <h3>See it without the game</h3>
      <p class="dim">Play a simulated fight, then talk to an Ancient. It costs nothing, and keeps its own memories.</p>
      <Notice kind="warning">
        {live.mode !== "advice" && "spirelink is playing your real game. Opening the demo stops that."}
      </Notice>
      <Action
        task={task}
        class={isPrimary ? "primary" : undefined}
        work={async () => location.assign(`${await ask("startDemo", {})}/#fight`)}
      >
        {task.busy ? "Starting the demo…" : "Try the demo"}
      </Action>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}

function guidance({ fight, run }: Snapshot, view: string): string {
  if (view !== "fight") return "What happens here is kept apart from your own memories.";
  if (fight) return "A simulated fight. Try Play this turn or Autopilot, allow potions, or press Stop.";
  return run?.room?.npc ? "The fight is won, and Darv is waiting to talk." : "The fight is over.";
}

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
