import { randomUUID } from "node:crypto";
import { stringify } from "node:querystring";
import { afterEach, beforeAll, expect, test } from "vitest";
import { STAMPS_REACH } from "../../worker/storage/stamps.ts";
import { cardFor, live } from "../support/life.ts";
import { OPERATOR, startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});
afterEach(async () => expect(await worker.scans()).toEqual([]));

/** Gives the query that goes on from there, and every row that came. */
async function copied(player, query = {}) {
  const [next, rows] = [{ past: 0, tallies: 0, ...query }, {}];
  for (let pages = 1; ; pages++) {
    const { body, cost } = await player.call(`/copy?${stringify(next)}`);
    expect(cost.trips).toBe(1);
    Object.assign(next, { account: body.account, stamp: body.stamp });
    for (const [kind, list] of Object.entries(body.rows).filter(([, list]) => list.length > 0)) {
      rows[kind] = [...(rows[kind] ?? []), ...list];
      next[kind] = list.at(-1).seq;
    }
    if (!body.more) return { next, rows, pages, follows: body.follows };
  }
}

test("a copy comes in pages with every record once and the operator's cards, and then only what has changed", async () => {
  const player = await worker.newPlayer();
  await live(player, "geese");
  await player.send(
    ...Array.from({ length: 40 }, () => ({
      id: randomUUID(),
      step: 0,
      kind: "run_started",
      run: { runId: randomUUID() },
    })),
  );
  await worker.call(OPERATOR, "/operator/cards", { id: randomUUID(), card: cardFor("Published") });
  const { next, rows, pages } = await copied(player);
  const { published, tallies, ...lists } = rows;
  const records = Object.entries(lists).map(([kind, list]) => [
    kind,
    list.map(({ id, body }) => ({ id, body: JSON.parse(body) })),
  ]);
  expect(Object.fromEntries(records)).toEqual(await player.records());
  expect(tallies.map(({ id }) => id)).toContain("known");
  expect([pages, published.map(({ body }) => body)]).toEqual([3, [expect.stringContaining("Published")]]);

  await player.note("n", "New");
  const later = await copied(player, next);
  expect([later.follows, Object.keys(later.rows)]).toEqual([true, ["marks", "bonds"]]);
});

test("a restore is noticed even once the account has counted past the old cursor", async () => {
  const player = await worker.newPlayer();
  await player.note("a", "Kept");
  const early = await player.memory();
  await player.note("b", "Lost");
  const [late, { next }] = [await player.memory(), await copied(player)];
  await worker.sql(
    ["delete from stamps where account_id = ? and seq > ?", early.account, early.cursor],
    ["update accounts set seq = ? where id = ?", early.cursor, early.account],
  );
  for (const id of ["c", "d"]) await player.note(id, "Since");

  const startOf = async ({ account, stamp, cursor }) =>
    (await player.call(`/changes?${stringify({ account, stamp, after: cursor })}`)).body.after;
  expect((await player.memory()).cursor).toBeGreaterThan(late.cursor);
  expect([await startOf(early), await startOf(late), (await copied(player, next)).follows]).toEqual([
    early.cursor,
    0,
    false,
  ]);
});

test("old stamps go at a day's first write, and a machine that held one starts again", async () => {
  const player = await worker.newPlayer();
  const write = (id) => player.note(id, id).then(player.memory);
  const old = await write("a");
  await worker.sql(["update accounts set seq = seq + ? where id = ?", STAMPS_REACH, old.account]);
  const recent = await write("b");
  await worker.sql(["update accounts set write_day = 0 where id = ?", old.account]);
  await write("c");
  const follows = async ({ account, stamp }) =>
    (await player.call(`/copy?${stringify({ account, stamp })}`)).body.follows;
  expect([await follows(old), await follows(recent)]).toEqual([false, true]);
});
