// Runs every check at once. None changes anything, and what they say is fit to post in public.

import { setTimeout as pause } from "node:timers/promises";
import { FileFailure, fullMessage } from "../basics/failure.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { readPreferences } from "../driver/preferences.ts";
import { serverNamed } from "../memory/servers.ts";
import { dataFolder, outbox } from "./data-folder.ts";
import { broken, type DoctorOptions, type Finding, ok, type Verdict, warning } from "./finding.ts";
import { model } from "./model.ts";
import { communicationMod, game, spireMentor, spireTalk, sts2mcp } from "./mods.ts";
import { lookForRelay, relayPort } from "./ports.ts";
import { proxies } from "./proxy.ts";
import { redact } from "./redact.ts";
import { saves } from "./saves.ts";
import { server } from "./server.ts";

/** Each check has a shorter wait of its own. This is for a disk or a name lookup that hangs. */
const MOST_MS = 6000;

async function settle(check: string, work: Promise<Verdict | Verdict[]>, isTimed = true): Promise<Finding[]> {
  const late = pause(MOST_MS, warning("The check did not finish in time.", "Run it again."), { ref: false });
  const verdicts = await Promise.race(isTimed ? [work, late] : [work]).catch((error: unknown) =>
    // A file's own fault may quote its contents, and the data folder's check names the file.
    error instanceof FileFailure && error.action === "read"
      ? warning("Not checked, since a file cannot be read.", "See Data folder.")
      : broken(inTerminalWords(fullMessage(error)), "Mend that, and run this again."),
  );
  return [verdicts]
    .flat()
    .map(({ state, text, fix }) => ({ check, state, text: redact(text), fix: fix && redact(fix) }));
}

export async function examine(options: DoctorOptions): Promise<Finding[]> {
  // A mistyped address is a mistake in the command, not a finding.
  if (options.server !== undefined) serverNamed(options.server);
  const relay = lookForRelay(options);
  const chosen = readPreferences(options.dataDir).then(
    ({ link }) => ({ link }),
    () => ({ link: "auto" as const }),
  );
  const setting = Promise.all([relay, chosen]).then(([relay, chosen]) => ({ ...options, ...chosen, relay }));
  const findings = await Promise.all([
    settle("Node.js", Promise.resolve(ok(`${process.version} on ${process.platform} ${process.arch}.`))),
    settle("Relay", setting.then(relayPort)),
    settle("Game", setting.then(game)),
    settle("Saves", saves(options)),
    settle("Spire Mentor", setting.then(spireMentor)),
    settle("STS2MCP", setting.then(sts2mcp)),
    settle("Communication Mod", setting.then(communicationMod)),
    settle("SpireTalk", spireTalk(options)),
    settle("Proxy", proxies()),
    settle("Memories", server(options)),
    settle("Model", model(options), !options.testModel),
    settle("Data folder", dataFolder(options), false),
    settle("Outbox", setting.then(outbox)),
  ]);
  return findings.flat();
}
