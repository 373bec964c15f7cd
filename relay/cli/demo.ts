// A simulated fight through the real socket, then a talk that the next demo remembers.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isOver } from "../combat/fight.ts";
import { Game } from "../demo/game.ts";
import { Failure } from "../failure.ts";
import { startHost } from "../host/host.ts";
import { ancientPush, combatPush, commandIn, lootPush, mapPush, post } from "../links/communication-mod/stand-in.ts";
import { startRelay } from "../relay.ts";
import { say } from "../terminal.ts";
import { memory } from "./memory.ts";
import { narrator } from "./narrate.ts";
import { holdVisit } from "./talk.ts";

const DECK = [
  ...Array<string>(4).fill("STRIKE_IRONCLAD"),
  ...Array<string>(4).fill("DEFEND_IRONCLAD"),
  ...["BASH+", "INFLAME", "POMMEL_STRIKE", "SHRUG_IT_OFF", "TWIN_STRIKE", "IRON_WAVE"],
];
const LINES = [
  "My name is Wren, and I have just fought two Nibbits.",
  "/accept",
  "What is the oldest thing in your pile?",
  "I will bring you a bent key next time.",
];
/** At a terminal, slow enough to follow. */
const BEAT_MS = process.stdout.isTTY ? 350 : 0;

async function fight(relay: string): Promise<void> {
  const game = new Game({ seed: 7, character: "IRONCLAD", hp: 80, deck: DECK, monsters: ["NIBBIT", "NIBBIT"] });
  await post(relay, mapPush(1, randomInt(1e9)));
  for (let turn = 0; !isOver(game.fight); await pause(BEAT_MS)) {
    const answer = await post(relay, combatPush(game.fight, game.fight.turn > turn));
    turn = game.fight.turn;
    const command = commandIn(answer, game.fight);
    if (!command || !game.apply(command)) throw new Failure(`The simulated game could not act on ${answer}.`);
  }
  const { phase, player, turn } = game.fight;
  say(`\nThe simulated fight is ${phase} on turn ${turn}, with ${player.hp}/${player.maxHp} HP.\n`);
  await post(relay, lootPush());
  await post(
    relay,
    ancientPush(
      "DARV",
      game.fight,
      DECK.map((name) => name.replace("+", "")),
    ),
  );
}

export async function demo(options: { dataDir: string }): Promise<void> {
  const dataDir = join(options.dataDir, "demo");
  // The demo must not spend the player's model credit unasked.
  for (const name of ["SPIRELINK_MODEL_URL", "SPIRELINK_MODEL", "SPIRELINK_MODEL_KEY"]) delete process.env[name];
  say(`This demo keeps its memories apart from yours, in ${dataDir}.`);
  const host = await startHost({ dataDir, port: 0, say });
  try {
    const relay = await startRelay({
      dataDir,
      port: 0,
      link: "communication-mod",
      autopilot: true,
      listen: narrator(),
    });
    try {
      say(`A simulated game now plays through the relay at ${relay.url}, on autopilot.`);
      await fight(relay.url);
      say("Further up the Spire, Darv is waiting.\n");
      await holdVisit("DARV", { dataDir, lines: LINES });
      await memory({ dataDir });
      say("\nRun the demo again, and Darv will remember this visit.");
    } finally {
      await relay.stop();
    }
  } finally {
    await host.stop();
  }
}
