import { Journal } from "../driver/journal.ts";

/**
 * The part of the journal that needs no secret: the fight and the links. What is added here goes to the whole journal
 * too, and a line that is added only there stays private.
 */
export class OpenJournal extends Journal {
  readonly #whole: Journal;

  constructor(whole: Journal) {
    super(() => {});
    this.#whole = whole;
  }

  override add(...line: Parameters<Journal["add"]>): void {
    super.add(...line);
    this.#whole.add(...line);
  }

  override changed(): void {
    this.#whole.changed();
  }
}
