// The frame around every view: tabs, the state of the link, and Stop.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../snapshot.ts";
import { FightView } from "./fight/view.tsx";
import { MemoriesView } from "./memories/view.tsx";
import { Notice } from "./parts/notice.tsx";
import { ask, useLive, useTask } from "./relay.ts";
import { SettingsView } from "./settings/view.tsx";
import { SetupView } from "./setup/view.tsx";
import { TalkView } from "./talk/view.tsx";
import "./shell.css";

export interface ViewProps {
  live: Snapshot;
  /** What follows the view's name in the address, as in #talk/darv. */
  path: string;
}

const VIEWS: Record<string, [label: string, View: (props: ViewProps) => JSX.Element]> = {
  fight: ["Fight", FightView],
  talk: ["Talk", TalkView],
  memories: ["Memories", MemoriesView],
  settings: ["Settings", SettingsView],
  setup: ["Set-up", SetupView],
};

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return hash.slice(1);
}

function LinkLamp({ live: { links } }: { live: Snapshot }): JSX.Element {
  const link = links.find(({ inCommand }) => inCommand) ?? links.find(({ status }) => status.state === "fault");
  return (
    <a class={`lamp ${link?.status.state ?? "waiting"}`} href="#setup">
      {link ? `${link.traits.name}${link.inCommand ? "" : ": needs a fix"}` : "No game yet"}
    </a>
  );
}

export function Shell(): JSX.Element {
  const { live, online } = useLive();
  const [named = "", ...path] = useHash().split("/");
  const stopping = useTask();
  const name = Object.hasOwn(VIEWS, named) ? named : "fight";
  const View = VIEWS[name]?.[1] ?? FightView;
  const playing = live !== undefined && live.mode !== "advice";
  const speaker = live?.run?.room?.npc;

  return (
    <>
      <header class="bar">
        <h1>
          <img src="/page/icon.svg" alt="" width="26" height="26" />
          <span>spirelink</span>
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([key, [label]]) => (
            <a key={key} href={`#${key}`} aria-current={key === name ? "page" : undefined}>
              {label}
              {key === "talk" && speaker && <span class="dot" role="img" aria-label="(someone is waiting)" />}
            </a>
          ))}
        </nav>
        {live && <LinkLamp live={live} />}
        <button
          type="button"
          class={playing ? "stop armed" : "stop"}
          onClick={() => stopping.run(() => ask("stop", {}))}
        >
          Stop
        </button>
      </header>
      <main class={online ? undefined : "away"}>
        {online === false && (
          <Notice kind="problem">spirelink is not running. This page will reconnect by itself.</Notice>
        )}
        {online && <Notice kind="problem">{stopping.error}</Notice>}
        {live && <View live={live} path={path.join("/")} />}
      </main>
    </>
  );
}
