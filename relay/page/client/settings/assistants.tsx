import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { storedSecret } from "../access.ts";
import { Action, Copyable } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { useAsked, useTask } from "../relay.ts";

/** The secret goes only to the clipboard, so that a stream or a screenshot does not show it. */
function McpAddress(): JSX.Element {
  const task = useTask();
  const [isCopied, setCopied] = useState(false);
  const address = `${location.origin}/mcp?key=`;
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(address + storedSecret());
    setCopied(true);
  }
  return (
    <>
      <div class="copyable" onFocusOut={() => setCopied(false)}>
        <output aria-label="MCP address">{address}••••••••</output>
        <Action task={task} work={copy} label="Copy: MCP address">
          {isCopied ? "Copied" : "Copy"}
        </Action>
      </div>
      <p class="small dim">The copy includes your key, which unlocks your memories. Do not share it.</p>
      <Notice kind="problem">{task.error}</Notice>
    </>
  );
}

export function Assistants(): JSX.Element {
  const { value, error } = useAsked("mcpConfig", {});
  return (
    <div class="panel">
      <p>Paste this into your assistant's MCP settings, and restart it. Keep spirelink running while you use it.</p>
      {value && <Copyable what="MCP configuration" text={value} />}
      <Notice kind="problem">{error}</Notice>
      <p>If it asks for an address instead:</p>
      <McpAddress />
    </div>
  );
}
