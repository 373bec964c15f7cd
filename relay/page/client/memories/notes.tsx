// Notes, newest first. A text that is being written is kept until it is saved or given up.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roomInNote } from "../../../../worker/api/bond.ts";
import type { Memory } from "../../../../worker/api/memory.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import { useStored } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { ask, type Input, useTask } from "../relay.ts";

type Note = Memory["fights"][number];
type Change = Omit<Input<"writeNote">, "npc">;
interface Draft {
  old: Note;
  text: string;
}

function NoteRow(props: {
  note: Note;
  draft: Draft | undefined;
  onDraft(draft: Draft | undefined): void;
  write(change: Change): Promise<void>;
}): JSX.Element {
  const { note, draft, onDraft, write } = props;
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  const save = (change: Change): Promise<void> => task.run(() => write(change));
  return (
    <li data-keeps-focus>
      {draft ? (
        <TextBox
          {...{ label: "The note's text", action: "Save", text: draft.text, isBusy: task.busy, isHeir: true }}
          most={roomInNote(draft.old.text)}
          onInput={(text) => onDraft({ ...draft, text })}
          onSubmit={() => (draft.text === draft.old.text ? onDraft(undefined) : save(draft))}
        >
          <button type="button" data-escape onClick={() => onDraft(undefined)}>
            Cancel
          </button>
        </TextBox>
      ) : (
        <p dir="auto">
          <span>{note.text}</span> {note.own && <span class="chip">yours</span>}
        </p>
      )}
      {!draft && !isAsking && (
        <div class="row quiet" key="choosing">
          <button
            type="button"
            data-heir
            aria-label={`Edit: ${note.text}`}
            onClick={() => onDraft({ old: note, text: note.text })}
          >
            Edit
          </button>
          <button type="button" aria-label={`Delete: ${note.text}`} onClick={() => setAsking(true)}>
            Delete
          </button>
        </div>
      )}
      {isAsking && (
        // Keep takes Delete's place and the focus, so a second click or Enter loses nothing.
        <div class="row" key="asking">
          <button
            type="button"
            class="danger"
            aria-disabled={task.busy}
            onClick={() => task.busy || save({ old: note, text: null })}
          >
            Delete it
          </button>
          <button type="button" data-heir data-escape onClick={() => setAsking(false)}>
            Keep it
          </button>
        </div>
      )}
      <Notice kind="problem">{task.error}</Notice>
    </li>
  );
}

/** With no `npc`, they are the notes on fights. */
export function Notes(props: { npc?: Npc; about: string; notes: Note[]; reload(): Promise<void> }): JSX.Element {
  const { npc, notes } = props;
  const [fresh, setFresh] = useStored(`new note ${npc}`, "");
  const [drafts, setDrafts] = useStored<Record<string, Draft | undefined>>(`notes ${npc}`, {});
  const adding = useTask();
  const setDraft = (id: string, draft?: Draft): void => setDrafts((all) => ({ ...all, [id]: draft }));

  async function write(change: Change): Promise<void> {
    await ask("writeNote", { npc, ...change });
    await props.reload();
    if (change.old) setDraft(change.old.id);
    else setFresh("");
  }

  // One that was deleted elsewhere stays for as long as it is being edited here.
  const orphans = Object.values(drafts).flatMap((draft) =>
    !draft || notes.some(({ id }) => id === draft.old.id) ? [] : draft.old,
  );
  return (
    <section class="panel notes" data-keeps-focus>
      <h3 data-heir>{npc ? "Notes" : "Notes on fights"}</h3>
      <p class="small dim">{props.about} A note that you add or edit is yours, and never gives way to newer ones.</p>
      <TextBox
        {...{ label: "Add a note", action: "Add", text: fresh, isBusy: adding.busy, onInput: setFresh }}
        onSubmit={() => adding.run(() => write({ text: fresh }))}
      />
      <Notice kind="problem">{adding.error}</Notice>
      <ul class="plain">
        {[...notes, ...orphans].toReversed().map((note) => (
          <NoteRow
            key={note.id}
            {...{ note, write }}
            draft={drafts[note.id]}
            onDraft={(draft) => setDraft(note.id, draft)}
          />
        ))}
      </ul>
    </section>
  );
}
