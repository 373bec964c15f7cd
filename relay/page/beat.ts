// A socket stays open while the relay hangs, so every page is sent the snapshot at intervals, changed or not.
export const BEAT_MS = 2000;
/** A page that has had nothing for this long no longer trusts what it shows. */
export const SILENT_MS = 6000;
