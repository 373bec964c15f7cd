import { withSecret } from "../access/access.ts";
import { IS_WITH_GAME, PROGRAM_HINT } from "../basics/command-line.ts";
import { Failure, messageOf } from "../basics/failure.ts";
import { withoutHints } from "../basics/message.ts";
import { stopRequested } from "../basics/signals.ts";
import { say } from "../basics/terminal.ts";
import { explain } from "../driver/faults.ts";
import { moveText } from "../port.ts";
import { AlreadyRunning, type Relay, type RelayOptions, startRelay } from "../relay.ts";
import { announce } from "./announce.ts";
import { narrator } from "./narrate.ts";

type StartOptions = Omit<RelayOptions, "listen" | "saveDir" | "onRunEvent" | "quit"> & { open?: boolean };

/** Steam and a Linux desktop keep what we print in a log, where the secret must not go. */
const isLogged = ({ open }: StartOptions): boolean => (IS_WITH_GAME || open === true) && !process.stdout.isTTY;

function banner({ url, link, moved, services: { access, host, sender } }: Relay, options: StartOptions): string {
  if (isLogged(options)) return `spirelink is running at ${url}`;
  const { autopilot, wholeRun, withHost } = options;
  const ending = IS_WITH_GAME ? "It stops when the game does." : "Leave this window open; Ctrl-C stops it.";
  const playing = wholeRun ? "Autopilot is on, for the whole of each run that you start" : "Autopilot is on";
  return [
    `spirelink is running at ${link}`,
    "Open that link in your browser: it connects the game, shows each turn's plan, and has a demo.",
    "The key in it unlocks your memories, so do not share it.",
    "",
    `  MCP clients:  ${withSecret(`${url}/mcp`, access.secret)}`,
    `  SpireTalk:    ${url}/v1`,
    ...(withHost && host.status.state === "off"
      ? [`  Memories:     ${sender.server}, so they are not kept on this machine`]
      : []),
    "",
    ...(PROGRAM_HINT ? [PROGRAM_HINT] : []),
    ...(moved ? [`${moveText(moved)} Everything works there but the Communication Mod.`] : []),
    `${autopilot ? playing : "It only advises until you tell it to play"}. ${ending}`,
  ].join("\n");
}

/** Gives its link, and the options that were ignored: only their names, since a value may be a secret. */
function pointToRunning({ message, url, link }: AlreadyRunning, options: StartOptions): Failure {
  const { port } = options;
  if (isLogged(options)) return new Failure(`${message} Its page is at ${url}`);
  const met = ["--data-dir", ...([0, Number(new URL(url).port)].includes(port) ? ["--port"] : [])];
  const given = new Set(process.argv.flatMap((word) => word.match(/^--[a-z\d-]+/) ?? []));
  const ignored = [...given].filter((name) => !met.includes(name));
  const advice = `\n${ignored.join(", ")} did not take effect. Use the page, or stop that spirelink with Ctrl-C and run this again.`;
  const noLink = link ? "" : "\nIf that page is locked or does not open, stop that spirelink and run this again.";
  return new Failure(`${message} Its page is at ${link ?? url}${noLink}${ignored.length > 0 ? advice : ""}`);
}

/** The process that waits for the game hangs up when the game ends. */
function gameEnded(): Promise<"game ended"> {
  return new Promise((resolve) => {
    if (!IS_WITH_GAME) return;
    if (!process.connected) resolve("game ended");
    process.once("disconnect", () => resolve("game ended")).channel?.unref();
  });
}

/** The run that has just ended is read, and SpireTalk's profile can be written only while the game is closed. */
async function syncAfterGame({ services: { linkManager, saves, profiles } }: Relay): Promise<void> {
  await linkManager.close();
  await Promise.allSettled([saves.look(), profiles.look()]);
}

export async function start(options: StartOptions): Promise<void> {
  if (options.wholeRun && !options.autopilot)
    throw new Failure("--whole-run lets autopilot play between fights too, so give both: --autopilot --whole-run");
  let quit = (): void => {};
  const quitPressed = new Promise<void>((resolve) => {
    quit = resolve;
  });
  const stopped = Promise.race([stopRequested(), quitPressed, gameEnded()]);
  const { dataDir } = options;
  const narrate = narrator();
  const afterBanner = (tell: (relay: Relay) => unknown): void => void announced.then(tell, () => {});
  const announced: Promise<Relay> = startRelay({
    ...options,
    quit,
    saveDir: process.env.STS2_SAVE_DIR?.trim(),
    listen: (entry) => afterBanner(() => narrate(entry)),
    onRunEvent: (event) => afterBanner(({ url, link }) => announce(event, dataDir, isLogged(options) ? url : link)),
  }).then((relay) => {
    say(banner(relay, options));
    return relay;
  });
  const relay = await announced.catch(async (error: unknown) => {
    if (!(error instanceof AlreadyRunning)) throw error;
    if (!options.open) throw pointToRunning(error, options);
    say(`${error.message} Opening its page, at ${error.url}`);
    await (await import("./double-click.ts")).openRunningPage(dataDir, error.url);
  });
  if (relay) await runUntil(stopped, relay, options);
}

async function runUntil(stopped: Promise<unknown>, relay: Relay, { open }: StartOptions): Promise<void> {
  let lastFault: string | undefined;
  /** After an error that nothing caught, what we would play may be wrong. The page and the advice can go on. */
  function survive(error: unknown): void {
    // Telling of it may be what raises it again.
    if (messageOf(error) !== lastFault || relay.services.driver.mode !== "advice")
      relay.services.driver.problem(withoutHints(explain(error)), true);
    lastFault = messageOf(error);
  }
  process.on("uncaughtException", survive);
  if (open) void import("./double-click.ts").then(({ openOwnPage }) => openOwnPage(relay));
  else if (process.stdout.isTTY && process.stdin.isTTY)
    void import("./browser.ts").then(({ openOnce }) => openOnce(relay));
  if ((await stopped) === "game ended") await syncAfterGame(relay);
  process.off("uncaughtException", survive);
  await relay.stop();
}
