/** A folder of reference data that is not ours to ship. */
export const REFERENCE = process.env.SPIRELINK_REFERENCE;

if (!REFERENCE) throw new Error("Set SPIRELINK_REFERENCE to the folder of reference data.");
