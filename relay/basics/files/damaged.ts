import { FileFailure } from "../failure.ts";

/** A file of the data folder that a repair can mend. */
export class Damaged extends FileFailure {
  constructor(file: string, why: string) {
    super("read", file, why, "\n", { code: "repair" });
  }
}
