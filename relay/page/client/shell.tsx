// The frame around every view: tabs, the state of the link, and Stop.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../snapshot.ts";
import { FightView } from "./fight/view.tsx";
import { LockedHint, LockedView } from "./locked.tsx";
import { MemoriesView } from "./memories/view.tsx";
import { Notice } from "./parts/notice.tsx";
import { RecordView } from "./record/view.tsx";
import { ask, useLive, useTask } from "./relay.ts";
import { isReading } from "./saves/reading.ts";
import { SettingsView } from "./settings/view.tsx";
import { DemoBanner, DemoWait, NotInDemo } from "./setup/demo.tsx";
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
  record: ["Record", RecordView],
  settings: ["Settings", SettingsView],
  setup: ["Set-up", SetupView],
};

const DEMO_VIEWS = ["fight", "talk", "memories", "record"];

function viewOf(name: string, { demo, host, isLocked }: Snapshot): ((props: ViewProps) => JSX.Element) | undefined {
  // A locked snapshot has only what the Fight view reads.
  if (isLocked) return name === "fight" ? FightView : LockedView;
  if (demo && !DEMO_VIEWS.includes(name)) return NotInDemo;
  return demo && name !== "fight" && host.state !== "running" ? DemoWait : VIEWS[name]?.[1];
}

/** Undefined while it is not yet known where an address with no view leads. */
function useHash(): string | undefined {
  const [hash, setHash] = useState(location.hash);
  const [opening, setOpening] = useState<string>();
  useEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
    setHash(location.hash);
    void ask("isFirstRun", {})
      .catch(() => false)
      .then((isFirst) => setOpening(isFirst ? "setup" : "fight"));
  }, []);
  return hash.slice(1) || opening;
}

function LinkLamp({ live }: { live: Snapshot }): JSX.Element {
  const { links, demo } = live;
  if (demo) return <span class="lamp simulated">Demo</span>;
  const link = links.find(({ inCommand }) => inCommand) ?? links.find(({ state }) => state === "fault");
  if (!link && isReading(live))
    return (
      <a class="lamp connected" href="#setup">
        Your saves
      </a>
    );
  return (
    <a class={`lamp ${link?.state ?? "waiting"}`} href="#setup">
      {link ? `${link.traits.name}${link.inCommand ? "" : ": needs a fix"}` : "No game yet"}
    </a>
  );
}

export function Shell(): JSX.Element {
  const { live, online } = useLive();
  const hash = useHash();
  const [named = "", ...path] = hash?.split("/") ?? [];
  const stopping = useTask();
  const views = Object.entries(VIEWS).filter(([key]) => !live?.demo || DEMO_VIEWS.includes(key));
  const name = hash && (Object.hasOwn(VIEWS, named) ? named : "fight");
  const View = live && name ? viewOf(name, live) : undefined;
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
          {views.map(([key, [label]]) => (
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
      <main tabIndex={-1} data-keeps-focus class={online ? undefined : "away"}>
        {live?.demo && <DemoBanner live={live} home={live.demo.home} view={name ?? ""} online={online} />}
        {online === false && !live?.demo && (
          <Notice kind="problem">spirelink is not running. This page will reconnect by itself.</Notice>
        )}
        {online && <Notice kind="problem">{stopping.error}</Notice>}
        {live?.isLocked && name === "fight" && <LockedHint />}
        {live && View && <View live={live} path={path.join("/")} />}
      </main>
    </>
  );
}
