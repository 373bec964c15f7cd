// What the other characters hear of each bond. It is nine rows at most, and their notes are left in the database.
import { eq, type SQL, sql } from "drizzle-orm";
import { bonds } from "../../db/schema.ts";
import type { Caller } from "../caller.ts";
import type { Reputation } from "../dialogue/hearsay.ts";

export const reputationsOf = ({ db }: Caller, account: SQL) =>
  db
    .select({
      npc: bonds.id,
      parts: sql<string>`json_extract(body, '$.affection', '$.vowAt', '$.settled')`.as("parts"),
    })
    .from(bonds)
    .where(eq(bonds.accountId, account));

export const reputationsIn = (rows: { npc: string; parts: string }[]): Reputation[] =>
  rows.map(({ npc, parts }) => {
    const [affection, vowAt, settled] = JSON.parse(parts);
    return { npc, affection, vowAt: vowAt ?? undefined, settled: settled ?? undefined } as Reputation;
  });
