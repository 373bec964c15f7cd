#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../package.json";
import { Failure } from "../failure.ts";
import { LINK_CHOICES, POTION_PERMISSIONS } from "../store/preferences.ts";
import { warn } from "../terminal.ts";
import { addCharacterCommands } from "./character-commands.ts";
import { addHostedCommands } from "./hosted-commands.ts";
import {
  accountCommand,
  dataDirOption,
  mentorPortOption,
  portOption,
  serverOption,
  sts2mcpPortOption,
  wordOption,
} from "./options.ts";

const program = new Command("spirelink")
  .description(description)
  .version(version)
  // A mistyped option may have a key as its value.
  .configureOutput({ outputError: (text, write) => write(text.replace(/('--?[^\s=']+)=.*'/, "$1=...'")) });

program
  .command("start")
  .description("run the relay, which advises on your fights")
  .addOption(portOption("--port <PORT>", "the relay's port", 5000))
  .option("--autopilot", "play the fights instead of advising")
  .addOption(wordOption("--link <MOD>", "the mod to play through, from now on", LINK_CHOICES))
  .addOption(wordOption("--potions <WHEN>", "when a potion may be used for you, from now on", POTION_PERMISSIONS))
  .addOption(mentorPortOption())
  .addOption(sts2mcpPortOption())
  .option("--patched", "the Communication Mod is the patched build, so autopilot may answer card selections")
  .option("--with-host", "also run the Worker on this machine")
  .addOption(portOption("--host-port <PORT>", "that Worker's port", 8787))
  .addOption(serverOption())
  .addOption(dataDirOption())
  .action(async (options) => {
    const [{ start }, { herald }] = await Promise.all([import("./start.ts"), import("./herald.ts")]);
    await start({ ...options, herald });
  });

program
  .command("host")
  .description("run the Worker and its database on this machine")
  .addOption(portOption("--port <PORT>", "the Worker's port", 8787))
  .addOption(dataDirOption())
  .action(async (options) => (await import("./host.ts")).host(options));

program
  .command("talk <NPC>")
  .description("visit an Ancient or the Merchant")
  .option("--scripted", "use the written lines, even if there is a model")
  .option("--json", "print one line of JSON for each reply")
  .addOption(serverOption())
  .addOption(dataDirOption())
  .action(async (npc, options) => (await import("./talk.ts")).talk(npc, options));

program
  .command("memory")
  .description("show what each character remembers of you")
  .option("--json", "print JSON")
  .addOption(serverOption())
  .addOption(dataDirOption())
  .action(async (options) => (await import("./memory.ts")).memory(options));

accountCommand(program, "history <NPC>", "show your last 80 lines with a character")
  .option("--json", "print JSON")
  .action(async (npc, options) => (await import("./memory.ts")).history(npc, options));

const note = program.command("note").description("add, edit or delete what a character remembers");
accountCommand(note, "add <NPC> <TEXT...>", "give a character something to remember for good").action(
  async (npc, words, options) => (await import("./note.ts")).addNote(npc, words, options),
);
accountCommand(note, "edit <ID> <TEXT...>", "replace a note; `memory` shows the ids").action(
  async (id, words, options) => (await import("./note.ts")).changeNote(id, words, options),
);
accountCommand(note, "delete <ID>", "delete a note").action(async (id, options) =>
  (await import("./note.ts")).changeNote(id, undefined, options),
);

accountCommand(program, "runs", "show your runs, with their deals, keepsakes and epilogues")
  .option("--page <N>", "which ten, newest first", "1")
  .option("--json", "print JSON")
  .action(async (options) => (await import("./runs.ts")).runs(options));

accountCommand(program, "epilogue [RUN]", "hear the story of your last run, or of one that `runs` numbers")
  .option("--json", "print JSON")
  .action(async (run, options) => (await import("./runs.ts")).epilogue(run, options));

accountCommand(program, "settings", "show or change the characters' language, temperament and memory")
  .option("--language <CODE>", "eng zhs zht deu fra ita spa esp ptb pol rus tur ind tha jpn kor")
  .option("--temperament <NAME>", "lenient, normal or strict")
  .option("--cross-run-memory <on|off>", "whether they recall earlier runs")
  .option("--json", "print JSON")
  .action(async (options) => (await import("./settings.ts")).settings(options));

addHostedCommands(program);
addCharacterCommands(program);

program
  .command("model [PROVIDER] [NAME]")
  .description("show the model and today's use, or choose one: a provider, an address, or off")
  .option("--key", "read the provider's key from the terminal or stdin")
  .option("--cap <CALLS>", "the most model calls in a day, or off")
  .option("--json", "print JSON")
  .addOption(dataDirOption())
  .action(async (provider, name, options) => (await import("./model.ts")).model(provider, name, options));

program
  .command("mcp")
  .description("serve the running relay's MCP tools over stdio")
  .addOption(portOption("--port <PORT>", "the relay's port, if it runs on another data folder", 5000))
  .addOption(dataDirOption())
  .action(async (options, command) => {
    const { mcp } = await import("./mcp.ts");
    mcp({ ...options, portGiven: command.getOptionValueSource("port") === "cli" });
  });

program
  .command("replay [FILE]")
  .description("check the planner's rules against a log of plays, by default the relay's own plays.jsonl")
  .addOption(dataDirOption())
  .action(async (file, options) => (await import("./replay.ts")).replay(file, options));

program
  .command("refusals")
  .description("list the plays that the game has refused, and that are avoided")
  .option("--clear [CARD]", "forget one card's refusals, or all")
  .option("--json", "print JSON")
  .addOption(dataDirOption())
  .action(async (options) => (await import("./refusals.ts")).refusals(options));

program
  .command("coverage")
  .description("show how much of the game the planner models")
  .action(async () => (await import("./coverage.ts")).coverage());

program
  .command("demo")
  .description("watch a simulated fight and a talk, with no game")
  .addOption(dataDirOption())
  .action(async (options) => (await import("./demo.ts")).demo(options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  warn(`spirelink: ${error.message}`);
  process.exitCode = 1;
}
