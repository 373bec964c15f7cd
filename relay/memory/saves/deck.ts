// Not every mod shows the deck.
import type { Run } from "../../game/index.ts";
import type { Choice } from "../../links/link.ts";

/** A link's own guess follows each pick, which a save does not, so that stands once there is one. */
export function withSavedDeck(choice: Choice, saved: Run | undefined): Choice {
  const { run } = choice;
  if (!run || run.deck.length > 0 || !saved) return choice;
  return { ...choice, run: { ...run, deck: saved.deck, deckInferred: true } };
}
