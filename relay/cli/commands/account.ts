// The account: its devices, sync and copies.
import type { Command } from "commander";
import { working } from "../../basics/terminal.ts";
import { JSON_OPTION, typedPath } from "../options.ts";
import { accountCommand, family, localCommand } from "./define.ts";

function addDevices(program: Command): void {
  const devices = () => import("../devices.ts");
  const account = family(program, "account", "your devices, your recovery code, deleting it all", ["", "recovery"]);
  accountCommand(account, "show", "list the account's devices", [""], true)
    .option(...JSON_OPTION)
    .action(async (options) => working((await devices()).showAccount(options)));
  accountCommand(account, "rename <NAME> [DEVICE]", "name this device, or another", ['"Steam Deck"']).action(
    async (name, device, options) => working((await devices()).renameDevice(name, device, options)),
  );
  accountCommand(account, "revoke <DEVICE>", "shut a device out, by its id or name", ["laptop"]).action(
    async (device, options) => working((await devices()).revokeDevice(device, options)),
  );
  accountCommand(account, "recovery", "make a new recovery code")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../pair.ts")).recovery(options)));
  accountCommand(account, "delete", "delete the account and every memory in it")
    .option("--confirm", "do not ask first")
    .action(async (options) => (await devices()).deleteCommand(options));
}

function addSpireTalk(program: Command): void {
  const profiles = () => import("../profiles.ts");
  const spiretalk = family(program, "spiretalk", "keep the SpireTalk mod's memories in sync", ["", "on"]);
  localCommand(spiretalk, "status", "list the profiles on this machine, and how each stands", [""], true)
    .option(...JSON_OPTION)
    .action(async (options) => (await profiles()).showProfiles(options));
  accountCommand(spiretalk, "on [PROFILE]", "agree to syncing a profile: its number, its file, or all", ["", "2"])
    .option(...JSON_OPTION)
    .action(async (which, options) => working((await profiles()).agree(which, options)));
  localCommand(spiretalk, "off [PROFILE]", "stop syncing one profile, or all")
    .option(...JSON_OPTION)
    .action(async (which, options) => (await profiles()).revoke(which, options));
}

export function addAccountCommands(program: Command): void {
  const archive = () => import("../archive.ts");
  accountCommand(program, "pair [CODE...]", "print a code for another machine, or join with a code or an invitation", [
    "",
    "7K2M-9QXD-4TPB --server https://spire.example",
  ])
    .summary("add another machine, or join with a code")
    .option("--name <NAME>", "what to call this machine")
    .option(...JSON_OPTION)
    .action(async (words, options) => working((await import("../pair.ts")).pair(words, options)));
  accountCommand(program, "sync", "send and fetch changes now", ["", "--from host"])
    .option("--from <URL>", "also copy in your account at another Worker: an address, or host")
    .option("--spiretalk <FILE>", "also merge this SpireTalk profile with your account, both ways")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../sync.ts")).syncCommand(options)));
  addDevices(program);
  addSpireTalk(program);
  accountCommand(program, "export [FILE]", "save every memory to one JSON file", ["", "memories.json"]).action(
    async (file, options) => working((await archive()).exportAccount(file && typedPath(file), options)),
  );
  accountCommand(program, "import <FILE>", "merge an export or a backup into your account", ["memories.json"])
    .option("--restore", "also bring back its notes and cards that you have since deleted or replaced")
    .action(async (file, options) => (await archive()).importAccount(typedPath(file), options));
  accountCommand(program, "restore [ID...]", "list or bring back deleted notes and cards", ["", "3f9a1c2e", "deleted"])
    .option(...JSON_OPTION)
    .action(async (ids, options) => working((await import("../restore.ts")).restoreCommand(ids, options)));
  localCommand(program, "backups", "list this machine's automatic backups")
    .option(...JSON_OPTION)
    .action(async (options) => (await archive()).showBackups(options));
}
