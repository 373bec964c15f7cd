import { type Hint, type Message, sentences, withoutHints } from "./message.ts";

/** A mistake or a fault that the player can act on. It is shown as its message alone, with no stack trace. */
export class Failure extends Error {
  /** `message` is the same without its hints. */
  readonly full: Message;

  constructor(...parts: (Message | Hint | false | undefined)[]) {
    const full = sentences(...parts);
    super(withoutHints(full));
    this.full = full;
  }
}

export class FileFailure extends Failure {
  constructor(
    readonly action: "read" | "write" | "create" | "move" | "use",
    readonly file: string,
    readonly why: string,
    ...more: (string | Hint)[]
  ) {
    super(`Could not ${action} ${file}: ${why}.`, ...more);
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  ECONNREFUSED: "nothing is listening there",
  ECONNRESET: "the connection was cut",
  EPIPE: "the connection was cut",
  ETIMEDOUT: "no answer",
  ENOTFOUND: "that name was not found",
  EAI_AGAIN: "that name could not be looked up",
  ENETUNREACH: "there is no network",
  EHOSTUNREACH: "the network has no way there",
  ECONNABORTED: "the connection was cut",
  EPROTO: "no secure connection could be made",
  HPE_INVALID_CONSTANT: "what answers there is not a web server",
};

/** A system's error in plain words: "ENOSPC: no space left on device, write" is "the disk is full". */
export const systemCause = ({ code = "", message }: NodeJS.ErrnoException): string | undefined =>
  CAUSES[code] ?? /^E[A-Z]+: ([^,]+), \w+/.exec(message)?.[1];

/** Without hints. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = "", message, path } = error as NodeJS.ErrnoException;
  const cause = systemCause(error);
  return cause ? `${cause}${path ? ` (${path})` : ""}` : message || code;
}

export const fullMessage = (error: unknown): Message => (error instanceof Failure ? error.full : messageOf(error));
