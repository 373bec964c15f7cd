// The call between a turn's two halves, to any OpenAI-compatible endpoint or to Ollama. It uses web standards only.
import * as z from "zod";
import { type Model, type Quirk, quirkIn, requestFor } from "./model-request.ts";
import { type Prompt, REPLY_CHARACTERS } from "./talk.ts";

/** The message names the cause, and never holds the key. */
export class ModelError extends Error {}
class PassingError extends ModelError {}
class RequestError extends ModelError {
  /** Private, because it is the provider's whole answer, which may echo the key. */
  readonly #complaint: string;

  constructor(message: string, complaint: string) {
    super(message);
    this.#complaint = complaint;
  }

  quirk(model: Model, quirks: Quirk[]): Quirk | undefined {
    return quirkIn(this.#complaint, model, quirks);
  }
}

export interface Completion {
  content: string;
  /** 0 when the provider does not say. */
  tokens: { input: number; output: number };
  /** Those that the call was given, and any that it found. The caller remembers them. */
  quirks: Quirk[];
}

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

const Said = z.object({ message: z.string() }).transform(({ message }) => message);
const Invalid = z
  .object({ msg: z.string(), loc: z.array(z.union([z.string(), z.number()])).catch([]) })
  .transform(({ msg, loc }) => (loc.length > 0 ? `${loc.join(".")}: ${msg}` : msg));
const Detailed = z
  .object({ detail: z.union([z.string(), Said, z.array(Invalid).transform((faults) => faults.join("; "))]) })
  .transform(({ detail }) => detail);
const Wrapped = z.object({ error: z.union([z.string(), Said, Detailed]) }).transform(({ error }) => error);
const Complaint = z.union([
  Wrapped,
  Said,
  Detailed,
  z.object({ message: Detailed }).transform(({ message }) => message),
  z.tuple([Wrapped]).transform(([said]) => said),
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

/** As OpenAI, Anthropic, Gemini, Bedrock and Zhipu say that a filter stopped the reply. Any text before it is a stump. */
const Filtered = z.object({
  finish_reason: z.string().regex(/content_filter|refusal|safety|prohibited|blocklist|recitation|guardrail|sensitive/i),
});
const Refused = z.object({ message: z.object({ refusal: z.string().trim().min(1) }) });

export const DECLINED = "The model declined to answer. Say it another way, or use another model.";
export const ONLY_REASONING = "The model spent its reply on reasoning, and said nothing. Try another model.";

/** `timeoutMs` covers every attempt. A passing fault gets one retry, and each refused parameter one change. */
export async function callModel(
  model: Model,
  prompt: Prompt,
  { quirks = [] as Quirk[], timeoutMs = 120_000, pauseMs = 2000, cancel = undefined as AbortSignal | undefined } = {},
): Promise<Completion> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = cancel ? AbortSignal.any([timeout, cancel]) : timeout;
  for (let retries = 1; ; ) {
    try {
      return await attempt(model, prompt, quirks, signal);
    } catch (error) {
      if (cancel?.aborted) throw new ModelError("The call was cancelled.");
      if (timeout.aborted) throw new ModelError(`The model timed out: no answer in ${timeoutMs / 1000} s.`);
      const quirk = error instanceof RequestError && error.quirk(model, quirks);
      if (quirk) quirks = [...quirks, quirk];
      else if (error instanceof PassingError && retries-- > 0)
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      else throw error;
    }
  }
}

async function attempt(model: Model, prompt: Prompt, quirks: Quirk[], signal: AbortSignal): Promise<Completion> {
  const request = requestFor(model, prompt, quirks);
  const response = await fetch(request.url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(model.key && { authorization: `Bearer ${model.key}` }) },
    body: JSON.stringify(request.body),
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

  const answer = Answer.safeParse(body).data;
  const choice = Choices.safeParse(body).data?.choices[0];
  const fault = choice?.error ? choice : body;
  const code = Coded.safeParse(fault).data?.error.code;
  if (!response.ok) throw refusal(model, response.status, body);
  if (code && (choice?.error || !answer?.content.trim())) throw refusal(model, code, fault);
  if (Refused.safeParse(choice).success) throw new PassingError(DECLINED);
  if (Filtered.safeParse(choice).success)
    throw new PassingError("The provider's content filter cut the reply. Say it another way, or use another model.");
  if (!answer) throw refusal(model, response.status, body);
  const { content, tokens } = answer;
  if (!content.trim())
    throw new PassingError(
      Thought.safeParse(choice ?? body).success ? ONLY_REASONING : "The model sent an empty reply.",
    );
  if (content.length > REPLY_CHARACTERS) throw new ModelError(`The reply is over ${REPLY_CHARACTERS} characters.`);
  // Local servers take placeholder keys such as "none", which must not be cut out of the prose.
  return {
    content: model.key && model.key.length > 8 ? content.replaceAll(model.key, "(key)") : content,
    tokens,
    quirks,
  };
}

const NO_CREDIT =
  /insufficient.(quota|credit|balance|funds)|credit balance|(no|any|out of|more|available) credits|arrearage|余额不足/i;
const SPENDING_LIMIT = /(key|spend|spending|budget) limit/i;
const MODERATION = /moderation|flagged|content.(policy|filter|management)|inappropriate content/i;
const REGION =
  /(your|this|unsupported) (region|country|location)|(region|country|territory|location) (is )?not (supported|allowed)/i;

function refusal({ url, name, key }: Model, status: number, body: unknown): ModelError {
  const said = (Complaint.safeParse(body).data ?? "").replace(/\s+/g, " ").trim().slice(0, 300);
  const quote = said && ` It said: “${withoutKey(said, key)}”`;
  const Kind = status === 429 || status >= 500 ? PassingError : ModelError;
  const because = (cause: string, advice = ""): ModelError =>
    new Kind(`${cause} (HTTP ${status}). ${advice}`.trim() + quote);

  // Providers disagree on statuses: no credit may be a 400, a 403 or a 429, and a bad key or model a 400.
  const isClientFault = status < 500 && status !== 429;
  if (isClientFault && MODERATION.test(said))
    return because("The provider's moderation blocked the request", "Say it another way, or use another model.");
  if (status === 402 || NO_CREDIT.test(JSON.stringify(body ?? "")))
    return because("The provider says that your account has no credit", "Top it up, or use another model.");
  if (status === 429) return because("The provider's rate limit was reached", "Wait a little and try again.");
  if (status >= 500) return because("The provider has a fault of its own", "Try again later.");
  if (SPENDING_LIMIT.test(said)) return because("Your spending limit was reached", "Raise it with the provider.");
  if (REGION.test(said)) return because("The model is not offered in your region", "Use another model or provider.");
  if (/data policy/i.test(said))
    return because(
      "Your account's data policy rules out this model",
      "Change your privacy settings with the provider, or use another model.",
    );
  if (
    status === 401 ||
    /api.key/i.test(said) ||
    (status === 403 && /authenticat|(invalid|bad) (key|token)/i.test(said))
  )
    return because(
      key ? "The provider refused your key" : "The provider needs a key",
      "Enter it with `spirelink model --key`, or in SPIRELINK_MODEL_KEY.",
    );
  if (status === 403) return because("The provider denied access", "Check that your account may use this model.");
  if (/no (allowed providers|endpoints found (that|matching))/i.test(said))
    return because("The provider has no route to this model for your request", "Use another model.");
  if (status === 404 || /(unknown|invalid|valid|such) model|model.*not.(found|exist)/i.test(said))
    return because(`Unknown model: "${name}" was not found at ${url}`, "Check the model's name and the address.");
  if (status === 400 || status === 422)
    return new RequestError(`The provider refused the request (HTTP ${status}).${quote}`, JSON.stringify(body ?? ""));
  if (status >= 400) return because("The provider refused the request");
  if (status >= 300) return because(`${url} redirects elsewhere`, "Use the address that it leads to.");
  if (said) return because("The provider sent an error in place of a reply");
  return because(`${url} did not answer as an OpenAI-compatible endpoint`, "Its address usually ends in /v1.");
}

/** Providers echo keys, whole or half masked, so any word that shares four characters with the key goes. */
function withoutKey(text: string, key = ""): string {
  const pieces = [...key.matchAll(/(?=(.{4}|^.+))/g)].map(([, piece = ""]) => piece);
  return text.replace(/\S+/g, (word) => (pieces.some((piece) => word.includes(piece)) ? "(key)" : word));
}
