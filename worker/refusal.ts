import type { ContentfulStatusCode } from "hono/utils/http-status";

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

export const emptyReply = (): Refusal =>
  new Refusal(422, "empty_reply", "The model's reply was empty, but for its own notes. Nothing was spent.");
