// One past run.
import type { ComponentChildren, JSX } from "preact";
import { levelName } from "../../../../worker/api/bond.ts";
import type { Curve, RunRecord } from "../../../../worker/api/memory.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import { titleOf } from "../../../../worker/api/title.ts";
import type { Standing } from "../../calls/talk.ts";
import { Deals } from "../parts/deals.tsx";
import { CHARACTERS, Emblem, NPCS, ownColour } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { Plot } from "../parts/plot.tsx";
import { counted, dateOf, nameOf } from "../parts/words.ts";
import { ask, useTask } from "../relay.ts";
import "./runs.css";

const OUTCOMES: Record<string, string> = {
  ...{ victory: "Victory", death: "Died" },
  ...{ probable_death: "Probably died", abandoned: "Abandoned" },
};

function HpCurve({ curve = [], maxHp = 1 }: { curve?: Curve; maxHp?: number }): JSX.Element {
  const values = curve.flatMap(({ hp }) => hp);
  if (values.length === 0) return <p class="small dim">No HP was seen in this run.</p>;
  return (
    <figure class="hp">
      <div class="canvas">
        {curve.map(({ act, hp }, at) => (
          <span key={at} style={{ flex: hp.length }}>
            {act && `Act ${act}`}
          </span>
        ))}
        <Plot values={values} span={[0, Math.max(1, maxHp, ...values)]} isFilled />
      </div>
      <figcaption class="small dim">
        HP over {counted(values.length, "room")}: first {values[0]}, lowest {Math.min(...values)}, last {values.at(-1)}
      </figcaption>
    </figure>
  );
}

function obstacleIn({ home, spireTalk, isScripted, reachedCap }: Standing): JSX.Element | string | false {
  if (home !== "here") return "once your memories can be reached";
  if (spireTalk) return "once the SpireTalk mod is no longer in use";
  if (reachedCap !== undefined) return <a href="#settings">tomorrow, or with a higher cap</a>;
  return isScripted && <a href="#settings">once you choose a model</a>;
}

interface Telling {
  run: RunRecord;
  standing: Standing | undefined;
  reload(): Promise<unknown>;
}

function Epilogue({ run, npc, standing, reload }: Telling & { npc: Npc }): JSX.Element {
  const task = useTask();
  const obstacle = standing && obstacleIn(standing);
  const tell = (): Promise<void> =>
    task.run((signal) => ask("tellEpilogue", { runId: run.id, replaces: run.epilogue }, signal).finally(reload));
  return (
    <div data-keeps-focus>
      <div class="epilogue" style={ownColour(npc)} data-heir>
        <Emblem npc={npc} size={32} />
        {run.epilogue && !task.busy ? (
          <div>
            <b>{CHARACTERS[npc].name}'s epilogue</b>
            <p dir="auto">{run.epilogue}</p>
            {!obstacle && !run.id.startsWith("spiretalk/") && (
              <button type="button" class="small" onClick={tell} title="This telling moves to Recently deleted">
                Retell
              </button>
            )}
          </div>
        ) : task.busy ? (
          <div class="row" key="waiting">
            <span role="status">{CHARACTERS[npc].name} is thinking…</span>
            <button type="button" onClick={task.cancel}>
              Cancel
            </button>
          </div>
        ) : obstacle ? (
          <span class="dim">
            {CHARACTERS[npc].name} can tell this run's story {obstacle}.
          </span>
        ) : (
          <button type="button" onClick={tell}>
            Hear {nameOf(npc)}'s epilogue
          </button>
        )}
      </div>
      {!obstacle && <Notice kind="problem">{task.error}</Notice>}
    </div>
  );
}

export function Run(props: Telling & { isListed?: boolean; children?: ComponentChildren }): JSX.Element {
  const { id, key = id, seenAt, summary, outcome, curve, maxHp, deals, keepsakes, narrator } = props.run;
  const { ascension, mode = "standard", players = 1 } = props.run;
  const givers = NPCS.filter((npc) => keepsakes[npc]);
  const Panel = props.isListed ? "li" : "section";
  return (
    <Panel class="panel run" data-outcome={outcome}>
      <div class="row spread">
        <p class="row chips">
          <span class="chip outcome">{outcome ? (OUTCOMES[outcome] ?? "End unknown") : "Unfinished"}</span>
          {Boolean(ascension) && <span class="chip">Ascension {ascension}</span>}
          {mode !== "standard" && <span class="chip">{titleOf(mode)}</span>}
          {players > 1 && <span class="chip">Co-op</span>}
        </p>
        <span class="small dim">{dateOf(seenAt)}</span>
      </div>
      {props.isListed ? <h3>{summary}</h3> : <h2 data-heir>{summary}</h2>}
      <HpCurve {...{ curve, maxHp }} />
      <Deals deals={deals} isNamed />
      {givers.length > 0 && (
        <p class="small dim">
          Keepsakes: {givers.map((npc) => `${CHARACTERS[npc].name}, ${levelName(keepsakes[npc] ?? 1)}`).join("; ")}
        </p>
      )}
      {props.isListed && (
        <a class="small open" href={`#record/run/${key}`} aria-label={`Deck, gifts and review: ${summary}`}>
          Deck, gifts and review
        </a>
      )}
      {props.children}
      {narrator && <Epilogue {...props} npc={narrator} />}
    </Panel>
  );
}
