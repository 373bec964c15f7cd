/** A mistake or a fault that the player can act on. It is shown as its message alone, with no stack trace. */
export class Failure extends Error {}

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

/** A system's error comes without its code and call: "ENOSPC: no space left on device, write" is "the disk is full". */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = "", message, path } = error as NodeJS.ErrnoException;
  const cause = CAUSES[code] ?? /^E[A-Z]+: ([^,]+), \w+/.exec(message)?.[1];
  return cause ? `${cause}${path ? ` (${path})` : ""}` : message || code;
}
