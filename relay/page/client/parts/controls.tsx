import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Task } from "../relay.ts";
import "./controls.css";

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
  isHeir?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { task, work } = props;
  return (
    <button
      type={work ? "button" : "submit"}
      class={props.class}
      aria-label={props.label}
      aria-disabled={task.busy}
      data-heir={props.isHeir || undefined}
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
