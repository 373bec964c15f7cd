// News of kept and broken deals. Any command may deliver the event that settles one, so it waits on disk for the relay.
import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { Deal, titleOf } from "../../../worker/api/talk.ts";
import { readRecord, recordsIn, writeRecord } from "../../basics/files/records.ts";
import type { Say } from "../../basics/terminal.ts";

/** The Worker lists a deal again only if its event is sent again, which is soon or never. */
const REMEMBERED = 30;

const untold = (dataDir: string): string => join(dataDir, "deals", "untold");

export async function noteSettled(dataDir: string, deals: Deal[]): Promise<void> {
  for (const deal of deals.filter(({ status }) => status === "kept" || status === "broken"))
    await writeRecord(join(untold(dataDir), `${createHash("sha256").update(deal.id).digest("hex")}.json`), deal);
}

function newsOf({ npc, status, terms, prize }: Deal): string {
  const deal = `your deal with ${npc === "MERCHANT" ? "the Merchant" : titleOf(npc)}, to ${terms}`;
  return status === "kept" ? `\nYou kept ${deal}: ${prize}.` : `\nYou broke ${deal}. It costs nothing.`;
}

/** For the relay alone, of which a data folder has one. A damaged file loses only a message. */
export async function tellSettled(dataDir: string, say: Say): Promise<void> {
  const record = join(dataDir, "deals", "told.json");
  for (const file of await recordsIn(untold(dataDir))) {
    const deal = await readRecord(file, Deal).catch(() => undefined);
    const told = (await readRecord(record, z.array(z.string())).catch(() => undefined)) ?? [];
    if (deal && !told.includes(deal.id)) {
      await writeRecord(record, [...told, deal.id].slice(-REMEMBERED));
      say(newsOf(deal));
    }
    await rm(file, { force: true, maxRetries: 3 });
  }
}
