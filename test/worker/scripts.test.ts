// Scripts and hearsay, through the Worker.
import { randomUUID } from "node:crypto";
import { afterEach, beforeAll, expect, test } from "vitest";
import { CARDS } from "../../worker/characters/index.ts";
import { ALL_OBSERVED, RUN } from "../support/dialogue.ts";
import { runEvent } from "../support/host.ts";
import { IS_D1, OPERATOR, startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});
afterEach(async () => expect(await worker.scans()).toEqual([]));

async function scripted(player, ...turn) {
  const { body, cost } = await player.call("/turns/scripted", player.turn(...turn));
  if (IS_D1) expect(cost.trips).toBe(2);
  return body.reply;
}
function inRoom(npc) {
  const run = { ...RUN, runId: randomUUID(), room: { key: "room", kind: "ancient", npc } };
  return { npc, run, visitId: `${run.runId}/room`, step: 0, observes: ALL_OBSERVED };
}
const scene = async (player, npc, talks) =>
  (
    await player.call("/spiretalk/scripted", {
      ...{ npc, kind: "greeting", said: "", turns: [], notes: [] },
      facts: [["talks", `${talks}`]],
    })
  ).body.content;

test("a published script is spoken from the next visit: in turns, deals, SpireTalk and stock answers", async () => {
  const [player, npc] = [await worker.newPlayer(), "PAEL"];
  const before = await scripted(player, "old", undefined, { npc });
  const script = {
    ...{ format: "spirelink", greetings: [{ text: "Fresh words." }], notices: [] },
    exchanges: [{ mood: "plain", asks: ["Since when?"], reply: "Since today." }],
    deal: { ...CARDS[npc].script.deal, accepted: ["A fresh bargain."] },
  };
  const published = await worker.call(OPERATOR, "/operator/cards", {
    id: randomUUID(),
    card: { ...CARDS[npc], script },
  });
  expect(published.body).toEqual({ version: 1 });
  expect((await scripted(player, "old", before.choices[0], { npc })).choices).toHaveLength(3);

  const room = inRoom(npc);
  expect((await scripted(player, "", undefined, room)).text).toMatch(/^Fresh words/);
  expect((await scripted(player, "", "Since when?", room)).text).toBe("Since today.");
  expect((await player.call("/deals", { ...room, accept: true })).body.reply.text).toBe("A fresh bargain.");
  expect(await scene(player, npc, 1)).toMatch(/^Fresh words/);
  expect((await player.finish("model", 0, undefined, "Hm.", { npc })).body.reply.choices).toEqual(["Since when?"]);
});

test("greetings do not come again, in SpireTalk or out of it, or on an account that the records are taken to", async () => {
  const [player, other] = [await worker.newPlayer(), await worker.newPlayer()];
  const texts = [];
  for (let at = 1; at <= 3; at++) texts.push(await scene(player, "DARV", at), (await scripted(player, `v${at}`)).text);
  await other.call("/records", { version: 1, kind: "bonds", records: (await player.records()).bonds });
  for (let at = 1; at <= 4; at++) texts.push((await scripted(other, `w${at}`)).text);
  expect(new Set(texts.map((text) => text.split("\n")[0])).size).toBe(10);
});

test("Darv hears of a deal with Neow that was broken, and says so once", async () => {
  const [player, room] = [await worker.newPlayer(), inRoom("NEOW")];
  await scripted(player, "", undefined, room);
  await player.call("/deals", { ...room, accept: true });
  await player.send({ ...runEvent(room.run, 1), kind: "run_ended", outcome: "death" });
  expect(await player.prompt("a")).toMatch(/hearsay: Their word to Neow, to [^,]*, was broken/);
  expect((await scripted(player, "a")).text).toContain("Neow");
  expect((await scripted(player, "b")).text).not.toContain("Neow");
});
