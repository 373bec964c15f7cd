import type { Snapshot } from "../../snapshot.ts";

/** A locked page is not told. */
export const isReading = (live: Snapshot): boolean => !live.isLocked && live.saves.consent === "given";
