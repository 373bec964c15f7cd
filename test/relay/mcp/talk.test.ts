import { expect, test } from "vitest";
import { sharedHost } from "../../support/host.ts";
import { testRelay } from "../../support/relay.ts";

const host = sharedHost();

test("an agent holds a visit of three lines, and it is remembered once", async () => {
  const { tool } = await (await testRelay({ server: host.url })).mcp();
  const greeting = await tool("sts2_talk", { npc: " darv " });
  expect(greeting).toMatchObject({ linesLeft: 3, said: [expect.stringMatching(/\w/)] });
  expect(await tool("sts2_talk", { npc: "Darv" })).toMatchObject({ linesLeft: 3, said: greeting.said });
  let last;
  for (const linesLeft of [2, 1, 0]) {
    last = await tool("sts2_talk", { npc: "DARV", line: "1" });
    expect(last).toMatchObject({ linesLeft, said: [expect.any(String)] });
  }
  const { characters } = await tool("sts2_memories", { npc: "darv" });
  expect(characters).toEqual({
    DARV: { talks: 1, affection: last.affection, tier: last.tier, notes: [expect.any(String)] },
  });
  expect(Object.keys((await tool("sts2_memories")).characters)).toHaveLength(9);
});

test("a line with no visit open gets the greeting too", async () => {
  const { tool } = await (await testRelay({ server: host.url })).mcp();
  const { said, linesLeft } = await tool("sts2_talk", { npc: "the merchant", line: "Hello." });
  expect([said.length, linesLeft]).toEqual([2, 2]);
});

test.each([
  [{ npc: "Bob" }, "TEZCATARA"],
  [{ npc: "Neow", line: " " }, "blank"],
  [{ npc: "Neow", line: "x".repeat(401) }, "400"],
  [{ npc: "Neow", accept_deal: true }, "no open offer"],
])("%j is refused, and opens no visit", async (input, cause) => {
  const { tool } = await (await testRelay({ server: host.url })).mcp();
  const { isError, error } = await tool("sts2_talk", input);
  expect([isError, error.toLowerCase()]).toEqual([true, expect.stringContaining(cause.toLowerCase())]);
  expect((await tool("sts2_memories")).characters.NEOW.talks).toBe(0);
});
