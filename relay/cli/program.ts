// Every command. The code behind one is loaded only when it runs, which keeps `start` quick.
import { styleText } from "node:util";
import { Command } from "commander";
import { description, version } from "../../package.json";
import { PROGRAM_HINT } from "../basics/command-line.ts";
import { warn } from "../basics/terminal.ts";
import { addAccountCommands } from "./commands/account.ts";
import { addCardCommands } from "./commands/cards.ts";
import { examplesText } from "./commands/define.ts";
import { addHostingCommands } from "./commands/hosting.ts";
import { addMemoryCommands } from "./commands/memory.ts";
import { addPlannerCommands } from "./commands/planner.ts";
import { addPlayCommands } from "./commands/play.ts";

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Play:": [addPlayCommands],
  "Characters:": [addMemoryCommands, addCardCommands],
  "Your memories, on every machine:": [addAccountCommands],
  "Hosting:": [addHostingCommands],
  "For tinkerers:": [addPlannerCommands],
};

export function createProgram(): Command {
  const program = new Command("spirelink")
    .description(description)
    .usage("<command> [options]")
    .version(version, "-v, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    // Commander takes the colour out again in a pipe, and under NO_COLOR.
    .configureHelp({
      styleTitle: (title) => styleText("bold", title, { validateStream: false }),
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace(/\[(options|command)\] ?/g, "")}`.trim(),
    })
    // A mistyped option may have a key as its value.
    .configureOutput({ outputError: (text) => warn(text.trimEnd().replace(/('--?[^\s=']+)=.*'/, "$1=...'")) })
    .showHelpAfterError("`spirelink --help` lists the commands.")
    .addHelpText("beforeAll", PROGRAM_HINT)
    .addHelpText("after", examplesText(["spirelink demo", "spirelink start", "spirelink talk --help"]));
  for (const [title, adders] of Object.entries(GROUPS)) {
    program.commandsGroup(title);
    for (const add of adders) add(program);
  }
  return program.helpCommand("help [COMMAND]", "show a command's options, with examples");
}
