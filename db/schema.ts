// Every row belongs to one account. An `id` is chosen by its sender; `seq` is the order in which rows arrived.
// Times are the Worker's, in milliseconds. Each index entry counts as a row written, so indexes are few.
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const seq = () => integer("seq").primaryKey();
const accountId = () => text("account_id").notNull();
const createdAt = () => integer("created_at").notNull();

export const accounts = sqliteTable("accounts", { id: text("id").primaryKey(), createdAt: createdAt() });

export const devices = sqliteTable("devices", {
  tokenHash: text("token_hash").primaryKey(),
  accountId: accountId(),
  createdAt: createdAt(),
});

/** What a character feels now: the sum of `affection_changes`, clamped at each step. */
export const bonds = sqliteTable(
  "bonds",
  {
    accountId: accountId(),
    npc: text("npc").notNull(),
    affection: integer("affection").notNull(),
    talks: integer("talks").notNull(),
  },
  (t) => [primaryKey({ columns: [t.accountId, t.npc] })],
);

/** Append-only. */
export const affectionChanges = sqliteTable(
  "affection_changes",
  {
    seq: seq(),
    accountId: accountId(),
    id: text("id").notNull(),
    npc: text("npc").notNull(),
    delta: integer("delta").notNull(),
    reason: text("reason", { enum: ["greeting", "line"] }).notNull(),
    createdAt: createdAt(),
  },
  (t) => [uniqueIndex("affection_changes_id").on(t.accountId, t.id)],
);

export const visits = sqliteTable(
  "visits",
  {
    seq: seq(),
    accountId: accountId(),
    id: text("id").notNull(),
    npc: text("npc").notNull(),
    runId: text("run_id"),
    /** The greeting and up to three lines, each with its reply. */
    turns: text("turns", { mode: "json" }).notNull(),
    createdAt: createdAt(),
  },
  (t) => [uniqueIndex("visits_id").on(t.accountId, t.npc, t.id)],
);

export const notes = sqliteTable(
  "notes",
  {
    seq: seq(),
    accountId: accountId(),
    id: text("id").notNull(),
    npc: text("npc").notNull(),
    source: text("source", { enum: ["visit"] }).notNull(),
    runId: text("run_id"),
    text: text("text").notNull(),
    createdAt: createdAt(),
  },
  (t) => [uniqueIndex("notes_id").on(t.accountId, t.id), index("notes_newest").on(t.accountId, t.npc, t.source)],
);

/** The newest state of each run. */
export const runs = sqliteTable(
  "runs",
  {
    seq: seq(),
    accountId: accountId(),
    id: text("id").notNull(),
    step: integer("step").notNull(),
    state: text("state", { mode: "json" }).notNull(),
    seenAt: integer("seen_at").notNull(),
  },
  (t) => [uniqueIndex("runs_id").on(t.accountId, t.id), index("runs_newest").on(t.accountId, t.seenAt)],
);

/** Append-only. */
export const runEvents = sqliteTable(
  "run_events",
  {
    seq: seq(),
    accountId: accountId(),
    id: text("id").notNull(),
    runId: text("run_id").notNull(),
    event: text("event", { mode: "json" }).notNull(),
    seenAt: integer("seen_at").notNull(),
  },
  (t) => [uniqueIndex("run_events_id").on(t.accountId, t.id)],
);
