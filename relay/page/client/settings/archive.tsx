import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useConfirm } from "../parts/confirm.tsx";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { ask, useTask } from "../relay.ts";
import { download, FileButton } from "./files.tsx";

/** A character takes at most three bytes, and a request a megabyte. */
const PART_CHARACTERS = 300_000;

function* partsOf(records: unknown[]): Generator<unknown[]> {
  let [part, size]: [unknown[], number] = [[], 0];
  for (const record of records) {
    const { length } = JSON.stringify(record);
    if (part.length > 0 && size + length > PART_CHARACTERS) {
      yield part;
      [part, size] = [[], 0];
    }
    part.push(record);
    size += length;
  }
  if (part.length > 0) yield part;
}

function archiveIn(text: string, name: string): { records: Record<string, unknown[]> } {
  try {
    const archive = JSON.parse(text);
    if (archive.format === "spirelink-export" && Object.values(archive.records).every(Array.isArray)) return archive;
  } catch {}
  throw new Error(`${name} is not a whole spirelink export, so nothing was imported.`);
}

export function Archive({ onImported }: { onImported(): void }): JSX.Element {
  const [news, setNews] = useState<{ kind: "good" | "hint" | "warning"; text: string }>();
  const [dialog, confirm] = useConfirm();
  const task = useTask();

  async function exportAll(): Promise<void> {
    setNews({ kind: "hint", text: "Gathering your memories…" });
    const { name, text, gaps } = await ask("exportAccount", {});
    download(name, text);
    setNews({ kind: gaps.length > 0 ? "warning" : "good", text: [`Downloaded as ${name}.`, ...gaps].join("\n") });
  }

  async function importAll(text: string, name: string): Promise<void> {
    setNews(undefined);
    const { records, ...head } = archiveIn(text, name);
    const lists = Object.fromEntries(Object.keys(records).map((kind) => [kind, []]));
    const { order } = await ask("importPart", { ...head, records: lists });
    const total = counted(Object.values(records).flat().length, "record");
    if (!(await confirm(`Merge the ${total} in ${name} into your memories? This cannot be undone.`, "Merge"))) return;
    let [sent, isNew] = [0, false];
    for (const kind of order)
      for (const part of partsOf(records[kind] ?? [])) {
        setNews({ kind: "hint", text: `Importing: ${sent.toLocaleString()} of ${total}. Keep this page open.` });
        const result = await ask("importPart", { ...head, records: { [kind]: part } }).catch(({ message }: Error) => {
          throw new Error(`The import stopped. ${message}\nImporting it again counts nothing twice.`);
        });
        [sent, isNew] = [sent + part.length, isNew || result.isNew];
      }
    await ask("syncNow", {});
    onImported();
    setNews({ kind: "good", text: isNew ? `Merged ${total}.` : "You have all of that already. Nothing changed." });
  }

  return (
    <section class="panel" aria-label="Export">
      <h3>A copy of your own</h3>
      <p class="dim">
        One file with every memory, run, setting and card of yours, and no key. Importing merges a file with what you
        have, and counts nothing twice.
      </p>
      <div class="row">
        <Action task={task} work={exportAll}>
          Export
        </Action>
        <FileButton task={task} label="Import a file…" take={importAll} />
      </div>
      <Notice kind={news?.kind ?? "good"}>{!task.error && news?.text}</Notice>
      <Notice kind="problem">{task.error}</Notice>
      {dialog}
    </section>
  );
}
