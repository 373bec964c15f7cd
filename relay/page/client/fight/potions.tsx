import type { JSX } from "preact";
import type { PotionPermission } from "../../../planner/potion.ts";
import type { Snapshot } from "../../snapshot.ts";
import { ask, type Task } from "../relay.ts";

const PERMISSIONS: Record<PotionPermission, string> = {
  never: "Never",
  lethal: "Only to survive the turn",
  useful: "Whenever one is worth it",
};

export function Potions({ live: { potions, belt }, run }: { live: Snapshot; run: Task["run"] }): JSX.Element {
  return (
    <>
      <label class="field">
        <span class="small dim">Use my potions</span>
        <select
          value={potions}
          onChange={({ currentTarget: { value } }) =>
            run(() => ask("permitPotions", { potions: value as PotionPermission }))
          }
        >
          {Object.entries(PERMISSIONS).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {belt.length > 0 && (
        <fieldset class="belt">
          <legend class="small dim">Reserve, so that only I use it</legend>
          <div class="row">
            {belt.map(({ id, name, isHeld, isReserved }) => (
              <button
                key={id}
                type="button"
                aria-pressed={isReserved}
                onClick={() => run(() => ask("reservePotion", { id, isReserved: !isReserved }))}
              >
                {name}
                {!isHeld && " (none held)"}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
