// The body of a model call, and how it gives way to an endpoint that refuses part of it.
import * as z from "zod";
import { isOllama, providerAt } from "./providers.ts";
import type { Prompt } from "./talk.ts";

export interface Model {
  /** Without a trailing slash or /chat/completions. Ollama's ends in /api/chat. */
  url: string;
  name: string;
  key?: string;
}

/** What an endpoint has been found to refuse, for one model. */
export const Quirk = z.enum(["thinking", "max_tokens", "max_completion_tokens", "temperature", "system"]);
export type Quirk = z.infer<typeof Quirk>;

type Messages = Prompt["messages"];

/** One system message, then turns that alternate. Some providers refuse a later one, or move it to the cached start. */
export function alternating(messages: Messages): Messages {
  const merged: Messages = [];
  for (const [at, message] of messages.entries()) {
    const role = at > 0 && message.role === "system" ? "user" : message.role;
    const last = merged.at(-1);
    if (last?.role === role) last.content += `\n\n${message.content}`;
    else merged.push({ role, content: message.content });
  }
  return merged;
}

/** Ollama silently cuts a prompt that does not fit. Three bytes a token is on the safe side. */
function contextFor({ messages, maxTokens }: Prompt): number {
  const tokens = new TextEncoder().encode(JSON.stringify(messages)).length / 3 + maxTokens;
  return 8192 * 2 ** Math.max(0, Math.ceil(Math.log2(tokens / 8192)));
}

export function requestFor({ url, name }: Model, prompt: Prompt, quirks: Quirk[]): { url: string; body: object } {
  const provider = providerAt(url);
  const off = provider?.thinkingOff?.(name);
  const common = {
    model: name,
    messages: provider || quirks.includes("system") ? alternating(prompt.messages) : prompt.messages,
    ...(quirks.includes("thinking") ? provider?.thinkingLow : off),
  };
  const temperature = quirks.includes("temperature") ? undefined : prompt.temperature;
  const tokens = prompt.maxTokens + ((off && provider?.extraTokens) ?? 0);
  if (isOllama(url))
    return {
      url,
      body: { ...common, stream: false, options: { num_predict: tokens, temperature, num_ctx: contextFor(prompt) } },
    };
  const limit = (["max_tokens", "max_completion_tokens"] as const).find((name) => !quirks.includes(name));
  return { url: `${url}/chat/completions`, body: { ...common, temperature, ...(limit && { [limit]: tokens }) } };
}

/** What to change after a 400 or a 422, if anything is left to try. */
export function quirkIn(complaint: string, { url, name }: Model, quirks: Quirk[]): Quirk | undefined {
  const provider = providerAt(url);
  const suspects: [Quirk, unknown][] = [
    ["max_tokens", complaint.includes("max_tokens")],
    ["max_completion_tokens", quirks.includes("max_tokens") && complaint.includes("max_completion_tokens")],
    ["temperature", /temperature/i.test(complaint)],
    ["system", !provider && /system (message|role)|roles? must alternate|last role/i.test(complaint)],
    ["thinking", provider?.thinkingOff?.(name)],
  ];
  return suspects.find(([quirk, applies]) => applies && !quirks.includes(quirk))?.[0];
}
