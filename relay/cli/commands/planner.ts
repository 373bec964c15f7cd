// Looking into the planner, and driving it from another program.
import type { Command } from "commander";
import { say, working } from "../../basics/terminal.ts";
import { JSON_OPTION, portOption, RELAY_PORT, typedPath } from "../options.ts";
import { command, localCommand } from "./define.ts";

export function addPlannerCommands(program: Command): void {
  localCommand(program, "mcp", "serve the running relay's MCP tools over stdio", ["--config"])
    .option("--config", "print the settings to paste into an MCP client")
    .addOption(portOption("--port <PORT>", "the relay's port, if it runs on another data folder", RELAY_PORT))
    .action(async ({ config, dataDir, port }, command) => {
      const portGiven = command.getOptionValueSource("port") === "cli";
      if (config) say((await import("../../mcp/config.ts")).mcpConfig(dataDir, portGiven ? port : undefined));
      else (await import("../mcp.ts")).mcp({ dataDir, port, portGiven });
    });

  localCommand(program, "replay [FILE]", "check the planner's rules against a log of plays, by default your own", [
    "",
    "plays.jsonl",
  ])
    .summary("check the planner against a log of plays")
    .action(async (file, options) =>
      working((await import("../replay.ts")).replay(file === undefined ? file : typedPath(file), options)),
    );

  localCommand(program, "refusals", "list the plays that the game has refused", ["", "--clear bash"])
    .option("--clear [CARD]", "forget one card's refusals, or all")
    .option(...JSON_OPTION)
    .action(async (options) => (await import("../refusals.ts")).refusals(options));

  command(program, "coverage", "show how much of the game the planner models").action(async () =>
    (await import("../coverage.ts")).coverage(),
  );
}
