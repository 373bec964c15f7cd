import { reloadRefusals } from "../access/presence.ts";
import { oneLine, say, warn } from "../basics/terminal.ts";
import { RefusalBook } from "../driver/refusal-book.ts";
import { title } from "../game/index.ts";

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

interface RefusalOptions {
  dataDir: string;
  /** A card's name, or true for all. */
  clear?: string | true;
  json?: boolean;
}

export async function refusals({ dataDir, clear, json }: RefusalOptions): Promise<void> {
  const book = await new RefusalBook(dataDir, warn).load();
  if (clear) {
    const cleared = book.forget(
      ({ card }) => clear === true || [card, title(card)].map(letters).includes(letters(clear)),
    );
    await book.flush();
    await reloadRefusals(dataDir);
    say(json ? JSON.stringify({ cleared }) : `Refusals cleared: ${cleared}.`);
  } else if (json) say(JSON.stringify({ refusals: book.all.map(({ thatTurn: _, ...refusal }) => refusal) }));
  else
    say(
      book.all
        .map(
          ({ card, cause, situation, at }) =>
            `${at.slice(0, 10)}  ${oneLine(`${title(card)} (${cause}): ${situation}`)}`,
        )
        .join("\n") || "No refusals are remembered.",
    );
}
