import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BinList } from "../parts/bin-list.tsx";
import { useConfirm } from "../parts/confirm.tsx";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted, when } from "../parts/words.ts";
import { ask, type Result, useAsked, useTask } from "../relay.ts";
import { FileButton, startDownload } from "./files.tsx";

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

type Merged = Result<"importBackup">;

export function Archive({ onImported }: { onImported(): void }): JSX.Element {
  const [news, setNews] = useState<{ kind: "good" | "hint" | "warning"; text: string }>();
  const [skipped, setSkipped] = useState<Merged["skipped"]>([]);
  const backups = useAsked("listBackups", {}).value ?? [];
  const [dialog, confirm] = useConfirm();
  const task = useTask();

  async function exportAll(): Promise<void> {
    setNews({ kind: "hint", text: "Gathering your memories…" });
    const { name, ticket, gaps } = await ask("exportAccount", {});
    startDownload(name, `/page/export?${new URLSearchParams({ ticket, name })}`);
    setNews({
      kind: gaps.length > 0 ? "warning" : "good",
      text: [`Your browser is saving ${name}.`, ...gaps].join("\n"),
    });
  }

  function tell({ isNew, skipped }: Merged, merged: string): void {
    onImported();
    setSkipped(skipped.toReversed());
    const left = `Skipped ${counted(skipped.length, "item")} that you have since deleted or replaced.`;
    const texts = [...(isNew ? [merged] : []), ...(skipped.length > 0 ? [left] : [])];
    setNews({
      kind: skipped.length > 0 ? "hint" : "good",
      text: texts.join(" ") || "You have all of that already. Nothing changed.",
    });
  }

  async function importBackup(file: string): Promise<void> {
    setNews({ kind: "hint", text: "Merging that backup…" });
    tell(await ask("importBackup", { file }), "Brought back what that backup had.");
  }

  function restored(items: Merged["skipped"]): void {
    setSkipped(skipped.filter((item) => !items.includes(item)));
    setNews({ kind: "good", text: `Restored ${counted(items.length, "item")}.` });
  }

  async function importAll(text: string, name: string): Promise<void> {
    setNews(undefined);
    const { records, ...head } = archiveIn(text, name);
    const lists = Object.fromEntries(Object.keys(records).map((kind) => [kind, []]));
    const { order } = await ask("importPart", { ...head, records: lists });
    const total = counted(Object.values(records).flat().length, "record");
    if (!(await confirm(`Merge the ${total} in ${name} into your memories? This cannot be undone.`, "Merge"))) return;
    const merged: Merged = { isNew: false, skipped: [] };
    let sent = 0;
    for (const kind of order)
      for (const part of partsOf(records[kind] ?? [])) {
        setNews({ kind: "hint", text: `Importing: ${sent.toLocaleString()} of ${total}. Keep this page open.` });
        const result = await ask("importPart", { ...head, records: { [kind]: part } }).catch(({ message }: Error) => {
          throw new Error(`The import stopped. ${message}\nImporting it again counts nothing twice.`);
        });
        sent += part.length;
        merged.isNew ||= result.isNew;
        merged.skipped.push(...result.skipped);
      }
    await ask("syncNow", {});
    tell(merged, `Merged ${total}.`);
  }

  return (
    <section class="panel" aria-label="Export" data-keeps-focus>
      <h3 data-heir>A copy of your own</h3>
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
      {skipped.length > 0 && (
        <BinList items={skipped} all={{ label: "Restore them all", items: skipped }} onRestored={restored} />
      )}
      <details>
        <summary>Automatic backups ({backups.length})</summary>
        <p class="small dim">
          This machine makes one on each day that your memories change, unless their server is from an older spirelink.
          Merging one brings back what it has and you lack.
        </p>
        <ul class="plain ruled">
          {backups.map(({ file, at }) => (
            <li key={file} class="row spread">
              {when(at)}
              <Action task={task} label={`Merge the backup of ${when(at)}`} work={() => importBackup(file)}>
                Merge
              </Action>
            </li>
          ))}
        </ul>
      </details>
      {dialog}
    </section>
  );
}
