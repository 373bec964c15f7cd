// What the commands' definitions share.
import { styleText } from "node:util";
import type { Command } from "commander";
import { dataDirOption, serverOption } from "../options.ts";

export const examplesText = (lines: string[]) => (): string =>
  [`\n${styleText("bold", "Examples:", { validateStream: false })}`, ...lines].join("\n  ");

const wholeName = (command: Command): string =>
  command.parent ? `${wholeName(command.parent)} ${command.name()}` : command.name();

/** An example is what follows the command's name. The first is also shown after a mistake. */
export function command(parent: Command, usage: string, help: string, examples = [""], isDefault = false): Command {
  const made = parent.command(usage, { isDefault }).description(help);
  const name = wholeName(made);
  const lines = examples.map((example) => `${name} ${example}`.trim());
  return made
    .addHelpText("after", examplesText(lines))
    .showHelpAfterError(`For example: ${lines[0]}\n\`${name} --help\` says more.`);
}

/** A command that holds others. */
export const family = (...definition: Parameters<typeof command>): Command =>
  command(...definition).hook("preSubcommand", (parent, chosen) => {
    const [word = "-"] = parent.args;
    // Commander would give a mistyped name to the default command, as one argument too many.
    if (!word.startsWith("-") && word !== chosen.name())
      parent.error(
        `error: unknown command '${word}'. Choose one of ${parent.commands.map((each) => each.name()).join(", ")}.`,
      );
  });

export const localCommand = (...definition: Parameters<typeof command>): Command =>
  command(...definition).addOption(dataDirOption());

export const accountCommand = (...definition: Parameters<typeof command>): Command =>
  localCommand(...definition).addOption(serverOption());
