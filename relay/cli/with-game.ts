// `start -- COMMAND…`. This process only waits for the game. The relay runs in another, so that no fault of ours, from a
// mistyped option to a crash, can keep the game from starting or end it. For the same reason, this imports next to nothing.
import { fork, spawn } from "node:child_process";
import { constants } from "node:os";
import { onStopSignal } from "../basics/signals.ts";

/** How long the relay may take over its last sync. Steam shows the game as running until then. */
const LAST_SYNC_MS = 15_000;

/** Steam's own libraries, and its overlay. They are for the game, and can break Node.js. */
const LOADER_VARIABLES = ["LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_INSERT_LIBRARIES"];

function environments(): Record<"ofGame" | "ofRelay", NodeJS.ProcessEnv> {
  const [ofGame, ofRelay] = [{ ...process.env }, { ...process.env }];
  for (const name of LOADER_VARIABLES) {
    // The download's launcher has put them aside under these names.
    const aside = `SPIRELINK_GAME_${name}`;
    ofGame[name] = process.env[aside] || process.env[name];
    ofGame[aside] = ofRelay[aside] = ofRelay[name] = undefined;
  }
  return { ofGame, ofRelay: { ...ofRelay, SPIRELINK_WITH_GAME: "1" } };
}

/** Gives its exit code as a shell would. */
function runGame(command: string[], env: NodeJS.ProcessEnv): Promise<number> {
  // On macOS, Steam names the game's bundle, which is a folder.
  const [first = "", ...rest] = command;
  const isBundle = process.platform === "darwin" && /\.app\/?$/.test(first);
  const [program, args] = isBundle ? ["/usr/bin/open", ["-W", "-a", first, "--args", ...rest]] : [first, rest];
  return new Promise<number>((resolve, reject) => {
    // Windows ends a child with its parent, unless it is detached.
    spawn(program, args, { env, stdio: "inherit", detached: process.platform === "win32" })
      .on("error", reject)
      .on("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
  }).catch(({ code }: NodeJS.ErrnoException) => {
    console.error(`spirelink: Could not run ${first}: ${code === "ENOENT" ? "there is no such program" : code}.`);
    return code === "ENOENT" ? 127 : 126;
  });
}

async function runRelay(args: string[], env: NodeJS.ProcessEnv, stopWanted: Promise<unknown>): Promise<void> {
  const relay = fork(process.argv[1] ?? "", args, {
    env,
    execArgv: [],
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  void stopWanted.then(() => {
    // Unlike a signal, this lets it tidy up on Windows too.
    if (relay.connected) relay.disconnect();
    setTimeout(() => relay.kill("SIGKILL"), LAST_SYNC_MS).unref();
  });
  await new Promise((resolve, reject) => relay.on("error", reject).on("exit", resolve));
}

export async function startWithGame(args: string[], command: string[]): Promise<void> {
  const { ofGame, ofRelay } = environments();
  // A signal stops only the relay: the game is the player's to close.
  const signalled = new Promise(onStopSignal);
  let isOver = false;
  const game = runGame(command, ofGame).finally(() => {
    isOver = true;
  });
  await runRelay(args, ofRelay, Promise.race([game, signalled])).catch(() => {});
  if (!isOver) console.error("spirelink: This copy of spirelink has stopped. The game goes on.");
  process.exitCode = await game;
}
