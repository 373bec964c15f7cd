import { Failure } from "../failure.ts";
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
