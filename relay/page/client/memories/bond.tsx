// All that has passed between the player and one character.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelName } from "../../../../worker/api/bond.ts";
import type { History } from "../../../../worker/api/memory.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Standing } from "../../calls/talk.ts";
import { Portrait } from "../parts/cast.tsx";
import { Deals } from "../parts/deals.tsx";
import { ownColour } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { Speech } from "../parts/speech.tsx";
import { counted, dateOf, nameOf } from "../parts/words.ts";
import { useAsked } from "../relay.ts";
import { AffectionChart } from "./affection-chart.tsx";
import { Notes } from "./notes.tsx";

const RECENT_LINES = 7;

function Lines({ npc, lines }: History & { npc: Npc }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <section class="panel">
      <div class="row spread">
        <h3>Recent lines</h3>
        {lines.length > RECENT_LINES && (
          <button type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show fewer" : `Show the last ${lines.length}`}
          </button>
        )}
      </div>
      <div class="transcript">
        {lines.length === 0 && <p class="dim">Nothing has been said yet.</p>}
        {lines.slice(isWhole ? 0 : -RECENT_LINES).map(({ speaker, text }, at) => (
          <Speech key={at} npc={speaker === "player" ? undefined : npc} text={text} />
        ))}
      </div>
    </section>
  );
}

export function Bond({ npc, standing }: { npc: Npc; standing: Standing | undefined }): JSX.Element {
  const { value, error, reload } = useAsked("bond", { npc }, standing);
  if (!value) return <Notice kind="problem">{error}</Notice>;
  const { bond, history, deals, lines } = value;
  const { affection = 0, talks = 0, keepsake } = bond ?? {};
  return (
    <div class="stack" style={ownColour(npc)}>
      <section class="panel">
        <Portrait {...{ npc, affection }}>
          <span class="chip">{counted(talks, "talk")}</span>
          <a class="small" href={`#talk/${npc.toLowerCase()}`}>
            Talk to {nameOf(npc)}
          </a>
        </Portrait>
        <AffectionChart {...history} />
      </section>
      <div class="pair">
        <section class="panel">
          <h3>Keepsake</h3>
          {keepsake ? (
            <p>
              At its best: <b>{levelName(Math.max(1, keepsake.bestLevel))}</b>
              {keepsake.vowAt !== undefined && `, made on ${dateOf(keepsake.vowAt)}`}.{" "}
              {counted(keepsake.engravings, "engraving")}.
            </p>
          ) : (
            <p>None yet.</p>
          )}
          <p class="small dim">Given when you meet in a run. It grows with affection, and a kept deal engraves it.</p>
        </section>
        <section class="panel">
          <h3>Deals</h3>
          <p>
            {deals.count > 0 ? `${deals.kept.toLocaleString()} kept of ${deals.count.toLocaleString()}.` : "None yet."}
            {deals.count > deals.latest.length && " The latest:"}
          </p>
          {deals.count === 0 && <p class="small dim">One may be offered when you meet in a run.</p>}
          <Deals deals={deals.latest} />
        </section>
      </div>
      {bond && <Notes {...{ npc, reload }} notes={bond.notes} about={`What ${nameOf(npc)} knows of you.`} />}
      <Lines {...{ npc, lines }} />
    </div>
  );
}
