import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Asked, ask, type Result, useAsked, useTask } from "../relay.ts";
import { Action, submitting, TextField } from "./controls.tsx";
import { Notice } from "./notice.tsx";

type Status = Result<"modelStatus">;
const [OFF, OTHER] = ["off", "other"];

const originOf = (url: string): string => (/^\s*https?:/i.test(url) && URL.canParse(url) ? new URL(url).origin : "");

export const hostOf = (origin: string): string => origin.replace(/^https:\/\//, "");
export const forgottenText = (origin: string): string => `The key for ${hostOf(origin)} is forgotten.`;

function typedFrom({ saved, providers }: Status): Record<"provider" | "address" | "name" | "key", string> {
  const preset = providers.find(({ url }) => url === saved?.url);
  const provider = preset?.id ?? (saved ? OTHER : OFF);
  return { provider, address: preset ? "" : (saved?.url ?? ""), name: saved?.name ?? "", key: "" };
}

function Fields(props: { status: Status; reload(): Promise<void>; onSaved?(): void }): JSX.Element {
  const { status, reload } = props;
  const [typed, setTyped] = useState(typedFrom(status));
  const [news, setNews] = useState<{ kind: "good" | "hint"; text: string }>();
  const task = useTask();
  const keyOrigin = useRef("");
  const { provider, address, name, key } = typed;
  const preset = status.providers.find(({ id }) => id === provider);
  const url = preset?.url ?? (provider === OTHER ? address.trim() : "");
  const origin = originOf(url);
  const host = hostOf(origin);
  const hasKey = status.keyed.includes(origin);
  const fixed = status.model?.from === "environment" ? status.model : undefined;
  const isSaved = JSON.stringify(typed) === JSON.stringify(typedFrom(status));

  function type(change: Partial<typeof typed>): void {
    setTyped({ ...typed, ...change });
    setNews(undefined);
    // What was said of the old values, or is yet to be, is not true of these.
    task.clear();
  }

  function pick(provider: string): void {
    const saved = typedFrom(status);
    const name = status.providers.find(({ id }) => id === provider)?.model ?? "";
    // A key that was pasted for one provider must not go to the next.
    type(provider === saved.provider ? saved : { provider, name, key: "" });
  }

  function readdress(address: string): void {
    const isElsewhere = keyOrigin.current && keyOrigin.current !== originOf(address);
    type({ address, key: isElsewhere ? "" : key });
  }

  function model(): { provider: string; name: string; key: string } {
    if (provider === OTHER && !url.includes("://"))
      throw new Error("Give the whole address, starting with http:// or https://.");
    return { provider: provider === OTHER ? url : provider, name, key };
  }

  async function test(signal: AbortSignal, isTyped = true): Promise<void> {
    const input = isTyped ? { model: model() } : {};
    setNews({ kind: "hint", text: "Waiting for the model's answer…" });
    const { name, ms } = await ask("testModel", input, signal).finally(() => {
      setNews(undefined);
      void reload();
    });
    const next = isTyped && !isSaved ? " Save to use it." : "";
    setNews({
      kind: "good",
      text: `It works: ${name} answered in ${Math.max(0.1, ms / 1000).toFixed(1)} seconds.${next}`,
    });
  }

  async function save(): Promise<void> {
    setNews(undefined);
    const { forgotten } = await ask("changeModel", { model: model() });
    const now = await ask("modelStatus", {});
    setTyped(typedFrom(now));
    await reload();
    const lacksKey = preset && !preset.isLocal && !now.keyed.includes(origin);
    const text = ["Saved.", ...forgotten.map(forgottenText)].join(" ");
    setNews(lacksKey ? { kind: "hint", text: "Saved. It still needs a key." } : { kind: "good", text });
    props.onSaved?.();
  }

  return (
    <form class="stack" aria-label="Model" data-keeps-focus onSubmit={submitting(task, save)}>
      <Notice kind="problem">{status.problem}</Notice>
      {fixed && (
        <div class="notice warning stack">
          <p>
            Characters use {fixed.name} at {fixed.url}, set by the environment variables SPIRELINK_MODEL_URL and
            SPIRELINK_MODEL. What you save here applies once those are removed.
          </p>
          <div>
            <Action task={task} work={(signal) => test(signal, false)}>
              Test that model
            </Action>
          </div>
        </div>
      )}
      <label class="field">
        Provider
        <select value={provider} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          <option value={OFF}>None</option>
          {status.providers.map(({ id, title, isLocal }) => (
            <option key={id} value={id}>
              {isLocal ? `${title} (on this machine, no key)` : title}
            </option>
          ))}
          <option value={OTHER}>Another address…</option>
        </select>
      </label>
      {provider === OTHER && (
        <TextField
          label="Address"
          value={address}
          onInput={readdress}
          placeholder="http://127.0.0.1:8080/v1"
          hint="Any OpenAI-compatible service, or Ollama on another machine."
        />
      )}
      {provider !== OFF && !preset?.isLocal && (
        <TextField
          label="Key"
          isSecret
          value={key}
          onInput={(key) => {
            keyOrigin.current = origin;
            type({ key });
          }}
          placeholder={hasKey ? "Saved. Paste to replace it" : preset ? "Paste it here" : "If it needs one"}
          hint={`It is kept on this machine, goes only to ${host || "that address"}, and is never shown again.`}
        />
      )}
      {provider !== OFF && (
        <TextField
          label="Model name"
          value={name}
          onInput={(name) => type({ name })}
          hint="As the provider lists it. A quick model suits best: one that reasons at length may say nothing."
        />
      )}
      <div class="row">
        <Action task={task} class="primary" isHeir>
          Save
        </Action>
        {provider !== OFF && (
          <button type="button" onClick={() => (task.busy ? task.cancel() : task.run(test))}>
            {task.busy && news ? "Cancel" : "Test"}
          </button>
        )}
        {provider !== OFF && <span class="small dim">A test is one tiny call.</span>}
        {provider === OFF && status.keyed.length > 0 && (
          <span class="small dim">Saving None also forgets every saved key.</span>
        )}
      </div>
      <Notice kind={news?.kind ?? "good"}>{news?.text}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </form>
  );
}

export function ModelFields({ asked, onSaved }: { asked: Asked<Status>; onSaved?(): void }): JSX.Element {
  const { value, error, reload } = asked;
  return value ? <Fields status={value} reload={reload} onSaved={onSaved} /> : <Notice kind="problem">{error}</Notice>;
}

export function ModelForm({ onSaved }: { onSaved?(): void }): JSX.Element {
  return <ModelFields asked={useAsked("modelStatus", {})} onSaved={onSaved} />;
}
