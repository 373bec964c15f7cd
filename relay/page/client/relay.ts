// The page's two lines to the relay: the live snapshot, and calls.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type * as z from "zod";
import { SILENT_MS } from "../beat.ts";
import type { CALLS } from "../calls/index.ts";
import type { Snapshot } from "../snapshot.ts";
import { forgetSecret, onNewSecret, provenSecret } from "./access.ts";

type Calls = typeof CALLS;
type CallName = keyof Calls;
export type Input<Name extends CallName> = z.input<Calls[Name]["input"]>;
export type Result<Name extends CallName> = Awaited<ReturnType<Calls[Name]["run"]>>;

/** While the socket stays open, the port is still the same relay's, so one proof serves every call. */
let connection: { socket: WebSocket; secret: string | undefined } | undefined;

async function post(name: string, input: unknown, signal?: AbortSignal): Promise<Response> {
  const secret = connection?.socket.readyState === WebSocket.OPEN ? connection.secret : await provenSecret();
  const headers = secret ? { Authorization: `Bearer ${secret}` } : undefined;
  return fetch(`/page/calls/${name}`, { method: "POST", body: JSON.stringify(input), headers, signal });
}

/** Rejects with a message for the player. */
export async function ask<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Result<Name>> {
  const response = await post(name, input, signal).catch(() => {
    throw new Error("spirelink is not running. Start it again, and this page will carry on.");
  });
  if (response.status === 401)
    throw new Error("This browser is locked. Open the link at the top of spirelink's window.");
  if (response.status === 413) throw new Error("That is too large to send.");
  if (!response.ok) {
    const fault = (await response.json().catch(() => ({}))) as { text?: string };
    throw new Error(fault.text ?? "spirelink did not take that. Reload this page.");
  }
  const { result, error } = (await response.json()) as { result: Result<Name>; error?: string };
  if (error !== undefined) throw new Error(error);
  return result;
}

const RETRY_MS = 1000;

/** A `silent` relay still has its socket open, as when it hangs or is suspended. */
export type RelayState = "answers" | "silent" | "down";

/** The last snapshot is kept while the relay does not answer. */
export function useLive(): { live: Snapshot | undefined; relay: RelayState | undefined } {
  const [live, setLive] = useState<Snapshot>();
  const [relay, setRelay] = useState<RelayState>();
  useEffect(() => {
    let version: string | undefined;
    /** The secret has changed since it was last read. */
    let isOutdated = false;
    let silence: number | undefined;
    function heard(): void {
      clearTimeout(silence);
      silence = window.setTimeout(() => setRelay("silent"), SILENT_MS);
      setRelay("answers");
    }
    function retry(): void {
      clearTimeout(silence);
      setRelay("down");
      setTimeout(connect, RETRY_MS);
    }
    function listen(secret: string | undefined): void {
      const socket = new WebSocket(`ws://${location.host}/page/live`, secret ? ["spirelink", secret] : []);
      connection = { socket, secret };
      let last: string | undefined;
      socket.onmessage = ({ data }) => {
        if (data === last) return heard();
        last = data;
        const snapshot = JSON.parse(data) as Snapshot;
        version ??= snapshot.version;
        if (snapshot.version !== version) {
          // Whatever has the port serves the next page, which could read the secret.
          if (!secret) forgetSecret();
          return location.reload();
        }
        setLive({ ...snapshot, isLocked: snapshot.isLocked || !secret });
        heard();
      };
      socket.onclose = () => (isOutdated ? connect() : retry());
      if (isOutdated) socket.close();
    }
    function connect(): void {
      isOutdated = false;
      void provenSecret().then(listen, retry);
    }
    onNewSecret(() => {
      isOutdated = true;
      connection?.socket.close();
    });
    connect();
  }, []);
  return { live, relay };
}

export interface Task {
  busy: boolean;
  error: string | undefined;
  /** Does some work, and keeps what goes wrong in `error`. */
  run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void>;
  cancel(): void;
  /** Cancels, and forgets what went wrong. */
  clear(): void;
}

export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "busy" | "error">>({ busy: false, error: undefined });
  const latest = useRef<AbortController | undefined>(undefined);
  const run = useCallback<Task["run"]>(async (work) => {
    const own = new AbortController();
    latest.current = own;
    setState({ busy: true, error: undefined });
    const error = await work(own.signal).then(
      () => undefined,
      ({ message }: Error) => (own.signal.aborted ? undefined : message),
    );
    if (latest.current === own) setState({ busy: false, error });
  }, []);
  const cancel = (): void => latest.current?.abort();
  function clear(): void {
    cancel();
    setState({ busy: false, error: undefined });
  }
  return { ...state, run, cancel, clear };
}

export interface Asked<Value> extends Pick<Task, "busy" | "error"> {
  value: Value | undefined;
  reload(): Promise<void>;
}

/** Asks when the view opens, and again whenever `input` or `when` changes. The last value stays until the next comes. */
export function useAsked<Name extends CallName>(name: Name, input: Input<Name>, when?: unknown): Asked<Result<Name>> {
  const [value, setValue] = useState<Result<Name>>();
  const { busy, error, run, cancel } = useTask();
  function reload(): Promise<void> {
    cancel();
    return run(async (signal) => setValue(await ask(name, input, signal)));
  }
  useEffect(() => void reload(), [name, JSON.stringify(input), when]);
  return { value, busy, error, reload };
}
