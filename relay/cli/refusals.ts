import { title } from "../combat/names.ts";
import { RefusalBook } from "../driver/refusal-book.ts";
import { findRelay } from "../presence.ts";
import { say, warn } from "../terminal.ts";

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** `clear` is a card's name, or true for all. */
export async function refusals({
  dataDir,
  clear,
  json,
}: {
  dataDir: string;
  clear?: string | true;
  json?: boolean;
}): Promise<void> {
  const book = await new RefusalBook(dataDir, warn).load();
  if (clear) {
    const cleared = book.forget(
      ({ card }) => clear === true || [card, title(card)].map(letters).includes(letters(clear)),
    );
    await book.flush();
    const relay = await findRelay(dataDir);
    if (relay) await fetch(`${relay}/refusals/reload`, { method: "POST" });
    say(json ? JSON.stringify({ cleared }) : `Refusals cleared: ${cleared}.`);
  } else if (json) say(JSON.stringify({ refusals: book.all.map(({ thatTurn: _, ...refusal }) => refusal) }));
  else
    say(
      book.all
        .map(({ card, cause, situation, at }) => `${at.slice(0, 10)}  ${title(card)} (${cause}): ${situation}`)
        .join("\n") || "No refusals are remembered.",
    );
}
