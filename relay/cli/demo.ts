// A simulated fight, then a talk that the next demo remembers: played out in the terminal, or served to the page.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { help, isHelper, report } from "../demo/helper.ts";
import { stageDemo } from "../demo/stage.ts";
import { Failure } from "../failure.ts";
import { stopRequested } from "../signals.ts";
import { say } from "../terminal.ts";
import { memory } from "./memory.ts";
import { narrator } from "./narrate.ts";
import { holdVisit } from "./talk.ts";

const LINES = [
  "My name is Wren, and I have just fought Byrdonis.",
  "/accept",
  "What is the oldest thing in your pile?",
  "I will bring you a bent key next time.",
];
/** Slow enough to follow. */
const BEAT_MS = { terminal: 350, page: 1000 };
/** The page's demo ends by itself once its page has been closed. */
const IDLE_MS = 120_000;

async function playOut(dataDir: string): Promise<void> {
  say(`This demo keeps its memories apart from yours, in ${dataDir}.`);
  const beatMs = process.stdout.isTTY ? BEAT_MS.terminal : 0;
  const relay = await stageDemo({ dataDir, beatMs, autopilot: true, listen: narrator() });
  try {
    say("A simulated game now plays, on autopilot.");
    const { phase, player, turn } = await relay.begin();
    // The narrator is a moment behind.
    await new Promise(setImmediate);
    if (phase !== "won") throw new Failure("The simulated fight was lost.");
    say(`\nThe simulated fight is won on turn ${turn}, with ${player.hp}/${player.maxHp} HP.\n`);
    say("Further up the Spire, Darv is waiting.\n");
    await holdVisit("DARV", { dataDir, lines: LINES });
    await memory({ dataDir });
    say("\nRun the demo again, and Darv will remember this visit. `spirelink start` has one that you can play.");
  } finally {
    await relay.stop();
  }
}

async function serve(dataDir: string): Promise<void> {
  const stopped = stopRequested();
  // The page that asked gets its answer first.
  const leave = (): void => void pause(100).then(() => process.emit("SIGTERM", "SIGTERM"));
  const home = process.env.SPIRELINK_DEMO_OF;
  const relay = await stageDemo({ dataDir, beatMs: BEAT_MS.page, home, leave, listen() {} });
  void relay.services.host.start();
  void relay.begin();
  setInterval(() => relay.server.getConnections((_, count) => count || leave()), IDLE_MS).unref();
  report({ url: relay.link });
  await stopped;
  await relay.stop();
}

export const demo = ({ dataDir }: { dataDir: string }): Promise<void> =>
  isHelper ? help(() => serve(join(dataDir, "demo", "page"))) : playOut(join(dataDir, "demo"));
