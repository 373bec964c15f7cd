import type { JSX } from "preact";
import type { Standing } from "../../calls/talk.ts";
import type { PastScene } from "../../past-scene.ts";
import type { Snapshot } from "../../snapshot.ts";
import { CHARACTERS, Emblem, npcIn } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { type Asked, useAsked } from "../relay.ts";
import { Deck } from "../run/deck.tsx";
import { Reviewed } from "./review.tsx";
import { Run } from "./run.tsx";

function Facts({ killer, minutes, gifts }: PastScene): JSX.Element {
  return (
    <>
      <p class="small dim">
        {killer && `Killer: ${killer} · `}
        {counted(minutes, "minute")} played
      </p>
      <ul class="plain gifts" aria-label="Gifts" hidden={gifts.length === 0}>
        {gifts.map(({ floor, npc: id, names }) => {
          const npc = npcIn(id);
          return (
            <li key={floor}>
              {npc && <Emblem npc={npc} size={24} />}
              <span>
                {names.join(", ")}{" "}
                <span class="small dim">
                  {npc && `${npc === "MERCHANT" ? "bought" : `from ${CHARACTERS[npc].name}`}, `}floor&nbsp;{floor}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function OneRun({ id, live, standing }: { id: string; live: Snapshot; standing: Asked<Standing> }): JSX.Element {
  const { value, error, reload } = useAsked("pastRun", { id }, standing.value);
  if (value === undefined) return <Notice kind="problem">{error}</Notice>;
  if (!value)
    return (
      <Notice kind="hint">
        That run is not in your record. <a href="#record/runs">See those that are</a>.
      </Notice>
    );
  const { run, saved, page } = value;
  return (
    <>
      <div class="pair">
        <Run run={run} standing={standing.value} reload={() => reload().then(() => void standing.reload())}>
          {saved && <Facts {...saved} />}
        </Run>
        {saved ? (
          <Deck {...saved} />
        ) : (
          <section class="panel">
            <h3>Deck, gifts and review</h3>
            <p class="dim">
              These come from the game's own saves, once a run has ended.{" "}
              {run.outcome && (
                <>
                  This run's file has not been read. <a href="#settings/saves">See Settings</a>.
                </>
              )}
            </p>
          </section>
        )}
      </div>
      {saved && run.key && saved.floors.length > 0 && (
        <Reviewed runKey={run.key} floors={saved.floors} when={live.saves.consent} />
      )}
      <p class="row">
        <a href={`#record/runs/${page}`}>Back to past runs</a>
      </p>
    </>
  );
}
