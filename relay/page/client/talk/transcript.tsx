// A visit so far. What is between the bubbles is ours, and outside the character's voice.
import type { JSX } from "preact";
import { levelName } from "../../../../worker/api/bond.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Exchange } from "../../../memory/conversations.ts";
import { Speech } from "../parts/speech.tsx";
import { signed, statusOf } from "../parts/words.ts";

export function Turn({ npc, now, before }: { npc: Npc; now: Exchange; before: Exchange | undefined }): JSX.Element {
  const { reply, line = "", tier, resumed, capped, bonus } = now;
  const { deal, keepsake, affection } = reply;
  const change = bonus ?? reply.affectionDelta;
  const isAnswered = deal && deal.status !== "offered" && deal.status !== before?.reply.deal?.status;
  const news = [
    before && before.tier !== tier && `${change > 0 ? "Risen" : "Fallen"} from ${before.tier}`,
    capped && !before?.capped && "Outside a run, that is all the affection to be gained today",
    keepsake && keepsake.level !== before?.reply.keepsake?.level && `Keepsake given: ${levelName(keepsake.level)}`,
  ];
  return (
    <>
      {resumed && <p class="aside">You pick up where you left off</p>}
      {isAnswered && (
        <p class="aside">
          Deal {statusOf(deal.status)}: {deal.terms}
        </p>
      )}
      <Speech text={line} />
      <Speech npc={npc} text={reply.text} />
      <p class="changes">
        {(line || change !== 0) && (
          <span class={`chip ${change > 0 ? "gain" : change < 0 ? "loss" : ""}`}>
            {change === 0 ? "Affection stays" : `${signed(change)} affection, now`} {affection} ({tier})
          </span>
        )}
        {news.map((text) => text && <span class="chip gold">{text}</span>)}
      </p>
    </>
  );
}
