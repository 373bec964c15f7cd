// An account's rows as they are stored, for the copy that each machine keeps.
import { eq, type SQL, sql } from "drizzle-orm";
import { accounts, publishedCards } from "../../db/schema.ts";
import { CopiedKind, type CopyPage, type CopyQuery, Kind } from "../api/sync.ts";
import type { Caller } from "../caller.ts";
import { readAccount } from "../storage/accounts.ts";
import { lastSeqOf, pageOf } from "../storage/records.ts";
import { follows, lastStamp } from "../storage/stamps.ts";

/** Bodies are passed on unparsed, so a page can be larger than an export's. */
const BYTES = 256_000;
const MOST: Partial<Record<CopiedKind, number>> = { runs: 16, visits: 100, past: 50, published: 2 };

/** The operator's cards are never changed, so their place in the table serves as their sequence. */
const publishedAfter = ({ db }: Caller, after: SQL) =>
  db
    .select({
      id: publishedCards.id,
      seq: sql<number>`rowid`.as("seq"),
      at: publishedCards.createdAt,
      body: sql<string>`json_array(npc, version, card, restores)`.as("body"),
    })
    .from(publishedCards)
    .where(sql`rowid > ${after}`)
    .orderBy(sql`rowid`)
    .limit(MOST.published as number);

export async function copyRows(caller: Caller, query: CopyQuery): Promise<CopyPage> {
  const { account, results } = await readAccount(caller, (owner) => {
    const after = (kind: CopiedKind): SQL => sql`iif(${follows(owner, query)}, ${query[kind] ?? 0}, 0)`;
    const most = (kind: Kind): number | undefined => (query[kind] === undefined ? 0 : MOST[kind]);
    const ends = [
      ...Kind.options.map((kind) => lastSeqOf(kind, owner)),
      sql`(select max(rowid) from ${publishedCards})`,
    ];
    const state = {
      follows: follows(owner, query).as("follows"),
      stamp: lastStamp(owner).as("stamp"),
      ends: sql<string>`json_array(${sql.join(ends, sql`, `)})`.as("ends"),
    };
    return [
      caller.db.select(state).from(accounts).where(eq(accounts.id, owner)),
      ...Kind.options.map((kind) => pageOf(caller, kind, owner, after(kind), { most: most(kind), bytes: BYTES })),
      publishedAfter(caller, after("published")),
    ];
  });
  const [[state], ...lists] = results;
  const ends = JSON.parse(state?.ends ?? "[]") as number[];
  return {
    ...{ account: account.id, seq: account.seq, stamp: state?.stamp ?? "", follows: Boolean(state?.follows) },
    more: lists.some((rows, at) => rows.length > 0 && rows.at(-1)?.seq !== ends[at]),
    rows: Object.fromEntries(CopiedKind.options.map((kind, at) => [kind, lists[at] ?? []])),
  };
}
