// Apart from the schemas, so that the relay can start without building them.

/** Past this, the oldest refusal is forgotten. */
export const MOST_REFUSALS = 200;
