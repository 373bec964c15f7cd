import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, submitting, TextField } from "../parts/controls.tsx";
import { forgottenText, hostOf, ModelFields } from "../parts/model-form.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { ask, type Result, useAsked, useTask } from "../relay.ts";

function SavedKeys({ keyed, reload }: { keyed: string[]; reload(): Promise<void> }): JSX.Element {
  const [forgotten, setForgotten] = useState<string>();
  const task = useTask();

  async function forget(origin: string): Promise<void> {
    await ask("changeModel", { key: { origin } });
    await reload();
    setForgotten(origin);
  }

  return (
    <section class="panel" aria-label="Saved keys" data-keeps-focus>
      <h3>Saved keys</h3>
      {keyed.length === 0 && <p class="small dim">No key is saved on this machine.</p>}
      {keyed.map((origin) => (
        <div class="row" key={origin}>
          <span class="grow">{hostOf(origin)}</span>
          <Action task={task} label={`Forget the key for ${hostOf(origin)}`} class="danger" work={() => forget(origin)}>
            Forget
          </Action>
        </div>
      ))}
      <Notice kind="good">{forgotten && !keyed.includes(forgotten) && forgottenText(forgotten)}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}

function Spending({ status, reload }: { status: Result<"modelStatus">; reload(): Promise<void> }): JSX.Element {
  const { dailyCap, today } = status;
  const [cap, setCap] = useState(String(dailyCap ?? ""));
  const [news, setNews] = useState<string>();
  const task = useTask();

  async function save(): Promise<void> {
    setNews(undefined);
    const typed = cap.trim().toLowerCase();
    if (!/^(\d*|off)$/.test(typed)) throw new Error("The cap is a whole number of calls, such as 200.");
    const dailyCap = /\d/.test(typed) ? Number(typed) : null;
    await ask("changeModel", { dailyCap });
    await reload();
    setNews(dailyCap === null ? "There is no cap now." : `The cap is now ${counted(dailyCap, "call")} a day.`);
  }

  return (
    <form class="panel" aria-label="Spending" onSubmit={submitting(task, save)}>
      <h3>Spending</h3>
      <div class="field">
        <p class="row spread">
          <span>
            Today: {dailyCap === null ? counted(today.calls, "call") : `${today.calls} of ${counted(dailyCap, "call")}`}
          </span>
          <span class="small dim">
            {counted(today.input, "token")} in, {today.output.toLocaleString()} out
          </span>
        </p>
        {dailyCap !== null && <progress aria-label="Calls used today" value={today.calls} max={dailyCap} />}
      </div>
      <Notice kind="warning">
        {dailyCap !== null && today.calls >= dailyCap && "The cap is reached, so your model is silent until midnight."}
      </Notice>
      <div class="beside">
        <TextField label="Most calls in a day" value={cap} onInput={setCap} placeholder="No cap" />
        <Action task={task}>Set the cap</Action>
      </div>
      <p class="small dim">A whole visit takes about four calls. Leave it blank for no cap.</p>
      <Notice kind="good">{news}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </form>
  );
}

export function Model(): JSX.Element {
  const asked = useAsked("modelStatus", {});
  // The form needs no server, so a failure to reach one is not shown here.
  const hosted = useAsked("listDevices", {}).value?.model;
  return (
    <>
      <section class="panel" aria-label="Your model">
        <ModelFields asked={asked} />
      </section>
      <Notice kind="hint">
        {hosted &&
          (asked.value?.model
            ? "Your server supplies a model too. Yours is used in its place: choose None to go back to the server's."
            : `Your server supplies a model, so you need none of your own. You have used ${hosted.calls} of its ${counted(hosted.cap, "call")} today.`)}
      </Notice>
      {asked.value && <SavedKeys keyed={asked.value.keyed} reload={asked.reload} />}
      {asked.value && <Spending status={asked.value} reload={asked.reload} />}
    </>
  );
}
