import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useConfirm } from "../parts/confirm.tsx";
import { Action, Copyable, submitting, TextField } from "../parts/controls.tsx";
import { JoinForm, RecoveryCode } from "../parts/join-form.tsx";
import { Notice } from "../parts/notice.tsx";
import { when } from "../parts/words.ts";
import { ask, type Result, useAsked, useTask } from "../relay.ts";
import { Awaited, OnceSetUp } from "./needs.tsx";

type Account = Result<"listDevices">;
type Reload = () => Promise<void>;

const PAIRING_MS = { lasts: 600_000, look: 3000 };

function Device(props: { device: Account["devices"][0]; reload: Reload; onCodeEnded(): void }): JSX.Element {
  const { device, reload, onCodeEnded } = props;
  const { id, name, createdAt, isThis } = device;
  const [typed, setTyped] = useState<string>();
  const [dialog, confirm] = useConfirm();
  const task = useTask();
  const item = useRef<HTMLLIElement>(null);
  const isRenaming = typed !== undefined;
  useEffect(() => {
    item.current?.querySelector("input")?.select();
  }, [isRenaming]);

  async function rename(): Promise<void> {
    await ask("renameDevice", { id, name: typed ?? name });
    await reload();
    setTyped(undefined);
  }

  async function revoke(): Promise<void> {
    const question = `Shut “${name}” out of your memories? It keeps what it has already fetched. A recovery code that was made on it ends too.`;
    if (!(await confirm(question, "Revoke"))) return;
    if ((await ask("revokeDevice", { id })).endedRecoveryCode) onCodeEnded();
    await reload();
  }

  return (
    <li class="stack" ref={item} data-keeps-focus>
      {isRenaming ? (
        <form class="beside" onSubmit={submitting(task, rename)}>
          <TextField label="Name" value={typed} onInput={setTyped} />
          <Action task={task} class="primary">
            Save
          </Action>
          <button type="button" data-escape onClick={() => setTyped(undefined)}>
            Cancel
          </button>
        </form>
      ) : (
        <div class="row">
          <div class="grow">
            {name} {isThis && <span class="chip">This machine</span>}
            <p class="small dim">Since {when(createdAt)}</p>
          </div>
          <div class="row">
            <Action task={task} label={`Rename ${name}`} isHeir work={async () => setTyped(name)}>
              Rename
            </Action>
            {!isThis && (
              <Action task={task} label={`Revoke ${name}`} class="danger" work={revoke}>
                Revoke
              </Action>
            )}
          </div>
        </div>
      )}
      <Notice kind="problem">{task.error}</Notice>
      {dialog}
    </li>
  );
}

function Pairing({ account, reload }: { account: Account; reload: Reload }): JSX.Element {
  const [shown, setShown] = useState<{ code: string; until: number; known: string[] }>();
  const [news, setNews] = useState<string>();
  const task = useTask();
  const joiner = shown && account.devices.find(({ id }) => !shown.known.includes(id));

  function end(news: string): void {
    setShown(undefined);
    setNews(news);
  }
  useEffect(() => {
    if (!shown) return;
    if (joiner) return end(`${joiner.name} has joined.`);
    const timer = setInterval(
      () => (Date.now() > shown.until ? end("That code has run out.") : reload()),
      PAIRING_MS.look,
    );
    return () => clearInterval(timer);
  }, [shown, joiner]);

  async function show(): Promise<void> {
    const code = await ask("pairingCode", {});
    setNews(undefined);
    setShown({ code, until: Date.now() + PAIRING_MS.lasts, known: account.devices.map(({ id }) => id) });
  }

  return (
    <section class="panel" aria-label="Add a machine">
      <div class="row spread">
        <h3>Add a machine</h3>
        <Action task={task} work={show}>
          Show a pairing code
        </Action>
      </div>
      {account.isLocal && (
        <p class="small dim">
          Your memories live on this machine, where another cannot reach them. To share them,{" "}
          <a href="#setup">move them online in Set-up</a> first.
        </p>
      )}
      {shown && (
        <>
          <p>
            On the other machine, open Settings, then Devices, and join with this code and address. The code works once,
            for 10 minutes.
          </p>
          <Copyable what="Pairing code" text={shown.code} isCode />
          <Copyable what="Its server" text={account.server} />
        </>
      )}
      <Notice kind="hint">{news}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </section>
  );
}

function Recovery({ account: { hasRecoveryCode, server }, reload }: { account: Account; reload: Reload }): JSX.Element {
  const [code, setCode] = useState<string>();
  const [dialog, confirm] = useConfirm();
  const task = useTask();
  async function make(): Promise<void> {
    if (hasRecoveryCode && !(await confirm("A new recovery code ends the one that you have.", "Replace it"))) return;
    setCode(await ask("recoveryCode", {}));
  }
  return (
    <section class="panel" aria-label="Recovery">
      <div class="row spread">
        <h3>Recovery code</h3>
        <Action task={task} work={make}>
          {hasRecoveryCode ? "Make a new one" : "Make one"}
        </Action>
      </div>
      {code ? (
        <RecoveryCode code={code} server={server} onSeen={reload} />
      ) : (
        <p class="small dim">
          {hasRecoveryCode ? "You have one." : "You have none yet."} It lets you back in if every machine is lost.
        </p>
      )}
      <Notice kind="problem">{task.error}</Notice>
      {dialog}
    </section>
  );
}

function Machines(): JSX.Element {
  const asked = useAsked("listDevices", {});
  const { value: account, reload } = asked;
  const [endedCodes, setEndedCodes] = useState(0);
  if (!account) return <Awaited asked={asked} />;
  return (
    <>
      <ul class="panel plain ruled" aria-label="Your devices">
        {account.devices.map((device) => (
          <Device key={device.id} device={device} reload={reload} onCodeEnded={() => setEndedCodes(endedCodes + 1)} />
        ))}
      </ul>
      <Notice kind="warning">
        {endedCodes > 0 &&
          !account.hasRecoveryCode &&
          "Your recovery code may have been made on that machine, so it has ended. Make a new one below."}
      </Notice>
      <Pairing account={account} reload={reload} />
      <Recovery key={endedCodes} account={account} reload={reload} />
    </>
  );
}

export function Devices(): JSX.Element {
  const [joins, setJoins] = useState(0);
  return (
    <>
      <OnceSetUp key={joins} what="Your devices are">
        <Machines />
      </OnceSetUp>
      <details class="panel">
        <summary>Join with a code</summary>
        <JoinForm onJoined={() => setJoins(joins + 1)} />
      </details>
    </>
  );
}
