// Apart from the schemas, so that the relay can start without building them.

/** Past this, the oldest refusal is forgotten. */
export const MOST_REFUSALS = 200;

/** For how long a note or card that was deleted or replaced can be restored. */
export const BIN_DAYS = 30;
