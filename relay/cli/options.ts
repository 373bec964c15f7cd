// The options that many commands share.
import { resolve } from "node:path";
import { type Command, type CommandOptions, InvalidArgumentError, Option } from "commander";
import type { Place } from "../cloud/account.ts";
import { DEFAULT_DATA_DIR } from "../store/folders.ts";

export interface AccountOptions extends Place {
  json?: boolean;
}

export const JSON_OPTION = ["--json", "print JSON"] as const;

function port(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65535) throw new InvalidArgumentError("A port is 0 to 65535.");
  return Number(text);
}

export const portOption = (flags: string, help: string, usual: number): Option =>
  new Option(flags, help).default(usual).argParser(port);

const modPortOption = (flags: string, mod: string, variable: string): Option =>
  new Option(flags, `where ${mod} listens, if you have moved it, or off`)
    .env(variable)
    .argParser((text) => (text.trim().toLowerCase() === "off" ? "off" : port(text)));
export const mentorPortOption = (): Option =>
  modPortOption("--mentor-port <PORT>", "Spire Mentor", "SPIRELINK_MENTOR_PORT");
export const sts2mcpPortOption = (): Option =>
  modPortOption("--sts2mcp-port <PORT>", "STS2MCP", "SPIRELINK_STS2MCP_PORT");

/** One of a few words, in any case. */
export function wordOption(flags: string, help: string, words: readonly string[]): Option {
  const option = new Option(flags, help).choices(words);
  const { parseArg } = option;
  return option.argParser((text, previous) => parseArg?.(text.trim().toLowerCase().replace(/\s+/g, "-"), previous));
}

export const dataDirOption = (): Option =>
  new Option("--data-dir <DIR>", "where spirelink keeps its files")
    .default(DEFAULT_DATA_DIR)
    .argParser((dir) => resolve(dir.trim()));
export const serverOption = (): Option =>
  new Option("--server <URL>", "the Worker that keeps your memories: an address, or host for this machine's");

export const accountCommand = (parent: Command, usage: string, help: string, options?: CommandOptions): Command =>
  parent.command(usage, options).description(help).addOption(serverOption()).addOption(dataDirOption());
