// Starting and stopping spirelink with no terminal.
import type { JSX } from "preact";
import { Action, Copyable } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, type Result, useTask } from "../relay.ts";

export const LaunchOption = ({ list }: { list: Result<"checklist"> }): JSX.Element => (
  <>
    <p>
      In Steam, open the game's <b>Properties</b>, and paste this under <b>General</b>, <b>Launch Options</b>.
      {list.isLinux && " On a Steam Deck, do that in Desktop Mode. It holds in Gaming Mode too."}
    </p>
    <Copyable what="The launch option" text={list.launchOption} />
    <p class="small dim">
      If spirelink fails, the game still starts. Clear the option before you move or delete spirelink.
      {list.isLinux && " Its first part lets mods load on Linux. It does not work with Steam from Flatpak or Snap."}
    </p>
  </>
);

export function Quit(): JSX.Element {
  const task = useTask();
  return (
    <>
      <Action task={task} work={() => ask("quit", {})}>
        Quit spirelink
      </Action>
      <span class="small dim">Closing this page leaves it running.</span>
      <Notice kind="problem">{task.error}</Notice>
    </>
  );
}
