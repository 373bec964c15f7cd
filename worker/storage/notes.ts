import { and, eq, type SQL } from "drizzle-orm";
import { deletedNotes } from "../../db/schema.ts";
import type { Caller } from "./accounts.ts";
import type { Stamp } from "./book.ts";

export const tombstoneOf = ({ db }: Caller, account: SQL, id: string) =>
  db
    .select({ id: deletedNotes.id })
    .from(deletedNotes)
    .where(and(eq(deletedNotes.accountId, account), eq(deletedNotes.id, id)));

export const insertTombstone = ({ db }: Caller, stamp: Stamp, id: string) =>
  db.insert(deletedNotes).values({ ...stamp, id });
