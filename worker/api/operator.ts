// What `spirelink deploy` and `spirelink host` tell the Worker, through its bindings.
import * as z from "zod";

/** One secret holds the address with its key, so that an old key can never go to a new address. */
export const OperatorModel = z.object({
  /** Absent for Workers AI. */
  url: z.string().optional(),
  name: z.string(),
  key: z.string().optional(),
  timeoutMs: z.int().optional(),
});
export type OperatorModel = z.infer<typeof OperatorModel>;

/** For a day (UTC). One account's records come to about half of the free plan's rows. */
export const DEFAULT_CAPS = { callsPerAccount: 100, callsInAll: 500, recordsPerAccount: 15_000 };
export type Caps = typeof DEFAULT_CAPS;

export const REQUESTS_PER_MINUTE = 600;
