// Empties the outbox. The relay and the CLI may both do so at once: the Worker ignores what it already has.

import { Acknowledged } from "../../../worker/api/service.ts";
import { Edited } from "../../../worker/api/sync.ts";
import { titleOf } from "../../../worker/api/talk.ts";
import { fullMessage } from "../../basics/failure.ts";
import { removeWithSpare } from "../../basics/files/spares.ts";
import { sentences } from "../../basics/message.ts";
import { oneLine, type Say } from "../../basics/terminal.ts";
import type { Client } from "../client.ts";
import { isDeclined } from "../errors.ts";
import { refreshCopy } from "./copy.ts";
import { type OutboxItems, refuse, requestsFor, type Waiting, waitingFor } from "./outbox-items.ts";
import { noteSettled } from "./settled.ts";

const Delivered = Acknowledged.extend(Edited.shape).partial();

/** Gives each item once it has arrived, or with the reason that it is refused. Its file stays. */
export async function* sendItems(
  client: Client,
  all: OutboxItems,
  warn: Say,
): AsyncGenerator<[item: Waiting, why?: string]> {
  // A list of a turn was refused, so the turn is too.
  let reason: string | undefined;
  for await (const [{ path, body }, items] of requestsFor(all)) {
    const answer = await client.call(path, Delivered, body).catch((error: unknown) => {
      if (!isDeclined(error, "bad_request", "too_large")) throw error;
      if (items.length <= 1) reason = error.message;
    });
    // One that the Worker cannot read must not hold up the rest of its batch.
    if (!answer && items.length > 1) {
      for (const item of items) yield* sendItems(client, [item], warn);
      continue;
    }
    await noteSettled(client.dataDir, answer?.settled ?? []).catch((error: unknown) => warn(fullMessage(error)));
    for (const item of items) {
      yield [item, reason ?? answer?.refused?.find(({ id }) => id === item.edit?.id)?.message];
      reason = undefined;
    }
  }
}

/** A refusal may come days after the change, and the Worker's reason does not say which note it means. */
function subjectOf({ edit }: Waiting): string {
  if (edit?.kind === "forget_player" || edit?.kind === "remove_line") return ` It was for ${titleOf(edit.npc)}.`;
  if (edit?.kind !== "note" && edit?.kind !== "restore") return "";
  const [npc, text] = edit.kind === "note" ? [edit.npc, edit.text ?? edit.was] : [edit.item.npc, edit.item.note?.text];
  return ` It was for ${npc ? titleOf(npc) : "all the characters"}${text ? `: "${oneLine(text)}"` : ""}.`;
}

/** Gives how many were sent. `keep` runs before their files go. */
export async function deliver(
  client: Client,
  warn: Say,
  items: OutboxItems = waitingFor(client.dataDir, client.servers, warn),
  keep?: () => Promise<unknown>,
): Promise<number> {
  const sent: string[] = [];
  try {
    for await (const [item, why] of sendItems(client, items, warn)) {
      if (!why) {
        sent.push(item.file);
        continue;
      }
      const reason = why + subjectOf(item);
      await refuse(item, reason);
      warn(sentences("A change was refused.", reason, item.edit && !client.isOutdated && { code: "list_bin" }));
    }
  } finally {
    if (sent.length > 0) await keep?.();
    for (const file of sent) await removeWithSpare(file);
  }
  return sent.length;
}

/**
 * Sends the outbox and updates the copy. A Worker that has lost something gets it back first, and an item stays until
 * the copy has it: so each change is always in two places.
 */
export async function exchange(client: Client, warn: Say, mostPages?: number): Promise<number> {
  const refresh = (): Promise<unknown> => refreshCopy(client, warn, mostPages);
  await refresh();
  return deliver(client, warn, undefined, refresh);
}
