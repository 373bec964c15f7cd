// One character's visit. The relay holds it, so every page shows the same.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LINES_PER_VISIT, levelName } from "../../../../worker/api/bond.ts";
import type { Deal, Npc } from "../../../../worker/api/talk.ts";
import type { Utterance } from "../../../memory/conversations.ts";
import type { Standing } from "../../calls/talk.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Portrait } from "../parts/cast.tsx";
import { CHARACTERS, ownColour } from "../parts/emblem.tsx";
import { useReturn, useStored } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { Speech } from "../parts/speech.tsx";
import { HomeNotice, isBlocked, VoiceNotice } from "../parts/standing.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { counted, nameOf } from "../parts/words.ts";
import { type Asked, ask, useAsked, useTask } from "../relay.ts";
import { Turn } from "./transcript.tsx";

function Offer({ deal, onAnswer }: { deal: Deal; onAnswer(accept: boolean): void }): JSX.Element {
  return (
    <section class="offer" aria-label="A deal">
      <div>
        <h3>A deal: {deal.terms}</h3>
        <p class="small dim">Keep it for {deal.prize}. Breaking it costs nothing, and answering takes no line.</p>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => onAnswer(true)}>
          Accept
        </button>
        <button type="button" onClick={() => onAnswer(false)}>
          Decline
        </button>
      </div>
    </section>
  );
}

/** In the character's room the visit may be under way already, so no number is promised until the Worker has given it. */
function Invitation({ npc, isHere }: { npc: Npc; isHere: boolean }): JSX.Element {
  const ahead = useAsked("linesAhead", { npc });
  useReturn(ahead.reload);
  const lines = ahead.value ?? (isHere ? undefined : LINES_PER_VISIT);
  const { name } = CHARACTERS[npc];
  const text =
    lines === undefined
      ? `${name} is waiting.`
      : lines < LINES_PER_VISIT
        ? `You have spoken in this room already, and have ${lines > 0 ? counted(lines, "line") : "no lines"} to go.`
        : `${name} greets you, and then you have ${lines} lines. ${isHere ? "You may be offered a deal." : "Deals and keepsakes come only when you meet in a run."}`;
  return <p class="aside invitation">{text}</p>;
}

export function Visit(props: {
  npc: Npc;
  scene: Snapshot["visits"][Npc];
  isHere: boolean;
  affection: number;
  standing: Asked<Standing>;
}): JSX.Element {
  const { npc, scene, isHere, standing } = props;
  const { exchanges, state, waiting, setback } = scene;
  const last = exchanges.at(-1);
  const { linesLeft = 0, choices = [], deal, keepsake } = last?.reply ?? {};
  const [draft, setDraft] = useStored(`line ${npc}`, { text: "", at: 0 });
  const [openedAt] = useState(Date.now);
  const task = useTask();
  const [log, foot] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  // The draft goes only once it has been answered, which may be after a reload.
  const isAnswered = exchanges.some(
    ({ to, at }) => at >= draft.at && to && "line" in to && to.line.trim() === draft.text.trim(),
  );
  useEffect(() => void (isAnswered && setDraft({ text: "", at: 0 })), [isAnswered]);

  const isFresh = last !== undefined && last.at > openedAt;
  useEffect(() => {
    if (!waiting && (isFresh || setback)) void standing.reload();
    if (waiting || isFresh || setback) foot.current?.scrollIntoView({ block: "nearest" });
    // With large text the window may not hold both, and the answer comes first.
    if (isFresh && !waiting && !setback)
      [...(log.current?.querySelectorAll(".speech") ?? [])].at(-1)?.scrollIntoView({ block: "nearest" });
  }, [last?.at, waiting === undefined, setback?.at]);

  // The call may be answered before the next snapshot comes, and a second Enter must not say the line again.
  const [spokenIn, setSpokenIn] = useState<typeof scene>();
  const isBusy = task.busy || waiting !== undefined || (spokenIn === scene && !task.error);
  function speak(to?: Utterance): void {
    if (isBusy) return;
    setSpokenIn(scene);
    void task.run(() => ask("speak", { npc, to }));
  }

  const isStuck = standing.value !== undefined && isBlocked(standing.value);
  // A setback that a notice has explained is not shown once its cause has been mended.
  const [explainedAt, setExplainedAt] = useStored(`explained ${npc}`, 0);
  useEffect(() => void (isStuck && setback && setExplainedAt(setback.at)), [isStuck, setback?.at]);
  const [isOpen, canBegin] = [state === "open", state === "none" || state === "over"];
  const isAfresh = waiting && canBegin;
  return (
    <section class="panel visit" style={ownColour(npc)} data-keeps-focus>
      <Portrait npc={npc} affection={last && (isOpen || isFresh) ? last.reply.affection : props.affection}>
        {isHere && <span class="chip gold">In this room</span>}
        {keepsake && !canBegin && <span class="chip">Keepsake: {levelName(keepsake.level)}</span>}
      </Portrait>

      <div class="transcript" ref={log} role="log" aria-label={`Your visit to ${nameOf(npc)}`} data-heir>
        {!isAfresh && exchanges.map((now, at) => <Turn key={now.at} {...{ npc, now }} before={exchanges[at - 1]} />)}
        {waiting?.to && "line" in waiting.to && <Speech text={waiting.to.line} />}
        {state === "none" && !waiting && !isStuck && <Invitation key={isHere} {...{ npc, isHere }} />}
      </div>

      <div class="stack" ref={foot}>
        {waiting && (
          <div class="row thinking">
            <p role="status">{CHARACTERS[npc].name} is thinking…</p>
            <button type="button" onClick={() => task.run(() => ask("cancelLine", { npc }))}>
              Cancel
            </button>
          </div>
        )}
        {isOpen && !waiting && deal?.status === "offered" && (
          <Offer deal={deal} onAnswer={(acceptDeal) => speak({ acceptDeal })} />
        )}
        {isOpen && linesLeft > 0 && (
          <>
            {!waiting && (
              <ul class="plain choices" aria-label="Suggested replies">
                {choices.map((line, at) => (
                  <li key={`${last?.at} ${at}`}>
                    <button type="button" dir="auto" onClick={() => speak({ line })}>
                      {line}
                    </button>
                  </li>
                ))}
              </ul>
            )}
            <TextBox
              {...{ label: "Say something", action: "Say", text: draft.text, isBusy }}
              onInput={(text) => setDraft({ text, at: Date.now() })}
              onSubmit={() => speak({ line: draft.text })}
            >
              <p class="small lines-left">
                <span aria-hidden="true">{"◆".repeat(linesLeft).padEnd(LINES_PER_VISIT, "◇")}</span>{" "}
                {counted(linesLeft, "line")} left
              </p>
            </TextBox>
          </>
        )}
        {state === "spent" && <p class="aside">You have said all you can to {nameOf(npc)} in this room.</p>}
        {state === "over" && !waiting && <p class="aside">That visit is over.</p>}
        {canBegin && !waiting && !isStuck && (
          <button type="button" class="primary begin" onClick={() => speak()}>
            {last ? "Begin a new visit" : `Talk to ${nameOf(npc)}`}
          </button>
        )}
        <Notice kind="problem">{task.error}</Notice>
        {setback && !isStuck && setback.at !== explainedAt && (
          <Notice kind={setback.isCancelled ? "hint" : "problem"}>{setback.text}</Notice>
        )}
        {standing.value && (
          <HomeNotice
            standing={standing.value}
            offline="characters go by what was last synced. A visit counts once they are back"
          />
        )}
        {standing.value && <VoiceNotice standing={standing.value} />}
      </div>
    </section>
  );
}
