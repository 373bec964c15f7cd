import type { BinItem } from "../../worker/api/bin.ts";
import { BIN_DAYS } from "../../worker/api/limits.ts";
import { titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { oneLine, say, shortId } from "../basics/terminal.ts";
import { deletedNotes, listBin, restore } from "../memory/bin.ts";
import { binnedText } from "../memory/bin-words.ts";
import type { AccountOptions } from "./options.ts";

const WHY: Record<BinItem["why"], string> = { deleted: "deleted", replaced: "replaced", refused: "not saved" };

const textOf = (item: BinItem): string => (item.card ? "(a card of your own)" : oneLine(binnedText(item)));

export function rowOf(item: BinItem): string {
  const { id, npc, why, at } = item;
  return `  ${shortId(id)}  ${npc ? titleOf(npc) : "Fights"}, ${WHY[why]} ${new Date(at).toLocaleString()}: ${textOf(item)}`;
}

function itemNamed(given: string, items: BinItem[]): BinItem {
  const start = given.trim().toLowerCase();
  const item = items.find(({ id }) => start.length >= shortId(id).length && id.startsWith(start));
  if (!item) throw new Failure(`Nothing that can be restored has the id "${given}". \`spirelink restore\` lists them.`);
  return item;
}

export async function restoreCommand(ids: string[], options: AccountOptions): Promise<void> {
  const items = await listBin(options);
  if (ids.length === 0) {
    if (options.json) return say(JSON.stringify({ items }));
    if (items.length === 0) return say(`No note or card has been deleted or replaced in the last ${BIN_DAYS} days.`);
    for (const item of items) say(rowOf(item));
    return say(
      `\`spirelink restore ID\` brings one back, and \`restore deleted\` every deleted note. Each is kept for ${BIN_DAYS} days.`,
    );
  }
  const chosen = ids.flatMap((id) =>
    id.trim().toLowerCase() === "deleted" ? deletedNotes(items) : itemNamed(id, items),
  );
  await restore(chosen, options);
  if (options.json) return say(JSON.stringify({ restored: chosen }));
  say(chosen.map((item) => `Restored: ${textOf(item)}`).join("\n") || "No note has been deleted.");
}
