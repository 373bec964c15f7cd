// Empties the outbox. The relay and the CLI may both do so at once: the Worker ignores what it already has.
import { Acknowledged } from "../../../worker/api/service.ts";
import { Edited } from "../../../worker/api/sync.ts";
import { messageOf } from "../../failure.ts";
import { removeWithSpare } from "../../store/spares.ts";
import type { Say } from "../../terminal.ts";
import type { Client } from "../client.ts";
import { isDeclined } from "../errors.ts";
import { refreshCopy } from "./copy.ts";
import { refuse, requestsFor, waitingFor } from "./letters.ts";
import { noteSettled } from "./settled.ts";

const Delivered = Acknowledged.extend(Edited.shape).partial();

/** Gives how many were sent. `keep` runs before their files go. */
export async function deliver(client: Client, warn: Say, keep?: () => Promise<unknown>): Promise<number> {
  const [{ dataDir, servers }, sent] = [client, [] as string[]];
  // A list of a turn was refused, so the turn is too.
  let reason: string | undefined;
  try {
    for await (const [{ path, body }, letters] of requestsFor(waitingFor(dataDir, servers, warn))) {
      const { settled = [], refused = [] } = await client.call(path, Delivered, body).catch((error: unknown) => {
        if (path !== "/records" || !isDeclined(error, "bad_request", "too_large")) throw error;
        reason = error.message;
        return { settled: [], refused: [] };
      });
      await noteSettled(dataDir, settled).catch((error: unknown) => warn(messageOf(error)));
      for (const letter of letters) {
        const why = reason ?? refused.find(({ id }) => id === letter.edit?.id)?.message;
        reason = undefined;
        if (!why) sent.push(letter.file);
        else
          await refuse(letter, why).then(() =>
            warn(
              `A change was refused. ${why}${letter.edit ? " `spirelink restore` lists what can be brought back." : ""}`,
            ),
          );
      }
    }
  } finally {
    if (sent.length > 0) await keep?.();
    for (const file of sent) await removeWithSpare(file);
  }
  return sent.length;
}

/**
 * Sends the outbox and updates the copy. A Worker that has lost something gets it back first, and a letter stays until
 * the copy has it: so each change is always in two places.
 */
export async function exchange(client: Client, warn: Say, mostPages?: number): Promise<number> {
  const refresh = (): Promise<unknown> => refreshCopy(client, warn, mostPages);
  await refresh();
  return deliver(client, warn, refresh);
}
