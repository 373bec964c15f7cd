// The last lines with one character. A line is removed together with its reply.
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { BIN_DAYS } from "../../../../worker/api/limits.ts";
import type { History } from "../../../../worker/api/memory.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { Speech } from "../parts/speech.tsx";
import { ask, useTask } from "../relay.ts";

const RECENT_LINES = 7;

type Line = History["lines"][number];

function Remove({ line, remove }: { line: Line; remove(): Promise<void> }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  return (
    <div class={line.speaker === "player" ? "remove mine" : "remove"} data-keeps-focus>
      {isAsking ? (
        <div class="row" key="asking">
          <p class="small">
            {line.speaker === "player" ? "It goes with its reply, from the notes too." : "It goes from the history."}{" "}
            You can undo that for {BIN_DAYS} days.
          </p>
          <Action class="danger" task={task} work={remove}>
            Remove it
          </Action>
          <button type="button" data-heir data-escape onClick={() => setAsking(false)}>
            Keep it
          </button>
        </div>
      ) : (
        <div class="row quiet" key="choosing">
          <button type="button" data-heir aria-label={`Remove: ${line.text}`} onClick={() => setAsking(true)}>
            Remove
          </button>
        </div>
      )}
      <Notice kind="problem">{task.error}</Notice>
    </div>
  );
}

export function Lines({ npc, lines, reload }: History & { npc: Npc; reload(): Promise<void> }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const start = isWhole ? 0 : Math.max(0, lines.length - RECENT_LINES);
  return (
    <section class="panel" data-keeps-focus>
      <div class="row spread">
        <h3 data-heir>Recent lines</h3>
        {lines.length > RECENT_LINES && (
          <button type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show fewer" : `Show the last ${lines.length}`}
          </button>
        )}
      </div>
      <div class="transcript">
        {lines.length === 0 && <p class="dim">Nothing has been said yet.</p>}
        {lines.slice(start).map((line, at) => {
          const { id, speaker, text } = line;
          return (
            <Fragment key={`${id ?? at}/${speaker}`}>
              <Speech npc={speaker === "player" ? undefined : npc} text={text} />
              {id && id !== lines[start + at - 1]?.id && (
                <Remove line={line} remove={() => ask("removeLine", { npc, id }).then(reload)} />
              )}
            </Fragment>
          );
        })}
      </div>
    </section>
  );
}
