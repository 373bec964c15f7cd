// All that has passed between the player and one character.
import type { JSX } from "preact";
import { levelName } from "../../../../worker/api/bond.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Standing } from "../../calls/talk.ts";
import { Portrait } from "../parts/cast.tsx";
import { Deals } from "../parts/deals.tsx";
import { ownColour } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted, dateOf, nameOf } from "../parts/words.ts";
import { useAsked } from "../relay.ts";
import { AffectionChart } from "./affection-chart.tsx";
import { Forget } from "./forget.tsx";
import { Lines } from "./lines.tsx";
import { Notes } from "./notes.tsx";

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
      <Lines {...{ npc, lines, reload }} />
      {bond && <Forget {...{ npc, reload }} />}
    </div>
  );
}
