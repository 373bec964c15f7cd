/** A mistake or a fault that the player can act on. It is shown as its message alone, with no stack trace. */
export class Failure extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
