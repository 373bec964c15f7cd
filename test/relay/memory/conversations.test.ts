import { expect, test } from "vitest";
import { reach, recall } from "../../../relay/memory/account.ts";
import { openVisit } from "../../../relay/memory/visit.ts";
import { sharedHost } from "../../support/host.ts";
import { spoken, startModel } from "../../support/model.ts";
import { ancientPush, mapPush, stalling, talkingRelay } from "../../support/talks.ts";

const host = sharedHost();

test("a greeting that is cancelled counts no visit", async () => {
  const stall = stalling();
  const { dataDir, services } = await talkingRelay(host.url, await startModel(stall, spoken("Hullo.")));
  const talks = await services.conversations();
  const refused = expect(talks.speak("DARV")).rejects.toThrow("Cancelled");
  await expect.poll(() => stall.response).toBeDefined();
  await expect(talks.speak("DARV", { line: "Well?" })).rejects.toThrow("not answered yet");
  talks.cancel("DARV");
  await refused;
  expect([talks.scene("DARV").state, (await recall({ dataDir })).characters.DARV.talks]).toEqual(["none", 0]);
  expect(await talks.speak("DARV")).toMatchObject([{ reply: { text: "Hullo.", affection: 2 } }]);
});

test("when the command line has used up the room's lines, the relay catches up", async () => {
  const { dataDir, services, send } = await talkingRelay(host.url);
  for (const push of [mapPush(1), mapPush(2), mapPush(3), ancientPush("DARV")]) await send(push);
  const talks = await services.conversations();
  await talks.speak("DARV");
  const visit = openVisit(dataDir, await reach({ dataDir }), "DARV", "scripted");
  for (const line of ["One.", "Two.", "Three."]) await visit.speak(line);
  await expect(talks.speak("DARV", { line: "Four." })).rejects.toThrow("no lines left");
  const { state, exchanges } = talks.scene("DARV");
  expect([state, exchanges.at(-1).line]).toEqual(["spent", "Three."]);
});

test("an agent is told why there was no answer, and is given its line back", async () => {
  const relay = await talkingRelay(host.url, await startModel(spoken("Hullo."), "null"));
  const { tool } = await relay.mcp();
  const answer = await tool("sts2_talk", { npc: "Darv", line: "Nice lamp" });
  expect(answer).toMatchObject({ isError: true });
  expect(JSON.stringify(answer)).toMatch(/no speech.*No line was spent.*Nice lamp/);
  expect(await tool("sts2_talk", { npc: "Darv" })).toMatchObject({ linesLeft: 3 });
});
