import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { cardFor } from "../support/life.ts";
import { spoken } from "../support/model.ts";
import { OPERATOR, startWorker } from "../support/worker.ts";

const worker = await startWorker();
afterAll(worker.stop);

const publish = (persona) => worker.call(OPERATOR, "/operator/cards", { id: randomUUID(), card: cardFor(persona) });
const open = (isPublic) => worker.call(OPERATOR, "/operator/publicity", { isPublic });
const list = () => worker.call(undefined, "/public/cards");
const fetchCard = (id) => worker.call(undefined, `/public/card?npc=DARV&id=${id}`);

test("only the published card in force is public, and only while the operator allows it", async () => {
  const player = await worker.newPlayer();
  await player.call("/card", { npc: "NEOW", card: cardFor("Mine", "neow") });
  await publish("First");
  expect((await player.call("/operator/publicity", { isPublic: true })).status).toBe(401);
  expect((await list()).body.error.code).toBe("not_public");

  await open(true);
  const { body, cost } = await list();
  expect(body).toEqual({ characters: { DARV: { version: 1, id: expect.any(String), hasCard: true } } });
  expect(cost).toMatchObject({ trips: 1, written: 0 });
  const first = body.characters.DARV.id;
  expect((await fetchCard(first)).body.entries[0].content).toBe("First");

  const url = `${worker.url}/api/v1/public/cards`;
  const headers = { "if-none-match": (await fetch(url)).headers.get("etag") };
  expect((await fetch(url, { headers })).status).toBe(304);
  await publish("Second");
  expect([(await fetch(url, { headers })).status, (await fetchCard(first)).status]).toEqual([200, 404]);

  const second = (await list()).body.characters.DARV.id;
  await open(false);
  expect([(await list()).status, (await fetchCard(second)).status]).toEqual([403, 404]);
  expect(await worker.scans()).toEqual([]);
});

test("a followed card is asked for once, costs a line no more trips, and takes one record however often it changes", async () => {
  const player = await worker.newPlayer();
  for (const name of ["one", "two"]) {
    const more = { followed: { DARV: name } };
    expect((await player.call("/turns/begin", player.turn(name, undefined, more))).body.error.code).toBe("card_wanted");
    await player.call("/card/followed", { card: { ...cardFor(`Mark ${name}`), spirelinkFingerprint: name } });
    expect(await player.prompt(name, undefined, more)).toContain(`Mark ${name}`);
    expect((await player.finish(name, 0, undefined, spoken("So."), more)).cost.trips).toBe(2);
  }
  // A visit in progress keeps its card, and a machine that follows nothing is not given one.
  expect(await player.prompt("two", "Hello.", { followed: { DARV: "three" } })).toContain("Mark two");
  expect(await player.prompt("elsewhere")).not.toContain("Mark");
  expect((await player.records()).cards).toHaveLength(1);
  expect(await worker.scans()).toEqual([]);
});
