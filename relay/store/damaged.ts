import { Failure } from "../failure.ts";

/** A file of the data folder that `spirelink doctor --repair` can mend. */
export class Damaged extends Failure {
  constructor(
    readonly file: string,
    readonly why: string,
  ) {
    super(`Could not read ${file}: ${why}.\n\`spirelink doctor --repair\` mends it, and keeps what it replaces.`);
  }
}
