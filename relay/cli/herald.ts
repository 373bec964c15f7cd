// Tells the player, in the relay's terminal, who is waiting. Nothing is asked of a model until they look.
import type { RunEvent } from "../../worker/api/run.ts";
import { title } from "../combat/names.ts";
import { say } from "../terminal.ts";

/** In a checkout the command is not on the PATH. */
const COMMAND = process.env.npm_lifecycle_event === "start" ? "node dist/spirelink.js" : "spirelink";

export function herald({ kind, run: { room } }: RunEvent): void {
  if (kind === "run_ended") say(`\nYour last run is over. \`${COMMAND} runs\` shows how it went.`);
  if (kind !== "room_entered" || !room?.npc) return;
  const name = room.npc === "MERCHANT" ? "The Merchant" : title(room.npc);
  say(`\n${name} is waiting. To talk, run \`${COMMAND} talk ${room.npc.toLowerCase()}\` in another terminal.`);
}
