// The frame around every view: tabs, the state of the link, and Stop.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../snapshot.ts";
import { FightView } from "./fight/view.tsx";
import { Lamp } from "./lamp.tsx";
import { LockedHint, LockedView } from "./locked.tsx";
import { MemoriesView } from "./memories/view.tsx";
import { Notice } from "./parts/notice.tsx";
import { RecordView } from "./record/view.tsx";
import { ask, useLive, useTask } from "./relay.ts";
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
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
    setHash(location.hash);
    void ask("isFirstRun", {})
      .catch(() => false)
      .then((isFirst) => setOpening(isFirst ? "setup" : "fight"));
  }, []);
  return hash.slice(1) || opening;
}

const AWAY = {
  down: "spirelink is not running, so this is how things last stood. Start it again, and this page will reconnect by itself.",
  silent: "spirelink is not answering, so this is how things last stood. If that goes on, close it and start it again.",
};
const STOP_WAITS = " Your Stop has not reached it, and is sent as soon as it answers.";

export function Shell(): JSX.Element {
  const { live, relay } = useLive();
  const away = relay === "answers" ? undefined : relay;
  const online = relay && !away;
  const hash = useHash();
  const [named = "", ...path] = hash?.split("/") ?? [];
  const stopping = useTask();
  const stop = (): Promise<void> => stopping.run(() => ask("stop", {}));
  // A Stop that did not arrive is still wanted.
  useEffect(() => void (online && stopping.error && stop()), [online]);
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
        {live && <Lamp live={live} away={away} />}
        <button type="button" class={playing ? "stop armed" : "stop"} onClick={stop}>
          Stop
        </button>
      </header>
      <main data-keeps-focus class={online ? undefined : "away"}>
        {live?.demo && <DemoBanner live={live} home={live.demo.home} view={name ?? ""} online={relay !== "down"} />}
        {away && !live?.demo && (
          <Notice kind="problem">{AWAY[away] + (stopping.busy || stopping.error ? STOP_WAITS : "")}</Notice>
        )}
        {online && <Notice kind="problem">{stopping.error}</Notice>}
        {live?.isLocked && name === "fight" && <LockedHint />}
        {live && View && <View live={live} path={path.join("/")} />}
      </main>
    </>
  );
}
