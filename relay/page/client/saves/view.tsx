// The game's saves, in Set-up and in Settings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";
import type { ViewProps } from "../shell.tsx";
import { Consent, FolderForm } from "./consent.tsx";
import { FoundSaves } from "./found.tsx";
import { Greeting, Importing, Problems } from "./import.tsx";

export function SavesStep({ live: { saves, visits } }: Pick<ViewProps, "live">): JSX.Element {
  const { consent, found, importing, added } = saves;
  const [isNewlyAllowed] = useState(consent !== "given");
  if (consent !== "given") return <Consent consent={consent} />;
  return (
    <>
      {found && <FoundSaves found={found} />}
      <Importing {...saves} />
      {!importing && <Greeting added={added} visit={visits.NEOW} speaksUnasked={isNewlyAllowed && added > 0} />}
      <Problems {...saves} />
      <p class="small dim">
        Start the game, and your run appears under <a href="#fight">Fight</a>. To stop, or to name another folder,{" "}
        <a href="#settings/saves">see Settings</a>.
      </p>
    </>
  );
}

export function SavesSettings({ live: { saves } }: ViewProps): JSX.Element {
  const task = useTask();
  const isOn = saves.consent === "given";
  return (
    <section class="panel" aria-label="Your saves" data-keeps-focus>
      <div class="row spread">
        <h3 data-heir>{isOn ? "Your saves are being read" : "Your saves are not being read"}</h3>
        {isOn && (
          <Action task={task} work={() => ask("leaveSaves", {})}>
            Stop reading them
          </Action>
        )}
      </div>
      <Notice kind="problem">{task.error}</Notice>
      {isOn ? (
        <>
          {saves.found && <FoundSaves found={saves.found} />}
          <Importing {...saves} />
          <Problems {...saves} />
          <p class="small dim">If you stop, the runs that have been read stay in your record.</p>
          <FolderForm onFound={({ folder }) => ask("followSaves", { folder })} action="Read the saves there" />
        </>
      ) : (
        <Consent consent={saves.consent} />
      )}
    </section>
  );
}
