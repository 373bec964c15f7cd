import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { HostStatus } from "../../../memory/host/local-memories.ts";
import { Copyable } from "../parts/controls.tsx";
import { JoinForm } from "../parts/join-form.tsx";
import { Notice } from "../parts/notice.tsx";
import { type Result, useAsked } from "../relay.ts";
import { Fold } from "./fold.tsx";
import { HostControl } from "./host.tsx";

const Heading = ({ name, about }: { name: string; about: string }): JSX.Element => (
  <>
    <b>{name}</b>
    <span class="small dim">{about}</span>
  </>
);

/** Asking for its devices makes the account, where the server allows that. */
function FirstContact({ reached }: { reached(): void }): JSX.Element {
  const { value, error, busy, reload } = useAsked("listDevices", {});
  useEffect(() => void (value && reached()), [value]);
  return (
    <>
      <Notice kind={error ? "problem" : "hint"}>{error ?? "Trying your server…"}</Notice>
      <div>
        <button type="button" aria-disabled={busy} onClick={reload}>
          Try it again
        </button>
      </div>
    </>
  );
}

export function Places(props: { list: Result<"checklist">; host: HostStatus; changed(): void }): JSX.Element {
  const { list, host } = props;
  const elsewhere = list.isShutOut ? list.unreached : list.home === "here" ? undefined : list.home;
  const fold = { class: "option", group: "place" };
  return (
    <>
      <p>The Ancients and the Merchant remember you from run to run. Fights work without this.</p>
      {list.unreached && <FirstContact key={list.unreached} reached={props.changed} />}
      <div>
        <Fold
          {...fold}
          startsOpen={list.isShutOut || (!elsewhere && !list.unreached)}
          summary={<Heading name="This machine" about="One click, no account" />}
        >
          <p class="dim">
            {elsewhere
              ? `What you have at ${elsewhere} is copied here, and this machine stops using that server.`
              : "Memories stay on this computer, and are ready whenever spirelink is. You can move them later."}
          </p>
          <HostControl host={host} label="Keep them on this machine" isDone={list.home === "here"} />
        </Fold>
        <Fold {...fold} startsOpen={false} summary={<Heading name="Your own server" about="For all your machines" />}>
          <p class="dim">
            It runs on a free Cloudflare account, and can serve friends too. Run this in a terminal (on Windows, Command
            Prompt). It signs you in and brings your memories along, and this step turns green by itself. On a new
            account, open Workers &amp; Pages in Cloudflare's menu once first.
            {list.isDownload && " It needs npm, which this download lacks: install Node.js from nodejs.org first."}
          </p>
          <Copyable what="The command to run" text={list.deployCommand} />
        </Fold>
        <Fold {...fold} startsOpen={false} summary={<Heading name="Join with a code" about="Yours, or a friend's" />}>
          <JoinForm onJoined={props.changed} />
        </Fold>
      </div>
    </>
  );
}
