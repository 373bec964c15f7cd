// Reads another Worker's public cards. It is sent no token and nothing about the player.

import { PublicCards } from "../../../worker/api/public-cards.ts";
import { API, BODY_BYTES, Refused } from "../../../worker/api/service.ts";
import type { Npc } from "../../../worker/api/talk.ts";
import { Failure, messageOf } from "../../basics/failure.ts";
import { type Answered, send } from "../../basics/http.ts";
import { parseServer } from "../servers.ts";

const TIMEOUT_MS = 15_000;

export function parseSource(text: string): string {
  try {
    return parseServer(text);
  } catch {
    throw new Failure(
      "The address to follow starts with https:// and has no path, as in https://spire.example. Only one on this machine may use http://.",
    );
  }
}

/** Its own message is never shown, since anybody can run a source. */
function causeOf({ status, body }: Answered): string {
  const code = Refused.safeParse(body).data?.error.code;
  if (code === "not_public")
    return "its cards are not public. Its operator opens them with `spirelink characters public on`";
  // A Worker from before public cards asks for a token on every path.
  if (code === "unauthorized") return "it is from an older spirelink. Its operator updates it with `spirelink deploy`";
  if (status >= 300 && status < 400) return "it redirects to another address, which spirelink does not follow";
  return code || status === 429 || status >= 500 ? `it failed (HTTP ${status})` : "it is not a spirelink server";
}

const unreadable = (url: string, cause: string): Failure => new Failure(`Could not get cards from ${url}: ${cause}.`);

async function get(url: string, path: string, cancel?: AbortSignal, etag?: string): Promise<Answered> {
  const deadline = AbortSignal.timeout(TIMEOUT_MS);
  const signal = cancel ? AbortSignal.any([cancel, deadline]) : deadline;
  // On a new connection, since a kept one may have been closed between two visits.
  return send(`${url}${API}/public${path}`, { signal, etag, mostBytes: BODY_BYTES }, false).catch((error: unknown) => {
    throw unreadable(url, deadline.aborted ? "no answer" : messageOf(error));
  });
}

/** Undefined if nothing has changed since `etag`. */
export async function fetchList(
  url: string,
  etag: string | undefined,
  cancel?: AbortSignal,
): Promise<(PublicCards & { etag?: string }) | undefined> {
  const answer = await get(url, "/cards", cancel, etag);
  if (etag && answer.status === 304) return undefined;
  const list = answer.status === 200 && PublicCards.safeParse(answer.body).data;
  if (!list) throw unreadable(url, causeOf(answer));
  return { ...list, etag: answer.etag };
}

/** It has not been checked yet. */
export async function fetchCard(url: string, npc: Npc, id: string, cancel?: AbortSignal): Promise<unknown> {
  const answer = await get(url, `/card?npc=${npc}&id=${id}`, cancel);
  if (answer.status !== 200) throw unreadable(url, causeOf(answer));
  return answer.body;
}
