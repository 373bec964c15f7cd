// The call between a turn's two halves, to any OpenAI-compatible endpoint or to Ollama. It uses web standards only.
import * as z from "zod";
import { ModelError, RequestError, refusal, TemporaryError } from "./model-errors.ts";
import { type Model, type Quirk, quirksOfThought, requestFor } from "./model-request.ts";
import { type Prompt, REPLY_CHARACTERS } from "./talk.ts";

export { ModelError };

/** Sends JSON, and never follows a redirect. It rejects with the cause in plain words when no whole answer came. */
export type Post = (
  url: string,
  sending: { body: object; token?: string; signal: AbortSignal; timeoutMs: number },
) => Promise<{ status: number; body: unknown; retryAfter?: string }>;

export interface Completion {
  content: string;
  /** Of every attempt that was answered. 0 when the provider does not say. */
  tokens: { input: number; output: number };
}

interface Calling {
  post?: Post;
  quirks?: Quirk[];
  /** Is told all the quirks whenever an answer shows that there are more, even if the call then fails. */
  remember?(quirks: Quirk[]): unknown;
  /** Covers every attempt. */
  timeoutMs?: number;
  pauseMs?: number;
  cancel?: AbortSignal;
}

/** The longest Retry-After that is waited out. A player is told of a longer one. */
const MOST_WAIT_MS = 20_000;

const Count = z.int().nonnegative().catch(0);
/** Some reasoning models answer in parts, of which only the text is speech. */
const Parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === "text" && text) || "").join(""));
const Message = z.object({ content: z.union([z.string(), Parts]).nullish() });
const Answer = z.union([
  z
    .object({
      choices: z.array(z.object({ message: Message })),
      usage: z.object({ prompt_tokens: Count, completion_tokens: Count }).nullish(),
    })
    .transform(({ choices, usage }) => ({
      content: choices[0]?.message.content ?? "",
      tokens: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 },
    })),
  z
    .object({ message: Message, prompt_eval_count: Count, eval_count: Count })
    .transform(({ message, prompt_eval_count: input, eval_count: output }) => ({
      content: message.content ?? "",
      tokens: { input, output },
    })),
]);

/** A gateway that has already sent 200 puts the real status in the body, or in the first choice. */
const Coded = z.object({ error: z.object({ code: z.coerce.number().int().min(400).max(599) }) });
const Choices = z.object({ choices: z.array(z.looseObject({})) });
const Thought = z.object({
  message: z.union([
    ...["reasoning", "reasoning_content", "thinking"].map((field) => z.object({ [field]: z.string().trim().min(1) })),
    z.object({
      content: z.array(z.object({ type: z.string() })).refine((parts) => parts.some(({ type }) => type === "thinking")),
    }),
  ]),
});
/** Some providers hide the thoughts, and only count them. */
const CountedThought = z.object({
  usage: z.object({ completion_tokens_details: z.object({ reasoning_tokens: z.number().positive() }) }),
});
/** A server that does not set thoughts apart leaves them at the start of the reply, where they may never end. */
const INLINE_THOUGHT = /^\s*<think>(.*?)(?:<\/think>|$)/s;

/** As OpenAI, Anthropic, Gemini, Bedrock and Zhipu say that a filter stopped the reply. Any text before it is incomplete. */
const Filtered = z.object({
  finish_reason: z.string().regex(/content_filter|refusal|safety|prohibited|blocklist|recitation|guardrail|sensitive/i),
});
const Refused = z.object({ message: z.object({ refusal: z.string().trim().min(1) }) });

export const DECLINED = "The model declined to answer. Say it another way, or use another model.";
export const ONLY_REASONING = "The model spent its reply on reasoning, and said nothing. Try another model.";

const postByFetch: Post = async (url, { body, token, signal }) => {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      // The key goes only to the address that it was entered for.
      redirect: "manual",
      signal,
    });
    const answer: unknown = await response.json().catch((error: unknown) => {
      if (!(error instanceof SyntaxError)) throw error;
    });
    return { status: response.status, body: answer, retryAfter: response.headers.get("retry-after") ?? undefined };
  } catch {
    throw new Error("the connection failed");
  }
};

const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });

/** A temporary fault gets one retry, each refused parameter one change, and each thinking switch one try. */
export async function callModel(model: Model, prompt: Prompt, calling: Calling = {}): Promise<Completion> {
  const { post = postByFetch, remember, timeoutMs = 120_000, pauseMs = 2000, cancel } = calling;
  const [timeout, deadline] = [AbortSignal.timeout(timeoutMs), Date.now() + timeoutMs];
  const signal = cancel ? AbortSignal.any([timeout, cancel]) : timeout;
  const [quirks, tokens] = [[...(calling.quirks ?? [])], { input: 0, output: 0 }];
  for (let retries = 1, known = quirks.length; !signal.aborted; ) {
    try {
      const { url, body } = requestFor(model, prompt, quirks);
      const answered = await post(url, { body, token: model.key, signal, timeoutMs }).catch(({ message }: Error) => {
        throw new TemporaryError(
          `Could not reach the model at ${model.url} (${message}).`,
          "Check the address and the network.",
        );
      });
      const reply = replyIn(model, answered);
      tokens.input += reply.tokens.input;
      tokens.output += reply.tokens.output;
      const ruledOut = reply.hasThought ? quirksOfThought(model, quirks, reply.hasSpoken) : [];
      quirks.push(...ruledOut);
      if (quirks.length > known) await remember?.([...quirks]);
      known = quirks.length;
      if (reply.hasSpoken) return { content: reply.content, tokens };
      if (ruledOut.length === 0) throw new ModelError(ONLY_REASONING);
    } catch (error) {
      if (signal.aborted) break;
      const quirk = error instanceof RequestError && error.quirk(model, quirks);
      if (quirk) {
        quirks.push(quirk);
        continue;
      }
      if (!(error instanceof TemporaryError) || retries-- === 0) throw error;
      if ((error.waitMs ?? 0) > Math.min(MOST_WAIT_MS, deadline - Date.now())) throw error;
      await pause(error.waitMs ?? pauseMs, signal);
    }
  }
  throw new ModelError(
    cancel?.aborted ? "The call was cancelled." : `The model timed out: no answer in ${timeoutMs / 1000} s.`,
  );
}

/** It has spoken, or thought, or both. */
function replyIn(
  model: Model,
  { status, body, retryAfter }: Awaited<ReturnType<Post>>,
): Completion & { hasSpoken: boolean; hasThought: boolean } {
  const answer = Answer.safeParse(body).data;
  const choice = Choices.safeParse(body).data?.choices[0];
  const fault = choice?.error ? choice : body;
  const code = Coded.safeParse(fault).data?.error.code;
  if (status >= 300) throw refusal(model, status, body, retryAfter);
  if (code && (choice?.error || !answer?.content.trim())) throw refusal(model, code, fault, retryAfter);
  if (Refused.safeParse(choice).success) throw new TemporaryError(DECLINED);
  if (Filtered.safeParse(choice).success)
    throw new TemporaryError("The provider's content filter cut the reply. Say it another way, or use another model.");
  if (!answer) throw refusal(model, status, body);
  const { content, tokens } = answer;
  const hasSpoken = content.replace(INLINE_THOUGHT, "").trim() !== "";
  const hasThought =
    Thought.safeParse(choice ?? body).success ||
    CountedThought.safeParse(body).success ||
    Boolean(INLINE_THOUGHT.exec(content)?.[1]?.trim()) ||
    (!hasSpoken && choice?.finish_reason === "length");
  if (!hasSpoken && !hasThought) throw new TemporaryError("The model sent an empty reply.");
  if (content.length > REPLY_CHARACTERS) throw new ModelError(`The reply is over ${REPLY_CHARACTERS} characters.`);
  // Local servers take placeholder keys such as "none", which must not be cut out of the prose.
  return {
    content: model.key && model.key.length > 8 ? content.replaceAll(model.key, "(key)") : content,
    tokens,
    hasSpoken,
    hasThought,
  };
}
