// What every client needs, whatever it came for. The API only grows: old relays will meet newer Workers.
import * as z from "zod";
import { RunEvent } from "./run.ts";
import { Deal } from "./talk.ts";

export const API = "/api/v1";
export const BODY_BYTES = 1024 * 1024;
export const BATCH_EVENTS = 50;

export const Health = z.object({
  service: z.literal("spirelink-worker"),
  /** Names a local host's database, which stays the same when its port changes. */
  hostId: z.uuid().optional(),
});
export type Health = z.infer<typeof Health>;

/** 32 random bytes in base64url. The device picks it, so signing up twice makes one account. */
export const Token = z.string().regex(/^[\w-]{43}$/, "A token is 32 bytes in base64url");
export const SignUp = z.object({ token: Token });
export const SignedUp = z.object({ created: z.boolean() });

export const EventBatch = z.object({
  /** An age, unlike a time, is right even when the sender's clock is wrong. */
  events: z.array(z.object({ event: RunEvent, ageMs: z.int().nonnegative() })).max(BATCH_EVENTS),
});
export type EventBatch = z.infer<typeof EventBatch>;
export const Acknowledged = z.object({
  acknowledged: z.int(),
  /** The deals that these events settled, listed again whenever the events are. A kept deal's gold is due once. */
  settled: z.array(Deal),
});
export type Acknowledged = z.infer<typeof Acknowledged>;

export const Refused = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
