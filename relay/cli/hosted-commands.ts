// The commands for accounts, sync and deploying.
import { type Command, InvalidArgumentError } from "commander";
import { accountCommand, dataDirOption, JSON_OPTION, serverOption } from "./options.ts";

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("It is a whole number.");
  return Number(text);
}

function addAccount(program: Command): void {
  const devices = () => import("./devices.ts");
  const account = program.command("account").description("list, name and revoke devices; recovery; deleting it all");
  accountCommand(account, "show", "list the account's devices", { isDefault: true })
    .option(...JSON_OPTION)
    .action(async (options) => (await devices()).showAccount(options));
  accountCommand(account, "rename <NAME> [DEVICE]", "name this device, or another").action(
    async (name, device, options) => (await devices()).renameDevice(name, device, options),
  );
  accountCommand(account, "revoke <DEVICE>", "shut a device out, by its id or name").action(async (device, options) =>
    (await devices()).revokeDevice(device, options),
  );
  accountCommand(account, "recovery", "make a new recovery code")
    .option(...JSON_OPTION)
    .action(async (options) => (await import("./pair.ts")).recovery(options));
  accountCommand(account, "delete", "delete the account and every memory in it")
    .option("--confirm", "do not ask first")
    .action(async (options) => (await devices()).deleteAccount(options));
}

function addSpireTalk(program: Command): void {
  const profiles = () => import("./profiles.ts");
  const spiretalk = program.command("spiretalk").description("keep SpireTalk's memories in sync with your account");
  const add = (usage: string, help: string, isDefault = false): Command =>
    spiretalk
      .command(usage, { isDefault })
      .description(help)
      .addOption(dataDirOption())
      .option(...JSON_OPTION);
  add("status", "list the profiles on this machine, and how each stands", true).action(async (options) =>
    (await profiles()).showProfiles(options),
  );
  add("on [PROFILE]", "agree to syncing a profile: its number, its file, or all")
    .addOption(serverOption())
    .action(async (which, options) => (await profiles()).agree(which, options));
  add("off [PROFILE]", "stop syncing one profile, or all").action(async (which, options) =>
    (await profiles()).revoke(which, options),
  );
}

export function addHostedCommands(program: Command): void {
  accountCommand(program, "pair [CODE...]", "print a code for another machine, or join with a code or an invitation")
    .option("--name <NAME>", "what to call this machine")
    .option(...JSON_OPTION)
    .action(async (words, options) => (await import("./pair.ts")).pair(words, options));
  accountCommand(program, "sync", "send and fetch changes now")
    .option("--from <URL>", "also copy in your account at another Worker: an address, or host")
    .option("--spiretalk <FILE>", "also merge this SpireTalk profile with your account, both ways")
    .option(...JSON_OPTION)
    .action(async (options) => (await import("./sync.ts")).syncCommand(options));
  addAccount(program);
  addSpireTalk(program);
  accountCommand(program, "export [FILE]", "save every memory to one JSON file").action(async (file, options) =>
    (await import("./archive.ts")).exportAccount(file, options),
  );
  accountCommand(program, "import <FILE>", "merge an exported file into your account").action(async (file, options) =>
    (await import("./archive.ts")).importAccount(file, options),
  );
  program
    .command("deploy")
    .description("put the Worker on your Cloudflare account, or update it, and move your memories there")
    .option("--dry-run", "check everything that can be checked with no account")
    .option("--name <NAME>", "the Worker's name, and its database's", "spirelink")
    .option(
      "--model <PROVIDER...>",
      "a model for all players: a provider, an address or workers-ai, then its name; or off",
    )
    .option("--key", "read the provider's key from the terminal or stdin")
    .option("--calls-per-account <N>", "that model's daily cap for one account", count)
    .option("--calls-in-all <N>", "its daily cap for all together", count)
    .option("--records-per-account <N>", "how many records an account may write in a day", count)
    .option("--server <URL>", "the Worker's address, if you have given it a domain of your own")
    .addOption(dataDirOption())
    .action(async (options) => (await import("./deploy.ts")).deploy(options));
  accountCommand(program, "invite", "as the operator: print an invitation for one friend")
    .option(...JSON_OPTION)
    .action(async (options) => (await import("./pair.ts")).invite(options));
}
