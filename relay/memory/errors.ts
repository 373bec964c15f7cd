import { Failure } from "../basics/failure.ts";
import { Damaged } from "../basics/files/damaged.ts";
import { type Hint, type Message, sentences } from "../basics/message.ts";
import { isLoopback } from "./servers.ts";

/** No Worker answers. To the relay that is normal, and nothing to report. */
export class Unreachable extends Failure {
  constructor(
    readonly url: string,
    readonly why: string,
    message = sentences(
      `Could not reach a spirelink server at ${url} (${why}).`,
      isLoopback(url) ? { code: "start_host" } : "Check the address and the network.",
    ),
  ) {
    super(message);
  }
}

/** It cannot prove which host it is, so it is sent nothing, and changes wait as they do offline. */
export class OlderHost extends Unreachable {
  constructor(url: string) {
    const advice = "Stop it, and start it again with this version's `spirelink host`.";
    super(url, "it is from an older spirelink", `The host at ${url} is from an older spirelink. ${advice}`);
  }
}

/** Nothing is there, as far as this machine can tell. */
export const isOffline = (error: unknown): error is Unreachable =>
  error instanceof Unreachable && !(error instanceof OlderHost);

/** This folder's own database has no account for its token: that is damage, unless the account was deleted. */
export class UnknownAccount extends Damaged {
  constructor(database: string) {
    super(
      database,
      "it does not know this folder's account. If you deleted that, `spirelink account delete` clears what is left here",
    );
  }
}

/** By the Worker's error code. */
const HINTS = new Map<string, Hint>([
  ["no_model", { code: "choose_model" }],
  ["model_cap", { code: "model_or_script" }],
  ["sign_up_closed", { code: "join" }],
]);

/** The Worker said no. */
export class Declined extends Failure {
  constructor(
    readonly code: string,
    message: Message,
  ) {
    super(message, HINTS.get(code));
  }
}

export class ShutOut extends Declined {
  constructor(readonly url: string) {
    super("shut_out", [
      `The server at ${url} no longer knows this machine: it was revoked, the account was deleted, or the server's database was restored to before it joined. This machine still has what it last synced.`,
      { code: "rejoin", url },
      "With no other machine, ask the operator for an invitation.",
    ]);
  }
}

export const isDeclined = (error: unknown, ...codes: string[]): error is Declined =>
  error instanceof Declined && codes.includes(error.code);

/** The Worker is away or busy, or a merge waits for notes to be deleted. Work that does not need it goes on. */
export const isTemporary = (error: unknown): boolean =>
  error instanceof Unreachable ||
  isDeclined(error, "quota", "full", "busy", "slow_down", "internal", "unreadable", "too_many_notes");

export const NO_PAST =
  "This server is from an older spirelink, so it cannot keep the runs in the game's saves, and knows only those that a mod saw. Its operator updates it with `spirelink deploy`.";
