// Tells the player, in the relay's terminal, who is waiting. Nothing is asked of a model until they look.

import type { RunEvent } from "../../worker/api/run.ts";
import { say } from "../basics/terminal.ts";
import { title } from "../game/index.ts";

export async function announce({ kind, run }: RunEvent, dataDir: string, link: string): Promise<void> {
  const { room } = run;
  if (kind === "run_ended") say(`\nYour last run is over. See how it went at ${link}#record/runs`);
  if (kind !== "room_entered" || !room?.npc) return;
  const { spireTalkInUse } = await import("../memory/spiretalk/use.ts");
  if (await spireTalkInUse(dataDir, Date.now(), async () => ({ run }))) return;
  const name = room.npc === "MERCHANT" ? "The Merchant" : title(room.npc);
  say(`\n${name} is waiting. Talk at ${link}#talk/${room.npc.toLowerCase()}`);
}
