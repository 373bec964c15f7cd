// What a section shows in place of itself while memories cannot be had.
import type { JSX } from "preact";
import { Notice } from "../parts/notice.tsx";
import { type Asked, useAsked } from "../relay.ts";

export function NotSetUp({ what }: { what: string }): JSX.Element {
  return (
    <Notice kind="hint">
      {what} kept with your memories, which have no home yet. <a href="#setup">Choose one in Set-up</a>.
    </Notice>
  );
}

export function OnceSetUp({ what, children }: { what: string; children: JSX.Element }): JSX.Element {
  const { value, error } = useAsked("syncStatus", {});
  if (value === null) return <NotSetUp what={what} />;
  return value ? children : <Notice kind="problem">{error}</Notice>;
}

export function Awaited({ asked: { error, reload } }: { asked: Asked<unknown> }): JSX.Element {
  if (!error) return <p class="dim">Loading…</p>;
  return (
    <div class="stack">
      <Notice kind="problem">
        Your memories cannot be reached, and nothing is lost. {error} <a href="#setup">See Set-up</a>.
      </Notice>
      <div>
        <button type="button" onClick={reload}>
          Try again
        </button>
      </div>
    </div>
  );
}
