// The options that many commands share.
import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Failure } from "../basics/failure.ts";
import { DEFAULT_DATA_DIR } from "../basics/files/folders.ts";
import type { Place } from "../memory/account.ts";

export interface AccountOptions extends Place {
  json?: boolean;
}

export const JSON_OPTION = ["--json", "print JSON"] as const;
export const KEY_OPTION = ["--key", "read the provider's key from the terminal or stdin"] as const;
export const [RELAY_PORT, HOST_PORT] = [5000, 8787];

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

/** Every port that the relay listens on or looks at. */
export const withPorts = (command: Command): Command =>
  command
    .addOption(portOption("--port <PORT>", "the relay's port; another is used if it is taken", RELAY_PORT))
    .addOption(portOption("--host-port <PORT>", "ignored: this machine's Worker needs no port", HOST_PORT).hideHelp())
    .addOption(modPortOption("--mentor-port <PORT>", "Spire Mentor", "SPIRELINK_MENTOR_PORT"))
    .addOption(modPortOption("--sts2mcp-port <PORT>", "STS2MCP", "SPIRELINK_STS2MCP_PORT"));

/** One of a few words, in any case. */
export function wordOption(flags: string, help: string, words: readonly string[]): Option {
  const option = new Option(flags, help).choices(words);
  const { parseArg } = option;
  return option.argParser((text, previous) => parseArg?.(text.trim().toLowerCase().replace(/\s+/g, "-"), previous));
}

/** Explorer's "Copy as path" adds quotes, and neither a quoted ~ nor one on Windows is expanded by the shell. */
export function typedPath(text: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (!path) throw new Failure("The name of a file or folder cannot be blank.");
  return path.replace(/^~(?=[\\/]|$)/, () => homedir());
}

function folder(text: string): string {
  // Otherwise `--data-dir --json` would make a folder of that name.
  if (text.startsWith("--")) throw new InvalidArgumentError("Name a folder.");
  return resolve(typedPath(text));
}

export const dataDirOption = (): Option =>
  new Option("--data-dir <DIR>", "where spirelink keeps its files")
    .default(DEFAULT_DATA_DIR, DEFAULT_DATA_DIR)
    .argParser(folder);
export const serverOption = (): Option =>
  new Option("--server <URL>", "the Worker that keeps your memories: an address, or host for this machine's");
