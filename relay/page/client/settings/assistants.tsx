import type { JSX } from "preact";
import { Copyable } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { useAsked } from "../relay.ts";

export function Assistants(): JSX.Element {
  const { value, error } = useAsked("mcpConfig", {});
  return (
    <div class="panel">
      <p>Paste this into your assistant's MCP settings, and restart it. Keep spirelink running while you use it.</p>
      {value && <Copyable what="MCP configuration" text={value} />}
      <Notice kind="problem">{error}</Notice>
      <p>If it asks for an address instead:</p>
      <Copyable what="MCP address" text={`${location.origin}/mcp`} />
    </div>
  );
}
