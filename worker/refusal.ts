import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ONLY_REASONING } from "./api/model.ts";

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
    return new Refusal(429, "quota", "The Worker's database has used its quota for today. The day ends at 00:00 UTC.");
  if (/exceeded.*(?:storage limit|DB size)/i.test(String(cause)))
    return new Refusal(507, "full", "The Worker's database is full. Tell its operator.");
  onFault(cause);
  return new Refusal(500, "internal", "The Worker failed. Its log has the cause.");
}

export function emptyReply(hasReasoned: boolean, cost: string): Refusal {
  const cause = hasReasoned ? ONLY_REASONING : "The model's reply held no speech. Try again, or try another model.";
  return new Refusal(422, "empty_reply", `${cause} ${cost}`);
}
