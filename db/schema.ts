// Every row belongs to one account, and an `id` is chosen by its sender. Times are the Worker's, in milliseconds.
// Each index entry counts as a row written, so indexes are few. Later releases may only add optional fields to JSON.
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const accountId = () => text("account_id").notNull();
const createdAt = () => integer("created_at").notNull();
const json = (name: string) => text(name, { mode: "json" }).notNull();
/** The account's `seq` when the row last changed. */
const seq = () => integer("seq").notNull();

export const accounts = sqliteTable("accounts", {
  id: text("id").primaryKey(),
  /** Rises by one with each batch of writes. It orders the account's changes, and is its lock. */
  seq: seq(),
  /** Empty until the player changes one. */
  settings: json("settings"),
  /** What all nine characters know of the player's fights. */
  fights: json("fights"),
  createdAt: createdAt(),
});

export const devices = sqliteTable("devices", {
  tokenHash: text("token_hash").primaryKey(),
  accountId: accountId(),
  createdAt: createdAt(),
});

/** All that a character carries between visits, in one row, so a line reads the same however long the history is. */
export const bonds = sqliteTable(
  "bonds",
  {
    accountId: accountId(),
    npc: text("npc").notNull(),
    seq: seq(),
    /** Notes, keepsake, counts, and affection: the sum of `affection_changes`. */
    bond: json("bond"),
  },
  (t) => [primaryKey({ columns: [t.accountId, t.npc] })],
);

/** Append-only. Each delta is what was left after every clamp. */
export const affectionChanges = sqliteTable(
  "affection_changes",
  {
    accountId: accountId(),
    id: text("id").notNull(),
    seq: seq(),
    npc: text("npc").notNull(),
    runId: text("run_id"),
    delta: integer("delta").notNull(),
    reason: text("reason", { enum: ["greeting", "line", "deal", "event"] }).notNull(),
    createdAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.accountId, t.id] })],
);

export const visits = sqliteTable(
  "visits",
  {
    /** The order of arrival, which every index ends in. */
    row: integer("row").primaryKey(),
    accountId: accountId(),
    id: text("id").notNull(),
    seq: seq(),
    npc: text("npc").notNull(),
    /** The greeting and up to three lines, each with its reply, and the deal that was offered. */
    visit: json("visit"),
    createdAt: createdAt(),
  },
  (t) => [uniqueIndex("visits_id").on(t.accountId, t.npc, t.id), index("visits_newest").on(t.accountId, t.npc)],
);

/** Tombstones: a write that comes again, or late, cannot bring a note back. */
export const deletedNotes = sqliteTable(
  "deleted_notes",
  { accountId: accountId(), id: text("id").notNull(), seq: seq() },
  (t) => [primaryKey({ columns: [t.accountId, t.id] })],
);

export const runs = sqliteTable(
  "runs",
  {
    row: integer("row").primaryKey(),
    accountId: accountId(),
    id: text("id").notNull(),
    seq: seq(),
    /** Its newest state, deals, gifts, keepsakes, ending and epilogue. */
    run: json("run"),
    seenAt: integer("seen_at").notNull(),
  },
  (t) => [uniqueIndex("runs_id").on(t.accountId, t.id), index("runs_newest").on(t.accountId, t.seenAt)],
);

/** Append-only. */
export const runEvents = sqliteTable(
  "run_events",
  {
    accountId: accountId(),
    id: text("id").notNull(),
    seq: seq(),
    runId: text("run_id").notNull(),
    event: json("event"),
    seenAt: integer("seen_at").notNull(),
  },
  (t) => [primaryKey({ columns: [t.accountId, t.id] })],
);
