import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, type Result, useAsked, useTask } from "../relay.ts";
import { Action, Copyable, submitting, TextField } from "./controls.tsx";
import { Notice } from "./notice.tsx";

/** Earlier codes end only now that the player can see this one. */
export function RecoveryCode({ code, server, onSeen }: { code: string; server: string; onSeen?(): void }): JSX.Element {
  const { value: doubt, error, busy } = useAsked("endEarlierCodes", { code });
  useEffect(() => void (busy || onSeen?.()), [busy]);
  return (
    <div class="stack">
      <Copyable what="Your recovery code" text={code} isCode />
      <Notice kind="warning">
        Keep this recovery code somewhere safe, with the address {server}. It brings your memories back if every machine
        is lost, and it is not shown again.
      </Notice>
      <Notice kind="hint">{error ? "This code works, and an earlier one may still work too." : doubt}</Notice>
    </div>
  );
}

/** `onJoined` waits until a recovery code has been put away, so that the form can be removed then. */
export function JoinForm({ onJoined }: { onJoined?(): void }): JSX.Element {
  const [code, setCode] = useState("");
  const [server, setServer] = useState("");
  const [joined, setJoined] = useState<Result<"joinAccount">>();
  const task = useTask();

  /** An invitation is often passed on as the whole command. */
  function takeCode(text: string): void {
    const [, code, server] = /pair\s+(.+?)\s+--server\s+(\S+)/i.exec(text) ?? [];
    setCode(code ?? text);
    if (server) setServer(server);
  }

  async function join(): Promise<void> {
    setJoined(undefined);
    const joined = await ask("joinAccount", { code, server });
    setJoined(joined);
    setCode("");
    if (!joined.recoveryCode) onJoined?.();
  }

  return (
    <form class="stack" aria-label="Join" data-keeps-focus onSubmit={submitting(task, join)}>
      <TextField
        label="Code"
        value={code}
        onInput={takeCode}
        placeholder="7K2M-9QXD-4TPB"
        hint="A pairing code from another machine of yours, your recovery code, or a friend's invitation."
      />
      <TextField
        label="Server address"
        value={server}
        onInput={setServer}
        placeholder="https://"
        hint="It came with the code. Leave it blank for the server that this machine already uses."
      />
      <p class="small dim">
        Use a pairing code only from a machine of your own. This machine's memories become that account's, and that
        cannot be undone.
      </p>
      <div>
        <Action task={task} class="primary" isHeir>
          {task.busy ? "Joining…" : "Join"}
        </Action>
      </div>
      <Notice kind="problem">{task.error}</Notice>
      <Notice kind="good">{joined && `Joined. This machine's memories are now kept at ${joined.server}.`}</Notice>
      <Notice kind="hint">{joined?.notes.join("\n")}</Notice>
      {joined?.recoveryCode && (
        <>
          <RecoveryCode code={joined.recoveryCode} server={joined.server} />
          <div>
            <button
              type="button"
              onClick={() => {
                setJoined({ ...joined, recoveryCode: undefined });
                onJoined?.();
              }}
            >
              I have kept it
            </button>
          </div>
        </>
      )}
    </form>
  );
}
