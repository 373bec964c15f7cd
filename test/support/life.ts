// Gives an account something of every kind.
import { randomUUID } from "node:crypto";
import { ALL_OBSERVED, RUN } from "./dialogue.ts";
import { finished, sendPast } from "./past.ts";

export const cardFor = (persona, npc = "darv") => ({
  id: `sts2-${npc}`,
  entries: [{ content: persona }],
  variables: [],
});
export const refusalOf = (card) => ({
  kind: "learn",
  card,
  cause: "energy",
  situation: "s",
  thatTurn: "t",
  at: "2027-01-01T00:00:00.000Z",
});

/** A run in which Darv's deal is kept and Vantom ends it. It adds 2 + 3 + 6 affection, a talk and an engraving. */
export async function playRun(player, line) {
  const run = { ...RUN, runId: randomUUID(), room: { key: "room", kind: "ancient", npc: "DARV" } };
  const room = { npc: "DARV", run, visitId: `${run.runId}/room`, step: 0, observes: ALL_OBSERVED.slice(0, 1) };
  const event = (step, kind, more) => ({ id: randomUUID(), step, kind, run: { runId: run.runId, act: 2 }, ...more });
  await player.finish("", 0, undefined, "Hm.", room);
  await player.finish("", 1, line, "Ha. [affection_delta: 3]", room);
  await player.call("/deals", { ...room, accept: true });
  const fight = { enemy: "VANTOM", rank: "boss", lowestHp: 0, flawless: false };
  await player.send(event(1, "act_entered"), event(2, "run_ended", { outcome: "death", fight }));
  await player.call("/epilogues/finish", { runId: run.runId, content: `It ended, ${line}.` });
  return room;
}

/** Everything that it stores holds the word. */
export async function live(player, word) {
  const room = await playRun(player, word);
  await player.note(`${word}-kept`, `I like ${word}`);
  await player.note(`${word}-gone`, "Soon deleted");
  await player.note(`${word}-gone`, null);
  await player.edit({ kind: "settings", settings: { language: "fra" } });
  await player.edit(refusalOf(word));
  await player.call("/card", { npc: "PAEL", card: cardFor(`Dream of ${word}.`, "pael") });
  const checkpoints = [{ profile: word, affection: 0, talks: 0, engravings: 0, lines: [], notes: {}, at: 0 }];
  await player.call("/records", { version: 1, kind: "spiretalk", records: [{ id: "PAEL", body: { checkpoints } }] });
  await sendPast(player, [finished({ seed: word, character: word, floors: 0 })]);
  return room;
}
