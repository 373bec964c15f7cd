import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Traits } from "../../../links/link.ts";
import type { PotionPermission } from "../../../store/preferences.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";

const MODES: Record<Snapshot["mode"], string> = {
  advice: "Advising. You make the moves.",
  turn: "Playing one turn.",
  autopilot: "Playing every fight, until you press Stop.",
};

const POTIONS: Record<PotionPermission, string> = {
  never: "Never",
  lethal: "Only to survive the turn",
  useful: "Also to save much HP",
};

export function Controls({ live, link }: { live: Snapshot; link: Traits | undefined }): JSX.Element {
  const { error, run, clear } = useTask();
  const { mode } = live;
  // A refusal is of one moment in the game.
  useEffect(() => void (error && clear()), [link?.id, live.run?.floor, live.fight?.turn]);
  const toggle = (wanted: "turn" | "autopilot") => (): Promise<void> =>
    run(() => (mode === wanted && !live.stall ? ask("stop", {}) : ask("play", { mode: wanted })));
  return (
    <section class="panel" aria-label="Controls">
      <div class="row controls">
        <button
          type="button"
          aria-pressed={mode === "turn"}
          aria-disabled={!live.fight}
          onClick={live.fight && toggle("turn")}
        >
          Play this turn
        </button>
        <button type="button" aria-pressed={mode === "autopilot"} onClick={toggle("autopilot")}>
          Autopilot
        </button>
      </div>
      <p class="small dim" role="status">
        {MODES[mode]}
      </p>
      <Notice kind="hint">{(link?.control === "key" || mode !== "advice") && link?.cue}</Notice>
      <Notice kind="problem">{error}</Notice>
      {(link ? link.potions : live.links.some(({ traits }) => traits.potions)) && (
        <label class="field">
          <span class="small dim">Use my potions</span>
          <select
            value={live.potions}
            onChange={({ currentTarget: { value } }) =>
              run(() => ask("permitPotions", { potions: value as PotionPermission }))
            }
          >
            {Object.entries(POTIONS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}
