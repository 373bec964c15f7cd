import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameFolders } from "../../../../relay/basics/files/game-folders.ts";
import { connect } from "../../../../relay/memory/client.ts";
import { installCards, uninstallCards } from "../../../../relay/memory/spiretalk/cards.ts";
import { Card, npcOf } from "../../../../worker/api/card.ts";
import { Done } from "../../../../worker/api/service.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { newFolder, sharedHost, spirelink } from "../../../support/host.ts";
import { cardFor } from "../../../support/life.ts";

const host = sharedHost();

async function newGame() {
  const [game, client] = [newFolder(), await connect(newFolder(), host.url, () => {})];
  const folders = gameFolders(game);
  mkdirSync(game);
  return {
    folder: folders[0].cards,
    use: (persona) => client.call("/card", Done, { npc: "DARV", card: cardFor(persona) }),
    install: async () => (await installCards(client, ["DARV"], folders))[0],
    uninstall: () => uninstallCards(undefined, folders),
  };
}

test("the command writes nine cards, changes nothing the second time, and takes them out again", async () => {
  const [game, dataDir] = [newFolder(), newFolder()];
  const run = (...args) =>
    spirelink(["characters", ...args, "--server", host.url, "--data-dir", dataDir], {
      env: { SPIRELINK_GAME_DIR: game },
    });
  expect(await run("install")).toMatchObject({ code: 1, stderr: expect.stringContaining(`not found at ${game}`) });
  mkdirSync(game);
  expect((await run("install")).stdout).toContain("Darv: written to");
  const folder = join(game, "spiretalk", "cards");
  const cards = readdirSync(folder).map((name) => Card.parse(JSON.parse(readFileSync(join(folder, name), "utf8"))));
  expect(cards.map(npcOf).sort()).toEqual([...Npc.options].sort());
  expect(JSON.parse((await run("install", "the merchant", "--json")).stdout).cards).toEqual([
    { npc: "MERCHANT", outcome: "unchanged", file: join(folder, "zzz-spirelink-merchant.json") },
  ]);
  expect((await run("uninstall")).code).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

test("a newer card replaces ours, and the least card is filled out with all that the mod needs", async () => {
  const game = await newGame();
  await game.install();
  await game.use("You are Darv.");
  const { outcome, file } = await game.install();
  const card = JSON.parse(readFileSync(file, "utf8"));
  expect(outcome).toBe("written");
  expect(card).toMatchObject({
    entries: [{ id: expect.any(String), content: "You are Darv.", alwaysSend: true, section: "system-presets" }],
    rules: [],
    settings: { maxTokens: 1500 },
    spiretalk: { npc: "DARV", kind: "ancient" },
  });
  const variables = Object.fromEntries(card.variables.map(({ id, type, aiAccess }) => [id, `${type} ${aiAccess}`]));
  expect(variables).toMatchObject({
    ...{ npc: "string read", language: "string read", talks: "number read", lines_left: "number read" },
    ...{ players: "number read", affection_delta: "number write", choices: "json write", action: "json write" },
  });
});

test.each([
  ["a word", (text) => text.replace("collector", "goose")],
  ["only its line ends", (text) => text.replaceAll("\n", "\r\n")],
  ["all of it", () => ""],
])("our file is the player's once they have changed %s", async (_name, edit) => {
  const game = await newGame();
  const { file } = await game.install();
  const edited = edit(readFileSync(file, "utf8"));
  writeFileSync(file, edited);
  await game.use("Someone new.");
  expect([await game.install(), ...(await game.uninstall())]).toEqual(
    Array(2).fill({ npc: "DARV", outcome: "players", file }),
  );
  expect(readFileSync(file, "utf8")).toBe(edited);
});

const OWN = JSON.stringify(cardFor("Mine."));
test.each([
  ["a.json", OWN, true],
  ["达夫.JSON", `\uFEFF${OWN}`, true],
  ["utf16.json", Buffer.from(`\uFEFF${OWN}`, "utf16le"), true],
  ["draft.json", '{ // soon\n "spiretalk": { "npc": "darv", }', true],
  ["pael.json", JSON.stringify({ id: "sts2-darv", spiretalk: { npc: "PAEL" } }), false],
  ["darv.json.bak", OWN, false],
])("ours gives way to a card of the player's for that character: %s", async (name, content, isDarvs) => {
  const game = await newGame();
  await game.install();
  writeFileSync(join(game.folder, name), content);
  expect((await game.install()).outcome).toBe(isDarvs ? "players" : "unchanged");
  expect(readdirSync(game.folder).filter((other) => other !== name)).toHaveLength(isDarvs ? 0 : 1);
  await game.uninstall();
  expect(readFileSync(join(game.folder, name))).toEqual(Buffer.from(content));
});
