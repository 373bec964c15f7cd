import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BIN_DAYS } from "../../../../worker/api/limits.ts";
import type { CardChoice, Npc } from "../../../../worker/api/talk.ts";
import { useConfirm } from "../parts/confirm.tsx";
import { Action } from "../parts/controls.tsx";
import { CHARACTERS, Emblem } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, type Result, useAsked, useTask } from "../relay.ts";
import { CardFields } from "./card-fields.tsx";
import { download, FileButton } from "./files.tsx";
import { Awaited } from "./needs.tsx";

/** A card's 100,000 bytes, with room for indentation. */
const MOST_CHARACTERS = 400_000;
const FAULTS_SHOWN = 4;

/** The browser keeps each edit until it is saved or discarded, so that leaving the page loses nothing. */
const draftKey = (npc: Npc): string => `card-draft/${npc}`;
export const draftOf = (npc: Npc): string | undefined => localStorage.getItem(draftKey(npc)) ?? undefined;

/** The own card that a draft was begun from, or empty for none. */
const baseKey = (npc: Npc): string => `card-draft-base/${npc}`;

export function sourceOf({ own, version }: CardChoice = {}, followed?: number): string {
  if (own) return "Your own card";
  if (version !== undefined) return `Pinned to version ${version}`;
  return followed === undefined ? "The hosted card" : `The followed card, version ${followed}`;
}

function listed(faults: string[] = []): string {
  const more = faults.length - FAULTS_SHOWN;
  return [...faults.slice(0, FAULTS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}

function Editor({ npc, first }: { npc: Npc; first: Result<"readCard"> }): JSX.Element {
  const [saved, setSaved] = useState(first);
  const [text, setText] = useState(draftOf(npc) ?? saved.text);
  const [isJson, setJson] = useState(false);
  const [news, setNews] = useState<string>();
  const review = useAsked("reviewCard", { npc, text });
  const [dialog, confirm] = useConfirm();
  const task = useTask();
  const json = useRef<HTMLTextAreaElement>(null);
  const { name } = CHARACTERS[npc];
  const isChanged = text !== saved.text;
  const isHosted = !saved.choice?.own && saved.choice?.version === undefined;
  const usual = saved.followed === undefined ? "hosted" : "followed";
  const fate = saved.isRestorable ? `can be restored for ${BIN_DAYS} days` : "cannot be restored";

  const line = review.value?.line ?? 0;

  async function showLine(): Promise<void> {
    setJson(true);
    await new Promise(requestAnimationFrame);
    const lines = text.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    // Taking the focus scrolls to the caret, but not to a selection.
    json.current?.setSelectionRange(end, end);
    json.current?.focus();
    json.current?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  }

  function write(text: string, base = saved): void {
    setText(text);
    setNews(undefined);
    if (draftOf(npc) === undefined || base !== saved) localStorage.setItem(baseKey(npc), base.choice?.own ?? "");
    if (text === base.text) localStorage.removeItem(draftKey(npc));
    else localStorage.setItem(draftKey(npc), text);
  }

  async function reread(news: string): Promise<void> {
    const now = await ask("readCard", { npc });
    const draft = draftOf(npc);
    setSaved(now);
    // What was typed while the card was on its way is still to be saved.
    write(draft !== undefined && draft !== text ? draft : now.text, now);
    setNews(news);
  }

  async function save(): Promise<void> {
    // An unchanged copy would only cut the character off from later versions.
    if (!isChanged) return setNews("There is nothing new to save.");
    if (!(await ask("saveCard", { npc, text, was: localStorage.getItem(baseKey(npc)) ?? "" }))) {
      const question = `Another card has been saved for ${name} since you began these changes. Replace it? It ${fate}.`;
      if (!(await confirm(question, "Replace it"))) return setSaved(await ask("readCard", { npc }));
      await ask("saveCard", { npc, text });
    }
    await reread(`Saved. ${name} uses your card from your next visit, on all of your machines.`);
  }

  async function discard(): Promise<void> {
    if (!(await confirm(`Throw away your unsaved changes to ${name}?`, "Discard"))) return;
    write(saved.text);
  }

  async function load(text: string, file: string): Promise<void> {
    if (text.length > MOST_CHARACTERS) throw new Error(`${file} is too large: a card has at most 100,000 bytes.`);
    if (isChanged && !(await confirm(`Replace your unsaved changes with ${file}?`, "Replace"))) return;
    write(text.replaceAll("\r\n", "\n"));
    setNews(`${file} is in the editor. It is not saved yet.`);
  }

  async function goBack(): Promise<void> {
    if (!(await confirm(`Go back to ${name}'s ${usual} card? This one ${fate}.`, "Go back"))) return;
    await ask("dropCard", { npc });
    await reread(`${name} uses the ${usual} card again, from your next visit.`);
  }

  return (
    <section class="panel" aria-label={`${name}'s card`}>
      <div class="row">
        <Emblem npc={npc} size={52} />
        <div class="grow">
          <h3>{name}</h3>
          <p class="small dim">{sourceOf(saved.choice, saved.followed)}</p>
        </div>
        <label class="row small">
          <input type="checkbox" checked={isJson} onChange={() => setJson(!isJson)} />
          Edit as JSON
        </label>
      </div>
      {isJson ? (
        <textarea
          ref={json}
          class="json"
          aria-label="The card's JSON"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      ) : (
        <CardFields text={text} onInput={write} />
      )}
      <div class="row">
        <FileButton task={task} label="Load a file…" take={load} />
        <Action task={task} work={async () => download(`${npc.toLowerCase()}.json`, text)}>
          Download
        </Action>
        {!isHosted && (
          <Action task={task} work={goBack}>
            Go back to the {usual} card
          </Action>
        )}
      </div>
      <footer class="stack">
        <Notice kind="problem">{review.error ?? listed(review.value?.faults)}</Notice>
        <Notice kind="warning">{listed(review.value?.doubts)}</Notice>
        <Notice kind="problem">{task.error}</Notice>
        <Notice kind="good">{!task.error && news}</Notice>
        <div class="row">
          <Action task={task} work={save} class={isChanged ? "primary" : undefined}>
            Save as my card
          </Action>
          {line > 0 && (
            <button type="button" onClick={showLine}>
              Show line {line}
            </button>
          )}
          {isChanged && (
            <>
              <Action task={task} work={discard}>
                Discard
              </Action>
              <span class="small dim">Not saved yet. This browser keeps your changes.</span>
            </>
          )}
        </div>
      </footer>
      {dialog}
    </section>
  );
}

export function CardEditor({ npc }: { npc: Npc }): JSX.Element {
  const asked = useAsked("readCard", { npc });
  return (
    <>
      <p class="row">
        <a href="#settings/cards">All characters</a>
      </p>
      {asked.value ? <Editor npc={npc} first={asked.value} /> : <Awaited asked={asked} />}
    </>
  );
}
