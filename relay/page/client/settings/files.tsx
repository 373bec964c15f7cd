import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Task } from "../relay.ts";

/** A backup is packed with gzip, whatever it is named. */
async function bytesOf(file: File): Promise<ArrayBuffer> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  return (isPacked ? new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))) : file).arrayBuffer();
}

export function FileButton(props: {
  task: Task;
  label: string;
  take(text: string, name: string): Promise<void>;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  async function read(file: File): Promise<void> {
    // Windows PowerShell 5 writes UTF-16. The decoder drops the BOM that Notepad may add.
    const text = await bytesOf(file)
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .catch(() => Promise.reject(new Error(`${file.name} could not be read as UTF-8 text. Save it as UTF-8.`)));
    await props.take(text, file.name);
  }
  return (
    <>
      <button type="button" aria-disabled={props.task.busy} onClick={() => props.task.busy || input.current?.click()}>
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,.gz"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = "";
          if (file) void props.task.run(() => read(file));
        }}
      />
    </>
  );
}

export const startDownload = (name: string, href: string): void =>
  Object.assign(document.createElement("a"), { href, download: name }).click();

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  startDownload(name, href);
  URL.revokeObjectURL(href);
}
