// What a player needs first.
import { type Command, InvalidArgumentError } from "commander";
import { working } from "../../basics/terminal.ts";
import { LINK_CHOICES } from "../../links/link.ts";
import { POTION_PERMISSIONS } from "../../planner/potion.ts";
import { JSON_OPTION, typedPath, withPorts, wordOption } from "../options.ts";
import { accountCommand, localCommand } from "./define.ts";

function playerNumber(text: string): number {
  if (!/^[1-9]\d?$/.test(text.trim())) throw new InvalidArgumentError("A player is a number, from 1 for the host.");
  return Number(text);
}

export function addPlayCommands(program: Command): void {
  withPorts(
    accountCommand(program, "start", "advise on your run, and serve the page", [
      "",
      "--autopilot --potions lethal",
      "--autopilot --whole-run",
      "--link spire-mentor",
    ]),
  )
    .usage("[options] [-- COMMAND...]")
    .summary("advise on your run, and serve the page")
    .description(
      "advise on your run, and serve the page. With a COMMAND it also runs the game, and ends when that does: Set-up has the launch option for Steam",
    )
    .option("--open", "open the page, also if spirelink is running already")
    .option("--autopilot", "play the fights instead of advising")
    .option("--whole-run", "with --autopilot, also play the map, rewards, shops and events")
    .addOption(wordOption("--link <MOD>", "the mod to play through, from now on", LINK_CHOICES))
    .addOption(wordOption("--potions <WHEN>", "when a potion may be used for you, from now on", POTION_PERMISSIONS))
    .option("--patched", "the Communication Mod is the patched build, so autopilot may answer card selections")
    .option("--with-host", "keep your memories on this machine, from now on")
    .action(async (options) => (await import("../start.ts")).start(options));

  localCommand(program, "demo", "watch a short simulated run and a talk, with no game").action(async (options) =>
    working((await import("../demo.ts")).demo(options)),
  );

  withPorts(
    accountCommand(program, "doctor", "check your setup, and say how to fix it", ["", "--repair", "--test-model"]),
  )
    .option("--repair", "mend the data folder, keeping whatever is replaced")
    .option("--test-model", "also call the model once, which may cost a little")
    .option(...JSON_OPTION)
    .action(async (options) => (await import("../doctor.ts")).doctor(options));

  accountCommand(
    program,
    "saves [FOLDER]",
    "read the game's own saves, and follow them from now on: no mod is needed",
    ["", "D:\\Backup\\SlayTheSpire2", "--off"],
  )
    .summary("read and follow the game's own saves, with no mod")
    .option("--off", "stop following them")
    .action(async (folder, options, command) => {
      if (options.off && folder !== undefined)
        command.error("error: --off stops following every folder, so name none.");
      const { saves, savesOff } = await import("../saves.ts");
      return working(
        options.off ? savesOff(options) : saves(folder === undefined ? folder : typedPath(folder), options),
      );
    });

  localCommand(program, "review [FILE]", "go through a .run file, or your latest run, beside spirelink's choices", [
    "",
    "1780000000.run --json",
  ])
    .summary("go through a finished run beside spirelink's choices")
    .option("--player <NUMBER>", "in co-op, whose choices: 1 is the host", playerNumber)
    .option(...JSON_OPTION)
    .action(async (file, options) =>
      working((await import("../review.ts")).review(file === undefined ? file : typedPath(file), options)),
    );
}
