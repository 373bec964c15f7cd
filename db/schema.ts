// Every row but the operator's belongs to one account. Times are the Worker's, in milliseconds.
// Each index entry counts as a row written, so indexes are few. Later releases may only add optional fields to JSON.
import { sql } from "drizzle-orm";
import {
  type AnySQLiteColumn,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";

const count = (name: string) => integer(name).notNull().default(0);
const createdAt = () => integer("created_at").notNull();
const accountId = () => text("account_id").references(() => accounts.id);

export const accounts = sqliteTable(
  "accounts",
  {
    id: text("id").primaryKey(),
    /** Rises with each record written. It orders the account's changes, and is its lock. */
    seq: count("seq"),
    /** Records written, and calls to the operator's model, on the last day (UTC) that there were any. */
    writeDay: count("write_day"),
    writes: count("writes"),
    callDay: count("call_day"),
    calls: count("calls"),
    /** The account that this one was paired into. It has the devices already, and takes the records page by page. */
    heir: text("heir"),
    isClosing: integer("is_closing", { mode: "boolean" }).notNull().default(false),
    createdAt: createdAt(),
  },
  (t) => [index("accounts_heir").on(t.heir)],
);

export const devices = sqliteTable(
  "devices",
  {
    tokenHash: text("token_hash").primaryKey(),
    accountId: accountId().notNull(),
    name: text("name").notNull(),
    createdAt: createdAt(),
  },
  (t) => [index("devices_account").on(t.accountId)],
);

export const codes = sqliteTable(
  "codes",
  {
    hash: text("hash").primaryKey(),
    kind: text("kind", { enum: ["pairing", "recovery", "invitation"] }).notNull(),
    /** An invitation has none until it is used. */
    accountId: accountId(),
    /** The hash of the token that used it, or empty. */
    usedBy: text("used_by").notNull().default(""),
    createdAt: createdAt(),
    /** The hash of the token that made it, or empty if that is not known. */
    madeBy: text("made_by").notNull().default(""),
    /** A recovery code is `unseen` until the player has it. An `ended` one stays, so that a late request cannot revive it. */
    state: text("state", { enum: ["live", "unseen", "ended"] })
      .notNull()
      .default("live"),
  },
  (t) => [index("codes_account").on(t.accountId)],
);

/**
 * A random stamp for each write. A client that holds one which is not here has seen writes that a restore has undone.
 * Its migration makes it WITHOUT ROWID, so that a stamp is one row written.
 */
export const stamps = sqliteTable(
  "stamps",
  { accountId: accountId().notNull(), seq: integer("seq").notNull(), stamp: text("stamp").notNull() },
  (t) => [primaryKey({ columns: [t.accountId, t.seq] })],
);

/** Limits that span accounts. A row is reused when its period is over. */
export const counters = sqliteTable("counters", {
  name: text("name").primaryKey(),
  period: count("period"),
  count: count("count"),
});

/** The operator's cards, append-only. A character's highest version is in force, and version 0 is the built-in card. */
export const publishedCards = sqliteTable(
  "published_cards",
  {
    npc: text("npc").notNull(),
    version: integer("version").notNull(),
    id: text("id").notNull(),
    /** Null after a rollback to the built-in card. */
    card: text("card"),
    /** For a rollback, the version that it brings back. */
    restores: integer("restores"),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.npc, t.version] }), uniqueIndex("published_cards_id").on(t.id)],
);

/** The operator's switches that are on. */
export const switches = sqliteTable("switches", { name: text("name").primaryKey() });

// An account's records all have one shape, so that one piece of code pages, merges and deletes them.
const record = () => ({
  accountId: accountId().notNull(),
  id: text("id").notNull(),
  /** Its place in the account's sequence when it last changed. No two records share one. */
  seq: integer("seq").notNull(),
  at: integer("at").notNull(),
  /** JSON. `RECORDS` in worker/sync/records.ts has each table's schema. */
  body: text("body").notNull(),
});
const keys = (name: string, t: Record<"accountId" | "id" | "seq", AnySQLiteColumn>) => [
  primaryKey({ columns: [t.accountId, t.id] }),
  index(`${name}_seq`).on(t.accountId, t.seq),
];
const recordTable = (name: string) => sqliteTable(name, record(), (t) => keys(name, t));

/** One row: the settings, and what all nine characters know of the player's fights. */
export const profiles = recordTable("profiles");
/** All that a character carries between visits, in one row, so a line reads the same however long the history is. */
export const bonds = recordTable("bonds");
/** Append-only. A bond's affection is their sum. */
export const affectionChanges = recordTable("affection_changes");
/** Edits that were applied and things that were deleted, so that nothing late or repeated undoes a newer change. */
export const marks = recordTable("marks");
/** One row: the plays that the game has refused. */
export const refusals = recordTable("refusals");
/** Notes and cards that were deleted or replaced in the last 30 days. */
export const bin = recordTable("bin");
export const ownCards = recordTable("own_cards");
/** What SpireTalk's profile files have added: a row for each character, and one for deals and epilogues. */
export const spiretalk = recordTable("spiretalk");

export const runs = sqliteTable("runs", record(), (t) => [
  ...keys("runs", t),
  index("runs_newest").on(t.accountId, t.at),
]);

/** The finished runs that the game's own saves tell of, each under its key. */
export const past = recordTable("past");

/** What is worked out from `runs` and `past`. Emptying it makes the Worker count every run again. */
export const tallies = sqliteTable(
  "tallies",
  { ...record(), runKey: text("run_key").generatedAlwaysAs(sql`body ->> '$.sketch.key'`) },
  (t) => [
    ...keys("tallies", t),
    index("tallies_at").on(t.accountId, t.at),
    index("tallies_run_key").on(t.accountId, t.runKey).where(sql`run_key is not null`),
  ],
);

export const visits = sqliteTable(
  "visits",
  { ...record(), npc: text("npc").generatedAlwaysAs(sql`substr(id, 1, instr(id, '/') - 1)`) },
  (t) => [...keys("visits", t), index("visits_newest").on(t.accountId, t.npc, t.at)],
);
