import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Failure } from "../../relay/basics/failure.ts";
import { Damaged } from "../../relay/basics/files/damaged.ts";
import { sentences } from "../../relay/basics/message.ts";
import { inTerminalWords } from "../../relay/basics/terminal-words.ts";
import { readAnswer } from "../../relay/memory/connection.ts";
import { errorInGame, errorOnPage, inPageWords } from "../../relay/page/words.ts";

/** The page has no control for these, so every face gives the command. */
const ONLY_COMMANDS = /^(deploy|host|start|mcp|account delete|characters public|sync --from|export|import)/;

test("no service names a command that the page has a control for", () => {
  const root = join(import.meta.dirname, "../..");
  const named = ["relay", "worker"]
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((name) => join(top, name)))
    .filter((file) => file.endsWith(".ts") && !/^relay.(cli|doctor|basics.terminal-words)\b/.test(file))
    .flatMap((file) => readFileSync(join(root, file), "utf8").split("\n"))
    .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line))
    .flatMap((line) => line.match(/(?<=(?:\\`|"[^"]*`)spirelink )[^`]+/g) ?? []);
  expect(named).toContain("deploy");
  expect(named.filter((command) => !ONLY_COMMANDS.test(command))).toEqual([]);
});

test("each face says in its own words what to do about the Worker's code", async () => {
  const body = { error: { code: "no_model", message: "Any words at all." } };
  const error = await (async () =>
    readAnswer("https://spire.example", { safeParse: () => ({}) }, { status: 409, body }))().catch((error) => error);
  expect([inTerminalWords(error.full), errorOnPage(error), errorInGame(error)]).toEqual([
    "Any words at all. Choose a model with `spirelink model`.",
    "Any words at all. Choose a model in Settings.",
    "Any words at all. Choose a model in the Settings of spirelink's page.",
  ]);
});

test("a hint keeps its place when its failure is wrapped and stored", () => {
  const { full } = new Failure("Not synced.", new Damaged("a.json", "it is empty").full, "\nNothing is lost.");
  expect(inPageWords(JSON.parse(JSON.stringify(full)))).toBe(
    "Not synced. Could not read a.json: it is empty.\n“Repair”, under Sync in Settings, mends it, and keeps what it replaces.\nNothing is lost.",
  );
});

test("a player's text is never reworded, and a hint from a newer version is left out", () => {
  const note = 'It was for Darv: "ask the Worker about `spirelink restore`".';
  expect(inPageWords(sentences(note, { code: "from_the_future" }))).toBe(note);
});
