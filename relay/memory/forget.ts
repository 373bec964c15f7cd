// Making a character forget the player, or one line.
import { randomUUID } from "node:crypto";
import type { Edit } from "../../worker/api/sync.ts";
import type { Npc } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import type { Place } from "./account.ts";
import { makeEdits } from "./sync/edit.ts";
import { reachOrUseCopy } from "./worker-or-copy.ts";

const CANNOT_FORGET =
  "This server is from an older spirelink, so it cannot forget you or a line. Its operator updates it with `spirelink deploy`.";

/** Refuses a Worker that is known to be too old. */
export async function checkCanForget(place: Place): Promise<void> {
  if ((await reachOrUseCopy(place)).online?.canForget === false) throw new Failure(CANNOT_FORGET);
}

async function make(edit: Edit, place: Place): Promise<void> {
  await checkCanForget(place);
  await makeEdits([edit], place);
}

export const forgetPlayer = (npc: Npc, place: Place): Promise<void> =>
  make({ id: randomUUID(), kind: "forget_player", npc }, place);

export const removeLine = (npc: Npc, lineId: string, place: Place): Promise<void> =>
  make({ id: randomUUID(), kind: "remove_line", npc, lineId }, place);
