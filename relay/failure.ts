/** A mistake or a fault that the player can act on. It is shown as its message alone, with no stack trace. */
export class Failure extends Error {}

/** Without the code in "EACCES: permission denied", which says the same to fewer people. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message.replace(/^E[A-Z]+: /, "") : String(error);
