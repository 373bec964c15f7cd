import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerText } from "../../../driver/status-text.ts";
import type { Traits } from "../../../links/link.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, type Input, useTask } from "../relay.ts";
import { arrowed } from "./plan.tsx";
import { Potions } from "./potions.tsx";

export function Controls({ live, link }: { live: Snapshot; link: Traits | undefined }): JSX.Element {
  const { error, run, clear } = useTask();
  const { mode, forbidden } = live;
  // A refusal is of one moment in the game.
  useEffect(() => void (error && clear()), [link?.id, live.run?.floor, live.fight?.turn]);
  const control = (wanted: Input<"play">["mode"], isOffered: boolean, label: string): JSX.Element => {
    const stops = mode === wanted && (!live.stall || !isOffered);
    const toggle = (): Promise<void> => run(() => (stops ? ask("stop", {}) : ask("play", { mode: wanted })));
    const isOff = !isOffered && !stops;
    return (
      <button type="button" aria-pressed={mode === wanted} aria-disabled={isOff} onClick={() => isOff || toggle()}>
        {label}
      </button>
    );
  };
  return (
    <section class="panel" aria-label="Controls" data-keeps-focus>
      <div class="row controls">
        {control("turn", live.fight !== undefined && !forbidden, "Play this turn")}
        {control("autopilot", !forbidden, "Autopilot")}
        {(link?.choices || mode === "run") && control("run", !forbidden, "Play the whole run")}
      </div>
      <p class="small dim" role="status">
        {playerText(live)}
      </p>
      {(live.player === "stopped" || live.isStoppedByPlayer) && (
        <div>
          <button type="button" onClick={() => run(() => ask("liftStop", {}))}>
            Lift Stop
          </button>
          {live.isStoppedByPlayer && <p class="small dim">Until you lift it or start play, no assistant can play.</p>}
        </div>
      )}
      <Notice kind="hint">
        {!forbidden && (live.player === "key" || live.player === "agent" || mode !== "advice") && link?.cue}
      </Notice>
      <Notice kind="problem">{error}</Notice>
      {(link ? link.potions : live.links.some(({ traits }) => traits.potions)) && <Potions live={live} run={run} />}
      {live.held?.move && <p class="small dim">The mod holds: {arrowed(live.held.move)}</p>}
    </section>
  );
}
