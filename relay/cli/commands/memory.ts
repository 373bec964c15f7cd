// Talking with the characters, and what they remember.
import { type Command, Option } from "commander";
import { working } from "../../basics/terminal.ts";
import { JSON_OPTION, KEY_OPTION } from "../options.ts";
import { accountCommand, family, localCommand } from "./define.ts";

/** Written out, since loading the schema that has them would slow every command. */
const NINE = "Neow, Orobas, Nonupeipe, Pael, Darv, Tanx, Tezcatara, Vakuu or Merchant";

function addNotes(program: Command): void {
  const notes = () => import("../note.ts");
  const [add, edit] = ['darv "My name is Wren."', '3f9a1c2e "I prefer the Silent."'];
  const note = family(program, "note", "add, edit or delete what a character remembers", [`add ${add}`]);
  accountCommand(note, "add <NPC> <TEXT...>", "give a character something to remember for good", [add]).action(
    async (npc, words, options) => working((await notes()).addNote(npc, words, options)),
  );
  accountCommand(note, "edit <ID> <TEXT...>", "replace a note; `memory` shows the ids", [edit]).action(
    async (id, words, options) => working((await notes()).changeNotes([id], words, options)),
  );
  accountCommand(note, "delete <ID...>", "delete notes", ["3f9a1c2e"]).action(async (ids, options) =>
    working((await notes()).changeNotes(ids, undefined, options)),
  );
}

export function addMemoryCommands(program: Command): void {
  accountCommand(program, "talk <NPC>", `visit ${NINE}`, ["darv", "merchant --scripted"])
    .summary("visit an Ancient or the Merchant")
    .option("--scripted", "use the written lines, even if there is a model")
    .option("--json", "print one line of JSON for each reply")
    .action(async (npc, options) => (await import("../talk.ts")).talk(npc, options));

  accountCommand(program, "memory", "show what each character remembers of you")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../memory.ts")).memory(options)));

  accountCommand(program, "history <NPC>", "show your last 80 lines with a character", ["darv"])
    .option(...JSON_OPTION)
    .action(async (npc, options) => working((await import("../memory.ts")).history(npc, options)));

  addNotes(program);

  accountCommand(program, "forget <NPC>", "make a character forget you, or one line", [
    "darv",
    'darv --line "my sister"',
  ])
    .option("--line <WORDS>", "remove only the line that has these words, with its reply")
    .option("--confirm", "do not ask first")
    .action(async (npc, options) => (await import("../forget.ts")).forget(npc, options));

  accountCommand(program, "runs [RUN]", "list your runs, or show one by its number, floor by floor", [
    "",
    "--page 2",
    "3",
  ])
    .option("--page <N>", "which ten, newest first", "1")
    .option(...JSON_OPTION)
    .action(async (run, options) => working((await import("../runs.ts")).runs(run, options)));

  accountCommand(program, "stats", "show your wins, streaks and killers, over every finished run")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../stats.ts")).stats(options)));

  accountCommand(program, "epilogue [RUN]", "hear the story of your last run, or of one that `runs` numbers", ["", "3"])
    .summary("hear the story of a run")
    .option("--retell", "have it told anew, in place of the stored one")
    .option(...JSON_OPTION)
    .action(async (run, options) => working((await import("../runs.ts")).epilogue(run, options)));

  accountCommand(program, "settings", "set the language, temperament and memory", [
    "--language german --temperament strict",
  ])
    .option("--language <CODE>", "eng zhs zht deu fra ita spa esp ptb pol rus tur ind tha jpn kor")
    .option("--temperament <NAME>", "lenient, normal or strict")
    .option("--cross-run-memory <on|off>", "whether they recall earlier runs")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../settings.ts")).settings(options)));

  localCommand(
    program,
    "model [PROVIDER] [NAME]",
    "show the model and today's use, or choose one: a provider, an address, or off, which forgets every key",
    ["openrouter --key", "--cap 50", "--forget-key openrouter", "off"],
  )
    .summary("choose a model, for free conversation")
    .option(...KEY_OPTION)
    .addOption(new Option("--forget-key <PROVIDER>", "forget the key of a provider, or an address").conflicts("key"))
    .option("--cap <CALLS>", "the most model calls in a day, or off")
    .option(...JSON_OPTION)
    .action(async (provider, name, options) => (await import("../model.ts")).model(provider, name, options));
}
