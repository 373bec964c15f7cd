// The body of a model call, and how it gives way to an endpoint that refuses part of it.
import { isOllama, providerAt } from "./providers.ts";
import type { Prompt } from "./talk.ts";
import { ANY_SERVER, ignoredWith, SWITCHES, type Switch } from "./thinking.ts";

export interface Model {
  /** Without a trailing slash or /chat/completions. Ollama's ends in /api/chat. */
  url: string;
  name: string;
  key?: string;
}

/** What an endpoint has been found to refuse or to ignore, for one model. */
export type Quirk = Switch | "max_tokens" | "max_completion_tokens" | "temperature" | "system";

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

function switchFor({ url, name }: Model, quirks: Quirk[]): Switch {
  return (providerAt(url)?.switches(name) ?? ANY_SERVER).find((each) => !quirks.includes(each)) ?? "more_tokens";
}

export function requestFor(model: Model, prompt: Prompt, quirks: Quirk[]): { url: string; body: object } {
  const [{ url, name }, { fields, extraTokens = 0 }] = [model, SWITCHES[switchFor(model, quirks)]];
  const common = {
    model: name,
    messages: providerAt(url) || quirks.includes("system") ? alternating(prompt.messages) : prompt.messages,
    ...fields,
  };
  const temperature = quirks.includes("temperature") ? undefined : prompt.temperature;
  const tokens = prompt.maxTokens + extraTokens;
  if (isOllama(url))
    return {
      url,
      body: { ...common, stream: false, options: { num_predict: tokens, temperature, num_ctx: contextFor(prompt) } },
    };
  const limit = (["max_tokens", "max_completion_tokens"] as const).find((name) => !quirks.includes(name));
  return { url: `${url}/chat/completions`, body: { ...common, temperature, ...(limit && { [limit]: tokens }) } };
}

/** What to change after a 400 or a 422, if anything is left to try. */
export function quirkIn(complaint: string, model: Model, quirks: Quirk[]): Quirk | undefined {
  const [provider, sent] = [providerAt(model.url), switchFor(model, quirks)];
  const suspects: [Quirk, unknown][] = [
    ["max_tokens", complaint.includes("max_tokens")],
    ["max_completion_tokens", quirks.includes("max_tokens") && complaint.includes("max_completion_tokens")],
    ["temperature", /temperature/i.test(complaint)],
    ["system", !provider && /system (message|role)|roles? must alternate|last role/i.test(complaint)],
    [sent, Object.keys(SWITCHES[sent].fields).length > 0],
  ];
  return suspects.find(([quirk, applies]) => applies && !quirks.includes(quirk))?.[0];
}

/** What a model's thinking rules out. Nothing, if it had the tokens to think with, or if it spoke under a switch. */
export function quirksOfThought(model: Model, quirks: Quirk[], hasSpoken: boolean): Quirk[] {
  const sent = switchFor(model, quirks);
  if (SWITCHES[sent].extraTokens || (hasSpoken && sent !== "plain")) return [];
  return [...new Set(ignoredWith(sent))].filter((quirk) => !quirks.includes(quirk));
}
