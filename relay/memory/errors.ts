import { Failure } from "../failure.ts";
import { Damaged } from "../store/damaged.ts";
import { isLoopback } from "./servers.ts";

/** No Worker answers. To the relay that is normal, and nothing to report. */
export class Unreachable extends Failure {
  constructor(
    readonly url: string,
    readonly why: string,
  ) {
    const advice = isLoopback(url)
      ? "Start it with `spirelink host` on its own data folder, or name another with --server."
      : "Check the address and the network.";
    super(`Could not reach a spirelink Worker at ${url} (${why}). ${advice}`);
  }
}

/** It cannot prove which host it is, so it is sent nothing, and changes wait as they do offline. */
export class OlderHost extends Unreachable {
  constructor(url: string) {
    super(url, "it is from an older spirelink");
    this.message = `The host at ${url} is from an older spirelink. Stop it, and start it again with this version's \`spirelink host\`.`;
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

/** The Worker said no. */
export class Declined extends Failure {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const isDeclined = (error: unknown, ...codes: string[]): error is Declined =>
  error instanceof Declined && codes.includes(error.code);

/** The Worker is away or busy, or a merge waits for notes to be deleted. What can be done without it still is. */
export const isPassing = (error: unknown): boolean =>
  error instanceof Unreachable ||
  isDeclined(error, "quota", "full", "busy", "slow_down", "internal", "unreadable", "too_many_notes");

export const NO_PAST =
  "This Worker is from an older spirelink, so it cannot keep the runs in the game's saves, and knows only those that a mod saw. Its operator updates it with `spirelink deploy`.";
