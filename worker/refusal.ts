import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { DECLINED, ONLY_REASONING } from "./api/model.ts";
import type { Fault } from "./dialogue/speech.ts";

/** A request that is turned down. The code is for programs, and the message for the player. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const unknownDevice = (): Refusal => new Refusal(401, "unauthorized", "This needs a known device's token.");

export function refusalOf(error: Error, onFault: (cause: unknown) => void = console.error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException) return new Refusal(error.status, "bad_request", error.message);
  // Drizzle's own message lists the query's parameters; D1's, in the cause, does not.
  const cause = error.cause ?? error;
  if (/exceeded.*daily.*limit/i.test(String(cause)))
    return new Refusal(429, "quota", "The server's database has used its quota for today. The day ends at 00:00 UTC.");
  if (/exceeded.*(?:storage limit|DB size)/i.test(String(cause)))
    return new Refusal(507, "full", "The server's database is full. Tell its operator.");
  onFault(cause);
  return new Refusal(500, "internal", "The server failed. Its log has the cause.");
}

const FAULTS: Record<Fault, string> = {
  empty: "The model's reply held no speech. Try again, or try another model.",
  reasoning: ONLY_REASONING,
  error: "The provider sent an error in place of a reply. Try again later, or check the model's address.",
  loop: "The model got stuck repeating itself. Try again, or try another model.",
  declined: DECLINED,
};

/** Every fault has the one code that all relays know. */
export const notSpeech = (fault: Fault, cost: string): Refusal =>
  new Refusal(422, "empty_reply", `${FAULTS[fault]} ${cost}`);
