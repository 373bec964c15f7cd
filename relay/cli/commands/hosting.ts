// Running a Worker, here or on Cloudflare.
import { type Command, InvalidArgumentError } from "commander";
import { working } from "../../basics/terminal.ts";
import { HOST_PORT, JSON_OPTION, KEY_OPTION, portOption } from "../options.ts";
import { accountCommand, localCommand } from "./define.ts";

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("It is a whole number.");
  return Number(text);
}

export function addHostingCommands(program: Command): void {
  localCommand(program, "host", "serve this folder's Worker to other data folders here", ["", "--port 8790"])
    .addOption(portOption("--port <PORT>", "the Worker's port", HOST_PORT))
    .action(async (options) => (await import("../host.ts")).host(options));
  localCommand(
    program,
    "deploy",
    "put the Worker on your Cloudflare account, or update it, and move your memories there",
    ["--dry-run", "", "--model openrouter --key"],
  )
    .summary("put it on your Cloudflare account")
    .option("--dry-run", "check everything that can be checked with no account")
    .option("--name <NAME>", "the Worker's name, and its database's", "spirelink")
    .option(
      "--model <PROVIDER...>",
      "a model for all players: a provider, an address or workers-ai, then its name; or off",
    )
    .option(...KEY_OPTION)
    .option("--calls-per-account <N>", "that model's daily cap for one account", count)
    .option("--calls-in-all <N>", "its daily cap for all together", count)
    .option("--records-per-account <N>", "how many records an account may write in a day", count)
    .option("--new-secret", "make this data folder the operator, in place of any other; keeps the model and caps")
    .option("--server <URL>", "the Worker's address, if you have given it a domain of your own")
    .action(async (options) => (await import("../deploy.ts")).deploy(options));
  accountCommand(program, "invite", "print an invitation to your Worker, for one friend")
    .option(...JSON_OPTION)
    .action(async (options) => working((await import("../pair.ts")).invite(options)));
}
