// The options that many commands share.
import { resolve } from "node:path";
import { type Command, type CommandOptions, Option } from "commander";
import { DEFAULT_DATA_DIR } from "../store/folders.ts";

export const JSON_OPTION = ["--json", "print JSON"] as const;

export const dataDirOption = (): Option =>
  new Option("--data-dir <DIR>", "where spirelink keeps its files")
    .default(DEFAULT_DATA_DIR)
    .argParser((dir) => resolve(dir.trim()));
export const serverOption = (): Option =>
  new Option("--server <URL>", "the Worker that keeps your memories: an address, or host for this machine's");

export const accountCommand = (parent: Command, usage: string, help: string, options?: CommandOptions): Command =>
  parent.command(usage, options).description(help).addOption(serverOption()).addOption(dataDirOption());
