// Decides which callers of a running relay may reach memories, the account and keys.
import { createHash, timingSafeEqual } from "node:crypto";
import { proofOf } from "./proof.ts";
import { newToken } from "./secret.ts";

/** A ticket is good only for what it was issued for. */
export type TicketUse = "page" | "download";

/** Long enough for a browser's cold start on a slow machine. */
export const TICKET_MS = 60_000;

/** Hashing gives both the same length, which `timingSafeEqual` needs. */
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const isSame = (a: string, b: string): boolean => timingSafeEqual(digest(a), digest(b));

export const withSecret = (url: string, secret: string): string => `${url}?key=${secret}`;

export class Access {
  readonly #secret: string;
  #tickets: { ticket: string; use: TicketUse; expires: number }[] = [];

  constructor(secret: string) {
    this.#secret = secret;
  }

  get secret(): string {
    return this.#secret;
  }

  isSecret(given: string | null | undefined): boolean {
    return typeof given === "string" && isSame(given, this.#secret);
  }

  /** Whether it carries the secret, as a bearer token or as `key` in its address. */
  admits({ headers, url }: Request): boolean {
    const bearer = headers.get("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
    return this.isSecret(bearer) || this.isSecret(new URL(url).searchParams.get("key"));
  }

  prove(port: number, challenge: string): Promise<string> {
    return proofOf(this.#secret, port, challenge);
  }

  /** Stands for the secret, once, in an address that others may see: on a command line, or in a list of downloads. */
  issueTicket(use: TicketUse, now: number = Date.now()): string {
    const ticket = newToken();
    this.#tickets = [
      ...this.#tickets.filter(({ expires }) => now < expires),
      { ticket, use, expires: now + TICKET_MS },
    ];
    return ticket;
  }

  redeemTicket(use: TicketUse, given = "", now: number = Date.now()): boolean {
    const issued = this.#tickets.find(({ ticket }) => isSame(ticket, given));
    this.#tickets = this.#tickets.filter((other) => other !== issued);
    return issued?.use === use && now < issued.expires;
  }
}
