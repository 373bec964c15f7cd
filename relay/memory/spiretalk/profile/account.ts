// The account's side of a merge: reading it, and sending it a file's changes.
import * as z from "zod";
import { ModLine, ModNote, ProfileLedger, SHARED } from "../../../../worker/api/profile-sync.ts";
import { type Carried, DELETED, type MergedKind, Records, versionOf } from "../../../../worker/api/sync.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { Failure } from "../../../basics/failure.ts";
import type { Client } from "../../client.ts";
import { pagesOf, sendRecords } from "../../transfer/records.ts";
import type { Profile } from "./format.ts";
import { isOurs, visitRecordId } from "./outgoing.ts";

const [Int, Text] = [z.int(), z.string()];
/** A time that a Date can print. */
const Ms = Int.min(0).max(1e14).catch(0);

const Note = z.looseObject({
  ...{ id: Text, text: Text, source: Text, at: Ms, editedAt: Int.optional(), runId: Text.optional() },
  spiretalk: ModNote.optional(),
});
export type Note = z.infer<typeof Note>;

const Bond = z.object({
  ...{ affection: Int, talks: Int, engravings: Int, bestKeepsake: Int, vowAt: Ms.optional() },
  notes: z.array(Note),
  forgot: z.looseObject({ at: Int }).optional(),
});
export type Bond = z.infer<typeof Bond>;

const Visit = z.object({
  ...{ at: Ms, runId: Text.optional(), lines: z.array(ModLine).optional() },
  turns: z.array(z.object({ id: Text, line: Text.optional(), text: Text })),
});
export type Visit = z.infer<typeof Visit>;

const Run = z.object({
  state: z.object({ runId: Text, floor: Int.optional() }),
  seenAt: Ms,
  deals: z.array(z.object({ id: Text, npc: Npc, type: Text, status: Text, target: Int, spent: Int, act: Int })),
  ending: z.object({ outcome: Text, narrator: Npc.optional() }).optional(),
  epilogue: Text.optional(),
});
export type Run = z.infer<typeof Run>;

export interface Remembered {
  ledger: ProfileLedger;
  bond: Bond;
  visits: Record<string, Visit>;
}

export interface Account {
  id: string;
  characters: Record<Npc, Remembered>;
  outcomes: ProfileLedger;
  runs: Run[];
  /** The ids of deleted notes. */
  deleted: string[];
}

function byId<T>(records: Carried[], schema: z.ZodType<T>): Record<string, T> {
  const { data, error } = z.record(Text, schema).safeParse(Object.fromEntries(records.map((r) => [r.id, r.body])));
  if (error) throw new Failure(`The account has a record that this spirelink cannot read.\n${z.prettifyError(error)}`);
  return data;
}

async function allOf(client: Client, kind: MergedKind): Promise<Carried[]> {
  const all: Carried[] = [];
  for await (const { records } of pagesOf(client, kind)) all.push(...records);
  return all;
}

const visitsAt = async (client: Client, query: string): Promise<Record<string, Visit>> =>
  byId((await client.call(`/records?kind=visits&${query}`, Records)).records, Visit);

export async function fetchAccount(client: Client): Promise<Account> {
  // The ledgers come first: a report is refused if its ledger has changed since, so the rest cannot be older than it.
  const ledgers = byId(await allOf(client, "spiretalk"), ProfileLedger);
  const bonds = byId(await allOf(client, "bonds"), Bond);
  const remembered = async (npc: Npc): Promise<[Npc, Remembered]> => [
    npc,
    {
      ledger: ledgers[npc] ?? ProfileLedger.parse({}),
      bond: bonds[npc] ?? { affection: 0, talks: 0, engravings: 0, bestKeepsake: 0, notes: [] },
      visits: bonds[npc] || ledgers[npc] ? await visitsAt(client, `newest=${npc}`) : {},
    },
  ];
  const [runs, marks, characters] = await Promise.all([
    client.call("/records?kind=runs&newest=all", Records),
    allOf(client, "marks"),
    Promise.all(Npc.options.map(remembered)),
  ]);
  return {
    id: runs.account,
    characters: Object.fromEntries(characters) as Account["characters"],
    outcomes: ledgers[SHARED] ?? ProfileLedger.parse({}),
    runs: Object.values(byId(runs.records, Run)),
    deleted: marks.flatMap(({ id }) => (id.startsWith(DELETED) ? id.slice(DELETED.length) : [])),
  };
}

/** An old backup's visits are no longer among the newest, and must still be known for what they are. */
export async function fetchOlderVisits(client: Client, { characters }: Account, { npcs }: Profile): Promise<void> {
  for (const npc of Npc.options) {
    const { visits, ledger } = characters[npc];
    const ids = new Set(npcs[npc]?.history.flatMap((line) => (isOurs(line) ? [] : visitRecordId(npc, line))));
    const missing = [...ids].filter((id) => !visits[id]).slice(-80);
    if (missing.length > 0 && ledger.turn > 0) Object.assign(visits, await visitsAt(client, `ids=${missing}`));
  }
}

/** Gives whether any of it was new to the account. */
export async function sendAll(client: Client, batches: [MergedKind, Carried[]][]): Promise<boolean> {
  let isNew = false;
  for (const [kind, records] of batches) isNew = (await sendRecords(client, versionOf(kind), kind, records)) || isNew;
  return isNew;
}
