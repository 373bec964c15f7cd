import type { JSX } from "preact";
import type { ReviewedDecision } from "../../../review/reviewed.ts";
import type { PastFloor } from "../../past-scene.ts";
import { Icon, type IconName, PATHS } from "../parts/icon.tsx";
import { InBrief } from "./decision.tsx";

const iconOf = (room: string): IconName =>
  room === "monster" ? "attack" : Object.hasOwn(PATHS, room) ? (room as IconName) : "unknown";

/** The floors are the account's, so they are there with no review too. */
export function Floors({ floors, decisions }: { floors: PastFloor[]; decisions: ReviewedDecision[] }): JSX.Element {
  const acts = [...new Set(floors.map(({ act }) => act))];
  return (
    <section class="panel floors" aria-label="Floor by floor">
      <div class="row spread">
        <h3>Floor by floor</h3>
        <p class="small dim">With your HP on leaving</p>
      </div>
      {acts.map((act) => (
        <div key={act}>
          <h4>Act {act}</h4>
          <ol class="plain">
            {floors
              .filter((floor) => floor.act === act)
              .map(({ floor, room, place, hp, maxHp, damage }) => (
                <li key={floor} data-type={room === "event" ? "unknown" : room}>
                  <p class="place">
                    <span class="dim">{floor}</span> <Icon name={iconOf(room)} /> <span>{place}</span>
                  </p>
                  <p class="left small">
                    {damage > 0 && <span class="danger hurt">−{damage} </span>}
                    {hp}/{maxHp} HP
                  </p>
                  <div class="decisions">
                    {decisions.map(
                      (decision, at) => decision.floor === floor && <InBrief key={at} decision={decision} />,
                    )}
                  </div>
                </li>
              ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
