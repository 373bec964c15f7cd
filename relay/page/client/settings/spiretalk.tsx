import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useConfirm } from "../parts/confirm.tsx";
import { Action, Copyable } from "../parts/controls.tsx";
import { useEvery } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { counted, when } from "../parts/words.ts";
import { ask, type Result, useAsked, useTask } from "../relay.ts";
import { NotSetUp } from "./needs.tsx";

function Profile(props: { profile: Result<"listProfiles">[0]; reload(): Promise<void> }): JSX.Element {
  const { file, exists, consent, last, problem } = props.profile;
  const [dialog, confirm] = useConfirm();
  const task = useTask();
  const slot = /profile(\d)[\\/][^\\/]+$/.exec(file)?.[1];
  const name = slot ? `Profile ${slot}` : "Profile";

  async function toggle(): Promise<void> {
    const question = `Share this profile's talks, notes and affection with your memories? Every profile that you sync becomes one memory, for good, so leave out anybody else's.`;
    if (!consent && !(await confirm(question, "Sync it"))) return;
    await ask("consentToProfile", { file, agrees: !consent }).finally(props.reload);
  }

  return (
    <li class="stack">
      <div class="row">
        <div class="grow">
          {name} <span class={consent ? "chip on" : "chip"}>{consent ? "Syncing" : "Not shared"}</span>
          <p class="small dim">{last ? `Last synced ${when(last.at)}` : "Never synced"}</p>
        </div>
        <Action task={task} work={toggle} label={`${consent ? "Stop syncing" : "Sync"} ${name}`}>
          {consent ? "Stop syncing" : "Sync"}
        </Action>
      </div>
      <p class="small dim">{file}</p>
      <Notice kind="warning">{!exists && "The file is gone."}</Notice>
      <Notice kind="hint">
        {consent && last?.waiting && `It gets your latest memories later, because ${last.waiting}.`}
      </Notice>
      <Notice kind="problem">{task.error ?? (consent && problem && `The last sync failed. ${problem}`)}</Notice>
      {dialog}
    </li>
  );
}

function Profiles(): JSX.Element {
  const { value: profiles, error, reload } = useAsked("listProfiles", {});
  useEvery(5000, reload);
  return (
    <section class="panel" aria-label="Profiles">
      <h3>Share the mod's memories</h3>
      <p class="dim">
        The mod keeps its own memories, in a file for each profile. spirelink opens one only if you agree, backs it up,
        and writes to it only while the game is closed.
      </p>
      {profiles?.length === 0 && <p>No profile was found. One appears here after your first talk in the game.</p>}
      <ul class="stack plain ruled">
        {profiles?.map((profile) => (
          <Profile key={profile.file} profile={profile} reload={reload} />
        ))}
      </ul>
      <Notice kind="problem">{error}</Notice>
    </section>
  );
}

const OUTCOMES = {
  written: "installed",
  unchanged: "already up to date",
  removed: "removed",
  players: "of your own left alone",
};

function ModCards(): JSX.Element {
  const [news, setNews] = useState<string>();
  const task = useTask();
  const change = (name: "installCards" | "uninstallCards") => async (): Promise<void> => {
    setNews(undefined);
    const cards = await ask(name, {});
    const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
      const { length } = cards.filter((card) => card.outcome === outcome);
      return length > 0 ? `${counted(length, "card")} ${words}` : [];
    });
    setNews(
      cards.length > 0
        ? `${counts.join(", ")}. The mod reads its cards when the game starts.`
        : "There were none to remove.",
    );
  };
  return (
    <section class="panel" aria-label="The mod's cards">
      <h3>Cards for the mod</h3>
      <p class="dim">
        Needed only if the mod calls a provider by itself, and not through spirelink. Install them again after a card
        changes.
      </p>
      <div class="row">
        <Action task={task} work={change("installCards")}>
          Install the cards
        </Action>
        <Action task={task} work={change("uninstallCards")}>
          Remove them
        </Action>
      </div>
      <Notice kind="good">{news}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}

export function SpireTalk(): JSX.Element {
  return (
    <>
      {useAsked("syncStatus", {}).value === null && <NotSetUp what="The characters are" />}
      <section class="panel" aria-label="Connect the mod">
        <h3>Connect the mod</h3>
        <p>
          In SpireTalk's settings, choose the source <b>Other (OpenAI-compatible)</b> and paste this address. Name the
          model <code>spirelink</code>, and leave the key empty.
        </p>
        <Copyable what="Address for the mod" text={`${location.origin}/v1`} />
      </section>
      <Profiles />
      <ModCards />
    </>
  );
}
