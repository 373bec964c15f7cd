// Says what was found, and asks. Until the player agrees, files are only counted.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Found } from "../../../memory/saves/saves.ts";
import type { ShownSaves } from "../../saved-scene.ts";
import { Action, submitting, TextField } from "../parts/controls.tsx";
import { useReturn } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useAsked, useTask } from "../relay.ts";
import { FoundSaves } from "./found.tsx";

interface Named {
  folder: string;
  found: Found;
}

export function FolderForm(props: { onFound(named: Named): unknown; action: string }): JSX.Element {
  const [folder, setFolder] = useState("");
  const task = useTask();
  async function look(): Promise<void> {
    if (!folder.trim()) throw new Error("Type or paste a folder first.");
    const found = await ask("findSaves", { folder });
    if (found.profiles.length === 0) throw new Error("That folder holds no saves. The game's is named SlayTheSpire2.");
    await props.onFound({ folder, found });
  }
  return (
    <details class="folder">
      <summary class="small dim">My saves are in another folder</summary>
      <form class="stack" onSubmit={submitting(task, look)}>
        <TextField
          {...{ label: "Folder", value: folder, onInput: setFolder }}
          hint="The game's SlayTheSpire2 folder, or any below it."
        />
        <div>
          <Action task={task}>{props.action}</Action>
        </div>
        <Notice kind="problem">{task.error}</Notice>
      </form>
    </details>
  );
}

export function Consent({ consent }: Pick<ShownSaves, "consent">): JSX.Element {
  const usual = useAsked("findSaves", {});
  useReturn(usual.reload);
  const { home, unreached = home } = useAsked("checklist", {}).value ?? {};
  const [named, setNamed] = useState<Named>();
  const task = useTask();
  const found = named?.found ?? usual.value;
  const isEmpty = found?.profiles.length === 0;
  return (
    <>
      {found ? <FoundSaves found={found} /> : !usual.error && <p class="dim">Looking for your saves…</p>}
      {found && !isEmpty && (
        <>
          <p>
            May spirelink read these, now and as you play? It never writes there. Your runs are kept with your memories,{" "}
            {unreached && unreached !== "here" ? `at ${unreached}` : "on this machine"}, without your Steam id or
            anything that lies ahead in a run.
          </p>
          <div class="row">
            <Action task={task} class="primary" work={() => ask("followSaves", { folder: named?.folder })}>
              Read my saves
            </Action>
            {consent === "unasked" && (
              <Action task={task} work={() => ask("leaveSaves", {})}>
                No, thanks
              </Action>
            )}
          </div>
        </>
      )}
      <Notice kind="problem">{task.error ?? (!named && usual.error)}</Notice>
      <FolderForm onFound={setNamed} action="Look there" />
    </>
  );
}
