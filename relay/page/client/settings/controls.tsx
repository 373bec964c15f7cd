import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Task } from "../relay.ts";
import "./settings.css";

/** Text that is not prose: nothing corrects it, and the browser does not keep it. */
export function TextField(props: {
  label: string;
  value: string;
  onInput(value: string): void;
  hint?: ComponentChildren;
  placeholder?: string;
  isSecret?: boolean;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        {...{ id, value: props.value, placeholder: props.placeholder, spellcheck: false, autocomplete: "off" }}
        type={(props.isSecret ? "password" : "text") as "text"}
        autocapitalize="off"
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
      <p class="small dim" id={`${id}-hint`} hidden={!props.hint}>
        {props.hint}
      </p>
    </div>
  );
}

/** While its task runs it does nothing, but is not `disabled`, which would drop the focus. */
export function Action(props: {
  task: Task;
  /** Without it, the button submits its form. */
  work?: Parameters<Task["run"]>[0];
  class?: string;
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { task, work } = props;
  return (
    <button
      type={work ? "button" : "submit"}
      class={props.class}
      aria-label={props.label}
      aria-disabled={task.busy}
      onClick={() => work && !task.busy && task.run(work)}
    >
      {props.children}
    </button>
  );
}

export const submitting =
  (task: Task, work: Parameters<Task["run"]>[0]) =>
  (event: Event): void => {
    event.preventDefault();
    if (!task.busy) void task.run(work);
  };

export function Copyable({ text, what, isCode }: { text: string; what: string; isCode?: boolean }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  return (
    <div class={isCode ? "copyable code" : "copyable"}>
      <output aria-label={what}>{text}</output>
      <button
        type="button"
        aria-label={`Copy: ${what}`}
        onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
        onBlur={() => setCopied(undefined)}
      >
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

/** For an action that removes its own button. */
export const focusHeading = (): void => document.querySelector<HTMLElement>(".settings h2")?.focus();

export function FileButton(props: {
  task: Task;
  label: string;
  take(text: string, name: string): Promise<void>;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  async function read(file: File): Promise<void> {
    // Windows PowerShell 5 writes UTF-16. The decoder drops the BOM that Notepad may add.
    const text = await file
      .arrayBuffer()
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .catch(() => Promise.reject(new Error(`${file.name} could not be read as UTF-8 text. Save it as UTF-8.`)));
    await props.take(text, file.name);
  }
  return (
    <>
      <button type="button" aria-disabled={props.task.busy} onClick={() => props.task.busy || input.current?.click()}>
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        accept=".json"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = "";
          if (file) void props.task.run(() => read(file));
        }}
      />
    </>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export const when = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** For what changes by itself, but is not in the live snapshot. */
export function useEvery(ms: number, look: () => unknown): void {
  useEffect(() => {
    const timer = setInterval(look, ms);
    return () => clearInterval(timer);
  }, []);
}
