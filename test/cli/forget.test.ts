import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedHost } from "../support/host.ts";
import { failure, machine } from "../support/machine.ts";
import { networkTo } from "../support/network.ts";

const host = sharedHost();

const linesOf = async (player) =>
  (await player.json("history", "darv")).lines.flatMap(({ speaker, text }) => (speaker === "player" ? text : []));
async function exported(player) {
  const file = join(player.dataDir, `${randomUUID()}.json`);
  await player.ok("export", file);
  return [file, readFileSync(file, "utf8")];
}

test("a line is removed by its words, stays out of an export and an older import, and is restored", async () => {
  const player = machine(host.url);
  await player.run(["talk", "darv"], { input: "My sister is Mira\nMy brother is Tam\n" });
  const [before] = await exported(player);
  expect(await player.run(["forget", "darv", "--line", "my"])).toEqual(failure(/Several lines.*\n.*Mira\n.*Tam/));
  expect(await player.ok("forget", "darv", "--line", " MY  sister")).toContain("You: My sister is Mira");
  await player.ok("import", before);
  expect((await exported(player))[1]).not.toContain("Mira");
  expect(await linesOf(player)).toEqual(["My brother is Tam"]);
  const [, id] = /(\w{8}) .*Your line “My sister is Mira”/.exec(await player.ok("restore"));
  await player.ok("restore", id);
  expect(await linesOf(player)).toEqual(["My sister is Mira", "My brother is Tam"]);
});

test("forgetting asks first, works offline between two talks, and reaches the other machine", async () => {
  const network = await networkTo(host.url);
  const [player, other] = [machine(network.url), machine(host.url)];
  await player.run(["talk", "darv"], { input: "My sister is Mira\n" });
  await other.ok("pair", await player.code());
  expect(await linesOf(other)).toEqual(["My sister is Mira"]);
  expect(await player.run(["forget", "darv"], { input: "" })).toEqual(failure(/as a stranger.*Nothing was forgotten/s));

  network.isDown = true;
  await player.run(["talk", "darv"], { input: "Mira again\n" });
  await player.ok("forget", "darv", "--confirm");
  await player.run(["talk", "darv"], { input: "Have we met\n" });
  const foreseen = await player.darv();
  expect(foreseen).toMatchObject({ affection: 2, talks: 1, notes: [{ text: expect.stringContaining("Have we met") }] });
  network.isDown = false;
  await player.ok("sync");
  expect([await other.darv(), await linesOf(other)]).toEqual([foreseen, ["Have we met"]]);

  const [[file, text], fresh] = [await exported(other), machine(host.url)];
  await fresh.ok("import", file);
  expect([text.includes("Mira"), await fresh.darv()]).toEqual([false, foreseen]);
  await other.ok("restore", (await other.json("restore")).items[0].id);
  expect(await linesOf(player)).toEqual(["My sister is Mira", "Mira again", "Have we met"]);
});
