import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Failure } from "../../relay/failure.ts";
import { inPageWords, REWORDINGS } from "../../relay/page/words.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts") && !/^(page|cli|doctor)\b/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"));

/** Every string in the code whose words can reach the page, with an X for each value that is put in. */
const messages = ["../../relay", "../../worker"]
  .flatMap((folder) => filesIn(join(import.meta.dirname, folder)))
  .flatMap((code) => code.split("\n"))
  .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line))
  .flatMap((line) => /["`](.*)["`]/.exec(line)?.[1] ?? [])
  .map((text) => text.replaceAll("\\`", "`").replace(/\$\{.*?\}/g, "X"));

test.each(REWORDINGS)("%s still matches a message in the source", (pattern) => {
  expect(messages.some((message) => message.search(pattern) >= 0)).toBe(true);
});

test("advice for the command line becomes advice for the page", () => {
  const failure = new Failure("This Worker has no model. Choose your own with `spirelink model`.");
  expect(inPageWords(failure)).toBe("This server has no model. Choose your own in Settings.");
});
