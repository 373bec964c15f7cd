// What every client needs, whatever it came for. The API only grows: old relays will meet newer Workers.
import * as z from "zod";
import { RunEvent } from "./run.ts";
import { Deal } from "./talk.ts";

export const API = "/api/v1";
export const BODY_BYTES = 1024 * 1024;
export const BATCH_EVENTS = 50;

/** It rises when routes are added. */
export const REVISION = 4;
/** `copies` came with the bin, and with recovery codes in two steps. */
export const REVISION_WITH = { copies: 2, past: 3, following: 4, forgetting: 4 };

export const Health = z.object({
  service: z.literal("spirelink-worker"),
  /** Absent means 1. */
  revision: z.int().optional(),
  /** Names a local host's database, which stays the same when its port changes. */
  hostId: z.uuid().optional(),
  /** The operator has set a model, so a player needs none. */
  hasModel: z.boolean().optional(),
});
export type Health = z.infer<typeof Health>;

/** The answer to a request that only has to succeed. */
export const Done = z.object({});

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
