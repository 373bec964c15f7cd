import { existsSync } from "node:fs";
import { join } from "node:path";
import { x } from "tinyexec";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { createProgram } from "../../relay/cli/program.ts";
import { Npc, titleOf } from "../../worker/api/talk.ts";
import { DIST, newFolder, spirelink } from "../support/host.ts";
import { listen } from "../support/model.ts";

const allOf = (command) => [command, ...command.commands.flatMap(allOf)];
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());

function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (more) => (text += more), getOutHasColors: () => false }).outputHelp();
  return text;
}

test("every command has examples of itself, and each is a command line that it takes", async () => {
  for (const command of allOf(createProgram())) {
    const examples = helpOf(command).split("Examples:\n")[1].trim().split(/\n\s*/);
    for (const example of examples.filter((line) => !line.endsWith("--help"))) {
      expect(`${example} `.startsWith(`${nameOf(command)} `), example).toBe(true);
      const [program, ran] = [createProgram(), []];
      for (const each of allOf(program)) {
        each.exitOverride();
        if (each.commands.length === 0) each.action(() => void ran.push(each));
      }
      await program.parseAsync(example.match(/"[^"]*"|\S+/g).slice(1), { from: "user" });
      expect(ran, example).toHaveLength(1);
    }
  }
});

test("the help for talk names the nine", () => {
  const help = helpOf(createProgram().commands.find((command) => command.name() === "talk"));
  for (const npc of Npc.options) expect(help).toContain(titleOf(npc));
});

test("with no command, the help is shown, with a player's commands first", async () => {
  const [bare, asked, told] = await Promise.all([[], ["--help"], ["--version"]].map((args) => spirelink(args)));
  expect(bare).toEqual({ code: 0, stdout: asked.stdout, stderr: "" });
  expect(bare.stdout).toMatch(/Play:\n {2}start .*\n {2}demo .*\n {2}doctor /);
  expect(bare.stdout).not.toContain("\u001b");
  expect(told.stdout).toBe(`${version}\n`);
});

// util-linux's `script` gives the command a real terminal.
const hasScript = process.platform === "linux" && existsSync("/usr/bin/script");
function atTerminal(args, more) {
  const line = [process.execPath, join(DIST, "spirelink.js"), ...args].map((word) => `'${word}'`).join(" ");
  const env = { TERM: "xterm-256color", CI: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined, ...more };
  return x("script", ["-qec", line, "/dev/null"], { nodeOptions: { env } });
}

test
  .runIf(hasScript)
  .each([
    [["--help"]],
    [["talk", "nobody", "--server", "http://127.0.0.1:1"]],
    [["doctor", "--port", "0", "--host-port", "0"]],
  ])("%s has colour at a terminal, and none under NO_COLOR", async (words) => {
  const args = [...words, "--data-dir", newFolder()];
  const [coloured, plain] = await Promise.all([atTerminal(args), atTerminal(args, { NO_COLOR: "1" })]);
  expect(coloured.stdout).toContain("\u001b[");
  expect(plain.stdout).toContain("spirelink");
  expect(plain.stdout).not.toContain("\u001b");
});

test.runIf(hasScript)("silent work counts its seconds at a terminal, and the count is rubbed out", async () => {
  const waiting = [];
  const slow = await listen((response, _request, at) => (at === 0 ? waiting.push(response) : response.end()));
  const sync = atTerminal(["sync", "--server", slow.url, "--data-dir", newFolder()], { NO_COLOR: "1" });
  let shown = "";
  sync.process.stdout.on("data", (data) => (shown += data));
  await expect.poll(() => shown).toMatch(/Working\.\.\. \d+ s/);
  for (const response of waiting) response.end();
  await expect.poll(() => shown).toMatch(/ s\r +\rspirelink: Could not reach/);
});
