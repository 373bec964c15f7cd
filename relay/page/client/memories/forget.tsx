import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Npc } from "../../../../worker/api/talk.ts";
import { forgettingMeans } from "../../../memory/bin-words.ts";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { nameOf } from "../parts/words.ts";
import { ask, useTask } from "../relay.ts";

export function Forget({ npc, reload }: { npc: Npc; reload(): Promise<void> }): JSX.Element {
  const [step, setStep] = useState<"asking" | "done">();
  const [task, name] = [useTask(), nameOf(npc)];
  async function forget(): Promise<void> {
    await ask("forgetPlayer", { npc });
    await reload();
    setStep("done");
  }
  return (
    <section class="panel" data-keeps-focus>
      <h3>Start again</h3>
      {step === "asking" ? (
        <div class="stack" key="asking">
          {forgettingMeans(name).map((text) => (
            <p key={text}>{text}</p>
          ))}
          <div class="row">
            <button type="button" data-heir data-escape onClick={() => setStep(undefined)}>
              Keep it all
            </button>
            <Action class="danger" task={task} work={forget}>
              Forget me
            </Action>
          </div>
        </div>
      ) : (
        <div class="row" key="choosing">
          <button type="button" data-heir onClick={() => setStep("asking")}>
            Make {name} forget you…
          </button>
        </div>
      )}
      {step === "done" && (
        <p role="status">
          {name} has forgotten you. To undo that, see <a href="#memories/deleted">Recently deleted</a>.
        </p>
      )}
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}
