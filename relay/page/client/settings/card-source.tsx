// Following another Worker's cards and, for an operator, letting others follow this one's.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Npc } from "../../../../worker/api/talk.ts";
import { Action, submitting, TextField } from "../parts/controls.tsx";
import { CHARACTERS, NPCS } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { type Asked, ask, type Result, type Task, useTask } from "../relay.ts";

type Status = NonNullable<Result<"followStatus">>;
type Followed = NonNullable<Status["characters"][Npc]>;
/** Makes a button's work, which shows `news` once it is done. */
type Act = (work: () => Promise<unknown>, news: string) => () => Promise<void>;

function stateOf({ inForce, isHeld, versions: [latest] }: Followed): string {
  const now = inForce === undefined ? "Not using a followed card" : `Version ${inForce}`;
  return isHeld ? `${now}. Rolled back${latest ? `; the latest is version ${latest.version}` : ""}` : now;
}

function Row({ npc, followed, task, act }: { npc: Npc; followed: Followed; task: Task; act: Act }): JSX.Element {
  const { name } = CHARACTERS[npc];
  return (
    <div class="stack">
      <div class="row">
        <p class="grow">
          {name} <span class="small dim">{stateOf(followed)}</span>
        </p>
        {followed.canRollBack && (
          <Action
            task={task}
            label={`Roll back ${name}`}
            work={act(
              () => ask("rollBackFollowed", { npc }),
              `${name} is rolled back, and stays so until you resume updates.`,
            )}
          >
            Roll back
          </Action>
        )}
        {followed.isHeld && (
          <Action
            task={task}
            label={`Resume updates for ${name}`}
            work={act(() => ask("resumeFollowed", { npc }), `${name} takes updates again.`)}
          >
            Resume updates
          </Action>
        )}
      </div>
      <Notice kind="warning">{followed.fault}</Notice>
    </div>
  );
}

export function CardSource({ asked, warning }: { asked: Asked<Status | null>; warning?: string }): JSX.Element {
  const [address, setAddress] = useState("");
  const [news, setNews] = useState<string>();
  const task = useTask();
  const status = asked.value;
  const act: Act = (work, news) => async () => {
    setNews(undefined);
    await work().finally(asked.reload);
    setNews(news);
  };
  const rows = NPCS.flatMap((npc) => {
    const followed = status?.characters[npc];
    return followed ? [<Row key={npc} {...{ npc, followed, task, act }} />] : [];
  });
  const start = act(() => ask("follow", { address }), "From now on, each visit takes the latest cards from there.");
  return (
    <section class="panel" aria-label="Updates from another server">
      <h3>Updates from another server</h3>
      {status ? (
        <>
          <p>This machine follows {status.url}. Your own cards and pinned versions still come first.</p>
          {rows.length > 0 ? rows : <p class="dim">Nothing has been published there yet.</p>}
          <Notice kind="warning">{warning}</Notice>
          <div class="row">
            <Action task={task} work={act(() => ask("follow", {}), "Checked just now.")}>
              Check now
            </Action>
            <Action task={task} work={act(() => ask("unfollow", {}), "This machine no longer follows those cards.")}>
              Stop following
            </Action>
          </div>
        </>
      ) : (
        <form class="stack" onSubmit={submitting(task, start)}>
          <TextField
            label="Address to follow"
            value={address}
            onInput={setAddress}
            placeholder="https://spire.example"
            hint="Take the cards that another spirelink server publishes. You need no account there. It sees your IP address and when a visit begins, and it writes what the characters say, so choose one that you trust."
          />
          <div>
            <Action task={task}>Follow</Action>
          </div>
        </form>
      )}
      <Notice kind="problem">{task.error ?? asked.error ?? status?.failure}</Notice>
      <Notice kind="good">{news}</Notice>
    </section>
  );
}

export function Publicity({
  isPublic,
  hint,
  reload,
}: {
  isPublic: boolean;
  hint: string;
  reload(): Promise<void>;
}): JSX.Element {
  const task = useTask();
  return (
    <section class="panel" aria-label="As the operator">
      <h3>As the operator</h3>
      <p>{hint}</p>
      <div>
        <Action task={task} work={() => ask("setPublicity", { isPublic: !isPublic }).then(reload)}>
          {isPublic ? "Make them private" : "Make them public"}
        </Action>
      </div>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}
