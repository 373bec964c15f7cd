// Turns a provider's refusal into words that a player can act on.
import * as z from "zod";
import { type Model, type Quirk, quirkIn } from "./model-request.ts";

/** The message names the cause, and never holds the key. */
export class ModelError extends Error {
  constructor(
    readonly why: string,
    /** Advice, and the provider's own words. They are only for whoever holds the key. */
    details = "",
  ) {
    super(`${why} ${details}`.trim());
  }
}
/** The key is missing or was refused. Where it is entered depends on who reads this. */
export class KeyError extends ModelError {}
/** Worth one more try. */
export class TemporaryError extends ModelError {
  constructor(
    why: string,
    details?: string,
    /** What the provider asked for. */
    readonly waitMs?: number,
  ) {
    super(why, details);
  }
}

export class RequestError extends ModelError {
  /** Private, because it is the provider's whole answer, which may echo the key. */
  readonly #complaint: string;

  constructor(why: string, details: string, complaint: string) {
    super(why, details);
    this.#complaint = complaint;
  }

  quirk(model: Model, quirks: Quirk[]): Quirk | undefined {
    return quirkIn(this.#complaint, model, quirks);
  }
}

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

const NO_CREDIT =
  /insufficient.(quota|credit|balance|funds)|credit balance|(no|any|out of|more|available) credits|arrearage|余额不足/i;
const SPENDING_LIMIT = /(key|spend|spending|budget) limit/i;
const MODERATION = /moderation|flagged|content.(policy|filter|management)|inappropriate content/i;
const REGION =
  /(your|this|unsupported) (region|country|location)|(region|country|territory|location) (is )?not (supported|allowed)/i;

/** Retry-After holds seconds, or a date in GMT, of which one old form does not say so. */
function waitIn(retryAfter = ""): number | undefined {
  const text = retryAfter.trim();
  if (/^\d{1,9}(\.\d+)?$/.test(text)) return Number(text) * 1000;
  const date = /\d\d:\d\d:\d\d/.test(text) ? Date.parse(/GMT|Z$/.test(text) ? text : `${text} GMT`) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

function lengthOf(ms: number): string {
  const [unit, size] = ms > 7_200_000 ? ["hour", 3_600_000] : ms > 120_000 ? ["minute", 60_000] : ["second", 1000];
  const count = Math.ceil(ms / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function refusal({ url, name, key }: Model, status: number, body: unknown, retryAfter?: string): ModelError {
  const said = (Complaint.safeParse(body).data ?? "").replace(/\s+/g, " ").trim().slice(0, 300);
  const quote = said && `It said: “${withoutKey(said, key)}”`;
  const waitMs = waitIn(retryAfter);
  const because = (cause: string, advice = ""): ModelError => {
    const [why, details] = [`${cause} (HTTP ${status}).`, `${advice} ${quote}`.trim()];
    return status === 429 || status >= 500 ? new TemporaryError(why, details, waitMs) : new ModelError(why, details);
  };
  const wait = (cause: string, advice: string): ModelError =>
    waitMs ? because(`${cause}, and it asks you to wait ${lengthOf(waitMs)}`) : because(cause, advice);

  // Providers disagree on statuses: no credit may be a 400, a 403 or a 429, and a bad key or model a 400.
  const isClientFault = status < 500 && status !== 429;
  if (isClientFault && MODERATION.test(said))
    return because("The provider's moderation blocked the request", "Say it another way, or use another model.");
  if (status === 402 || NO_CREDIT.test(JSON.stringify(body ?? "")))
    return because("The provider says that your account has no credit", "Top it up, or use another model.");
  if (status === 429) return wait("The provider's rate limit was reached", "Wait a little and try again.");
  if (status >= 500) return wait("The provider has a fault of its own", "Try again later.");
  if (status === 410) return because(`The provider has retired "${name}"`, "Use another model.");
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
    return new KeyError(`The provider ${key ? "refused your key" : "needs a key"} (HTTP ${status}).`, quote);
  if (status === 403) return because("The provider denied access", "Check that your account may use this model.");
  if (/no (allowed providers|endpoints found (that|matching))/i.test(said))
    return because("The provider has no route to this model for your request", "Use another model.");
  if (status === 404 || /(unknown|invalid|valid|such) model|model.*not.(found|exist)/i.test(said))
    return because(`Unknown model: "${name}" was not found at ${url}`, "Check the model's name and the address.");
  if (status === 400 || status === 422)
    return new RequestError(`The provider refused the request (HTTP ${status}).`, quote, JSON.stringify(body ?? ""));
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
