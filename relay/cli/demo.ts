// A short simulated run, then a talk that the next demo remembers: played out in the terminal, or served to the page.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Failure } from "../basics/failure.ts";
import { stopRequested } from "../basics/signals.ts";
import { say } from "../basics/terminal.ts";
import { help, isHelper, report } from "../demo/helper.ts";
import { stageDemo } from "../demo/stage.ts";
import type { Entry } from "../driver/journal.ts";
import { memory } from "./memory.ts";
import { narrator } from "./narrate.ts";
import { holdVisit } from "./talk.ts";

/** With no model, Darv follows only his suggestions and questions such as these. */
const LINES = ["What do you think of Neow?", "/accept", "What does Pandora's Box do?", "Tell me about the Merchant."];
/** Slow enough to follow. */
const BEAT_MS = { terminal: 200, page: 700 };
/** The page's demo ends by itself once its page has been closed. */
const IDLE_MS = 120_000;

async function playOut(dataDir: string): Promise<void> {
  say(`This demo keeps its memories apart from yours, in ${dataDir}.`);
  const beatMs = process.stdout.isTTY ? BEAT_MS.terminal : 0;
  const narrate = narrator();
  let giveUp = (): void => {};
  // There is no player here to take a move that autopilot hands back.
  const stalled = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Failure("The simulated run could not go on."));
  });
  function listen(entry: Entry): void {
    narrate(entry);
    if (entry.kind === "stall" || entry.kind === "problem") giveUp();
  }
  const relay = await stageDemo({ dataDir, beatMs, potions: "useful", listen });
  try {
    say("A simulated game now plays a short run, on autopilot: a gift, a few floors and a boss.");
    const ending = relay.begin();
    relay.services.driver.play("run");
    const { outcome, run } = await Promise.race([ending, stalled]);
    // The narrator is a moment behind.
    await new Promise(setImmediate);
    if (outcome !== "won") throw new Failure("The simulated run was lost.");
    say(`\nThe simulated run is won: the boss is beaten, with ${run.hp}/${run.maxHp} HP.\n`);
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
