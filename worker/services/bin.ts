import { and, desc, eq, gt } from "drizzle-orm";
import { bin } from "../../db/schema.ts";
import { BIN_MS, type Bin } from "../api/bin.ts";
import { PAGE } from "../api/sync.ts";
import type { Caller } from "../caller.ts";
import { readBook } from "../storage/book.ts";
import { isInUse } from "../sync/bin.ts";
import type { Body, Ledger } from "../sync/records.ts";

function isRestored(ledger: Ledger, entry: Body<"bin">): boolean {
  const { npc, isBond, bond, lines, epilogue } = entry;
  if (isBond) return !(bond && npc && ledger.book.bonds[npc]?.forgot?.undo);
  if (lines) return lines.length === 0;
  return epilogue ? epilogue.text === "" : isInUse(ledger, entry);
}

export async function listBin(caller: Caller, { skip }: { skip: number }): Promise<Bin> {
  const ledger = await readBook(caller, {
    bonds: "all",
    queries: (owner) => [
      caller.db
        .select({ id: bin.id, body: bin.body })
        .from(bin)
        .where(and(eq(bin.accountId, owner), gt(bin.at, caller.now - BIN_MS)))
        .orderBy(desc(bin.seq))
        .limit(PAGE.records)
        .offset(skip),
    ],
  });
  const [rows] = ledger.results;
  const items = rows.flatMap(({ id, body }) => {
    const { bond, ...item } = JSON.parse(body) as Body<"bin">;
    return isRestored(ledger, { ...item, bond }) ? [] : { ...item, id };
  });
  return {
    items,
    next: rows.length === PAGE.records ? skip + rows.length : undefined,
  };
}
