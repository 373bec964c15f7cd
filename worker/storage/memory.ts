import { and, desc, eq, type SQLWrapper } from "drizzle-orm";
import { bonds, notes } from "../../db/schema.ts";
import { type Memory, Npc } from "../api/talk.ts";
import { tierOf } from "../dialogue/affection.ts";
import { NOTES_KEPT } from "../dialogue/notes.ts";
import { type Caller, readAs } from "./accounts.ts";

export const newestNotes = ({ db }: Caller, account: SQLWrapper, npc: Npc, count: number) =>
  db
    .select({ id: notes.id, text: notes.text, runId: notes.runId })
    .from(notes)
    .where(and(eq(notes.accountId, account), eq(notes.npc, npc), eq(notes.source, "visit")))
    .orderBy(desc(notes.seq))
    .limit(count);

export async function readMemory(caller: Caller): Promise<Memory> {
  const [, [known, ...notesByNpc]] = await readAs(caller, (account) => [
    caller.db.select().from(bonds).where(eq(bonds.accountId, account)),
    ...Npc.options.map((npc) => newestNotes(caller, account, npc, NOTES_KEPT)),
  ]);
  const characters = Npc.options.map((npc, at) => {
    const { affection = 0, talks = 0 } = known.find((bond) => bond.npc === npc) ?? {};
    const kept = notesByNpc[at]?.map(({ id, text }) => ({ id, text })).reverse() ?? [];
    return [npc, { affection, tier: tierOf(affection), talks, notes: kept }] as const;
  });
  return { characters: Object.fromEntries(characters) };
}
