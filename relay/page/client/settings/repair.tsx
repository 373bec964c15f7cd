import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";

export function Repair({ onRepaired }: { onRepaired(): void }): JSX.Element {
  const [news, setNews] = useState<string>();
  const task = useTask();
  async function repair(): Promise<void> {
    setNews(undefined);
    setNews((await ask("repair", {})).join("\n") || "Nothing is damaged.");
    onRepaired();
  }
  return (
    <section class="panel" aria-label="Repair">
      <div class="row spread">
        <h3>If a file is damaged</h3>
        <Action task={task} work={repair}>
          {task.busy ? "Checking…" : "Repair"}
        </Action>
      </div>
      <p class="small dim">
        It checks spirelink's files on this machine, mends any that are damaged, and keeps what it replaces.
      </p>
      <Notice kind="good">{news}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}
