// The call between a turn's two halves, to any OpenAI-compatible endpoint. It uses web standards only.
import * as z from "zod";
import { type Prompt, REPLY_CHARACTERS } from "./talk.ts";

export interface Model {
  /** Without a trailing slash or /chat/completions. */
  url: string;
  name: string;
  key?: string;
}

/** The message names the cause, and never holds the key. */
export class ModelError extends Error {}
class PassingError extends ModelError {}

const Completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })) });
const Complaint = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) });

/** `timeoutMs` covers both attempts. */
export async function callModel(
  model: Model,
  prompt: Prompt,
  { timeoutMs = 120_000, pauseMs = 2000 } = {},
): Promise<string> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await attempt(model, prompt, signal).catch(async (error: unknown) => {
      if (!(error instanceof PassingError) || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      return attempt(model, prompt, signal);
    });
  } catch (error) {
    throw signal.aborted ? new ModelError(`The model timed out: no answer in ${timeoutMs / 1000} s.`) : error;
  }
}

async function attempt(model: Model, prompt: Prompt, signal: AbortSignal): Promise<string> {
  const { messages, temperature, maxTokens } = prompt;
  const response = await fetch(`${model.url}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(model.key && { authorization: `Bearer ${model.key}` }) },
    body: JSON.stringify({ model: model.name, messages, temperature, max_tokens: maxTokens }),
    // The key goes only to the address that it was entered for.
    redirect: "manual",
    signal,
  }).catch((error: { cause?: { code?: string } }) => {
    const cause = error.cause?.code ?? "network error";
    throw new PassingError(`Could not reach the model at ${model.url} (${cause}). Check the address and the network.`);
  });
  const body: unknown = await response.json().catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw new PassingError("The network dropped part of the model's answer.");
  });

  const completion = Completion.safeParse(body).data;
  if (!response.ok || !completion) throw refusal(model, response.status, body);
  const content = completion.choices[0]?.message.content ?? "";
  if (!content.trim()) throw new PassingError("The model sent an empty reply.");
  if (content.length > REPLY_CHARACTERS) throw new ModelError(`The reply is over ${REPLY_CHARACTERS} characters.`);
  // Local servers take placeholder keys such as "none", which must not be cut out of the prose.
  return model.key && model.key.length > 8 ? content.replaceAll(model.key, "(key)") : content;
}

function refusal({ url, name, key }: Model, status: number, body: unknown): ModelError {
  const { error = "" } = Complaint.safeParse(body).data ?? {};
  const said = (typeof error === "string" ? error : error.message).slice(0, 300);
  const Kind = status === 429 || status >= 500 ? PassingError : ModelError;
  const because = (cause: string, advice: string): ModelError =>
    new Kind(`${cause} (HTTP ${status}). ${advice}`.trim());

  // Providers disagree on statuses: no credit may be a 400 or a 429, and a bad key or model a 400.
  if (status === 402 || /insufficient.(quota|credit|balance)|credit balance/i.test(JSON.stringify(body ?? "")))
    return because("The provider says that your account has no credit", "Top it up, or use another model.");
  if (status === 429) return because("The provider's rate limit was reached", "Wait a little and try again.");
  if (status >= 500) return because("The provider has a fault of its own", "Try again later.");
  if (status === 401 || status === 403 || /api.key/i.test(said))
    return because(key ? "The provider refused your key" : "The provider needs a key", "Check SPIRELINK_MODEL_KEY.");
  if (status === 404 || /(unknown|invalid|valid|such) model|model.*not.(found|exist)/i.test(said))
    return because(`Unknown model: "${name}" was not found at ${url}`, "Check the model's name and the address.");
  if (status >= 400 || said) return because("The provider refused the request", withoutKey(said, key));
  if (status >= 300) return because(`${url} redirects elsewhere`, "Use the address that it leads to.");
  return because(`${url} did not answer as an OpenAI-compatible endpoint`, "Its address usually ends in /v1.");
}

/** Providers echo keys, whole or half masked, so any word that shares four characters with the key goes. */
function withoutKey(text: string, key = ""): string {
  const pieces = [...key.matchAll(/(?=(.{4}|^.+))/g)].map(([, piece = ""]) => piece);
  return text.replace(/\S+/g, (word) => (pieces.some((piece) => word.includes(piece)) ? "(key)" : word));
}
